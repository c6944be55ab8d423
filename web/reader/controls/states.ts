// A control's state: disabled, read-only, ticked, secret.

import { inputTypeOf, is } from "../dom/nodes";
import { styleOf } from "../dom/styles";
import { closestOf } from "../dom/tree";
import type { TickState } from "../protocol";
import { drawnTickState } from "./drawn-ticks";
import { controlOfLabel } from "./labels";
import { roleOf, TICKED_ROLES } from "./roles";

export function isDisabled(element: Element): boolean {
  const control = controlOfLabel(element) ?? element;
  // A disabled fieldset leaves the controls in its legend alone, and `:disabled` on the control knows that.
  const disables = (each: Element) =>
    each.getAttribute("aria-disabled") === "true" ||
    (each.matches(":disabled") && (each === control || each.localName !== "fieldset"));
  return closestOf(control, disables) !== null;
}

/** The page has switched it off for pointer, keyboard and screen readers, though it may look as usual. */
export function isInert(element: Element): boolean {
  const switchesOff = (each: Element) =>
    each.hasAttribute("inert") || styleOf(each).getPropertyValue("interactivity") === "inert";
  const outer = closestOf(element, (each) => switchesOff(each) || each.matches("dialog:modal"));
  return outer !== null && switchesOff(outer);
}

export function isReadOnly(element: Element): boolean {
  return (is(element, "input", "textarea") && element.readOnly) || element.ariaReadOnly === "true";
}

/** Null for something that cannot be ticked. */
export function checkedState(element: Element): TickState | null {
  const control = controlOfLabel(element) ?? element;
  if (is(control, "input") && /^(checkbox|radio)$/.test(control.type))
    return control.indeterminate ? "mixed" : control.checked;
  const state = control.ariaChecked ?? control.ariaPressed ?? control.ariaSelected;
  if (state === null) return TICKED_ROLES.test(roleOf(control)) ? false : drawnTickState(control);
  return state === "mixed" ? state : state === "true";
}

export function isPassword(element: Element): boolean {
  // Lists claim to be new passwords, to keep the browser's own suggestions away.
  const saysSo =
    is(element, "input", "textarea") && element.autocomplete.includes("password") && roleOf(element) !== "combobox";
  return (
    inputTypeOf(element) === "password" ||
    saysSo ||
    /disc|circle|square/.test(styleOf(element).getPropertyValue("-webkit-text-security"))
  );
}

/** The text in an input or a textarea, and "" for any other element. */
export function typedValueOf(element: Element): string {
  return is(element, "input", "textarea") ? element.value : "";
}

/** Whether it is in a list where several options can be chosen. */
export function isInMultiple(element: Element | null): boolean {
  return closestOf(element, (each) => each.ariaMultiSelectable === "true") !== null;
}
