// Recording drags: the browser's own, and those that a script makes out of a press, some moves and a release.

import { controlKindOf, isField } from "../reader/controls/kinds";
import { HEADINGS, isInteractive } from "../reader/controls/roles";
import { type Box, boxOf, stackAt } from "../reader/dom/boxes";
import { inputTypeOf, isElement } from "../reader/dom/nodes";
import { queryAll } from "../reader/dom/page";
import { styleOf } from "../reader/dom/styles";
import { ancestorsOf, closestOf, contains, pageRoot } from "../reader/dom/tree";
import { valueOf } from "../reader/names/values";
import type { Message, Named, Point } from "../reader/protocol";
import { firstWordsIn } from "../reader/text/reading";
import { isVisible } from "../reader/visibility/visible";
import { about, hear, tell } from "./messages";
import { heldKeys, pressedBy } from "./purposes";

/** A pointer that moves further between down and up, in pixels, is not clicking. */
export const LONGEST_SLIP = 8;
const MOVES_BY_DISTANCE = "[role=separator], [role=scrollbar], svg *";

/** What was pressed, named before the page could move or copy it. */
interface Grip extends Point {
  element: Element;
  box: Box;
  named: Named;
  hold: string[];
  /** What the page has added since, such as a copy that follows the pointer. */
  added: Element[];
  hasPageChanged: boolean;
}

let grip: Grip | null = null;

const observer = new MutationObserver((changes) => {
  if (!grip) return;
  grip.hasPageChanged = true;
  grip.added.push(...changes.flatMap((change) => [...change.addedNodes]).filter(isElement));
});

function holds(box: Box, { x, y }: Point): boolean {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

export function takeGrip(element: Element, at: Point, hold: string[], named: Named | undefined): void {
  const isUsedInPlace = (isField(element) && controlKindOf(element) !== "stepper") || element.matches("input");
  letGo();
  if (isUsedInPlace || contains(element, pageRoot())) return;
  grip = {
    ...at,
    element,
    box: boxOf(element),
    named: named ?? about(element, "press"),
    hold,
    added: [],
    hasPageChanged: false,
  };
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

function letGo(): Grip | null {
  const held = grip;
  grip = null;
  observer.disconnect();
  return held;
}

/** Selecting text moves nothing, and a shaky click stays on its button. */
function wasDragged({ element, box, hasPageChanged }: Grip, end: Point): boolean {
  const { left, top } = boxOf(element);
  if (Math.hypot(left - box.left, top - box.top) >= LONGEST_SLIP) return true;
  const isShakyClick = isInteractive(element) && holds(box, end);
  return hasPageChanged && !isShakyClick && getSelection()?.isCollapsed !== false;
}

/** What it was dropped on, or that area's heading. Null when it has stayed in its own area. */
function goalOf(held: Grip, end: Point): Element | null {
  const isCarried = (each: Element) =>
    [held.element, ...held.added].some(
      (carried) => contains(carried, each) || (contains(each, carried) && !holds(boxOf(each), held) && floats(each)),
    );
  const under = stackAt(end.x, end.y).find((each) => !isCarried(each));
  if (!under || holds(boxOf(under), held)) return null;
  if (!contains(under, held.element) && firstWordsIn(under) === under) return pressedBy(under);
  const headings = queryAll(HEADINGS).filter((each) => isVisible(each) && !isCarried(each));
  for (const area of [under, ...ancestorsOf(under)].filter((each) => !holds(boxOf(each), held))) {
    const heading = headings.find((each) => contains(area, each));
    if (heading) return heading;
  }
  return under;
}

function floats(element: Element): boolean {
  const { position, transform } = styleOf(element);
  return /absolute|fixed/.test(position) || transform !== "none";
}

function dragMessage(held: Grip, end: Point): Message {
  const { element, named, hold } = held;
  const isByDistance = element.matches(MOVES_BY_DISTANCE) || styleOf(element).cursor.endsWith("-resize");
  const goal = isByDistance ? null : goalOf(held, end);
  const by = { x: Math.round(end.x - held.x), y: Math.round(end.y - held.y) };
  return { ...named, kind: "drag", hold, ...(goal ? { to: about(goal, "look") } : { by }) };
}

/** At the release of a pointer that has moved far. False when that was no drag. */
export function tellOfScriptedDrag(end: Point, asClick: Message[]): boolean {
  const held = letGo();
  if (!held) return false;
  if (held.element.matches("canvas")) {
    tell({ kind: "lost" }); // A drag would start from its middle, and draw something else.
  } else if (!wasDragged(held, end)) {
    return false;
  } else if (controlKindOf(held.element) === "stepper") {
    const named = about(held.element, "fill");
    setTimeout(() => tell({ kind: "fill", ...named, value: valueOf(held.element) }));
  } else {
    [...asClick.filter(({ kind }) => kind === "hover" || kind === "scroll"), dragMessage(held, end)].forEach(tell);
  }
  return true;
}

export function recordDrags(): void {
  let native: Grip | null = null;
  hear("click", letGo);
  hear("dragstart", (hit, event) => {
    if (!grip || !closestOf(grip.element, (each) => each === hit))
      takeGrip(hit, { x: event.clientX, y: event.clientY }, heldKeys(event), undefined);
    native = letGo();
  });
  hear("drop", (hit, event) => {
    if (native) tell(dragMessage(native, { x: event.clientX, y: event.clientY }));
    else if (event.dataTransfer?.files.length && inputTypeOf(hit) !== "file") tell({ kind: "lost" });
    native = null;
  });
}
