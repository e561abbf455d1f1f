// Converting many files, one after another, into one zip.

import type { Converted, Row } from "#engine";
import { call, Crash, messageOf } from "../engine/client";
import { bytesOf, type Item, type Selection } from "../input/files";

/** How many files are read while the engine works on an earlier one. */
const READ_AHEAD = 8;

export interface Progress {
  total: number;
  passedOver: number;
  /** The rows of each file that is done. */
  files: { item: Item; rows: Row[] }[];
}

/**
 * The engine holds the zip and the summary, and loses both if a file crashes it. So a pass goes on
 * to find every such file, and is then repeated with those reported as failed.
 */
export async function convert(
  selection: Selection,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Converted> {
  const listing = {
    paths: selection.files.map((it) => it.path),
    isHandPicked: selection.isHandPicked,
  };
  const crashed = new Map<Item, string>();
  for (;;) {
    const known = crashed.size;
    const { inputs, passedOver } = await call("beginFolder", [listing], { signal });
    const items = inputs.flatMap((index) => selection.files[index] ?? []);
    const progress: Progress = { total: items.length, passedOver, files: [] };
    const read = async (item: Item) => crashed.get(item) ?? bytesOf(item).catch(messageOf);
    const coming = items.slice(0, READ_AHEAD).map(read);
    for (const [index, item] of items.entries()) {
      onProgress(progress);
      const contents = (await coming.shift()) ?? "";
      coming.push(...items.slice(index + READ_AHEAD, index + READ_AHEAD + 1).map(read));
      try {
        const rows = await (typeof contents === "string"
          ? call("failFile", [index, contents], { signal })
          : call("convertFile", [index, contents], { signal }));
        progress.files.push({ item, rows });
      } catch (error) {
        if (!(error instanceof Crash) || crashed.has(item)) throw error;
        crashed.set(item, error.message);
        await call("beginFolder", [listing], { signal });
      }
    }
    onProgress(progress);
    if (crashed.size === known) return call("finishFolder", [selection.folder], { signal });
  }
}
