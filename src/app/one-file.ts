// Starts the app from a single HTML file. A page opened from a disk may load nothing beside it and may start no module
// worker, and its workers can't read its blob addresses. So each script is a classic one, and blobs are handed down.

/** By the path that the site would serve each at, or by blob address. An asset stays packed until it is asked for. */
type Parts = Map<string, Blob>;

/** Its own text runs in each worker, so it may use nothing from outside its body. A worker is sent its parts. */
function serveParts(given?: Parts): void {
  const parts: Parts = given ?? new Map();
  const partAt = (address: string) => [...parts].find(([path]) => address.endsWith(path))?.[1];
  const [native, create, revoke] = [fetch, URL.createObjectURL, URL.revokeObjectURL];
  Object.assign(globalThis, { herhealthevalInOneFile: true });

  const received = new Promise<void>((resolve) => {
    if (given) return resolve();
    const receive = (event: MessageEvent<Parts>): void => {
      event.stopImmediatePropagation();
      for (const [path, blob] of event.data) parts.set(path, blob);
      resolve();
    };
    addEventListener("message", receive, { once: true });
  });

  URL.createObjectURL = (blob) => {
    const address = create(blob);
    parts.set(address, blob as Blob);
    return address;
  };
  URL.revokeObjectURL = (address) => (parts.delete(address), revoke(address));

  globalThis.fetch = async (input, options) => {
    const address = input instanceof Request ? input.url : String(input);
    if (address.startsWith("data:")) return native(input, options);
    await received;
    const part = partAt(address);
    if (!part || address.startsWith("blob:")) return new Response(part, { status: part ? 200 : 404 });
    const { body } = await native(`data:;base64,${await part.text()}`);
    return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  };

  globalThis.Worker = class extends Worker {
    constructor(address: string | URL, options?: WorkerOptions) {
      const script = partAt(String(address)) ?? 'throw new Error("The file lacks this script.");';
      // The script's own "use strict" no longer comes first, and code that was written as a module needs it.
      const code = new Blob([`"use strict";(${serveParts})();\n`, script], { type: "text/javascript" });
      super(create(code), { ...options, type: "classic" });
      this.postMessage(parts);
    }
  };
}

async function start(): Promise<void> {
  const parts: Parts = new Map();
  const scripts: string[] = [];
  for (const element of document.querySelectorAll<HTMLScriptElement>("script[data-path]")) {
    const { path = "", kind } = element.dataset;
    parts.set(path, new Blob([element.text]));
    if (kind === "script") scripts.push(path);
    element.remove();
  }
  serveParts(parts);
  // A worker is started at once, so scripts can't wait to be unpacked until they are asked for.
  for (const path of scripts) parts.set(path, await (await fetch(path)).blob());
  const page = new Blob([parts.get(scripts[0] ?? "") ?? ""], { type: "text/javascript" });
  document.head.append(Object.assign(document.createElement("script"), { src: URL.createObjectURL(page) }));
}

void start();
