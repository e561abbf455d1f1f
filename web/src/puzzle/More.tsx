// The rarer downloads and copies, kept out of the way of the main one.

import type { Wanted } from "#engine";
import { call } from "../engine/client";
import { linkTo } from "../game/link";
import { copy } from "../output/copy";
import type { Open } from "../screens/screen";
import { Button, Dialog } from "../ui/controls";
import { perform } from "../ui/status";
import { download, type Context } from "./context";
import { copySolution } from "./solution-tab";

export function More({
  context,
  open,
  onClose,
}: {
  context: Context;
  open: Open;
  onClose: () => void;
}) {
  const { game, judgement } = context;
  const { list, grids } = open.opened;
  const file = (wanted: Wanted) => () => download(game, wanted);
  const copyLink = () =>
    perform("Copying…", async () => {
      await copy({ "text/plain": call("code", [game]).then(linkTo) });
      return location.protocol === "file:"
        ? "Copied a link. On another computer, paste it into that computer's copy of this page."
        : "Copied a link to this puzzle.";
    });
  const isSolvable = !judgement?.isBroken;
  const offers: [isOffered: boolean, name: string, what: string, act: () => void][] = [
    [isSolvable, "Copy the solution", "To paste into a spreadsheet", () => copySolution(context)],
    [true, "Copy a link", "It carries the givens, and nothing else", copyLink],
    [
      isSolvable,
      "Download a play sheet",
      "To go on in Excel or LibreOffice, with your moves",
      file({ kind: "playSheet" }),
    ],
    [
      grids.length > 1,
      "Download with every grid solved",
      "Not only each sheet's main one",
      file({ kind: "allGridsSolved" }),
    ],
    [
      !!list,
      "Download the solutions as text",
      "One a line, with its verdict",
      file({ kind: "listAsText" }),
    ],
    [
      !!list,
      "Download the solutions as CSV",
      "With the puzzles and any messages",
      file({ kind: "listAsCsv" }),
    ],
  ];
  return (
    <Dialog title="More ways to take it with you" onClose={onClose}>
      <div class="menu" onClick={onClose}>
        {offers.map(
          ([isOffered, name, what, act]) =>
            isOffered && (
              <Button key={name} onClick={act}>
                {name} <small>{what}</small>
              </Button>
            ),
        )}
      </div>
    </Dialog>
  );
}
