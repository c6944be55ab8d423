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
        <h1>{file.name.split(/[\\/]/).at(-1)}</h1>
        <span class="soft small">{saving}</span>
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
  // The buttons keep their places from stage to stage, and so the keyboard's focus and the pointer stay on them.
  return (
    <div class="row" role="group" aria-label="Running">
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
        primary={!hasMore}
        icon="play"
        disabled={isBusy}
        title="Every step, from the start"
        action={() => actions.run("all")}
      >
        Run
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
        icon="next"
        disabled={isBusy || (isPaused && !hasMore)}
        title="One step, then pause"
        action={() => actions.run("next")}
      >
        Next step
      </Button>
      <span class="divider" />
      <Button
        icon="again"
        disabled={!isPaused}
        title="Only the step at the cursor, on the open page"
        action={() => actions.run("only_line")}
      >
        Try this step
      </Button>
      <Button
        primary={hasMore}
        icon={isBusy ? "pause" : "play"}
        disabled={stage === "closing" || !(isBusy || hasMore)}
        action={() => (isBusy ? call("pause", {}) : actions.run("rest"))}
      >
        {isBusy ? "Pause" : "Go on"}
      </Button>
      <Button icon="stop" disabled={stage === "ended" || stage === "closing"} action={() => actions.stop()}>
        Stop
      </Button>
    </div>
  );
}
