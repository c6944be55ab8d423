// What a person means by pointing at something.

import { isKind } from "../reader/controls/kinds";
import { controlOfLabel } from "../reader/controls/labels";
import { isInteractive } from "../reader/controls/roles";
import { styleOf } from "../reader/dom/styles";
import { closestOf, parentOf } from "../reader/dom/tree";
import type { Purpose } from "../reader/protocol";
import { textOf } from "../reader/text/reading";
import { tidy } from "../reader/text/words";

function hasPointer(element: Element | null): boolean {
  return element !== null && styleOf(element).cursor === "pointer";
}

export function looksPressable(element: Element): boolean {
  return isInteractive(element) || hasPointer(element);
}

/** The whole of something that shows a hand for a cursor, whose parts inherit it. */
export function startsPointer(element: Element): boolean {
  return hasPointer(element) && !hasPointer(parentOf(element));
}

export function pressedBy(hit: Element): Element {
  const control = closestOf(hit, (each) => isInteractive(each) || each.matches("label, select, input"));
  if (control) return controlOfLabel(control) ?? control;
  return tidy(textOf(hit)) ? hit : (closestOf(hit, startsPointer) ?? hit);
}

export function purposeOf(element: Element): Purpose {
  if (isKind("tick")(element)) return "tick";
  if (isKind("select", "list")(element)) return "select";
  return isKind("text", "picker", "stepper", "segments")(element) ? "fill" : "press";
}

/** As `press` and `hold` spell them. */
export function heldKeys(event: MouseEvent | KeyboardEvent): string[] {
  const held = { Ctrl: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey, Shift: event.shiftKey };
  return Object.entries(held).flatMap(([name, isDown]) => (isDown ? [name] : []));
}
