// What the board draws in each cell. Every view of a puzzle is turned into these squares.

import type { Board, Game, Note, Position, Stage, Step } from "#engine";

/** Why a cell stands out. Each tone has a shape of its own as well as a colour. */
export type Tone =
  "fault" | "suspect" | "missing" | "repeat" | "mistake" | "area" | "pattern" | "lone" | "hidden";

/** Why a candidate stands out. */
export type Role = "pattern" | "struck" | "placed" | "single";

export interface Square {
  digit: number;
  isGiven: boolean;
  marks: { digit: number; role?: Role | undefined }[];
  stray?: string | undefined;
  tone?: Tone | undefined;
}

const TONE_WORDS: Record<Tone, string> = {
  fault: "at fault",
  suspect: "may be mistyped",
  missing: "a given may be missing",
  repeat: "repeated",
  mistake: "wrong",
  area: "look here",
  pattern: "part of the pattern",
  lone: "only one candidate",
  hidden: "only place for a digit",
};

const ROLE_WORDS: Record<Role, string> = {
  pattern: "in the pattern",
  struck: "ruled out",
  placed: "goes here",
  single: "goes here",
};

export function symbolOf(board: Board, digit: number): string {
  return board.symbols[digit - 1] ?? "";
}

/** Splits something for each cell into the board's rows. */
export function rowsOf<T>({ rows, columns }: Board, cells: T[]): T[][] {
  return rows.map((_, row) => cells.slice(row * columns.length, (row + 1) * columns.length));
}

/** A square in words, for a screen reader and for the line under the board. */
export function describe(board: Board, cell: number, square: Square): string {
  const { digit, isGiven, marks, stray, tone } = square;
  const listed = (some: Square["marks"]) => some.map((it) => symbolOf(board, it.digit)).join(" ");
  const roles = Object.entries(ROLE_WORDS).flatMap(([role, words]) => {
    const some = marks.filter((it) => it.role === role);
    return some.length > 0 ? `, ${listed(some)} ${words}` : [];
  });
  let content = marks.length > 0 ? `candidates ${listed(marks)}${roles.join("")}` : "empty";
  if (digit) content = (isGiven ? "given " : "") + symbolOf(board, digit);
  if (stray !== undefined) content = `"${stray}"`;
  return `${board.cells[cell]?.name ?? ""}: ${content}${tone ? `, ${TONE_WORDS[tone]}` : ""}`;
}

export function ofGame(game: Game): Square[] {
  return game.map((it) => ({ ...it, marks: it.marks.map((digit) => ({ digit })) }));
}

export function ofPosition(game: Game, { digits, candidates }: Position): Square[] {
  return game.map(({ isGiven, stray }, cell) => ({
    digit: digits[cell] ?? 0,
    isGiven,
    stray,
    marks: (candidates[cell] ?? []).map((digit) => ({ digit })),
  }));
}

export function ofStep(game: Game, step: Step): Square[] {
  const pattern = new Map(step.pattern);
  return ofPosition(game, step.before).map((square, cell) => {
    const roleOf = (digit: number): Role | undefined => {
      const isThis = (it: [number, number]) => it[0] === cell && it[1] === digit;
      if (step.placements.some(isThis)) return "placed";
      if (step.removals.some(isThis)) return "struck";
      return pattern.get(cell)?.includes(digit) ? "pattern" : undefined;
    };
    const marks = square.marks.map(({ digit }) => ({ digit, role: roleOf(digit) }));
    return { ...square, marks, tone: pattern.has(cell) ? "pattern" : undefined };
  });
}

export function ofStage(game: Game, { position, struck, singles }: Stage): Square[] {
  return ofPosition(game, position).map((square, cell) => {
    const single = singles[cell]?.digit;
    const marks: Square["marks"] = [
      ...square.marks.map((it) => (it.digit === single ? { ...it, role: "single" as const } : it)),
      ...(struck[cell] ?? []).map((digit) => ({ digit, role: "struck" as const })),
    ];
    const tone = square.marks.length === 1 ? "lone" : single ? "hidden" : undefined;
    return { ...square, marks: marks.sort((a, b) => a.digit - b.digit), tone };
  });
}

export function toned(squares: Square[], tone: Tone, cells: number[] = []): Square[] {
  return squares.map((square, cell) => (cells.includes(cell) ? { ...square, tone } : square));
}

/** Marks the cells that the notes speak of. The first note on a cell counts. */
export function noted(squares: Square[], notes: Note[] = []): Square[] {
  return notes.reduceRight(
    (result, { kind, cells }) => (kind === "warning" ? result : toned(result, kind, cells)),
    squares,
  );
}
