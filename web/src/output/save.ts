// Handing a finished file to the browser.

import type { Download } from "#engine";

/** Long enough for a browser that first asks where to put the file. */
const KEEP_MS = 10 * 60_000;

/** Starts the download, and gives the words that tell of it. */
export function save({ name, bytes, warnings }: Download): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, KEEP_MS);
  return [`${name} is in your downloads.`, ...warnings].join(" ");
}
