// How far an element's content sticks out of it, and whether the element itself is cut off.

import { type Box, boxOf, hasArea, textBoxesOf, viewportBox } from "../reader/dom/boxes";
import { cached } from "../reader/dom/cache";
import { isElement, isText } from "../reader/dom/nodes";
import { allowsScrolling, isInline, styleOf } from "../reader/dom/styles";
import { childrenOf, pageScroller } from "../reader/dom/tree";
import type { Point } from "../reader/protocol";
import { containerOf, cutoutOf, givesOverflowToViewport } from "../reader/visibility/clipping";
import { isOnTopLayer, isPainted } from "../reader/visibility/painting";
import { isVisible } from "../reader/visibility/visible";

/** Their content is not laid out as the page's is. */
const SOLID = "input, select, textarea, svg, iframe, video, canvas, object";
/** Glyphs are placed on whole pixels. */
const ROUNDING = 1;

const NOTHING: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

function around(boxes: Box[]): Box {
  return boxes.reduce(
    (a, b) => ({
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    }),
    NOTHING,
  );
}

/** A font may be taller than its line, and that is no overflow. */
function withinLine(box: DOMRect, element: Element): Box {
  const spare = Math.max(0, box.height - (parseFloat(styleOf(element).lineHeight) || box.height)) / 2;
  return { left: box.left, right: box.right, top: box.top + spare, bottom: box.bottom - spare };
}

/** Nor is a negative margin: grids use one to cancel their cells' padding. */
function withinMargins(box: Box, element: Element): Box {
  const pull = (side: string) => Math.min(0, parseFloat(styleOf(element).getPropertyValue(`margin-${side}`)) || 0);
  return {
    left: box.left - pull("left"),
    right: box.right + pull("right"),
    top: box.top - pull("top"),
    bottom: box.bottom + pull("bottom"),
  };
}

/** The room that an element's content takes. Unlike scrollWidth, it counts every side and no hidden menu. */
const reachOf = cached((element: Element): Box => {
  if (element.matches(SOLID) || styleOf(element).contentVisibility === "hidden") return NOTHING;
  const showsText = isPainted(element) && !element.matches("details:not([open])");
  const linesOfText = (node: Node) =>
    (showsText && isText(node) && node.data.trim() ? textBoxesOf(node) : []).map((box) => withinLine(box, element));
  return around(childrenOf(element).flatMap((child) => (isElement(child) ? roomTakenBy(child) : linesOfText(child))));
});

function roomTakenBy(child: Element): Box[] {
  const style = styleOf(child);
  if (!isPainted(child) || cutoutOf(child) || style.position === "fixed" || isOnTopLayer(child)) return [];
  if (style.position === "absolute" && !isVisible(child)) return [];
  const flows = isInline(child) && !child.matches(`img, ${SOLID}`);
  const own = flows || !hasArea(boxOf(child)) ? [] : [withinMargins(boxOf(child), child)];
  const inner = { ...reachOf(child) };
  if (!flows && style.overflowX !== "visible") [inner.left, inner.right] = [NOTHING.left, NOTHING.right];
  if (!flows && style.overflowY !== "visible") [inner.top, inner.bottom] = [NOTHING.top, NOTHING.bottom];
  return [...own, inner];
}

export function pageOverflow(): Point {
  const page = pageScroller();
  return { x: Math.max(0, page.scrollWidth - page.clientWidth), y: Math.max(0, page.scrollHeight - page.clientHeight) };
}

export function overflowOf(element: Element): Point {
  if (element === document.documentElement || element === document.body) return { x: pageOverflow().x, y: 0 };
  const [box, reach, style] = [boxOf(element), reachOf(element), styleOf(element)];
  const beyond = (overflow: string, start: keyof Box, end: keyof Box) => {
    const amount = Math.max(0, box[start] - reach[start]) + Math.max(0, reach[end] - box[end]);
    return allowsScrolling(overflow) || amount <= ROUNDING ? 0 : Math.round(amount);
  };
  return { x: beyond(style.overflowX, "left", "right"), y: beyond(style.overflowY, "top", "bottom") };
}

/** Cut off for good: what a person can scroll to is not. */
export function isClipped(element: Element): boolean {
  const box = styleOf(element).display === "inline" ? withinLine(boxOf(element), element) : boxOf(element);
  return (
    [
      ["overflowX", "left", "right"],
      ["overflowY", "top", "bottom"],
    ] as const
  ).some(([axis, start, end]) => {
    for (let at = containerOf(element); at; at = containerOf(at)) {
      const overflow = styleOf(at)[axis];
      const isViewport = givesOverflowToViewport(at);
      if (overflow === "visible" || styleOf(at).display === "inline") continue;
      // A page locks its own scrolling while a dialog is open.
      if (allowsScrolling(overflow) || (isViewport && axis === "overflowY")) return false;
      const frame = isViewport ? viewportBox() : boxOf(at);
      if (box[start] < frame[start] - ROUNDING || box[end] > frame[end] + ROUNDING) return true;
    }
    return false;
  });
}
