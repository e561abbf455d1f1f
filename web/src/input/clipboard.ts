// What a paste, or a drop of something other than files, holds.

import type { Source } from "#engine";
import { codeIn } from "../game/link";
import { tableOf } from "./range";

const MAX_MEGABYTES = 20;

export function sourceOfText(text: string): Source | undefined {
  const code = codeIn(text);
  if (code !== undefined) return { kind: "code", code };
  return text.trim() === "" ? undefined : { kind: "text", text };
}

/** A spreadsheet offers a range as a table and as text. Only the table has its looks. */
export function sourceOfPaste(transfer: DataTransfer): Source | undefined {
  const [html, text] = [transfer.getData("text/html"), transfer.getData("text/plain")];
  if (Math.max(html.length, text.length) > MAX_MEGABYTES * 1e6) {
    throw new Error(`That is more than ${MAX_MEGABYTES} MB. Save it as a file, and open that.`);
  }
  const table = tableOf(html);
  return table === undefined ? sourceOfText(text) : { kind: "text", text: table };
}
