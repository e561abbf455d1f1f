// One step in words, and the key to its picture.

import type { Step } from "#engine";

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

export function StepKey({ step }: { step: Step }) {
  const { pattern, removals, placements } = step;
  const roles = [
    ["pattern", "in the pattern", pattern.length > placements.length],
    ["struck", "ruled out", removals.length > 0],
    ["placed", "goes here", placements.length > 0],
  ] as const;
  return (
    <ul class="key">
      {roles.map(
        ([role, words, isUsed]) =>
          isUsed && (
            <li key={role}>
              <span data-role={role} aria-hidden="true">
                5
              </span>
              {words}
            </li>
          ),
      )}
    </ul>
  );
}
