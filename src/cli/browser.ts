import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Problem } from "../domain/problem";
import { browser } from "../messages/en/browser";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

/** Where browsers live on systems that keep them off PATH. */
const INSTALLED: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["Google Chrome", "Chromium", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  ),
  win32: ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((variable) =>
    ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].map((path) =>
      join(process.env[variable] ?? "", path),
    ),
  ),
};

/** Chromium refuses this port, so a request for it never opens a connection. */
const NOWHERE = "http://localhost:1/";

/** WebGPU on, and none of the browser's own traffic. */
export const BROWSER_FLAGS = [
  "--enable-unsafe-webgpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // These three services ask their hosts in spite of the flags above.
  `--gaia-url=${NOWHERE}`,
  `--autofill-server-url=${NOWHERE}`,
  `--component-updater=url-source=${NOWHERE}`,
];

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(isFile);
}

/** The user's Chrome, Chromium or Edge; `CHROME_PATH` overrides the search. */
export function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (isFile(chosen)) return chosen;
    throw new Problem("no-browser", browser.notAt(chosen));
  }
  const found = NAMES.map(onPath).find(Boolean) ?? INSTALLED[process.platform]?.find(isFile);
  if (!found) throw new Problem("no-browser", browser.notFound);
  return found;
}
