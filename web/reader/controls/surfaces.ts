// Many controls hide their real input and draw something else. A person sees and points at the drawing.

import { boxOf } from "../dom/boxes";
import { cached } from "../dom/cache";
import { is } from "../dom/nodes";
import { styleOf } from "../dom/styles";
import { ancestorsOf, contains, parentOf } from "../dom/tree";
import { textOf } from "../text/reading";
import { fold } from "../text/words";
import { cutoutOf } from "../visibility/clipping";
import { isHiddenByStyle, isRendered } from "../visibility/painting";
import { isVisible } from "../visibility/visible";
import { codeEditorOf } from "./code-editors";
import { labelsOf } from "./labels";
import { FIELDS } from "./roles";

/** A taller box around a hidden input is a part of the page, not a drawn control. */
const TALLEST_DRAWN_CONTROL = 160;
const MOST_HIDING_WRAPPERS = 2;
/** A select that is narrower has been squeezed out of sight. */
const NARROWEST_SELECT = 2;

/** What a person sees of this control: itself, or what is drawn in its place. Null when that is nothing. */
export const surfaceOf = cached((element: Element): Element | null => {
  const standIn = standInFor(element);
  if (standIn) return standIn;
  const editor = codeEditorOf(element);
  if (editor) return isVisible(editor) ? editor : null;
  if (isVisible(element)) return element;
  if (!is(element, "input", "select") || element.type === "hidden") return null;
  if (drawnBefore(element)) return drawnBefore(element);
  const isDrawnByLabel = /^(checkbox|radio|file)$/.test(element.type);
  const label = isDrawnByLabel && labelsOf(element).find(isVisible);
  if (label) return switchApartFrom(label, element) ?? label;
  if (!isDrawnByLabel && !element.matches("select, [type=range], [role=combobox], [autocomplete=one-time-code]"))
    return null;
  if (isInDrawnSwitch(element)) return parentOf(element);
  return isHiddenByStyle(element) || isOnlyForSending(element) ? null : drawnAround(element);
});

/** What to measure or aim at, for an element that may have no surface. */
export function surfaceOrSelf(element: Element): Element {
  return surfaceOf(element) ?? element;
}

/** A select that is shrunk behind the list before it is still the control, and takes its choice itself. */
export function drawnBefore(select: Element): Element | null {
  if (!is(select, "select") || isVisible(select)) return null;
  const before = select.previousElementSibling;
  if (!before) return null;
  if (isDrawnFirst(select) && isVisible(before) && fold(textOf(before)) === choiceOf(select)) return before;
  if (isHiddenByStyle(select)) return null;
  const list = before.matches("[role=combobox]") ? before : before.querySelector("[role=combobox]");
  const isUsable = list && isVisible(list) && !list.matches(":disabled, [aria-disabled=true]");
  return isUsable && labelsOf(select).some(isVisible) && !labelsOf(list).length ? list : null;
}

function choiceOf(select: HTMLSelectElement): string {
  return fold(select.selectedOptions[0]?.label ?? "");
}

/** Whether the lists in this box are each drawn before the real one, with a hidden field to take the keys. */
function isDrawnFirst(select: Element): boolean {
  const before = parentOf(select)?.querySelector(":scope > select")?.previousElementSibling;
  return Boolean(before?.querySelector("input[role=button][aria-haspopup]"));
}

/** A switch that is drawn right after its input, while its label stands elsewhere. */
function switchApartFrom(label: Element, input: Element): Element | null {
  const drawing = input.nextElementSibling;
  const isApart = !contains(parentOf(input), label) && !contains(label, input);
  return isApart && drawing && styleOf(drawing).cursor === "pointer" && isVisible(drawing) ? drawing : null;
}

/** A switch may hold its real tick box unseen, beside the parts that slide. */
function isInDrawnSwitch(input: HTMLInputElement | HTMLSelectElement): boolean {
  const [box, part] = [parentOf(input), input.previousElementSibling];
  const slides = () => box && part && isVisible(box) && isVisible(part) && styleOf(part).cursor === "pointer";
  return (
    input.type === "checkbox" && isRendered(input) && /switch|toggle/i.test(box?.className ?? "") && Boolean(slides())
  );
}

/** A copy of the value that is only there to be sent with the form, beside the control that a person uses. */
function isOnlyForSending(element: HTMLInputElement | HTMLSelectElement): boolean {
  if (element.tabIndex >= 0 || element.type === "file") return false;
  return Boolean(
    is(element, "select")
      ? element.closest("[aria-hidden=true]")
      : element.ariaHidden === "true" && element.previousElementSibling?.role,
  );
}

/** The box that is drawn around a hidden input, past any wrappers that only hide it. */
function drawnAround(input: Element): Element | null {
  const onlyHides = (wrapper: Element) =>
    !isVisible(wrapper) && wrapper.childElementCount === 1 && !wrapper.textContent.trim();
  const box = ancestorsOf(input).find((each, depth) => depth === MOST_HIDING_WRAPPERS || !onlyHides(each));
  if (!box || box === document.body || !isVisible(box) || boxOf(box).height >= TALLEST_DRAWN_CONTROL) return null;
  const labels = labelsOf(input).filter((label) => contains(box, label));
  const holdsOnlyLabel =
    labels.length &&
    !labels.includes(box) &&
    ![...box.children].some((child) => !labels.includes(child) && isVisible(child));
  return holdsOnlyLabel ? null : box;
}

/** A list with no roles that keeps the real one hidden inside it. */
function wrapperDrawnFor(select: Element): Element | null {
  const box = parentOf(select);
  const takesInput = box?.getAttribute("tabindex") === "0" && !box.role && styleOf(box).cursor === "pointer";
  return takesInput && !isRendered(select) && isVisible(box) && box.querySelectorAll(FIELDS).length === 1 ? box : null;
}

/** A list that a script draws right after the real one, or around it, and hides that. */
export const standInFor = cached((select: Element): Element | null => {
  if (!is(select, "select")) return null;
  if (wrapperDrawnFor(select)) return parentOf(select);
  const next = select.nextElementSibling;
  if (!next || (isRendered(select) && boxOf(select).width > NARROWEST_SELECT && !cutoutOf(select))) return null;
  if (!isVisible(next) || next.matches(FIELDS) || next.querySelector("select")) return null;
  if (isDrawnFirst(select)) return null;
  const chosen = choiceOf(select);
  const opener = "[role=combobox], [aria-haspopup]";
  return next.matches(opener) || next.querySelector(opener) || (chosen && fold(textOf(next)) === chosen) ? next : null;
});
