import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { environment, ROOT } from "../../scripts/setup/environment";

/**
 * Starts `python tools/train` as a user does. The `reference` Python has PyTorch for the CPU, which the trainer keeps.
 * The `lint` one has no library at all.
 */
export async function startTrainer(args: string[], { python = "reference", env = {} } = {}) {
  // TRL sends no telemetry where CI is set, which would hide it from a test.
  const { CI: _ci, PYTHONDONTWRITEBYTECODE: _bytecode, ...variables } = (await environment(python)).variables;
  const child = spawn("python", [join(ROOT, "tools/train"), ...args], {
    env: { ...variables, ...env },
    detached: true,
  });
  const said = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (said[stream] += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...said }));
  /** With the processes that it started. */
  const kill = () =>
    child.exitCode === null && child.signalCode === null && process.kill(-child.pid!, "SIGKILL");
  onTestFinished(() => void kill());
  const says = (text: string) =>
    new Promise((resolve, reject) => {
      child.stderr.on("data", () => said.stderr.includes(text) && resolve(text));
      void ended.then(() => reject(new Error(said.stderr)));
    });
  return { child, ended, says, kill };
}

export const train = async (...args: Parameters<typeof startTrainer>) => (await startTrainer(...args)).ended;

export const recordIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, "herhealtheval-training.json"), "utf8"));
