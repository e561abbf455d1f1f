// Turning keys into digits, where a digit may be written with two characters.

import { useRef } from "preact/hooks";

/** How long a 1 waits for the second half of 10 to 16. */
const WAIT_MS = 600;

type OnDigit = (digit: number, isMark: boolean) => void;

/** The character that a key stands for, and whether Shift made a pencil mark of it. */
function characterOf(event: KeyboardEvent): [character: string, isMark: boolean] {
  const figure = /^Digit(\d)$/.exec(event.code)?.[1];
  // On some keyboards, such as the French, Shift is how a figure is typed at all.
  if (figure && event.shiftKey && event.key !== figure) return [figure, true];
  return [event.key.toUpperCase(), event.shiftKey && /^[a-z]$/i.test(event.key)];
}

/** Gives a function that takes a key, and says whether it was a digit or part of one. */
export function useTyping(symbols: string[]) {
  const waiting = useRef<{ start: string; finish: (text: string) => void }>(undefined);
  return (event: KeyboardEvent, onDigit: OnDigit): boolean => {
    if (event.key === "Shift") return false;
    const [character, isMark] = characterOf(event);
    if (waiting.current) {
      const { start, finish } = waiting.current;
      const completes = symbols.includes(start + character);
      finish(completes ? start + character : start);
      if (completes) return true;
    }
    if (!symbols.includes(character)) return false;
    const finish = (text: string) => {
      clearTimeout(timer);
      waiting.current = undefined;
      onDigit(symbols.indexOf(text) + 1, isMark);
    };
    const timer = setTimeout(finish, WAIT_MS, character);
    const mayGoOn = symbols.some((it) => it !== character && it.startsWith(character));
    if (mayGoOn) waiting.current = { start: character, finish };
    else finish(character);
    return true;
  };
}
