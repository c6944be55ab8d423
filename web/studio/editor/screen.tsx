// The editor, with the live page beside it.

import { startCompletion } from "@codemirror/autocomplete";
import { undo } from "@codemirror/commands";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { PagePane } from "../live/pane";
import { useLoaded } from "../loading";
import { Button, Lost } from "../parts";
import type { File, Found, RunView } from "../protocol";
import { choice, choose } from "../route";
import { attempt, call, messageOf } from "../server";
import { Actions } from "./actions";
import { loadVocabulary } from "./help";
import { showRun } from "./marks";
import { OpenFile } from "./openFile";
import { Panel } from "./panel";
import { stepAt } from "./structure";
import { Toolbar } from "./toolbar";
import { bringIntoView, moveCursorTo, removeStep, writeSteps } from "./writing";

const FIND_AFTER_MS = 200;
const TWO_COLUMNS = "(min-width: 60rem)";

/** Files that were left with text that could not be saved. Opening one again brings that text back. */
const unsaved = new Map<string, OpenFile>();

addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some((file) => !file.isSaved)) event.preventDefault();
});

function useOpenFile(name: string): OpenFile | string | undefined {
  const [opened, setOpened] = useState<OpenFile | string>();
  useEffect(() => {
    const open = (read: File) => new OpenFile(read);
    const opening = Promise.resolve(unsaved.get(name) ?? call("read", { name }).then(open));
    let isShown = true;
    opening.then(
      (file) => {
        unsaved.set(name, file);
        if (isShown) setOpened(file);
      },
      (error: unknown) => setOpened(messageOf(error)),
    );
    attempt(loadVocabulary);
    return () => {
      isShown = false;
      const leave = async (file: OpenFile) => {
        await file.save();
        if (file.view.dom.isConnected) return; // It has been opened again meanwhile.
        unsaved.delete(name);
        file.close();
      };
      opening.then(
        (file) => attempt(() => leave(file)),
        () => null,
      );
    };
  }, [name]);
  return opened;
}

export function EditorScreen({ name }: { name: string }) {
  const file = useOpenFile(name);
  if (typeof file === "string") return <Lost title="This file cannot be opened" why={file} />;
  return file ? <Editor file={file} /> : <main />;
}

function Editor({ file }: { file: OpenFile }) {
  const actions = useMemo(() => new Actions(file), [file]);
  const holder = useRef<HTMLDivElement>(null);
  const isScenario = file.onDisk.value.kind === "scenario";
  const kept = useLoaded(async () => (isScenario ? call("lastRun", { name: file.name }) : null));
  const { live } = actions;
  const run = live ?? kept.value ?? null;
  const found = useFound(file, live);

  useEffect(() => {
    holder.current?.append(file.view.dom);
    if (Number(choice("line"))) moveCursorTo(file.view, Number(choice("line")));
  }, [file, choice("line")]);
  useEffect(() => {
    if (!choice("new")) return;
    choose({ new: "" });
    attempt(() => actions.switchTo("point"));
  }, []);
  // The server's lines are those of the saved text. Until then the editor moves the marks along by itself.
  useEffect(() => {
    if (file.isSaved) file.view.dispatch({ effects: showRun.of(run) });
  }, [run, file.isSaved && live !== null]);
  useEffect(() => {
    if (live?.stage === "paused") actions.followRun(live);
    if (live?.stage === "ended") actions.mode.value = "use";
  }, [live?.stage, live?.steps.length]);
  const newsworthy = run?.failed_line ?? (live?.stage === "running" ? live.steps.at(-1)?.line : null);
  useEffect(() => {
    // In one column this would scroll the window, and take the live page out of sight.
    if (newsworthy && matchMedia(TWO_COLUMNS).matches) bringIntoView(file.view, newsworthy);
  }, [newsworthy, run?.stage]);
  useEffect(() => {
    const index = run?.steps.findLastIndex((step) => step.line === file.chosen.value?.line) ?? -1;
    if (index >= 0) actions.lookingAt.value = index;
  }, [file.chosen.value]);

  const addStep = () => {
    writeSteps(file.view, { text: "- ", secrets: [] });
    file.view.focus();
    startCompletion(file.view);
  };
  return (
    <main class={isScenario ? "workbench" : "workbench alone"}>
      <Toolbar actions={actions} isScenario={isScenario} />
      <section class="writing" aria-label="Editor">
        {file.conflict.value && (
          <div class="banner warning stack" role="alert">
            <p>
              <b>This file was changed somewhere else</b> while you were typing. Nothing has been overwritten.
            </p>
            <details>
              <summary>Show the other version</summary>
              <pre>{file.conflict.value.text}</pre>
            </details>
            <div class="row">
              <Button action={() => file.keep("theirs")}>Use the other version</Button>
              <Button action={() => file.keep("mine")}>Keep mine</Button>
            </div>
          </div>
        )}
        {file.trouble.value && (
          <p class="banner failed" role="alert">
            {file.trouble.value}
          </p>
        )}
        <div class="card code">
          <div class="text" ref={holder} />
          {found && !(live?.failure && !found.is_found && actions.isOnFailedStep) && (
            <p class={`finds small toned ${found.is_found ? "passed" : "warning"}`}>{found.summary}</p>
          )}
          <div class="row foot small">
            {file.onDisk.value.kind !== "settings" && (
              <>
                <Button icon="plus" action={addStep}>
                  Add a step
                </Button>
                <Button
                  icon="cross"
                  disabled={!stepAt(file.lines, file.line.value)}
                  title="Remove the step at the cursor"
                  action={() => removeStep(file.view)}
                >
                  Remove
                </Button>
              </>
            )}
            <Button icon="undo" title="Take back the last change to the text" action={() => undo(file.view)}>
              Undo
            </Button>
          </div>
        </div>
        <Panel actions={actions} run={run} found={found} />
      </section>
      {isScenario && <PagePane actions={actions} run={run} found={found} />}
    </main>
  );
}

/** What the step at the cursor finds on the paused page, as it is typed. */
function useFound(file: OpenFile, live: RunView | null): Found | null {
  const [answer, setAnswer] = useState<{ question: string; found: Found | null }>();
  const text = file.text.value;
  const line = stepAt(file.lines, file.line.value)?.first;
  // A step that has been done has mostly left its target behind.
  const isDone = (line ?? 0) < (live?.next_line ?? Infinity);
  const [savedAtPause, setSavedAtPause] = useState<string>();
  useEffect(() => setSavedAtPause(file.lines[(line ?? 0) - 1]), [line, live?.steps.length]);
  const isWanted =
    live?.stage === "paused" && !live.recording && !(isDone && savedAtPause === file.lines[(line ?? 0) - 1]);
  const question = isWanted && line ? `${line} ${live.steps.length} ${live.page?.address ?? ""} ${text}` : "";
  useEffect(() => {
    if (!question || !line) return;
    const ask = async () => setAnswer({ question, found: await call("find", { text, line }).catch(() => null) });
    const timer = setTimeout(() => void ask(), FIND_AFTER_MS);
    return () => clearTimeout(timer);
  }, [question]);
  return question && answer?.question === question ? answer.found : null;
}
