// Rectangles, in the window's coordinates.

import type { PlainBox, Point } from "../protocol";
import { windowHeight, windowWidth } from "../startup/natives";
import { cached } from "./cache";
import { isHtml } from "./nodes";
import { styleOf } from "./styles";
import { closestOf } from "./tree";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

// One range serves all: the browser updates every range that is alive at each change to the page.
const sharedRange = document.createRange();

/** Good until the next call. */
export function contentsOf(node: Node): Range {
  sharedRange.selectNodeContents(node);
  return sharedRange;
}

export const boxOf = cached((element: Element): DOMRect => {
  const box = (styleOf(element).display === "contents" ? contentsOf(element) : element).getBoundingClientRect();
  return (!hasArea(box) && boxDrawnBy(element)) || box;
});

/** A label with no words has no size, and may still draw its tick box. */
export function boxDrawnBy(label: Element): DOMRect | null {
  if (label.localName !== "label" || label.textContent.trim() || !label.getClientRects().length) return null;
  const { content, position, left, top, width, height } = getComputedStyle(label, "::before");
  const holder = closestOf(label, (each) => styleOf(each).position !== "static");
  if (content === "none" || position !== "absolute" || !holder) return null;
  const box = holder.getBoundingClientRect();
  [box.x, box.y] = [box.x + holder.clientLeft + parseFloat(left), box.y + holder.clientTop + parseFloat(top)];
  [box.width, box.height] = [parseFloat(width), parseFloat(height)];
  return hasArea(box) ? box : null;
}

/** A box for each line. */
export const textBoxesOf = cached((node: Text) => [...contentsOf(node).getClientRects()]);

export function viewportBox(): Box {
  return { left: 0, top: 0, right: windowWidth(), bottom: windowHeight() };
}

export function overlapOf(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

const THINNEST_LINE = 0.5;
/** Text for screen readers is hidden in a box of one pixel. */
export const LARGEST_SPECK = 1.5;

export function hasArea(box: Box): boolean {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  return width > THINNEST_LINE && height > THINNEST_LINE && (width > LARGEST_SPECK || height > LARGEST_SPECK);
}

/** Lines that only touch, within a pixel of rounding, are two lines. */
export function sharesLine(a: Box, b: Box): boolean {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}

export function onOneLine(a: Element, b: Element): boolean {
  return sharesLine(boxOf(a), boxOf(b));
}

export function plainBox({ x, y, width, height }: PlainBox): PlainBox {
  return { x, y, width, height };
}

/** Where a frame's own coordinates start, in the page that holds it. */
export function originOfFrame(element: Element): Point & { scale: number } {
  const [box, style] = [boxOf(element), styleOf(element)];
  const scale = isHtml(element) ? box.width / element.offsetWidth : 1;
  return {
    x: box.left + (element.clientLeft + parseFloat(style.paddingLeft)) * scale,
    y: box.top + (element.clientTop + parseFloat(style.paddingTop)) * scale,
    scale,
  };
}

export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (let inner; hit?.shadowRoot && (inner = hit.shadowRoot.elementFromPoint(x, y)) && inner !== hit;) hit = inner;
  return hit;
}

/** All elements at a point, from the top down, through the shadow roots that it is in. */
export function stackAt(x: number, y: number, root: Document | ShadowRoot = document): Element[] {
  return root
    .elementsFromPoint(x, y)
    .filter((element) => element.getRootNode() === root)
    .flatMap((element) => (element.shadowRoot ? [...stackAt(x, y, element.shadowRoot), element] : [element]));
}
