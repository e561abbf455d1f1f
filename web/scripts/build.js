// Builds the page: the engine as WebAssembly, the front end as one script, and both in one HTML file.
//
//   npm run build     build/sheetdoku.html, as it is released
//   npm run quick     the same, with an engine that compiles in a fraction of the time
//   npm run renew     builds it, and replaces the committed sheetdoku.html

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const MAX_BYTES = 3_000_000;

/** @param {string[]} words */
function cargo(...words) {
  execFileSync("cargo", words, { stdio: "inherit" });
}

/** Panic messages hold the paths of source files, which must not tell who built the page. */
function withoutPaths() {
  cargo("fetch", "--quiet");
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const remaps = [
    `${resolve("..")}=sheetdoku`,
    ...readdirSync(sources).map((registry) => `${join(sources, registry)}=crates`),
  ];
  const flags = remaps.map((remap) => `--remap-path-prefix=${remap}`);
  return ["--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/**
 * Compiles the engine, writes its glue and its types to build/, and gives the module gzipped.
 * @param {boolean} isQuick
 */
function buildEngine(isQuick) {
  const profile = isQuick ? [] : ["--release", ...withoutPaths()];
  const folder = ["--target-dir", "target"];
  cargo("build", "--package", "sheetdoku-engine", "--target", TARGET, ...folder, ...profile);
  const module = join("target", TARGET, isQuick ? "debug" : "release", "sheetdoku_engine.wasm");
  const packed = isQuick ? [] : ["build/engine.gz"];
  cargo("run", "--quiet", "--package", "bindgen", ...folder, "--", module, "build", ...packed);
  return isQuick ? gzipSync(readFileSync("build/engine_bg.wasm")) : readFileSync("build/engine.gz");
}

/**
 * Bundles an entry point, and gives its script and its style sheet.
 * @param {string} entry
 * @param {Record<string, string>} define
 */
function bundle(entry, define) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    define,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome120", "firefox127", "safari17.4"],
    loader: { ".xlsx": "binary" },
    outdir: "build",
    write: false,
  });
  const [script = "", style = ""] = outputFiles.map((file) => file.text);
  return { script, style };
}

/** @param {Buffer} engine */
function buildPage(engine) {
  const worker = bundle("src/engine/worker.ts", {}).script;
  const { script, style } = bundle("src/main.tsx", { WORKER_SOURCE: JSON.stringify(worker) });
  // Nothing may be fetched or sent, and only our own script runs. Styles are let through because a
  // pasted range is parsed with its own, and with no network they can do nothing.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const packed = engine.toString("base64");
  const scripts = `<script id="engine" type="text/plain">${packed}</script>\n<script>${script}</script>`;
  return readFileSync("src/index.html", "utf8")
    .replace("@POLICY@", () => policy)
    .replace("<!--STYLE-->", () => `<style>${style}</style>`)
    .replace("<!--SCRIPTS-->", () => scripts);
}

process.chdir(join(import.meta.dirname, ".."));
const flag = /** @type {const} */ ({ type: "boolean", default: false });
const { quick, renew } = parseArgs({ options: { quick: flag, renew: flag } }).values;
const page = Buffer.from(buildPage(buildEngine(quick && !renew)));
writeFileSync("build/sheetdoku.html", page);
console.log(`build/sheetdoku.html: ${page.length} bytes`);
if (page.length > MAX_BYTES && !quick) throw new Error(`The page may have ${MAX_BYTES} bytes.`);
if (renew) writeFileSync("sheetdoku.html", page);
