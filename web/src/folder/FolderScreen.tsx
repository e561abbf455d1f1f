// The screen for many files: progress, the verdicts, and one zip at the end.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Converted } from "#engine";
import { messageOf } from "../engine/client";
import type { Selection } from "../input/files";
import { save } from "../output/save";
import { Failure } from "../puzzle/Notes";
import type { Navigator } from "../screens/screen";
import { Button, counted, Heading } from "../ui/controls";
import { tell } from "../ui/status";
import { convert, type Progress } from "./convert";
import { VerdictTable } from "./VerdictTable";

/** Drawing after every file would take longer than the files do. */
const REDRAW_MS = 200;

type Ending = { converted: Converted } | { error: string } | "cancelled";

function useConversion(selection: Selection) {
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useState<Progress>();
  const [ending, setEnding] = useState<Ending>();
  const cancel = useRef<() => void>(undefined);
  useEffect(() => {
    const controller = new AbortController();
    let latest: Progress | undefined;
    const redraw = () => setProgress(latest && { ...latest, files: [...latest.files] });
    const timer = setInterval(redraw, REDRAW_MS);
    const end = (ending: Ending) => {
      if (controller.signal.aborted) return;
      controller.abort();
      clearInterval(timer);
      redraw();
      setEnding(ending);
    };
    redraw();
    setEnding(undefined);
    convert(selection, controller.signal, (it) => (latest = it)).then(
      (converted) => end({ converted }),
      (error: unknown) => end({ error: messageOf(error) }),
    );
    return (cancel.current = () => end("cancelled"));
  }, [selection, attempt]);
  return {
    progress,
    ending,
    cancel: () => cancel.current?.(),
    again: () => setAttempt(attempt + 1),
  };
}

export function FolderScreen(props: {
  selection: Selection;
  isShown: boolean;
  navigator: Navigator;
}) {
  const { selection, isShown, navigator } = props;
  const { progress, ending, cancel, again } = useConversion(selection);
  const { total = 0, passedOver = 0, files = [] } = progress ?? {};
  const converted = typeof ending === "object" && "converted" in ending && ending.converted;
  const error = typeof ending === "object" && "error" in ending ? ending.error : undefined;
  const sofar = `${files.length.toLocaleString("en")} of ${counted(total, "file")}`;
  let heading = "Solving your files…";
  if (ending) heading = `Stopped after ${sofar}`;
  if (converted)
    heading = total > 0 ? `Finished ${counted(total, "file")}` : "No spreadsheets found";
  return (
    <section class="card folder" hidden={!isShown}>
      <p class="quiet origin">{selection.folder ?? "Your files"}</p>
      <div aria-live="polite">{isShown && <Heading>{heading}</Heading>}</div>
      {!ending && (
        <progress aria-label="Files done" value={files.length} max={Math.max(total, 1)} />
      )}
      {!ending && <p class="quiet">{sofar}</p>}
      {converted && (total > 0 || passedOver > 0) && (
        <p>
          {total > 0 && converted.closing}{" "}
          {passedOver > 0 && `Passed over: ${counted(passedOver, "file")} of other kinds.`}
        </p>
      )}
      <Failure message={error} />
      <div class="buttons">
        {converted ? (
          total > 0 && (
            <Button kind="primary" onClick={() => tell(save(converted.zip))}>
              Download all as one zip
            </Button>
          )
        ) : (
          <Button onClick={ending ? again : cancel}>{ending ? "Start again" : "Cancel"}</Button>
        )}
      </div>
      {converted && total > 0 && (
        <p class="quiet">It holds each workbook solved, and a summary of them all.</p>
      )}
      {files.length > 0 && <VerdictTable files={files} onOpen={navigator.openItem} />}
    </section>
  );
}
