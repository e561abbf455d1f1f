// The page's side of the worker: a queue of calls, and a fresh worker after a crash or a cancel.
//
// The engine remembers the puzzle that was last opened. A fresh worker is given that `open` again
// before anything else, so callers never notice that it is a new one.

import type { Arguments, Name, Reply, Request, Result } from "./protocol";

/** The bundled text of worker.ts, which the build fills in. */
declare const WORKER_SOURCE: string;

/** How long a cancelled call may run on. Most end within this, which saves starting again. */
const GRACE_MS = 200;

export class Crash extends Error {
  constructor() {
    super(
      "sheetdoku had to give up on this. It may be damaged, or too large for a browser's memory.",
    );
  }
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (count: number) => void;
}

async function compile(): Promise<WebAssembly.Module> {
  const base64 = atob(document.getElementById("engine")?.textContent ?? "");
  const packed = new Uint8Array(base64.length);
  for (let i = 0; i < packed.length; i++) packed[i] = base64.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

const compiled = compile();
const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Whether this browser can run the engine at all. */
export const isSupported = compiled.then(
  () => true,
  () => false,
);

let worker: Worker | undefined;
let lastOpen: Request | undefined;
let queue: Promise<unknown> = Promise.resolve();

function exchange(to: Worker, request: Request, { signal, onProgress }: Watch): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const over = new AbortController();
  return new Promise((resolve, reject) => {
    const stop = (reason: Error) => {
      to.terminate();
      worker = undefined;
      reject(reason);
    };
    const cancel = () => (timer = setTimeout(() => stop(new Error("Cancelled.")), GRACE_MS));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel, { signal: over.signal });
    to.onerror = () => {
      stop(new Crash());
    };
    to.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "done") resolve(data.value);
      else if (data.kind === "progress") onProgress?.(data.count);
      else if (data.kind === "refused") reject(new Error(data.message));
      else stop(new Crash());
    };
    to.postMessage(request);
  }).finally(() => {
    clearTimeout(timer);
    over.abort();
  });
}

async function send(name: Name, given: unknown[], watch: Watch): Promise<unknown> {
  const request = { name, arguments: given };
  const module = await compiled;
  watch.signal?.throwIfAborted();
  if (name === "open") lastOpen = undefined;
  if (!worker) {
    worker = new Worker(script);
    worker.postMessage({ module } satisfies Request);
    if (lastOpen) await exchange(worker, lastOpen, watch);
  }
  const value = await exchange(worker, request, watch);
  if (name === "open") lastOpen = request;
  watch.signal?.throwIfAborted();
  return value;
}

/** Calls one of the engine's functions, once the calls before it have ended. */
export function call<N extends Name>(name: N, given: Arguments<N>, watch: Watch = {}) {
  const result = queue.then(() => send(name, given, watch));
  queue = result.catch(() => undefined);
  return result as Promise<Result<N>>;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
