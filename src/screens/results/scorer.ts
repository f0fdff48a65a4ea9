import { wrap, type Remote } from "comlink";
import { carryProblems } from "../../domain/worker-errors";
import { results } from "../../messages";
import { workerName } from "../../messages/locale";
import type { Scorer } from "./worker/scorer";

export interface StartedScorer {
  scorer: Remote<Scorer>;
  close(): void;
}

/** Starts the worker that holds the rows. Comlink never settles a call to a dead worker, hence `oncrash`. */
export function startScorer(oncrash: (message: string) => void): StartedScorer {
  carryProblems();
  const worker = new Worker(new URL("./worker/scoring-worker.ts", import.meta.url), {
    type: "module",
    name: workerName("scoring"),
  });
  worker.onerror = () => oncrash(results.crashed);
  return { scorer: wrap<Scorer>(worker), close: () => worker.terminate() };
}
