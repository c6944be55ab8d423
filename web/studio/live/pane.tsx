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
  ["use", "pointer", "Use the page", "What you do here is not written down."],
  ["point", "aim", "Point to write", "Click on the page, then choose the step."],
  ["record", "record", "Record", "All that you do here is written down."],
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
    if (isPaused && actions.mode.value === "record" && !live.recording) attempt(() => actions.record());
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
        {isOpen && !past && <p class="soft small grow">{MODES.find(([each]) => each === mode)?.[3]}</p>}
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
            <Address live={isOpen ? live : null} actions={actions} />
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
                Press <b>Run</b> to see whether the steps work. To add steps by clicking on your site, press{" "}
                <b>Point to write</b>.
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

function Address({ live, actions }: { live: RunView | null; actions: Actions }) {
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
        <AddressField key={page.address} address={page.address} actions={actions} />
      )}
    </>
  );
}

function AddressField({ address, actions }: { address: string; actions: Actions }) {
  const field = useRef<HTMLInputElement>(null);
  const go = (event: Event) => {
    event.preventDefault();
    const typed = field.current?.value ?? address;
    if (typed !== address) attempt(() => actions.goTo(typed.trim()));
  };
  return (
    <form onSubmit={go}>
      <input
        ref={field}
        class="address"
        aria-label="Address"
        defaultValue={address}
        readOnly={actions.live?.stage !== "paused"}
        spellcheck={false}
      />
    </form>
  );
}

function Live({ live, actions, found, mode }: { live: RunView; actions: Actions; found: Found | null; mode: Mode }) {
  const isPaused = live.stage === "paused";
  const suggestions = actions.suggestions(found);
  const numbered = suggestions.flatMap(({ box }, index) =>
    box ? [{ box, tone: "suggested", label: String(index + 1) }] : [],
  );
  const boxes = numbered.length
    ? numbered
    : (found?.boxes ?? []).map((box) => ({ box, tone: found?.is_found ? "found" : "suggested" }));
  return (
    <Picture address={frame.value ?? ""} description="The live page" boxes={boxes}>
      {(size) => (
        <>
          {mode === "point" ? (
            <Pointing size={size} actions={actions} isReady={isPaused} />
          ) : (
            isPaused && <Driving size={size} />
          )}
          {isPaused && live.page && <Prompts page={live.page} size={size} />}
        </>
      )}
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
