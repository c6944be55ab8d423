// A layer over the live picture that hands the person's mouse and keyboard on to the page.

import { useRef, useState } from "preact/hooks";
import { send } from "../server";
import type { Size } from "./picture";

const BUTTONS = ["left", "middle", "right"] as const;
const DOUBLE_CLICK_MS = 400;
const SAME_SPOT = 5;
const LINE_HEIGHT = 40;
// These arrive as text instead, which also covers accents, pasting and input methods.
const NOT_A_KEY_PRESS = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

export function pointIn(event: MouseEvent, size: Size): { x: number; y: number } {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * size.width, y: ((event.clientY - top) / height) * size.height };
}

export function scrollPage(event: WheelEvent, size: Size): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT;
  send({ kind: "wheel", ...pointIn(event, size), dx: event.deltaX * unit, dy: event.deltaY * unit });
}

export function Driving({ size }: { size: Size }) {
  const keys = useRef<HTMLTextAreaElement>(null);
  const press = useRef({ time: 0, x: 0, y: 0, clicks: 1 });
  // Tab passes over the page until the person has clicked or typed in it, so the keyboard is never trapped unawares.
  const [takesTab, setTakesTab] = useState(false);

  const down = (event: PointerEvent) => {
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    keys.current?.focus({ preventScroll: true });
    setTakesTab(true);
    const [point, before] = [pointIn(event, size), press.current];
    const isRepeat =
      event.timeStamp - before.time < DOUBLE_CLICK_MS && Math.hypot(point.x - before.x, point.y - before.y) < SAME_SPOT;
    press.current = { ...point, time: event.timeStamp, clicks: isRepeat ? before.clicks + 1 : 1 };
    send({ kind: "down", ...point, button: BUTTONS[event.button] ?? "left", clicks: press.current.clicks });
  };
  const key = (event: KeyboardEvent) => {
    if (event.isComposing || NOT_A_KEY_PRESS.test(event.key) || (event.key === "Tab" && !takesTab)) return;
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isLeaving = event.key === "Escape" && event.shiftKey;
    setTakesTab(!isLeaving);
    if (Array.from(event.key).length === 1 && (!isCommand || event.key === "v")) return;
    event.preventDefault();
    event.stopPropagation();
    if (isLeaving || (event.key === "Enter" && !takesTab)) return;
    const held = [isCommand && "ControlOrMeta", event.altKey && "Alt", event.shiftKey && "Shift"];
    send({ kind: "key", text: [...held, event.key].filter(Boolean).join("+") });
  };
  const type = (event: Event) => {
    const field = event.currentTarget as HTMLTextAreaElement;
    if ((event as InputEvent).isComposing || !field.value) return;
    send({ kind: "text", text: field.value });
    field.value = "";
  };
  return (
    <div
      class="layer"
      onPointerDown={down}
      onPointerUp={(event) =>
        send({ kind: "up", button: BUTTONS[event.button] ?? "left", clicks: press.current.clicks })
      }
      onPointerMove={(event) => send({ kind: "move", ...pointIn(event, size) })}
      onWheel={(event) => scrollPage(event, size)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <textarea
        ref={keys}
        aria-label="The page's keyboard. Enter goes in, and Shift with Escape comes out."
        autocapitalize="off"
        spellcheck={false}
        onKeyDown={key}
        onInput={type}
        onCompositionEnd={type}
        onBlur={() => setTakesTab(false)}
      />
      <span class="keys-hint small">
        {takesTab ? "Shift+Esc gives the keyboard back" : "Enter gives the page the keyboard"}
      </span>
    </div>
  );
}
