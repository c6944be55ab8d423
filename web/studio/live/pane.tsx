// The page beside the editor: live, or as it was at a step.

import { useEffect, useRef } from "preact/hooks";
import type { Actions, Mode } from "../editor/actions";
import { Button, Dot, Empty } from "../parts";
import type { Found, RunView, StepView } from "../protocol";
import { attempt, call, frame } from "../server";
import { Driving } from "./driving";
import { Picture } from "./picture";
import { Pointing } from "./pointing";
import { Prompts } from "./prompts";

const MODES = [
  ["use", "pointer", "Use the page", "Click and type on the page. Nothing is written down."],
  ["point", "aim", "Point to write", "Click on something in the page, and choose the step to write for it."],
  ["record", "record", "Record", "Everything that you do on the page is written down."],
] as const satisfies [Mode, string, string, string][];

interface Props {
  actions: Actions;
  run: RunView | null;
  found: Found | null;
}

export function PagePane({ actions, run, found }: Props) {
  const { live } = actions;
  const isOpen = live !== null && live.stage !== "ended";
  const isPaused = live?.stage === "paused";
  const mode = live?.recording ? "record" : actions.mode.value;
  const steps = run?.steps ?? [];
  const failed = steps.findIndex((step) => step.status === "failed" && step.picture);
  const resting = isOpen ? -1 : failed >= 0 ? failed : steps.findLastIndex((step) => step.picture);
  const index = actions.lookingAt.value ?? resting;
  const past = steps[index];
  useEffect(() => {
    if (isPaused && actions.mode.value === "record" && !live.recording) attempt(() => call("record", {}));
  }, [isPaused, actions.mode.value]);

  return (
    <section class="page-pane" aria-label="The page">
      <div class="row modes">
        <div class="segments" role="group" aria-label="Your pointer">
          {MODES.map(([each, icon, label, meaning]) => (
            <Button
              icon={icon}
              title={meaning}
              pressed={isOpen && !past && mode === each}
              action={() => actions.switchTo(each === "record" && mode === each ? "use" : each)}
            >
              {label}
            </Button>
          ))}
        </div>
        {isPaused && !past && <p class="soft small grow">{MODES.find(([each]) => each === mode)?.[3]}</p>}
      </div>
      <div class={`card browser ${live?.recording ? "recording" : ""}`}>
        <div class="row bar small">
          {past ? (
            <>
              <span class="address">
                Step {index + 1}, as it was: <b>{past.summary}</b>
              </span>
              {isOpen && <Button action={() => (actions.lookingAt.value = null)}>Back to the live page</Button>}
            </>
          ) : (
            <Address live={isOpen ? live : null} />
          )}
        </div>
        <div class="viewport">
          {past ? (
            <Past step={past} />
          ) : isOpen && frame.value ? (
            <Live live={live} actions={actions} found={found} mode={mode} />
          ) : isOpen ? (
            <Dot mark="running" />
          ) : (
            <Empty title="Your site will show here">
              <p>
                <b>Point to write</b> opens it, so that you can add steps by clicking. <b>Run</b> does all the steps and
                tells you whether they held.
              </p>
            </Empty>
          )}
        </div>
      </div>
      {steps.length > 0 && (
        <Strip steps={steps} chosen={index} choose={(chosen) => (actions.lookingAt.value = chosen)} />
      )}
    </section>
  );
}

function Address({ live }: { live: RunView | null }) {
  const page = live?.page;
  if (!page) return <span class="address soft">No page is open</span>;
  return (
    <>
      <span class="badge passed">Live</span>
      {page.tabs.length > 1 && live.stage === "paused" ? (
        <select
          class="address"
          aria-label="Tab"
          value={page.tab}
          onChange={({ currentTarget: { selectedIndex: index } }) => attempt(() => call("showTab", { index }))}
        >
          {page.tabs.map((address, index) => (
            <option value={index}>
              Tab {index + 1}: {address}
            </option>
          ))}
        </select>
      ) : (
        <span class="address">{page.address}</span>
      )}
    </>
  );
}

function Live({ live, actions, found, mode }: { live: RunView; actions: Actions; found: Found | null; mode: Mode }) {
  const suggestions = found?.suggestions ?? [];
  const numbered = suggestions.flatMap(({ box }, index) =>
    box ? [{ box, tone: "suggested", label: String(index + 1) }] : [],
  );
  const boxes = numbered.length
    ? numbered
    : (found?.boxes ?? []).map((box) => ({ box, tone: found?.is_found ? "found" : "suggested" }));
  return (
    <Picture address={frame.value ?? ""} description="The live page" boxes={boxes}>
      {(size) =>
        live.stage === "paused" && (
          <>
            {mode === "point" ? <Pointing size={size} actions={actions} /> : <Driving size={size} />}
            {live.page && <Prompts page={live.page} size={size} />}
          </>
        )
      }
    </Picture>
  );
}

function Past({ step }: { step: StepView }) {
  if (!step.picture) return <p class="soft">There is no picture of this step.</p>;
  const boxes = step.outlines.map((box) => ({ box, tone: "suggested" }));
  return <Picture address={step.picture} description={`The page at the step: ${step.summary}`} boxes={boxes} />;
}

function Strip({ steps, chosen, choose }: { steps: StepView[]; chosen: number; choose: (index: number) => void }) {
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const item = strip.current?.children[chosen < 0 ? steps.length - 1 : chosen];
    if (item instanceof HTMLElement) strip.current?.scrollTo({ left: item.offsetLeft - strip.current.clientWidth / 2 });
  }, [steps.length, chosen]);
  return (
    <ol class="strip" ref={strip} aria-label="Look back at a step">
      {steps.map((step, index) => (
        <li>
          <button
            type="button"
            aria-pressed={index === chosen}
            title={[step.summary, ...step.notes].join("\n")}
            onClick={() => choose(index)}
          >
            {step.picture ? <img src={step.picture} alt="" loading="lazy" /> : <span class="blank" />}
            <span class="caption small">
              <Dot mark={step.status} />
              <span>{step.summary}</span>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
