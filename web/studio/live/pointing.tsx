// Point to write: the page hears nothing, and a click offers the steps for what is there.

import { useRef, useState } from "preact/hooks";
import type { Actions } from "../editor/actions";
import type { Placing } from "../editor/writing";
import { Question } from "../parts";
import type { Offer, PlainBox, Pointed } from "../protocol";
import { attempt, call, send } from "../server";
import { pointIn, scrollPage } from "./driving";
import { Menu } from "./menu";
import { placed, type Size } from "./picture";

interface Point {
  x: number;
  y: number;
}

const QUESTIONS = {
  text: "What should be typed?",
  password: "The password",
  option: "Which option, as the list shows it?",
};
const KEY_STEP = 16;
const LONG_KEY_STEP = 80;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** It stays while a step is being done, so that the keyboard keeps its place. */
export function Pointing({ size, actions, isReady }: { size: Size; actions: Actions; isReady: boolean }) {
  const [outline, setOutline] = useState<PlainBox | null>(null);
  const [crosshair, setCrosshair] = useState<Point>({ x: size.width / 2, y: size.height / 2 });
  const [picked, setPicked] = useState<(Pointed & { at: Point }) | null>(null);
  const [asking, setAsking] = useState<Offer | null>(null);
  const [replaces, setReplaces] = useState(true);
  const hover = useRef<{ next: Point | null; isAsking: boolean }>({ next: null, isAsking: false });
  const placing: Placing = !actions.isOnFailedStep ? "after" : replaces ? "instead" : "before";

  // One question at a time, and then only about where the pointer is by now.
  const outlineAt = async (point: Point) => {
    const waiting = hover.current;
    waiting.next = point;
    if (waiting.isAsking || !isReady) return;
    waiting.isAsking = true;
    for (let at: Point | null = point; at; at = waiting.next) {
      waiting.next = null;
      setOutline((await call("point", { ...at, offers: false }).catch(() => null))?.box ?? null);
    }
    waiting.isAsking = false;
  };
  const pick = (at: Point) =>
    attempt(async () => {
      if (!isReady) return;
      setCrosshair(at);
      const pointed = await call("point", { ...at, offers: true });
      setPicked(pointed && { ...pointed, at });
    });
  const close = () => {
    setPicked(null);
    setAsking(null);
    setOutline(null);
  };
  const take = async (offer: Offer, value?: string) => {
    if (offer.asks && value === undefined) return setAsking(offer);
    const filled = picked && value !== undefined ? await call("writeFill", { ...picked.at, value }) : null;
    close();
    await actions.write(filled ?? { text: offer.step, secrets: [] }, placing);
  };
  const key = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    const page = { PageDown: 1, PageUp: -1 }[event.key];
    if (arrow) {
      const step = event.shiftKey ? LONG_KEY_STEP : KEY_STEP;
      const within = (value: number, most: number) => Math.max(0, Math.min(value, most - 1));
      const at = {
        x: within(crosshair.x + arrow[0] * step, size.width),
        y: within(crosshair.y + arrow[1] * step, size.height),
      };
      setCrosshair(at);
      void outlineAt(at);
    } else if (page) send({ kind: "wheel", ...crosshair, dy: (page * size.height) / 2 });
    else if (event.key === "Enter") pick(crosshair);
    else return;
    event.preventDefault();
  };
  const box = picked?.box ?? (isReady ? outline : null);
  return (
    <>
      <div
        class="layer aiming"
        role="application"
        aria-label="Point at the page. The arrow keys move, and Enter chooses."
        aria-busy={!isReady}
        tabIndex={0}
        onPointerMove={(event) => void outlineAt(pointIn(event, size))}
        onPointerLeave={() => setOutline(null)}
        onClick={(event) => pick(pointIn(event, size))}
        onWheel={(event) => scrollPage(event, size)}
        onKeyDown={key}
      >
        {box && <span class="box aimed" style={placed(box, size)} />}
        <span class="crosshair" style={placed({ ...crosshair, width: 0, height: 0 }, size)} />
      </div>
      {picked && !asking && (
        <Menu label="Steps to write" box={{ ...picked.at, width: 0, height: KEY_STEP }} size={size} onClose={close}>
          {picked.offers.map((offer) => (
            <button type="button" class="choice" aria-label={offer.label} onClick={() => attempt(() => take(offer))}>
              <b>{offer.label}</b>
              <code>{offer.step.trim()}</code>
            </button>
          ))}
          {actions.isOnFailedStep && (
            <label class="row small">
              <input type="checkbox" checked={replaces} onChange={() => setReplaces(!replaces)} />
              In place of the step that failed
            </label>
          )}
        </Menu>
      )}
      {asking && (
        <Question
          title={asking.label.replace("…", "")}
          yes="Add the step"
          onYes={(value) => take(asking, value)}
          onNo={close}
        >
          <label class="field">
            {QUESTIONS[asking.asks ?? "text"]}
            {asking.asks === "password" ? <input type="password" autocomplete="off" /> : <input autocomplete="off" />}
          </label>
          {asking.asks === "password" && (
            <p class="soft small">
              It is kept in a private file beside the scenario, and never shown in the scenario or a report.
            </p>
          )}
        </Question>
      )}
    </>
  );
}
