// What kind of control an element is, and which parts it has.

import { cached } from "../dom/cache";
import { inputTypeOf, is } from "../dom/nodes";
import { inPageOrder, queryAll } from "../dom/page";
import { ancestorsOf, closestOf, contains } from "../dom/tree";
import type { ControlKind } from "../protocol";
import { isRendered } from "../visibility/painting";
import { labelsOf } from "./labels";
import { FIELDS, isTypedInto, PRESSED_ROLES, roleOf, selectorFor, TICKED_ROLES } from "./roles";
import { isReadOnly } from "./states";
import { standInFor, surfaceOf } from "./surfaces";

/** How many ancestors up the parts of one control, such as stars or the boxes of a code, are sought. */
export const CONTROL_DEPTH = 3;
const FEWEST_BOXES_OF_A_CODE = 3;

/** How a value gets into the element, or null if none can. */
export const controlKindOf = cached((element: Element): ControlKind | null => {
  const [role, type] = [roleOf(element), inputTypeOf(element)];
  if (is(element, "select")) return standInFor(element) ? "list" : "select";
  if (type === "file") return "file";
  if (/^(date|time|datetime-local|month|week|color|range)$/.test(type)) return "picker";
  if (TICKED_ROLES.test(role)) return "tick";
  if (type && role === "spinbutton" && segmentsOf(element).length > 1) return "segments";
  if (searchesHiddenSelect(element)) return "list";
  if (isTypedInto(element))
    return isReadOnly(element) && (role === "combobox" || element.hasAttribute("aria-haspopup")) ? "list" : "text";
  if (role === "combobox" || role === "listbox" || element.getAttribute("aria-haspopup") === "listbox") return "list";
  if (role === "slider" || role === "spinbutton") return "stepper";
  if (role === "radiogroup" || role === "group") {
    if (partsOf(element, "radio").length) return "radios";
    if (partsOf(element, "spinbutton").filter((part) => !is(part, "input")).length > 1) return "segments";
  }
  return null;
});

/** The search field of a drawn list that has no roles, and keeps the real one hidden beside it. */
function searchesHiddenSelect(element: Element): boolean {
  if (!is(element, "input") || element.name || element.autocomplete !== "off" || element.hasAttribute("role"))
    return false;
  return [...(element.parentElement?.children ?? [])].some((each) => is(each, "select") && !isRendered(each));
}

export function isKind(...kinds: ControlKind[]): (element: Element) => boolean {
  return (element) => kinds.some((kind) => kind === controlKindOf(element));
}

export function isField(element: Element): boolean {
  return controlKindOf(element) !== null;
}

export function isPressed(element: Element): boolean {
  return PRESSED_ROLES.test(roleOf(element)) && controlKindOf(element) !== "file";
}

export function partsOf(group: Element, role: string): Element[] {
  return queryAll(selectorFor(role)).filter(
    (part) => roleOf(part) === role && contains(group, part) && surfaceOf(part),
  );
}

/** The parts of a date or time. With no group around them, the first stands for the unlabelled ones after it. */
export function segmentsOf(element: Element): Element[] {
  if (!is(element, "input")) return inPageOrder(partsOf(element, "spinbutton"));
  const parts = [...(element.parentNode?.children ?? [])].filter((each) => each.matches("input[role=spinbutton]"));
  return parts[0] === element && parts.slice(1).every((part) => !labelsOf(part).length) ? parts : [];
}

/** The buttons of a radio group. With no group around them, one button stands for all that share its name. */
export function radiosOf(element: Element): Element[] {
  if (controlKindOf(element) === "radios") return partsOf(element, "radio");
  if (roleOf(element) !== "radio") return [];
  const group = closestOf(element, (each) => roleOf(each) === "radiogroup");
  if (group) return partsOf(group, "radio");
  if (!is(element, "input"))
    return (
      ancestorsOf(element)
        .slice(0, CONTROL_DEPTH)
        .map((each) => partsOf(each, "radio"))
        .find((radios) => radios.length > 1) ?? []
    );
  const sharesName = (each: Element) =>
    is(each, "input") && each.name !== "" && each.name === element.name && each.form === element.form;
  return queryAll("input[type=radio]").filter((each) => each === element || sharesName(each));
}

/** A section of a form that has other fields besides one set of radio buttons. Only its own name stands for those. */
export const isMixedGroup = cached((group: Element): boolean => {
  const [first] = roleOf(group) === "group" && controlKindOf(group) === "radios" ? radiosOf(group) : [];
  if (!first) return false;
  // Where a script keeps one button on, each may have a name of its own.
  const isAlone = (radio: Element) => radiosOf(radio).length === 1;
  const set = isAlone(first) ? radiosOf(group).filter(isAlone) : radiosOf(first);
  return queryAll(FIELDS).some(
    (each) => contains(group, each) && isField(each) && !set.includes(each) && surfaceOf(each),
  );
});

/** The boxes of a code that is typed one character a box, if this is the first of them. */
export function boxesOfCode(element: Element): HTMLInputElement[] {
  const isBox = (each: HTMLInputElement) =>
    isTypedInto(each) && (each.maxLength === 1 || each.size === 1 || each.autocomplete === "one-time-code");
  if (!is(element, "input") || !isBox(element)) return [];
  const groups = ancestorsOf(element)
    .slice(0, CONTROL_DEPTH)
    .map((area) => [...area.querySelectorAll("input")].filter(isBox));
  return groups.find((boxes) => boxes.length >= FEWEST_BOXES_OF_A_CODE && boxes[0] === element) ?? [];
}
