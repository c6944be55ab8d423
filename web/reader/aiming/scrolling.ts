// Scrolling, and finding what scrolls.

import { hasRole } from "../controls/roles";
import { boxOf, overlapOf, viewportBox } from "../dom/boxes";
import { clearCache } from "../dom/cache";
import { queryAll } from "../dom/page";
import { allowsScrolling, styleOf } from "../dom/styles";
import { ancestorsOf, closestOf, pageScroller } from "../dom/tree";
import { backdropOver } from "../targets/backdrops";
import { isIn } from "../targets/look";
import { givesOverflowToViewport } from "../visibility/clipping";
import { isVisible } from "../visibility/visible";
import { isScrollingLocked } from "./scroll-lock";

const STOPS_IN_A_SLIDE = 20;
const AXES = [
  ["top", "bottom", "overflowY"],
  ["left", "right", "overflowX"],
] as const;

export function scrollIntoView(element: Element, block: ScrollLogicalPosition): void {
  element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  clearCache();
}

/**
 * Runs `scroll`, and takes it back if no person could have scrolled so. Gives whether they could.
 * It watches the window, and the parts of the page around `element`.
 */
export async function scrollAsAPerson(scroll: () => void, element?: Element): Promise<boolean> {
  const page = pageScroller();
  const parts = (element ? ancestorsOf(element) : []).filter(
    (each) => each !== page && allowsScrolling(styleOf(each).overflowY),
  );
  const starts = [page, ...parts].map((scroller) => ({ scroller, from: scroller.scrollTop }));
  scroll();
  for (const { scroller, from } of starts) {
    const to = scroller.scrollTop;
    if (to === from) continue;
    const goTo = (top: number) => {
      scroller.scrollTo({ top, behavior: "instant" });
      clearCache();
    };
    goTo(from);
    if (await isScrollingLocked(to - from, scroller === page ? undefined : scroller)) return false;
    goTo(to);
  }
  return true;
}

/** Slides an element across each scroller around it until `isFree`, to find a gap between sticky bars or columns. */
export function slideUntil(element: Element, isFree: () => boolean): void {
  for (const scroller of ancestorsOf(element)) {
    const isPage = scroller === pageScroller();
    const frame = isPage ? viewportBox() : overlapOf(boxOf(scroller), viewportBox());
    const start = { top: scroller.scrollTop, left: scroller.scrollLeft };
    for (const [side, end, overflow] of AXES) {
      const style = styleOf(scroller)[overflow];
      if (isPage ? /hidden|clip/.test(style) : !allowsScrolling(style)) continue;
      const middle = (boxOf(element)[side] + boxOf(element)[end]) / 2;
      for (let stop = 1; stop < STOPS_IN_A_SLIDE; stop++) {
        const wanted = frame[side] + ((frame[end] - frame[side]) * stop) / STOPS_IN_A_SLIDE;
        scroller.scrollTo({ ...start, [side]: start[side] + middle - wanted, behavior: "instant" });
        clearCache();
        if (isFree()) return;
      }
      scroller.scrollTo({ ...start, behavior: "instant" });
      clearCache();
    }
  }
}

/** By more than a pixel of rounding. */
export function overflowsDownwards(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1;
}

export function largestScrollingPart(): Element | undefined {
  const scrolls = (each: Element) =>
    overflowsDownwards(each) && allowsScrolling(styleOf(each).overflowY) && !givesOverflowToViewport(each);
  const parts = queryAll("*").filter((each) => scrolls(each) && isVisible(each) && !backdropOver(each));
  return parts.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0];
}

/** What scrolls: the page, or in an app that fills the window, its largest scrolling part. */
export function mainScroller(): Element {
  const largest = largestScrollingPart();
  if (!largest) return pageScroller();
  return overflowsDownwards(pageScroller()) && !closestOf(largest, (each) => hasRole(each, "dialog"))
    ? pageScroller()
    : largest;
}

/** What scrolls for an `in`: the area itself, something inside it, or something around it. */
export function scrollerOf(roots: Element[]): Element {
  const scrolls = (each: Element) => overflowsDownwards(each) && styleOf(each).overflowY !== "visible";
  if (!roots[0]) return mainScroller();
  return (
    roots.find(scrolls) ??
    queryAll("*").find((each) => isIn(roots, each) && scrolls(each)) ??
    closestOf(roots[0], scrolls) ??
    mainScroller()
  );
}
