// The line at the foot of the window: what is being done, or how it ended.

import { useEffect, useState } from "preact/hooks";
import { messageOf, type Watch } from "../engine/client";

interface Status {
  text: string;
  isError?: boolean;
  /** While work goes on. */
  work?: { controller: AbortController; done?: number; total?: number | undefined };
}

/** Longer messages stay until they are closed. */
const BRIEF = { characters: 90, ms: 6000 };

let show: (status: Status | undefined) => void = () => undefined;

export function tell(text: string) {
  show({ text });
}

export function complain(error: unknown) {
  show({ text: messageOf(error), isError: true });
}

/** Shows `text` while `work` goes on, with a way to cancel it, and then what the work says. */
export function perform(
  text: string,
  work: (watch: Watch) => Promise<string | undefined>,
  total?: number,
) {
  const controller = new AbortController();
  const { signal } = controller;
  const onProgress = (done: number) => {
    if (!signal.aborted) show({ text, work: { controller, done, total } });
  };
  onProgress(0);
  work({ signal, onProgress }).then(
    (outcome) => {
      show(outcome === undefined ? undefined : { text: outcome });
    },
    (error: unknown) => {
      if (!signal.aborted) complain(error);
    },
  );
}

export function StatusLine() {
  const [status, setStatus] = useState<Status>();
  useEffect(() => {
    show = setStatus;
  }, []);
  useEffect(() => {
    if (!status || status.work || status.isError || status.text.length > BRIEF.characters) return;
    const timer = setTimeout(setStatus, BRIEF.ms, undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [status]);
  const work = status?.work;
  const close = () => {
    work?.controller.abort();
    setStatus(work && { text: "Cancelled." });
  };
  return (
    <div class="status" role="status" aria-label="Messages">
      {status && (
        <div class={work ? "toast late" : "toast"} data-error={status.isError}>
          <p>{status.text}</p>
          {work?.total !== undefined && (
            <progress aria-label={status.text} value={work.done} max={work.total} />
          )}
          <button onClick={close}>{work ? "Cancel" : "Close"}</button>
        </div>
      )}
    </div>
  );
}
