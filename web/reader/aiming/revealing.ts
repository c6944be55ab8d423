// Some pages keep a section transparent until it is scrolled to. A person scrolls there, so we do.

import { boxOf } from "../dom/boxes";
import { clearCache } from "../dom/cache";
import { mayBeStyled, styleOf } from "../dom/styles";
import { ancestorsOf, contains, pageScroller, parentOf } from "../dom/tree";
import type { Wanted } from "../protocol";
import { runningAnimations } from "../settling/settled";
import { hasTimers, nextFrames } from "../settling/waiting";
import { windowHeight } from "../startup/natives";
import { now } from "../startup/time";
import type { Look } from "../targets/look";
import { markupWith } from "../text/searching";
import { fitsPattern } from "../text/words";
import { canBeReached } from "../visibility/clipping";
import { FAINTEST_OPACITY, isPainted } from "../visibility/painting";
import { mainScroller, overflowsDownwards, scrollIntoView } from "./scrolling";

/** How long a page gets to notice the scrolling, and how long its fade may take. */
const [NOTICING_MS, LONGEST_FADE_MS] = [300, 2000];
/** Such pages wait until a section is well inside the window, so one that starts below this share of it still counts. */
const LOWER_EDGE = 0.5;

const tried = new WeakSet<Element>();

function hides(element: Element): boolean {
  return Number(styleOf(element).opacity) <= FAINTEST_OPACITY || styleOf(element).visibility === "hidden";
}

/** Where to scroll to, if the element is in a transparent section that this may show. A closed popup is not in the flow. */
function placeThatReveals(element: Element): Element | undefined {
  const section = [element, ...ancestorsOf(element)].findLast(hides);
  if (!section || !/static|relative/.test(styleOf(section).position)) return undefined;
  // One that slides in waits outside the page or its frame, so the place for it counts.
  const isAside = styleOf(section).transform !== "none" && !canBeReached(boxOf(section), section);
  const place = (isAside && parentOf(section)) || section;
  const { top, bottom } = boxOf(place);
  const isAway = bottom <= 0 || (top > windowHeight() * LOWER_EDGE && overflowsDownwards(mainScroller()));
  return isAway && canBeReached(boxOf(place), place) ? (isAside ? place : element) : undefined;
}

async function fadesIn(element: Element): Promise<boolean> {
  const isFading = () =>
    runningAnimations().some((animation) => contains((animation.effect as KeyframeEffect).target, element));
  for (const start = now(); now() - start < (isFading() ? LONGEST_FADE_MS : NOTICING_MS);) {
    await nextFrames();
    if (!element.isConnected || isPainted(element)) return true;
  }
  return false;
}

function holdersOf(words: Wanted | null | undefined): Element[] {
  // A heading may fade in word by word, or letter by letter.
  if (typeof words === "string") return markupWith(words).map((each) => [...each.children].findLast(hides) ?? each);
  if (!words) return [];
  const mayHide = (style: CSSStyleDeclaration) => style.opacity !== "" || style.visibility !== "";
  return mayBeStyled(mayHide, "[style]").filter((each) => hides(each) && fitsPattern(each.textContent, words));
}

/**
 * Once the page has settled, scrolls to each waiting section that holds the words or one of the elements, once.
 * Says whether one showed; if none did, nothing has moved.
 */
export async function reveal(look: Look, words: Wanted | null | undefined, elements: Element[] = []): Promise<boolean> {
  if (!hasTimers) return false;
  const waiting = [...holdersOf(words), ...elements, ...(look.hidden ? [look.hidden.element] : [])].filter(
    (each) => !tried.has(each) && placeThatReveals(each),
  );
  if (!waiting.length || !look.isSettled()) return false;
  for (const element of waiting) {
    tried.add(element);
    const positions = [pageScroller(), ...ancestorsOf(element)].map(
      (each) => [each, each.scrollLeft, each.scrollTop] as const,
    );
    scrollIntoView(placeThatReveals(element) ?? element, "center");
    if (await fadesIn(element)) return true;
    for (const [each, left, top] of positions) each.scrollTo({ left, top, behavior: "instant" });
    clearCache();
  }
  return false;
}
