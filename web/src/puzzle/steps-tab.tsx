// The tab that walks from the game as it stands to the solution, one step at a time.

import { useState } from "preact/hooks";
import type { Game } from "#engine";
import { ofStep, toned, type Square } from "../board/squares";
import { useAnswer } from "../engine/use-answer";
import { Button, counted } from "../ui/controls";
import { download, type Context, type View } from "./context";
import { Failure, FurtherNotes } from "./Notes";
import { StepKey, StepText } from "./StepText";

/** Where the walk stands until the user asks for the first step. */
const BEFORE = -1;

export function useStepsTab(context: Context, plain: Square[], isOpen: boolean): View {
  const { game } = context;
  const { value: lesson, error } = useAnswer("explain", isOpen ? [game] : undefined);
  const [place, setPlace] = useState<{ game: Game; index: number }>();
  const index = place?.game === game ? place.index : BEFORE;
  const go = (index: number) => setPlace({ game, index });

  const steps = lesson?.steps ?? [];
  const step = steps[index];
  const hard = steps.findIndex((it, later) => later > index && it.removals.length > 0);
  if (steps.length === 0) {
    const isDone = lesson && game.every((it) => it.digit) && lesson.check.mistakes.length === 0;
    const panel = (
      <>
        {!lesson && !error && <p class="quiet late">Working out the steps…</p>}
        {isDone && <p>The grid is full, so there is no step to take.</p>}
        {context.judgement?.isBroken && <p>There are no steps until the puzzle is mended.</p>}
        <Failure message={error} />
        <FurtherNotes context={context} notes={lesson?.check.notes} />
      </>
    );
    return { squares: toned(plain, "mistake", lesson?.check.mistakes), panel };
  }
  // The buttons stand above the text, so that they stay under the pointer as its length changes.
  const panel = (
    <>
      <div class="buttons">
        <Button onClick={() => go(index - 1)} isOff={!step}>
          ‹ Back
        </Button>
        <Button kind="primary" onClick={() => go(index + 1)} isOff={index === steps.length - 1}>
          {step ? "Next ›" : "First step ›"}
        </Button>
        <Button onClick={() => go(hard)} isOff={hard < 0}>
          Next hard step »
        </Button>
      </div>
      <div class="stack" aria-live="polite">
        {step ? (
          <>
            <p class="quiet">
              Step {index + 1} of {steps.length}
            </p>
            <StepText step={step} />
            <StepKey board={context.board} step={step} />
          </>
        ) : (
          <p>
            From here it takes {counted(steps.length, "step")} to reach the solution. Each is drawn
            on the board, and your game stays as it is.
          </p>
        )}
      </div>
      <div class="links">
        <Button kind="link" onClick={() => download(game, { kind: "steps" })}>
          Download all steps as a workbook
        </Button>
      </div>
    </>
  );
  return { squares: step ? ofStep(game, step) : plain, panel };
}
