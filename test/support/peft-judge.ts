import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { environment, ROOT } from "../../scripts/setup/environment";
import { chatTemplate } from "../../src/engines/wllama/chat-template";
import { convertCheckpoint } from "../../src/models/gguf/checkpoint";
import { openGguf } from "../../src/models/gguf/model";
import { filesIn } from "./gguf";
import { folderOf } from "./model-folders";

/** The app's own rendering of a checkpoint's conversations. */
export const appTemplate = async (checkpoint: string) =>
  chatTemplate(await openGguf(await convertCheckpoint(await filesIn(checkpoint, "checkpoint"))));

/**
 * What transformers makes of each reply, as `base` and as `adapted` by peft. By token: `losses`, and `regrets`, which
 * say how many nats likelier its own first choice was.
 */
export async function judge(base: string, adapter: string, job: object[]) {
  const file = join(folderOf({ "job.json": JSON.stringify(job) }), "job.json");
  const args = [join(ROOT, "test/fixtures/judge_replies.py"), base, adapter, file];
  const { variables: env } = await environment("reference");
  return JSON.parse((await promisify(execFile)("python", args, { env })).stdout);
}
