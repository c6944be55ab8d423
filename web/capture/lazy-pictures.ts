// A full-page picture is drawn without scrolling, so pictures that a script loads on approach would stay empty.

import { boxOf } from "../reader/dom/boxes";
import { is } from "../reader/dom/nodes";
import { queryAll } from "../reader/dom/page";
import { pageScroller } from "../reader/dom/tree";
import { nextFrames } from "../reader/settling/waiting";
import { watchedForApproach } from "../reader/startup/approach";
import { windowHeight, windowScrollY } from "../reader/startup/natives";
import { isRendered } from "../reader/visibility/painting";

/** How libraries mark a picture that they will load. */
const MARKED =
  "[data-src], [data-srcset], [data-original], [data-bg], [data-background], [data-background-image], [class*=lazy i]";
/** Anything smaller is a marker, such as the one at which an endless list loads more. */
const SMALLEST_PLACEHOLDER = 32;
/** A picture is no longer than this, so nothing further down is visited. */
const LONGEST_PAGE = 16_000;

function isAwaited(element: Element): boolean {
  if (element.matches(MARKED)) return true;
  const isWatched = watchedForApproach.has(element);
  if (is(element, "img"))
    return isWatched || (element.loading !== "lazy" && !/^(https?|blob):/.test(element.currentSrc));
  const { width, height } = boxOf(element);
  return isWatched && Math.min(width, height) >= SMALLEST_PLACEHOLDER && !element.textContent?.trim();
}

/** Scrolls to each such picture and back. A page without any is not scrolled, since that may change it in other ways. */
export async function visitLazyPictures(): Promise<boolean> {
  const [start, height] = [windowScrollY(), windowHeight()];
  const places = queryAll("*")
    .filter((each) => isAwaited(each) && isRendered(each))
    .map(boxOf)
    .filter((box) => box.top >= height || box.bottom < 0)
    .map((box) => box.top + start)
    .filter((top) => top < LONGEST_PAGE)
    .sort((a, b) => a - b);
  let shownUntil = -Infinity;
  for (const top of places) {
    if (top < shownUntil) continue;
    pageScroller().scrollTo({ top: top - height / 4, behavior: "instant" });
    shownUntil = top + height / 2;
    await nextFrames(3);
  }
  if (places.length) pageScroller().scrollTo({ top: start, behavior: "instant" });
  return places.length > 0;
}
