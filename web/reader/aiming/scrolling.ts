// Scrolling, and finding what scrolls.

import { hasRole } from "../controls/roles";
import { clearCache } from "../dom/cache";
import { queryAll } from "../dom/page";
import { allowsScrolling, styleOf } from "../dom/styles";
import { closestOf, pageScroller } from "../dom/tree";
import { backdropOver } from "../targets/backdrops";
import { isIn } from "../targets/look";
import { givesOverflowToViewport } from "../visibility/clipping";
import { isVisible } from "../visibility/visible";

export function scrollIntoView(element: Element, block: ScrollLogicalPosition): void {
  element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  clearCache();
}

/** By more than a pixel of rounding. */
export function overflowsDownwards(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1;
}

/** What scrolls: the page, or in an app that fills the window, its largest scrolling part. */
export function mainScroller(): Element {
  const scrolls = (each: Element) =>
    overflowsDownwards(each) && allowsScrolling(styleOf(each).overflowY) && !givesOverflowToViewport(each);
  const parts = queryAll("*").filter((each) => scrolls(each) && isVisible(each) && !backdropOver(each));
  const [largest] = parts.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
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
