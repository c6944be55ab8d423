// The person's scrolling. It becomes steps only when a later step needs what it brought, since steps scroll by themselves.

import { mainScroller } from "../reader/aiming/scrolling";
import { isElement } from "../reader/dom/nodes";
import { contains, pageScroller } from "../reader/dom/tree";
import type { Message } from "../reader/protocol";
import { windowHeight } from "../reader/startup/natives";
import { now } from "../reader/startup/time";
import { about, keepListening } from "./messages";

/** What appears this soon after scrolling is taken to have been loaded by it. */
const LOADING_MS = 3000;
/** A long list draws its rows this soon after scrolling, under a pointer that has nothing to do with it. */
const REDRAWING_MS = 500;
/** Within this many pixels of the end counts as at the end. */
const END_SLACK = 4;

/** For each area that was scrolled: its height then, and how often it has grown since the last steps were written. */
const scrolled = new Map<Element, { height: number; growths: number }>();
let lastScrollAt = -Infinity;

function noteHeight(area: Element): void {
  const known = scrolled.get(area) ?? { height: area.scrollHeight, growths: 0 };
  scrolled.set(area, { height: area.scrollHeight, growths: known.growths + Number(area.scrollHeight > known.height) });
}

export function watchScrolling(): void {
  const heard = ({ target }: Event) => {
    lastScrollAt = now();
    const node = target as Node;
    noteHeight(isElement(node) ? node : pageScroller());
  };
  keepListening("scroll", heard);
}

/** A list that takes the wheel itself may draw its new rows before the browser tells of any scrolling. */
export function noteWheel(): void {
  lastScrollAt = now();
}

export function hasJustScrolled(): boolean {
  return now() - lastScrollAt < LOADING_MS;
}

export function isScrolling(): boolean {
  return now() - lastScrollAt < REDRAWING_MS;
}

/** A list that grew is scrolled to its end once for each time. Any other is scrolled to where it is now. */
function stopsIn(area: Element): Pick<Message, "value" | "by">[] {
  noteHeight(area);
  const growths = scrolled.get(area)?.growths ?? 0;
  const isAtEnd = area.scrollHeight - area.clientHeight - area.scrollTop <= END_SLACK;
  if (growths || isAtEnd) return Array.from({ length: growths || 1 }, () => ({ value: "bottom" }));
  return [{ value: "top" }, ...(area.scrollTop ? [{ by: { x: 0, y: Math.round(area.scrollTop) } }] : [])];
}

/** What `scroll` moves when it is given no area. A small one is that only for want of a larger. */
function isThePage(area: Element): boolean {
  return area === pageScroller() || (area === mainScroller() && area.clientHeight > windowHeight() / 2);
}

/** Of the areas around the element, if one was scrolled: a grid moves its own scroll bar along with its rows. */
export function scrollingStepsFor(element: Element): Message[] {
  const areas = [...scrolled.keys()].filter((area) => area.isConnected);
  const around = areas.filter((area) => contains(area, element));
  return (around.some((area) => !isThePage(area)) ? around : areas).flatMap((area) => {
    const named = isThePage(area) ? {} : about(area, "area");
    return stopsIn(area).map((stop): Message => ({ kind: "scroll", ...named, ...stop }));
  });
}

export function forgetScrolling(): void {
  scrolled.clear();
  lastScrollAt = -Infinity;
}
