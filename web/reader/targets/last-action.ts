// What the person has just done: the menu or popup that they opened, and the form that they filled.

import { isField, isKind } from "../controls/kinds";
import { CONTROLS, hasRole, isInteractive, roleOf, selectorFor } from "../controls/roles";
import { surfaceOf } from "../controls/surfaces";
import { type Box, boxOf, hasArea } from "../dom/boxes";
import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { gapBetween } from "../dom/distances";
import { isHugePage, queryAll } from "../dom/page";
import { floats, styleOf } from "../dom/styles";
import { ancestorsOf, closestOf, contains, pageRoot, parentOf, withAncestors } from "../dom/tree";
import { isWordless } from "../names/spoken";
import type { Grip, Purpose } from "../protocol";
import { activity } from "../startup/activity";
import { sameWords } from "../text/words";
import { isVisible } from "../visibility/visible";
import { placeOf } from "./beside";
import { isDrawnAsBox } from "./clickable";
import { isIn } from "./look";

/** What a popup may offer. Only these are watched for having appeared, since watching everything is slow. */
const ENTRIES = `${CONTROLS}, iframe, li, [tabindex], [class*=item i], [class*=option i]`;
/** On a huge page even that is slow, so only what says that it is an entry counts. */
const DECLARED_ENTRIES = "[role^=menuitem], [role=option], dialog button, [role$=dialog] button, .dropdown-item";
const POPUP_ROLES = /^(menu|listbox|dialog|alertdialog)$/;
const OPENS_A_POPUP = "[aria-haspopup]:not([aria-haspopup=false]), [data-toggle=dropdown], [data-bs-toggle=dropdown]";
/** In pixels: a popup with no role opens at most this far from what opened it. */
const FURTHEST_POPUP = 32;

interface Action {
  element: Element;
  place: Box;
  shownBefore: Set<Element>;
  wasHuge: boolean;
  /** Its menu counts even if the element is drawn anew, as a row may be when it becomes selected. */
  isRightClick?: boolean;
}

/** The last action, after those that opened the popups that it was done in. */
let actions: Action[] = [];
/** The field that was last filled, until something is pressed that is no part of filling a form. */
let filled: Element | null = null;
let confirmPress: (() => void) | null = null;
/** What a press is aimed at, until it lands. */
let aimedAt: Element | null = null;

const shownEntries = cached(
  () =>
    new Set(
      queryAll(isHugePage() ? DECLARED_ENTRIES : ENTRIES).filter((each) =>
        each.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      ),
    ),
);

/** What the action was done to, or its like in the same place: a table that refreshes itself draws its cells anew. */
const openerOf = cached(({ element, place }: Action): Element => {
  if (element.isConnected) return element;
  const there = document.elementsFromPoint((place.left + place.right) / 2, (place.top + place.bottom) / 2);
  const isLike = (each: Element) =>
    each.localName === element.localName && sameWords(each.textContent, element.textContent);
  return there.find(isLike) ?? element;
});

/** The outermost box around it that floats over the page, short of one that holds the opener too. */
function popupAround(entry: Element, action: Action): Element | null {
  const opener = openerOf(action);
  const boxes = [entry, ...ancestorsOf(entry)].filter((each) => !contains(each, opener));
  const floating = boxes.findLastIndex(floats);
  if (floating < 0) return null;
  const withRole = boxes.slice(0, floating + 1).find((each) => POPUP_ROLES.test(roleOf(each)));
  if (withRole) return action.isRightClick || isVisible(opener) || hasRole(withRole, "dialog") ? withRole : null;
  const isRaised = (each: Element) => floats(each) && (Number(styleOf(each).zIndex) > 0 || isDrawnAsBox(each));
  const isByOpener = (each: Element) =>
    hasArea(boxOf(each)) && gapBetween(boxOf(each), placeOf(opener)) <= FURTHEST_POPUP;
  const box = surfaceOf(opener) && boxes.find((each) => isRaised(each) && isByOpener(each));
  if (!box || /^(row|rowgroup|alert|status)$/.test(roleOf(box)) || isInteractive(box)) return null;
  // Some libraries call every popover a tooltip, but a real one has nothing to press.
  return roleOf(box) !== "tooltip" || isInteractive(entry) ? box : null;
}

const popupsOpenedBy = cached((action: Action): Element[] => {
  const { shownBefore, wasHuge } = action;
  const appeared = [...shownEntries()].filter(
    (each) => !shownBefore.has(each) && (!wasHuge || each.matches(DECLARED_ENTRIES)),
  );
  const popups = unique(appeared.map((each) => popupAround(each, action)).filter(isPresent));
  // A bar that was there before, and has only gained an entry, is no popup.
  return popups.filter(
    (popup) => isVisible(popup) && ![...shownBefore].some((each) => contains(popup, each) && shownEntries().has(each)),
  );
});

/** Call before the input is sent. A press counts only once `notePressLanded` confirms it. */
export function noteAction(element: Element, purpose: Purpose, grip: Grip): void {
  const openers = actions.slice(0, actions.findLastIndex((each) => isIn(popupsOpenedBy(each), element)) + 1);
  const action: Action = { element, place: placeOf(element), shownBefore: shownEntries(), wasHuge: isHugePage() };
  const fills = grip !== "hover" && (isField(element) || purpose === "select");
  const goesOn =
    grip === "hover" || purpose === "option" || purpose === "upload" || openers.some((each) => each.element === filled);
  const confirm = () => {
    actions = [...openers, { ...action, isRightClick: grip === "press" && activity.lastInput.isRightClick }];
    filled = fills ? element : goesOn ? filled : null;
  };
  aimedAt = grip === "press" ? element : null;
  if (grip === "press") confirmPress = confirm;
  else confirm();
}

export function notePressLanded(landed: boolean): void {
  if (landed) confirmPress?.();
  if (landed) aimedAt = null;
  confirmPress = null;
}

export function isBeingAimedAt(element: Element): boolean {
  return element === aimedAt;
}

/** What the last action was done to, such as the thing that is being dragged. */
export function lastUsed(): Element | undefined {
  return actions.at(-1)?.element;
}

export function cameWithLastAction(control: Element): boolean {
  const last = actions.at(-1);
  return last !== undefined && !last.wasHuge && !last.shownBefore.has(control) && shownEntries().has(control);
}

/** The floating panels that the last action opened with a frame in them. */
export function newPanelsWithFrame(): Element[] {
  return queryAll("iframe")
    .filter((frame) => cameWithLastAction(frame) && isVisible(frame))
    .map((frame) => closestOf(frame, (each) => styleOf(each).position === "fixed"))
    .filter(isPresent);
}

/** The popups that are open, those of the latest action first. */
export function openPopups(): Element[][] {
  return actions
    .map(popupsOpenedBy)
    .filter((popups) => popups.length)
    .reverse();
}

/** Whether the last action may have opened a menu that is not drawn yet, and has an entry with these words. */
export function mayBeOpening(words: string): boolean {
  const last = actions.at(-1);
  if (!last || popupsOpenedBy(last).length) return false;
  if (last.isRightClick) return true;
  if (!last.element.isConnected || isField(last.element)) return false;
  const isWaiting = (entry: Element) => !shownEntries().has(entry) && sameWords(entry.textContent, words);
  // A menu with no roles is a list beside its title.
  const besideIt = [
    ...(last.element.closest("li")?.querySelectorAll(":scope li > *") ?? []),
    ...(last.element.nextElementSibling?.querySelectorAll(ENTRIES) ?? []),
  ];
  return (
    last.element.matches(OPENS_A_POPUP) || [...queryAll("[role^=menuitem], [role=option]"), ...besideIt].some(isWaiting)
  );
}

/** The form that was just filled. Where the markup has none, it is the smallest box with the field and a button. */
export function formJustFilled(): Element | null {
  if (!filled?.isConnected || !surfaceOf(filled)) return null;
  const field = filled;
  const form = closestOf(field, (each) => /^(form|search)$/.test(roleOf(each)) || each.localName === "form");
  if (form || isKind("tick")(field)) return form;
  const holders = withAncestors(
    queryAll(selectorFor("button")).filter((each) => roleOf(each) === "button" && isVisible(each) && !isWordless(each)),
  );
  const box = closestOf(parentOf(field), (each) => holders.has(each));
  return box && box !== pageRoot() && !/^(main|row|listitem)$/.test(roleOf(box)) ? box : null;
}
