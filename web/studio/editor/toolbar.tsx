import { useEffect } from "preact/hooks";
import { Button } from "../parts";
import { attempt, call } from "../server";
import type { Actions } from "./actions";

export function Toolbar({ actions, isScenario }: { actions: Actions; isScenario: boolean }) {
  const { file } = actions;
  const saving = file.isSaved ? "Saved" : file.conflict.value || file.trouble.value ? "Not saved" : "Saving…";
  return (
    <div class="heading">
      <div class="title">
        <h1>{file.checked.value.name ?? file.name.split("/").at(-1)}</h1>
        <p class="soft small">
          {file.name} · {saving}
        </p>
      </div>
      {isScenario && <RunButtons actions={actions} />}
    </div>
  );
}

function RunButtons({ actions }: { actions: Actions }) {
  const { live } = actions;
  const stage = live?.stage ?? "ended";
  const isPaused = stage === "paused";
  const isBusy = !isPaused && stage !== "ended";
  const hasMore = isPaused && Boolean(live?.next_line);
  const { variants } = actions.file.checked.value;
  useEffect(() => {
    const shortcut = (event: KeyboardEvent) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isBusy) {
        attempt(() => actions.run(isPaused && !event.shiftKey ? "only_line" : "all"));
      }
    };
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  }, [isBusy, isPaused]);
  // Those for an open run come in on the left, so that no button moves away from under the pointer.
  return (
    <div class="row running-buttons" role="group" aria-label="Running">
      {stage !== "ended" && (
        <div class="row">
          <Button icon="stop" disabled={stage === "closing"} title="Close the page" action={() => actions.stop()}>
            Stop
          </Button>
          <Button
            icon="again"
            disabled={!isPaused}
            title="Only the step at the cursor, on the open page (Ctrl+Enter)"
            action={() => actions.run("only_line")}
          >
            Try this step
          </Button>
          <Button
            primary={hasMore}
            icon={isBusy ? "pause" : "play"}
            disabled={stage === "closing" || !(isBusy || hasMore)}
            title={isBusy ? "After the step that is under way" : "The remaining steps, on the open page"}
            action={() => (isBusy ? call("pause", {}) : actions.run("rest"))}
          >
            {isBusy ? "Pause" : "Go on"}
          </Button>
          <span class="divider" />
        </div>
      )}
      <div class="row">
        {variants.length > 1 && (
          <select
            aria-label="Which run"
            value={actions.variant.value || (live?.variant ?? variants[0]?.id)}
            onChange={(event) => (actions.variant.value = event.currentTarget.value)}
          >
            {variants.map(({ id, label }) => (
              <option value={id}>{label}</option>
            ))}
          </select>
        )}
        <Button
          icon="next"
          disabled={isBusy || (isPaused && !hasMore)}
          title="One step, then pause"
          action={() => actions.run("next")}
        >
          Next step
        </Button>
        <Button
          icon="toLine"
          disabled={isBusy}
          title="Up to the step at the cursor, then pause"
          action={() => actions.run("to_line")}
        >
          Run to here
        </Button>
        <Button
          primary={!hasMore}
          icon="play"
          disabled={isBusy}
          title="Every step, from the start (Ctrl+Shift+Enter)"
          action={() => actions.run("all")}
        >
          Run
        </Button>
      </div>
    </div>
  );
}
