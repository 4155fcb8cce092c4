// What the site's scripts get from one another and from the build.

/// <reference lib="webworker" />

/** boot.js sets it for start.js and the app. */
declare var boot: {
  canRun: boolean;
  /** Shows a problem in place of the app. Only the first is shown. */
  fail(problem: "old" | "download" | "panic"): void;
  /** Makes way for the app, and tells the window that it has "started". */
  finish(): void;
};

/** The page's first half, which compile.js has asked for: compiled, unless the host forbids streaming. */
declare var pageWasm: Promise<WebAssembly.Module | Response>;

/** The build writes it into sw.js: each file's SHA-256 by its address, and a name made from them all. */
declare const RELEASE: { name: string; digests: Record<string, string> };

/** The build writes it into each copy of pack-worker.js: the name of the worker, and of its pack. */
declare const WORKER: string;

/** A worker's own script defines it. */
declare function wasm_bindgen(options: { module_or_path: Promise<ArrayBuffer> }): Promise<unknown>;

/** packs.json: each pack's files by the pack's name. `name` is a file's name in the source, and `path` its address. */
type PackManifest = Record<string, { name: string; path: string; bytes: number; sha256: string }[]>;
