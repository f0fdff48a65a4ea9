import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { environment, ROOT } from "../../scripts/setup/environment";
import { chatTemplate } from "../../src/engines/wllama/chat-template";
import { convertCheckpoint } from "../../src/models/gguf/checkpoint";
import { openGguf } from "../../src/models/gguf/model";
import { filesIn } from "./gguf";
import { scratch } from "./scratch";
import { writeFolder } from "./trainer";

/** The app's own rendering of a checkpoint's conversations. */
export const appTemplate = async (checkpoint: string) =>
  chatTemplate(await openGguf(await convertCheckpoint(await filesIn(checkpoint, "checkpoint"))));

/**
 * What transformers makes of each reply, as `base` and as `adapted` by peft. By token: `losses`, and `regrets`, which
 * say how many nats likelier its own first choice was.
 */
export async function judge(base: string, adapter: string, job: object[]) {
  const file = join(writeFolder(scratch(), { "job.json": JSON.stringify(job) }), "job.json");
  const args = [join(ROOT, "test/fixtures/judge_replies.py"), base, adapter, file];
  const { variables: env } = await environment("reference");
  return JSON.parse((await promisify(execFile)("python", args, { env })).stdout);
}

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
