// Moving about a grid of cells with the keyboard, as in a spreadsheet.

/** The cell that `event` leads to from `cell`, if it is a key that moves. */
export function moved(event: KeyboardEvent, cell: number, across: number, count: number) {
  const column = cell % across;
  const targets: Record<string, number> = {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < across - 1 ? cell + 1 : cell,
    ArrowUp: cell >= across ? cell - across : cell,
    ArrowDown: cell + across < count ? cell + across : cell,
    Home: event.ctrlKey ? 0 : cell - column,
    End: event.ctrlKey ? count - 1 : cell - column + across - 1,
  };
  return event.altKey ? undefined : targets[event.key];
}

export function focusCell(grid: Element | null, cell: number) {
  grid?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
}
