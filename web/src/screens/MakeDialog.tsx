// Making something new: a puzzle to play here, a play sheet, a book or the template.

import { useState } from "preact/hooks";
import type { Printing, Recipe } from "#engine";
import { call } from "../engine/client";
import { useAnswer } from "../engine/use-answer";
import { save } from "../output/save";
import { Dialog, Segmented, Select } from "../ui/controls";
import { perform } from "../ui/status";
import type { Navigator } from "./screen";

const KINDS = {
  puzzle: ["Puzzle", "A new puzzle with one solution, to play on this page.", "Play"],
  sheet: [
    "Play sheet",
    "A new puzzle in a workbook, with its candidates live beside it.",
    "Download the play sheet",
  ],
  book: [
    "Book",
    "A workbook of puzzles, set up to print, with the answers at the back.",
    "Download the book",
  ],
  template: [
    "Template",
    "An empty grid in a workbook, with its candidates live beside it.",
    "Download the template",
  ],
} as const;
type Kind = keyof typeof KINDS;

const PER_PAGE = [1, 2, 4, 6] as const;
const PAPERS = [
  [false, "A4"],
  [true, "Letter"],
] as const;
const SYMMETRIES = ["rotational", "mirror", "diagonal", "none"];
const MAX_BOOK = 1000;

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
const named = (words: string[]) => words.map((it) => [it, capitalised(it)] as const);

export function MakeDialog(props: { kind: Kind; navigator: Navigator; onClose: () => void }) {
  const { navigator, onClose } = props;
  const [kind, setKind] = useState(props.kind);
  const [boxes, setBoxes] = useState("3x3");
  const [level, setLevel] = useState("easy");
  const [symmetry, setSymmetry] = useState("rotational");
  const [perPage, setPerPage] = useState<Printing["perPage"]>(4);
  const [isLetter, setLetter] = useState(/-(US|CA|MX)$/.test(globalThis.navigator.language));
  const sizes = useAnswer("offer", []).value?.sizes ?? [];
  const levels = sizes.find((it) => it.boxes === boxes)?.levels ?? [];

  const make = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const typedSeed = form.get("seed");
    const seed = typedSeed ? Number(typedSeed) : Math.floor(Math.random() * 1e12);
    const recipe: Recipe = { boxes, level: levels.find((it) => it === level), symmetry, seed };
    const count = kind === "book" ? Number(form.get("count")) : 1;
    onClose();
    perform(
      count > 1 ? "Making the puzzles…" : "Making it…",
      async (watch) => {
        if (kind === "template") return save(await call("template", [boxes], watch));
        if (kind !== "puzzle") {
          return save(await call("book", [recipe, { count, perPage, isLetter }], watch));
        }
        navigator.open(
          { kind: "code", code: await call("generate", [recipe], watch) },
          "New puzzle",
        );
        return undefined;
      },
      count > 1 ? count : undefined,
    );
  };

  const [, about, action] = KINDS[kind];
  return (
    <Dialog title="Make something new" onClose={onClose}>
      <form class="stack make" onSubmit={make}>
        <Segmented
          label="What to make"
          options={Object.entries(KINDS).map(([kind, [name]]) => [kind as Kind, name])}
          value={kind}
          onChange={setKind}
        />
        <p class="quiet">{about}</p>
        <div class="fields">
          <Select
            label="Size"
            options={sizes.map((it) => [it.boxes, it.name])}
            value={boxes}
            onChange={setBoxes}
          />
          {kind !== "template" && levels.length > 0 && (
            <Select label="Level" options={named(levels)} value={level} onChange={setLevel} />
          )}
          {(kind === "book" || kind === "sheet") && (
            <Select label="Paper" options={PAPERS} value={isLetter} onChange={setLetter} />
          )}
        </div>
        {kind === "book" && (
          <div class="fields">
            <label class="field">
              Puzzles
              <input name="count" type="number" required min={2} max={MAX_BOOK} defaultValue="12" />
            </label>
            <Select
              label="On a page"
              options={PER_PAGE.map((it) => [it, String(it)])}
              value={perPage}
              onChange={setPerPage}
            />
          </div>
        )}
        {kind !== "template" && (
          <details>
            <summary>More choices</summary>
            <div class="fields">
              <Select
                label="Symmetry"
                options={named(SYMMETRIES)}
                value={symmetry}
                onChange={setSymmetry}
              />
              <label class="field">
                Seed, for the same puzzles again
                <input
                  name="seed"
                  type="number"
                  min={0}
                  max={Number.MAX_SAFE_INTEGER}
                  placeholder="Any"
                />
              </label>
            </div>
          </details>
        )}
        <div class="buttons">
          <button class="primary" disabled={sizes.length === 0}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
