import { type Remote, wrap } from "comlink";
import { Problem } from "../domain/problem";
import { carryProblems } from "../domain/worker-errors";
import { exchange as say } from "../messages";

/** Does one job in a new worker and ends it, which frees its memory. `signal` ends it early. */
export function withWorker<Api, Result>(
  worker: Worker,
  job: (api: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
  crashed: string = say.crashed,
): Promise<Result> {
  carryProblems();
  return new Promise<Result>((resolve, reject) => {
    worker.onerror = () => reject(new Problem("no-worker", crashed));
    signal?.addEventListener("abort", () => reject(signal.reason));
    job(wrap<Api>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
