import { access, constants, stat } from "node:fs/promises";
import { dirname, isAbsolute, resolve } from "node:path";
import type { RunRequest } from "../../domain/automation";
import type { Item } from "../../domain/item";
import { Problem } from "../../domain/problem";
import { languagesOf, selectItems } from "../../domain/selection";
import type { Protocol } from "../../domain/vocabulary";
import { languageNamed } from "../../formats/labels";
import { readPrompt } from "../../formats/prompt";
import { quickSlice } from "../../formats/starter";
import { runCommand as say } from "../../messages/en/run-command";
import { defaultPrompt } from "../../protocol/prompt";
import { benchmarkAt } from "../benchmark-at";
import { readInput, STARTER } from "../input";

export interface RunOptions {
  model?: string;
  adapter?: string;
  items?: string[];
  language?: string;
  protocol?: Protocol;
  stopEarly?: boolean;
  repeat?: boolean;
  prompt?: string;
  limit?: number;
  out?: string;
  yes?: boolean;
}

/** No hub name looks like this, so a slip in a path is never sent to a hub. */
const looksLikePath = (text: string): boolean =>
  isAbsolute(text) ||
  /^[.~]|\\/.test(text) ||
  (/\.gguf$/i.test(text) && text.split("/").length < 3 && !text.includes(":"));

export async function checkPaths(namesOrPaths: (string | undefined)[]): Promise<void> {
  for (const path of namesOrPaths) {
    if (path && looksLikePath(path) && !(await stat(path).catch(() => false)))
      throw new Problem("no-file", say.noSuchPath(path));
  }
}

/** The wordings that a selection leaves out of the cases that it takes. */
function unchosenOf(all: Item[], items: Item[]): Item[] {
  const [cases, chosen] = [new Set(items.map((item) => item.case)), new Set(items)];
  return all.filter((item) => cases.has(item.case) && !chosen.has(item));
}

/** Reads and checks all that a run takes from disk, before a browser starts or anything is downloaded. */
export async function readRequest(options: RunOptions): Promise<RunRequest> {
  await checkPaths([options.model, options.adapter]);
  const { items: all, ...benchmark } = await benchmarkAt(options.items ?? [STARTER], options.language);
  const language = options.language && languageNamed(options.language);
  const { limit, protocol, stopEarly, repeat } = options;
  const items = selectItems(options.items || limit ? all : quickSlice(all), {
    languages: language ? [language] : undefined,
    limit,
  });
  if (items.length === 0) throw new Problem("no-items", say.noSuchLanguage(language ?? "", languagesOf(all)));
  const prompt = options.prompt
    ? readPrompt(await readInput(options.prompt))
    : defaultPrompt(benchmark.categories);
  return {
    benchmark,
    items,
    unchosen: options.adapter ? unchosenOf(all, items) : [],
    prompt,
    protocol,
    stopEarly,
    repeat,
  };
}

/** Where the predictions will go, checked now rather than after hours of work. */
export async function outputPath({ out, items = [], prompt }: RunOptions): Promise<string> {
  const path = out ?? `predictions-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.jsonl`;
  const input = [...items, prompt].find((other) => other && resolve(other) === resolve(path));
  if (input) throw new Problem("bad-out", say.overwritesInput(input));
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) throw new Problem("bad-out", say.cannotWrite(path, "EISDIR"));
  await access(found ? path : dirname(resolve(path)), constants.W_OK).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new Problem("bad-out", say.cannotWrite(path, String(code)));
    },
  );
  return path;
}
