// The recorder's bar, and pointing at text. A closed shadow root keeps both from the page's styles and from the resolver.

import { isKind } from "../reader/controls/kinds";
import { valueOf } from "../reader/names/values";
import type { RecorderCommands } from "../reader/protocol";
import { listen } from "../reader/startup/natives";
import { about, hear, isSecret, setRecording, tell } from "./messages";
import { wordingToSee } from "./naming";
import { preparationsFor } from "./revealing";

const BAR_STYLE = `
  [popover] { inset: auto; margin: 0; box-sizing: border-box; }
  #bar {
    left: 50%; bottom: 12px; translate: -50%; display: flex; align-items: center; gap: 8px; width: min(560px, 100vw - 16px);
    padding: 8px 8px 8px 16px; border: 1px solid #ffffff40; border-radius: 26px; background: #1c1f26; color: #fff;
    font: 14px/20px system-ui, sans-serif; box-shadow: 0 4px 18px #0005; user-select: none;
  }
  #bar.raised { top: 12px; bottom: auto; }
  #bar::before { content: ""; flex: none; width: 10px; height: 10px; border-radius: 50%; background: #ff5a52; }
  #status { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  button { flex: none; padding: 6px 12px; border: 0; border-radius: 16px; background: #3a404d; color: inherit; font: inherit; cursor: pointer; }
  button:hover { background: #515969; }
  button[aria-pressed=true] { background: #ffd84d; color: #000; }
  #outline { border: 2px solid #b88700; border-radius: 4px; background: #ffd84d40; pointer-events: none; }
`;
const OUTLINE_MARGIN = 3;
/** How often the bar makes sure that it is still in the page, and on top. */
const PLACING_MS = 200;

let state: RecorderCommands["showState"]["request"] = { recording: true, bar: false, pointing: false, status: "" };
let built: { host: HTMLElement; root: ShadowRoot } | undefined;

function part(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function buildBar(): NonNullable<typeof built> {
  const host = document.createElement("fast-browser-recorder");
  host.style.setProperty("display", "contents", "important");
  const root = host.attachShadow({ mode: "closed" });
  // A constructed sheet is allowed under any content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BAR_STYLE);
  root.adoptedStyleSheets = [sheet];
  root.append(part("div", { id: "outline", popover: "manual" }));
  if (window === window.top) {
    root.append(
      part(
        "div",
        { id: "bar", popover: "manual", role: "toolbar", "aria-label": "Recorder" },
        part("span", { id: "status", role: "status" }),
        part("button", { id: "point", tabindex: "-1" }, "Check text"),
        part("button", { id: "finish", tabindex: "-1" }, "Finish"),
        part("button", { id: "move", tabindex: "-1", title: "Move this bar out of the way" }, "↕"),
      ),
    );
  }
  return { host, root };
}

function partOfBar(id: string): HTMLElement | null {
  return built?.host.isConnected ? built.root.getElementById(id) : null;
}

/** A modal dialog makes all that is outside it deaf to the pointer, so the bar moves in. */
function placeBar(): void {
  if (!state.bar || document.designMode === "on") return built?.host.remove();
  const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.firstElementChild;
  built ??= buildBar();
  if (built.host.parentNode !== parent) parent?.append(built.host);
  partOfBar("bar")?.togglePopover(true);
  partOfBar("status")?.replaceChildren(state.pointing ? "Click the text that must be there" : state.status);
  partOfBar("point")?.setAttribute("aria-pressed", String(state.pointing));
}

export function showState(next: typeof state): void {
  state = next;
  setRecording(state.recording);
  if (document.readyState === "loading") return;
  placeBar();
  if (!state.pointing) partOfBar("outline")?.togglePopover(false);
}

function outline(element: Element): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  const box = partOfBar("outline");
  if (!box) return;
  box.style.cssText = `left: ${x - OUTLINE_MARGIN}px; top: ${y - OUTLINE_MARGIN}px; width: ${width + 2 * OUTLINE_MARGIN}px; height: ${height + 2 * OUTLINE_MARGIN}px`;
  box.togglePopover(true);
}

function pressBar({ clientX, clientY }: MouseEvent): void {
  const pressed = built?.root.elementFromPoint(clientX, clientY)?.id;
  if (pressed === "point") tell({ kind: "pointing", on: !state.pointing });
  if (pressed === "finish") tell({ kind: "finish" });
  if (pressed === "move") partOfBar("bar")?.classList.toggle("raised");
}

function pick(element: Element): void {
  if (isKind("text", "select")(element)) {
    if (!isSecret(element)) tell({ kind: "expect", ...about(element, "fill"), value: valueOf(element) });
  } else {
    const wording = wordingToSee(element);
    if (!wording) return;
    [...preparationsFor(element), { kind: "see", ...wording } as const].forEach(tell);
  }
  tell({ kind: "pointing", on: false });
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Must come before every other listener, so that neither the page nor the recording hears of the bar or of pointing. */
export function startBar(): void {
  for (const type of [
    "pointerdown",
    "mousedown",
    "pointerup",
    "mouseup",
    "click",
    "dblclick",
    "pointermove",
  ] as const) {
    hear(type, (element, event) => {
      const isOnBar = element === built?.host;
      if (!isOnBar && !state.pointing) return;
      swallow(event);
      if (type === "click" && isOnBar) pressBar(event);
      else if (type === "click") pick(element);
      else if (type === "pointermove" && !isOnBar) outline(element);
    });
  }
  hear("keydown", (_, event) => {
    if (!state.pointing || event.key !== "Escape") return;
    swallow(event);
    tell({ kind: "pointing", on: false });
  });
  // Late enough not to disturb a framework that takes over the server's HTML.
  const arrive = () => {
    tell({ kind: "hello" });
    setInterval(placeBar, PLACING_MS);
  };
  if (document.readyState === "loading") listen("DOMContentLoaded", arrive);
  else arrive();
}
