// Recording clicks and uploads.

import { controlKindOf, isKind } from "../reader/controls/kinds";
import { isInteractive, isTypedInto, roleOf } from "../reader/controls/roles";
import { checkedState, isDisabled, isInMultiple } from "../reader/controls/states";
import { is } from "../reader/dom/nodes";
import { queryAll } from "../reader/dom/page";
import { contains } from "../reader/dom/tree";
import { wordsFor } from "../reader/explaining/wordings";
import type { Message, Named, Point } from "../reader/protocol";
import { intercept } from "../reader/startup/intercept";
import { firstWordsIn } from "../reader/text/reading";
import { isVisible } from "../reader/visibility/visible";
import { LONGEST_SLIP, takeGrip, tellOfScriptedDrag } from "./dragging";
import { about, endTyping, hear, newMark, send, tell } from "./messages";
import { heldKeys, looksPressable, pressedBy } from "./purposes";
import { preparationsFor } from "./revealing";

const LARGEST_UPLOAD = 10_000_000;

let press: (Point & { element: Element; messages: Message[]; earlier: Message[] }) | null = null;

function isNativeTick(element: Element): boolean {
  return element.matches("input[type=checkbox], input[type=radio]");
}

/** A click on bare background matters only when it closes something. */
function isIdle(element: Element): boolean {
  if (looksPressable(element) || element.matches("img, canvas, video, svg *, svg") || firstWordsIn(element) === element)
    return false;
  return !queryAll("[role=menu], [role=listbox], [role=dialog]").some(
    (each) => isVisible(each) && !contains(each, element),
  );
}

export function messagesForPress(element: Element, hold: string[] = []): Message[] {
  const hasOwnEvent = isNativeTick(element) || isKind("select", "picker", "file")(element) || element.closest("select");
  if (isDisabled(element) || isIdle(element)) return [];
  const before = preparationsFor(element);
  if (hasOwnEvent) return before;
  const role = roleOf(element);
  if (controlKindOf(element) === "tick" && !role.startsWith("menuitem")) {
    return [
      ...before,
      { kind: "tick", ...about(element, "tick"), on: role === "radio" || checkedState(element) !== true },
    ];
  }
  const combobox = role === "combobox" ? about(element, "select") : null;
  const isSingleChoice = role === "option" && !isInMultiple(element);
  return [
    ...before,
    { kind: "click", ...about(element, "press"), hold, combobox, option: isSingleChoice ? wordsFor(element)[0] : null },
  ];
}

export function recordClicks(): void {
  // Menus open, and rows vanish, on the way down. So the press is named then, and told once it proves to be a click.
  hear("pointerdown", (hit, event) => {
    endTyping();
    const element = pressedBy(hit);
    const isOnScrollbar = hit.clientWidth > 0 && event.offsetX > hit.clientWidth + hit.clientLeft * 2;
    const [isPress, hold] = [event.button === 0 && !isOnScrollbar, heldKeys(event)];
    const messages = isPress ? messagesForPress(element, hold) : [];
    const click = messages.find(({ kind }) => kind === "click");
    if (isPress) takeGrip(element, { x: event.clientX, y: event.clientY }, hold, click);
    press = {
      element,
      messages,
      earlier: press?.element === element ? press.messages : [],
      x: event.clientX,
      y: event.clientY,
    };
  });
  hear("pointerup", (hit, event) => {
    if (!press || event.button !== 0) return;
    const isStill = Math.hypot(event.clientX - press.x, event.clientY - press.y) < LONGEST_SLIP;
    if (!isStill && tellOfScriptedDrag({ x: event.clientX, y: event.clientY }, press.messages)) return;
    if (isStill || (isInteractive(press.element) && contains(press.element, hit))) press.messages.forEach(tell);
  });
  hear("dblclick", () => {
    const first = press?.earlier.at(-1);
    if (press && first?.kind === "click" && !isTypedInto(press.element)) tell({ ...first, kind: "double_click" });
  });
  // A label, the space bar and the arrow keys all end in a click on the box itself.
  hear("click", (element) => {
    if (is(element, "input") && isNativeTick(element))
      tell({ kind: "tick", ...about(element, "tick"), on: element.checked });
  });
  // Only a menu of the page's own is worth replaying.
  hear("contextmenu", (hit, event) => {
    const element = pressedBy(hit);
    const messages = [...preparationsFor(element), { kind: "right_click", ...about(element, "press") } as const];
    setTimeout(() => event.defaultPrevented && messages.forEach(tell));
  });
}

export function recordUploads(): void {
  const openers = new WeakMap<Element, Named>();
  // A page is never told where a file came from, so the scenario gets a copy.
  const tellOfUpload = (input: HTMLInputElement) => {
    const [files, upload] = [[...(input.files ?? [])], newMark()];
    if (!files.length) return;
    tell({
      ...(openers.get(input) ?? about(input, "upload")),
      kind: "upload",
      upload,
      names: files.map((file) => file.name),
    });
    files.forEach((file, index) => {
      if (file.size <= LARGEST_UPLOAD)
        void file
          .arrayBuffer()
          .then((bytes) => send({ kind: "file", upload, index, content: new Uint8Array(bytes).toBase64() }));
    });
  };
  hear("change", (element) => is(element, "input") && element.type === "file" && tellOfUpload(element));
  // A page often hides its file input, or never adds it to the page at all, and clicks it from a button.
  // eslint-disable-next-line no-restricted-globals -- this changes the page's own function, before the page runs
  intercept(HTMLInputElement.prototype, "click", (original, self) => {
    const [input, opener] = [self as HTMLInputElement, press?.messages.at(-1)];
    if (input.type === "file" && opener) {
      openers.set(input, opener);
      if (!input.isConnected) input.addEventListener("change", () => tellOfUpload(input), { once: true });
    }
    return Reflect.apply(original, input, []);
  });
}
