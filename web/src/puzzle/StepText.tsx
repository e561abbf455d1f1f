// One step in words, and the key to its picture.

import type { Board, Step } from "#engine";
import { symbolOf } from "../board/squares";

export function StepText({ step }: { step: Step }) {
  return (
    <>
      <h2>
        {step.technique} <small>{step.rating}</small>
      </h2>
      <p class="reason">{step.text}</p>
    </>
  );
}

/** Each sample is a digit that the picture really shows in that way. */
export function StepKey({ board, step }: { board: Board; step: Step }) {
  const { pattern, removals, placements } = step;
  const samples = [
    ["pattern", "in the pattern", pattern[placements.length]?.[1][0]],
    ["struck", "ruled out", removals[0]?.[1]],
    ["placed", "goes here", placements[0]?.[1]],
  ] as const;
  return (
    <ul class="key">
      {samples.map(
        ([role, words, digit]) =>
          digit && (
            <li key={role}>
              <span data-role={role} aria-hidden="true">
                {symbolOf(board, digit)}
              </span>
              {words}
            </li>
          ),
      )}
    </ul>
  );
}
