// Why something is on the page: a script may have shown it because of a hover, or loaded it because of scrolling.
// Styles do not say so. Instead, what can be used is listed again after the page changes, and each newcomer gets a cause.

import { CONTROLS } from "../reader/controls/roles";
import { isDisabled } from "../reader/controls/states";
import { type Box, boxOf } from "../reader/dom/boxes";
import { allRoots, isLargePage, queryAll } from "../reader/dom/page";
import { styleOf } from "../reader/dom/styles";
import { closestOf, contains, pageRoot, withAncestors } from "../reader/dom/tree";
import type { Message } from "../reader/protocol";
import { now } from "../reader/startup/time";
import { isVisible } from "../reader/visibility/visible";
import { about, hear, whenTold, whenDocumentIsRewritten } from "./messages";
import { revealerOf } from "./naming";
import { looksPressable, pressedBy } from "./purposes";
import { forgetScrolling, hasJustScrolled, isScrolling, noteWheel, scrollingStepsFor } from "./scrolling";

/** What appears this soon after a click or a key is taken for its doing, unless it follows a hover at once. */
const [ACTION_ECHO_MS, AT_ONCE_MS] = [400, 50];
/** How far, in pixels, a menu may be from what opens it. */
const WIDEST_GAP = 40;
const DEEPEST_MENU = 4;
const ROWS = "tr, li, article, [role=row], [role=listitem]";

interface Cause {
  hovered: Element | null;
  scrolled: boolean;
}

/** The words are kept because a long list reuses its rows for others. */
let usable = new Map<Element, { words: string | null; cause: Cause }>();
/** Null while the page has not changed since it was last listed. */
let change: Cause | null = { hovered: null, scrolled: false };
let pointer: { on: Element; since: number } | null = null;
let lastAction: { on: Element; at: number } | null = null;

const observer = new MutationObserver(() => {
  change ??= { hovered: null, scrolled: false };
  change.scrolled ||= hasJustScrolled();
  if (!pointer || pointer.on === lastAction?.on || isScrolling()) return;
  const isEcho = lastAction && now() - lastAction.at < ACTION_ECHO_MS && now() - pointer.since > AT_ONCE_MS;
  if (!isEcho) change.hovered = pointer.on;
});

function listUsable(): void {
  const [cause, before] = [change, usable];
  if (!cause) return;
  change = null;
  usable = new Map();
  for (const root of allRoots())
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  const candidates = isLargePage()
    ? queryAll(CONTROLS)
    : queryAll("*").filter((each) => !each.firstElementChild || each.matches(CONTROLS));
  for (const element of candidates.filter((each) => isVisible(each) && !isDisabled(each))) {
    const [known, words] = [before.get(element), element.firstElementChild ? null : element.textContent];
    if (known?.words === words) usable.set(element, known);
    else usable.set(element, { words, cause: known ? { ...cause, hovered: null } : { ...cause } });
  }
}

function causesIn(area: Element): Cause[] {
  return [...usable].filter(([element]) => contains(area, element)).map(([, { cause }]) => cause);
}

function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** Much else appears while the pointer rests somewhere, so it must float beside the trigger, or share its row. */
function hoverThatShowed(element: Element): Element | null {
  const trigger = (usable.get(element)?.cause ?? causesIn(element)[0])?.hovered;
  if (!trigger || !isVisible(trigger) || contains(element, trigger) || contains(trigger, pageRoot())) return null;
  const aroundTrigger = withAncestors([trigger]);
  const floats = (each: Element) => !aroundTrigger.has(each) && /absolute|fixed/.test(styleOf(each).position);
  const menu = closestOf(element, floats);
  const isBeside = menu !== null && gapBetween(boxOf(menu), boxOf(trigger)) <= WIDEST_GAP;
  const row = closestOf(element, (each) => each.matches(ROWS));
  return isBeside || contains(row, trigger) || (looksPressable(trigger) && contains(trigger, element)) ? trigger : null;
}

/** The scrolling and hovering that a replay needs before it can use this element. */
export function preparationsFor(element: Element): Message[] {
  listUsable();
  const triggers: Element[] = [];
  for (let shown = element; triggers.length < DEEPEST_MENU;) {
    const trigger = revealerOf(shown) ?? hoverThatShowed(shown);
    if (!trigger || triggers.includes(trigger)) break;
    triggers.unshift((shown = trigger));
  }
  const first = triggers[0] ?? element;
  const wasLoaded = causesIn(closestOf(first, (each) => each.matches(ROWS)) ?? first).some((cause) => cause.scrolled);
  return [
    ...(wasLoaded ? scrollingStepsFor(first) : []),
    ...triggers.map((trigger): Message => ({ kind: "hover", ...about(trigger, "press") })),
  ];
}

export function watchWhatIsRevealed(): void {
  hear("pointerover", (hit, event) => {
    listUsable();
    const on = pressedBy(hit);
    if (on !== pointer?.on) pointer = event.buttons ? null : { on, since: now() };
  });
  hear("wheel", () => {
    if (!hasJustScrolled()) listUsable();
    noteWheel();
  });
  const acted = (hit: Element) => {
    listUsable();
    lastAction = { on: pressedBy(hit), at: now() };
  };
  hear("pointerdown", acted);
  hear("keydown", (hit) => (lastAction = { on: pointer?.on ?? hit, at: now() }));
  // After a click, the replay's pointer is where the person's is, so what is open now needs no second hover.
  hear("click", (hit) => {
    acted(hit);
    setTimeout(() => usable.forEach(({ cause }) => (cause.hovered = null)));
  });
  whenTold(({ kind }) => {
    if (kind !== "scroll") return;
    forgetScrolling();
    usable.forEach(({ cause }) => (cause.scrolled = false));
  });
  whenDocumentIsRewritten(() => (change = { hovered: null, scrolled: false }));
}
