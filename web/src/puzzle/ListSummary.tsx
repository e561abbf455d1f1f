// The verdicts on a source with one puzzle a row, and the way to any one of them.

import type { Choice, List } from "#engine";
import { counted } from "../ui/controls";

export function ListSummary(props: { list: List; choice: Choice; go: (choice: Choice) => void }) {
  const { list, choice, go } = props;
  const show = (event: SubmitEvent) => {
    event.preventDefault();
    const number = new FormData(event.target as HTMLFormElement).get("number");
    go({ ...choice, index: Number(number) - 1 });
  };
  return (
    <div class="stack list">
      <p>
        <strong>A list of {counted(list.count, "puzzle")}:</strong> {list.verdicts}.
      </p>
      {list.messages.length > 0 && (
        <details>
          <summary>What was wrong</summary>
          <ul class="notes">
            {list.messages.map((message, index) => (
              <li key={index}>{message}</li>
            ))}
          </ul>
        </details>
      )}
      <form class="fields" onSubmit={show}>
        <label class="field narrow">
          Puzzle number
          <input
            name="number"
            type="number"
            required
            min={1}
            max={list.count}
            defaultValue={String((choice.index ?? 0) + 1)}
          />
        </label>
        <button>Show it</button>
      </form>
    </div>
  );
}
