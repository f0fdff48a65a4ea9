import { type Content, readBenchmark } from "../formats/benchmark";
import { readStarter } from "../formats/starter";
import { printNote, readBenchmarkInput, STARTER } from "./input";

/** The benchmarks that `--benchmark` names. Each file is read alone, since two may use the same case ids. */
export function benchmarksNamed(names: string[]): Promise<Content[]> {
  const read = async (name: string): Promise<Content> => {
    const file = await readBenchmarkInput(name);
    return name === STARTER ? readStarter(file.bytes) : readBenchmark([file], { onNote: printNote });
  };
  return Promise.all(names.map(read));
}
