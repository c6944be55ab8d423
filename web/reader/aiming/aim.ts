// Getting an element ready for a person's hand: enabled, in view, at rest and not covered.

import { isDisabled, isInert } from "../controls/states";
import { surfaceOf } from "../controls/surfaces";
import { elementAt, originOfFrame } from "../dom/boxes";
import { Miss } from "../dom/miss";
import { styleOf } from "../dom/styles";
import { closestOf, contains } from "../dom/tree";
import type { Point } from "../protocol";
import type { TimedLook } from "../settling/settled";
import { nextFrames } from "../settling/waiting";
import { fillsViewport, landingOn } from "../targets/landing";
import { isAnimated, staysPut } from "./motion";
import { scrollAsAPerson, scrollIntoView, slideUntil } from "./scrolling";

/** Each way of scrolling gets an element out from under another sticky bar. */
const ALIGNMENTS = ["center", "end", "start"] as const;

/** The point to press. Throws a Miss that says why there is none. */
export async function aimAt(element: Element, look: TimedLook, { evenDisabled = false } = {}): Promise<Point> {
  if (!evenDisabled && isDisabled(element)) throw new Miss("disabled", { element });
  if (isInert(element)) throw new Miss("inert", { element });
  const surface = surfaceOf(element);
  if (!surface) throw new Miss("vanished", { element });
  if (!look.pace.overdue && (isAnimated(surface) || !(await staysPut(surface)))) throw new Miss("moving", { element });
  // A frame cannot tell whether the page around it shows this part of it.
  if (window !== window.top) scrollIntoView(surface, "nearest");
  let landing = landingOn(element);
  if (landing.spot) return landing.spot;
  const words = element.textContent;
  const canScroll = await scrollAsAPerson(() => bringIntoTheOpen(element, surface), surface);
  if (!look.pace.overdue && landingOn(element).spot) {
    // The page hears of scrolling at its next frame, when a virtual list may give this element to another row.
    await nextFrames();
    if (!element.isConnected || element.textContent !== words) throw new Miss("moving", { element });
  }
  landing = landingOn(element);
  if (landing.spot) return landing.spot;
  throw new Miss(landing.cover ? "covered" : canScroll ? "out_of_reach" : "locked", { element, cover: landing.cover });
}

function bringIntoTheOpen(element: Element, surface: Element): void {
  const isFree = () => Boolean(landingOn(element).spot);
  for (const block of ALIGNMENTS) {
    scrollIntoView(surface, block);
    if (isFree()) return;
  }
  const staysInPlace = (each: Element) =>
    /fixed|sticky|absolute/.test(styleOf(each).position) && !contains(each, surface);
  const bar = closestOf(landingOn(element).cover ?? null, staysInPlace);
  if (bar && !fillsViewport(bar)) slideUntil(surface, isFree);
}

/** A point inside a frame, in the page that holds the frame. */
export function outsideFrame(frame: Element, { x, y }: Point): Point {
  const origin = originOfFrame(frame);
  return { x: origin.x + x * origin.scale, y: origin.y + y * origin.scale };
}

/** As `outsideFrame`, once the point has been brought into view and nothing covers it. */
export async function aimThroughFrame(frame: Element, point: Point): Promise<Point> {
  let cover = null;
  for (const block of [null, "nearest", ...ALIGNMENTS] as const) {
    if (block) scrollIntoView(frame, block);
    const spot = outsideFrame(frame, point);
    cover = elementAt(spot.x, spot.y);
    if (cover !== frame) continue;
    await nextFrames(2); // Presses are routed to frames by what was last drawn.
    if (JSON.stringify(outsideFrame(frame, point)) !== JSON.stringify(spot))
      throw new Miss("moving", { element: frame });
    return spot;
  }
  throw new Miss(cover ? "covered" : "out_of_reach", { element: frame, cover });
}
