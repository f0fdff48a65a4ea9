import type { Remote } from "comlink";
import { auditScreen as say } from "../../messages";
import { workerName } from "../../messages/locale";
import { withWorker } from "../../ui/in-worker";
import type { Auditor } from "./worker";

export function inWorker<Result>(
  job: (auditor: Remote<Auditor>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), {
    type: "module",
    name: workerName("audit"),
  });
  return withWorker(worker, job, signal, say.crashed);
}
