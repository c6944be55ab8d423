// Under the editor: what is wrong or how the run stands, and what to do next.

import type { ComponentChildren } from "preact";
import { Button, Dot, type Mark } from "../parts";
import type { Diagnostic, Failure, Found, RunView, Suggestion } from "../protocol";
import { editorLink } from "../route";
import { counted, sentence, STATUS_WORDS } from "../words";
import type { Actions } from "./actions";
import { verbAt } from "./help";
import { moveCursorTo } from "./writing";

interface Props {
  actions: Actions;
  run: RunView | null;
  found: Found | null;
}

export function Panel({ actions, run, found }: Props) {
  const { file } = actions;
  const { diagnostics } = file.checked.value;
  const verb = verbAt(file.lines, file.line.value);
  const suggestions = actions.suggestions(found);
  const wantsHelp = file.wasTypedIn.value && !diagnostics.length && !run?.failure && !run?.recording;
  return (
    <div class="panel stack">
      {verb && wantsHelp && (
        <div class="help small">
          <p>
            <code>{verb.name}</code> {verb.meaning.replaceAll("`", "")}
          </p>
          <pre>{verb.example}</pre>
        </div>
      )}
      <div class="stack" role="status">
        {diagnostics.map((diagnostic) => (
          <Mistake diagnostic={diagnostic} actions={actions} />
        ))}
        {run && (
          <Standing run={run} actions={actions}>
            {run.stage === "paused" && <Suggestions suggestions={suggestions} actions={actions} />}
          </Standing>
        )}
      </div>
    </div>
  );
}

function Note({ mark, title, children }: { mark: Mark; title: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class={`note ${mark}`}>
      <Dot mark={mark} />
      <div class="stack">
        <p class="lead">{title}</p>
        {children}
      </div>
    </div>
  );
}

function PlaceLink({ file, line, actions }: { file: string | null; line: number | null; actions: Actions }) {
  if (file && file !== actions.file.name) {
    return (
      <>
        <a href={editorLink(file, line)}>{line ? `${file}, line ${line}` : file}</a>:{" "}
      </>
    );
  }
  const go = (event: Event) => {
    event.preventDefault();
    moveCursorTo(actions.file.view, line ?? 1);
    actions.file.view.focus();
  };
  return line ? (
    <>
      <a href={editorLink(actions.file.name, line)} onClick={go}>
        Line {line}
      </a>
      :{" "}
    </>
  ) : null;
}

function Hint({ hint }: { hint: string | null }) {
  const [first, ...example] = hint?.split("\n") ?? [];
  return (
    <>
      {first && <p>{sentence(first)}</p>}
      {example.length > 0 && <pre>{example.join("\n")}</pre>}
    </>
  );
}

function Mistake({ diagnostic, actions }: { diagnostic: Diagnostic; actions: Actions }) {
  const { file, line, message, hint, severity } = diagnostic;
  return (
    <Note
      mark={severity === "error" ? "invalid" : "interrupted"}
      title={
        <>
          <PlaceLink file={file} line={line} actions={actions} />
          {sentence(message)}
        </>
      }
    >
      <Hint hint={hint} />
    </Note>
  );
}

function Standing({ run, actions, children }: { run: RunView; actions: Actions; children: ComponentChildren }) {
  if (run.recording) {
    return (
      <Note mark="running" title="Recording. Use the page as a visitor would.">
        <div class="row">
          <Button primary icon="tick" action={() => actions.finishRecording()}>
            Finish and put the steps in
          </Button>
        </div>
        {run.recording.text && <pre>{run.recording.text}</pre>}
      </Note>
    );
  }
  if (run.failure) {
    return (
      <Failed run={run} failure={run.failure} actions={actions}>
        {children}
      </Failed>
    );
  }
  switch (run.stage) {
    case "starting":
      return <Note mark="running" title="Starting the site and a browser…" />;
    case "running":
      return <Note mark="running" title={`Running: ${run.steps.at(-1)?.summary ?? ""}`} />;
    case "closing":
      return <Note mark="running" title="Cleaning up…" />;
    case "paused":
      return run.next_line ? (
        <Note mark="paused" title={`Paused before line ${run.next_line}`}>
          {children}
        </Note>
      ) : (
        <Note mark="paused" title="Paused after the last step">
          <p>
            {actions.mode.value === "point" ? "Click on the page to add the next step" : "Add the next step"}, or press
            Run. Only a whole run from the start counts as passed.
          </p>
          {children}
        </Note>
      );
    case "ended":
      return <Verdict run={run} isEarlier={run !== actions.live} />;
  }
}

function Verdict({ run, isEarlier }: { run: RunView; isEarlier: boolean }) {
  const { verdict, reason } = run;
  if (!verdict) return <Note mark="skipped" title={reason ?? "Stopped. This run does not count."} />;
  const steps = counted(run.steps.filter((step) => step.phase === "steps").length, "step");
  const title = verdict === "passed" ? `Passed, with ${steps}` : STATUS_WORDS[verdict];
  return (
    <Note mark={verdict} title={isEarlier ? `Last time: ${title}` : title}>
      {reason && verdict !== "review" && <p>{sentence(reason.split("\n")[0] ?? "")}</p>}
      {verdict === "review" && <a href="#/review">Look at the capture, and approve it if it is right</a>}
    </Note>
  );
}

function Failed(props: { run: RunView; failure: Failure; actions: Actions; children: ComponentChildren }) {
  const { run, failure, actions, children } = props;
  const isPaused = run.stage === "paused";
  const isOfCapture = run.steps.some(
    ({ line, status, summary }) =>
      (line === run.failed_line || !run.failed_line) && status === "failed" && summary.startsWith("capture "),
  );
  const line = failure.file === run.file ? run.failed_line : failure.line;
  return (
    <Note
      mark={run.verdict === "known_failure" ? "known_failure" : "failed"}
      title={
        <>
          {run !== actions.live && "Last time: "}
          <PlaceLink file={failure.file} line={line} actions={actions} />
          {sentence(failure.message)}
        </>
      }
    >
      {children}
      {isOfCapture && !run.verdict ? (
        <p>Press Run. After a whole run you can see what changed, and approve it.</p>
      ) : isOfCapture ? (
        <a href="#/review">See what changed, and approve it if it is right</a>
      ) : (
        !run.suggestions.length && <Hint hint={failure.hint} />
      )}
      {failure.actual && (
        <details open={!run.suggestions.length}>
          <summary>What was there</summary>
          <pre>{failure.actual}</pre>
        </details>
      )}
      {run.caution && isPaused && <p class="toned warning">{run.caution}</p>}
      {run.reason && <p>{run.reason}</p>}
      {!isOfCapture && failure.phase === "steps" && (
        <p class="soft small">
          {isPaused
            ? "The page is still open. You can also change the line and press Try this step, or use Point to write."
            : run.stage === "ended" && "Press Run to get to this page and mend it."}
        </p>
      )}
    </Note>
  );
}

function Suggestions({ suggestions, actions }: { suggestions: Suggestion[]; actions: Actions }) {
  if (!suggestions.length) return null;
  return (
    <div class="row suggestions" role="group" aria-label="Suggestions">
      {suggestions.map((suggestion, index) => (
        <Button title="Change the line, and try it" action={() => actions.takeSuggestion(suggestion)}>
          {suggestion.box && (
            <span class="number" aria-hidden="true">
              {index + 1}
            </span>
          )}
          {suggestion.label}
        </Button>
      ))}
    </div>
  );
}
