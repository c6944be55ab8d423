// The parts of a list that a script draws: the box that shows its choice, and its popup.

import { boxOf, hasArea, overlapOf } from "../dom/boxes";
import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { isUnder } from "../dom/distances";
import { is } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { styleOf } from "../dom/styles";
import { ancestorsOf, childElementsOf, contains, pageRoot, parentOf, referencedBy } from "../dom/tree";
import { isRendered } from "../visibility/painting";
import { isVisible } from "../visibility/visible";
import { CONTROL_DEPTH, isField } from "./kinds";
import { CONTROLS, FIELDS, roleOf } from "./roles";
import { standInFor, surfaceOf, surfaceOrSelf } from "./surfaces";

/** How many ancestors up the box of a drawn list may be, and how much taller, in pixels, each may be than the last. */
const [CHOICE_BOX_DEPTH, CHOICE_BOX_PADDING] = [4, 40];

/** The part of the page that shows a drawn list's choice: as far out as no other field begins. */
export const choiceBoxOf = cached((list: Element): Element => {
  let area = surfaceOrSelf(list);
  const others = queryAll(CONTROLS).filter(
    (each) => isField(each) && !contains(each, list) && !contains(area, each) && roleOf(each) !== "listbox",
  );
  for (const outer of ancestorsOf(area).slice(0, CHOICE_BOX_DEPTH)) {
    const isTooTall = boxOf(outer).height > boxOf(area).height + CHOICE_BOX_PADDING;
    if (outer === pageRoot() || isTooTall || others.some((each) => contains(outer, each) && surfaceOf(each))) break;
    area = outer;
  }
  return area;
});

/** The elements that may say which popup is the list's, and whether it is open. */
function ariaOwnersOf(list: Element): Element[] {
  const around = ancestorsOf(list)
    .slice(0, CONTROL_DEPTH)
    .filter((each) => roleOf(each) === "combobox");
  return [
    list,
    ...around,
    ...[standInFor(list)].filter(isPresent),
    ...(standInFor(list) ?? list).querySelectorAll("[role=combobox], [aria-controls], [aria-owns]"),
  ];
}

/** Null when the markup does not say. */
export function saysIsOpen(list: Element): boolean | null {
  const said = ariaOwnersOf(list)
    .map((each) => each.ariaExpanded)
    .find(isPresent);
  return said ? said === "true" : popupsUnderWrapper(list).length ? true : null;
}

export function isAlwaysOpen(list: Element): boolean {
  return roleOf(list) === "listbox" && !is(list, "select") && !list.matches("[aria-haspopup][aria-expanded]");
}

/** With no roles to go by, the popup of a list that wraps its select is what hangs out under it. */
function popupsUnderWrapper(list: Element): Element[] {
  const box = standInFor(list);
  if (!box || !contains(box, list)) return [];
  return childElementsOf(box).filter(
    (each) =>
      styleOf(each).position === "absolute" &&
      !contains(each, list) &&
      isVisible(each) &&
      isUnder(boxOf(each), boxOf(box)),
  );
}

export const popupsOf = cached((list: Element): Element[] => {
  const named = ariaOwnersOf(list).flatMap((each) => [
    ...referencedBy(each, "aria-controls"),
    ...referencedBy(each, "aria-owns"),
  ]);
  // Some name a list that only screen readers get, and draw the real one beside it.
  const drawn = named
    .filter((each) => isRendered(each) && roleOf(each) !== "textbox") // Select2 names its own text, while it is closed.
    .map((popup) => (hasArea(boxOf(popup)) || !popup.childElementCount ? popup : (parentOf(popup) ?? popup)));
  return [
    ...(isAlwaysOpen(list) ? [list] : popupsUnderWrapper(list)),
    ...unique(drawn.filter((popup) => !contains(popup, list))),
  ].filter(isVisible);
});

export function isInPopupOf(list: Element, element: Element | null): boolean {
  return popupsOf(list).some((popup) => contains(popup, element));
}

/** A drawn list shows its placeholder or its choice as plain text, over or under its input. */
export function isWrittenOn(control: Element, words: Element): boolean {
  const surface = roleOf(control) === "combobox" && surfaceOf(control);
  if (!surface) return false;
  if (
    !contains(surface, words) &&
    !(hasArea(overlapOf(boxOf(surface), boxOf(words))) && contains(choiceBoxOf(control), words))
  )
    return false;
  // A box that holds other fields holds their captions too.
  return !queryAll(FIELDS).some((each) => each !== control && contains(surface, each) && isVisible(each));
}
