// The board: a grid of squares under the owner's labels, with the thick lines drawn over it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "#engine";
import { focusCell, moved } from "../ui/grid-keys";
import { describe, rowsOf, symbolOf, type Square } from "./squares";

interface Props {
  board: Board;
  squares: Square[];
  selected: number | undefined;
  /** The digit that is lit up wherever it stands, or 0. */
  lit: number;
  isReadOnly: boolean;
  onSelect: (cell: number) => void;
}

export function BoardView({ board, squares, selected, lit, isReadOnly, onSelect }: Props) {
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const hasFocus = grid.current?.contains(document.activeElement);
    if (hasFocus && selected !== undefined) focusCell(grid.current, selected);
  }, [selected]);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = moved(event, selected ?? 0, board.columns.length, squares.length);
    if (next === undefined) return;
    event.preventDefault();
    onSelect(next);
  };
  const peers = new Set(selected === undefined || isReadOnly ? [] : board.cells[selected]?.peers);
  const longest = (labels: string[]) => Math.max(...labels.map((it) => it.length));
  const measures = {
    "--across": board.columns.length,
    "--marks-across": board.marksAcross,
    "--marks-down": Math.ceil(board.symbols.length / board.marksAcross),
    "--symbol-width": longest(board.symbols),
    "--label-width": longest(board.rows),
  };
  return (
    <div class="board" style={measures}>
      <div
        ref={grid}
        role="grid"
        aria-label="Sudoku"
        aria-readonly={isReadOnly}
        onKeyDown={onKeyDown}
      >
        <div role="row">
          <div role="columnheader">
            <span class="unseen">Row</span>
          </div>
          {board.columns.map((label) => (
            <div key={label} role="columnheader">
              {label}
            </div>
          ))}
        </div>
        {rowsOf(board, [...squares.entries()]).map((row, index) => (
          <div key={index} role="row">
            <div role="rowheader">{board.rows[index]}</div>
            {row.map(([cell, square]) => (
              <div
                key={cell}
                role="gridcell"
                class="square"
                tabIndex={cell === (selected ?? 0) ? 0 : -1}
                aria-label={describe(board, cell, square)}
                aria-selected={cell === selected}
                data-cell={cell}
                data-given={square.isGiven || undefined}
                data-tone={square.tone}
                data-peer={peers.has(cell) || undefined}
                onFocus={() => {
                  onSelect(cell);
                }}
              >
                <Contents board={board} square={square} lit={lit} />
              </div>
            ))}
          </div>
        ))}
      </div>
      <Lines board={board} />
    </div>
  );
}

function Contents({ board, square, lit }: { board: Board; square: Square; lit: number }) {
  const isLit = (digit: number) => digit === lit || undefined;
  if (square.stray !== undefined) return <span class="stray">{square.stray || "?"}</span>;
  if (square.digit) {
    return (
      <span class="digit" data-lit={isLit(square.digit)}>
        {symbolOf(board, square.digit)}
      </span>
    );
  }
  // Beyond 9x9 a place for each digit leaves the marks too small to read, so a few just flow.
  const isLoose = board.symbols.length > 9 && square.marks.length <= 9;
  const placeOf = (index: number) =>
    `${Math.floor(index / board.marksAcross) + 1} / ${(index % board.marksAcross) + 1}`;
  return (
    <span class="marks" data-loose={isLoose || undefined}>
      {square.marks.map(({ digit, role }) => (
        <span
          key={digit}
          style={{ gridArea: placeOf(digit - 1) }}
          data-role={role}
          data-lit={role !== "struck" && isLit(digit) ? true : undefined}
        >
          {`${symbolOf(board, digit)} `}
        </span>
      ))}
    </span>
  );
}

/** Everything that is drawn across cells, in units of one cell. */
function Lines({ board }: { board: Board }) {
  const across = board.columns.length;
  const walls = board.cells.flatMap(({ walls }, cell) => {
    const [x, y] = [cell % across, Math.floor(cell / across)];
    const sides = [`M${x} ${y}h1`, `M${x + 1} ${y}v1`, `M${x} ${y + 1}h1`, `M${x} ${y}v1`];
    return sides.filter((_, side) => walls[side]);
  });
  return (
    <svg class="lines" viewBox={`0 0 ${across} ${board.rows.length}`} aria-hidden="true">
      <path class="walls" d={walls.join("")} />
    </svg>
  );
}
