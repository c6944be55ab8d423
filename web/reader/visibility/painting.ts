// Whether the browser paints an element at all, wherever it lies.

import { cached } from "../dom/cache";
import { is, isSvg } from "../dom/nodes";
import { styleOf } from "../dom/styles";
import { closestOf, parentOf } from "../dom/tree";

/** Anything fainter is transparent to a person. */
export const FAINTEST_OPACITY = 0.05;

export function isOnTopLayer(element: Element): boolean {
  return styleOf(element).position !== "static" && element.matches(":modal, :popover-open");
}

/** With that of its ancestors, which a modal dialog or a popover escapes. */
export const opacityOf = cached((element: Element): number => {
  const parent = isOnTopLayer(element) ? null : parentOf(element);
  const { opacity, filter } = styleOf(element);
  return Number(opacity) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1) * (parent ? opacityOf(parent) : 1);
});

export function isTransparent(element: Element): boolean {
  return opacityOf(element) <= FAINTEST_OPACITY;
}

/** A select that shows its options without being opened. */
export function isListBox(select: HTMLSelectElement): boolean {
  return select.multiple || select.size > 1;
}

/** Whether it is laid out: not `display: none`, nor in something that is closed. */
export const isRendered = cached((element: Element): boolean => {
  if (styleOf(element).display === "contents") return isRendered(parentOf(element) ?? document.documentElement);
  const list = is(element, "option") && element.closest("select");
  return list ? isListBox(list) && !element.hasAttribute("hidden") && isRendered(list) : element.checkVisibility();
});

export function isHiddenByStyle(element: Element): boolean {
  return !isRendered(element) || styleOf(element).visibility !== "visible";
}

function rotationOf(element: Element): DOMMatrix {
  const { rotate, transform } = styleOf(element);
  const [, axis, angle = ""] = /^([xy]) (.*)/.exec(rotate) ?? [];
  return new DOMMatrix(axis ? `rotate${axis}(${angle})` : "").multiply(new DOMMatrix(transform));
}

function keepsDepth(element: Element): boolean {
  return styleOf(element).transformStyle === "preserve-3d" || styleOf(element).display === "contents";
}

/** The side of a card that is turned over. What it holds is turned with it, unless that has a depth of its own. */
const isFacingAway = cached((element: Element): boolean => {
  const parent = parentOf(element);
  if (styleOf(element).backfaceVisibility === "hidden") {
    let turned = rotationOf(element);
    for (let at = parent; at && keepsDepth(at); at = parentOf(at)) turned = rotationOf(at).multiply(turned);
    if (turned.inverse().m33 < 0) return true;
  }
  return parent !== null && isFacingAway(parent) && !(keepsDepth(parent) && styleOf(element).transform !== "none");
});

const WAYS_NOT_TO_BE_PAINTED = [isHiddenByStyle, isTransparent, isFacingAway];

export function isPainted(element: Element): boolean {
  return !WAYS_NOT_TO_BE_PAINTED.some((applies) => applies(element));
}

/** Whether its letters leave a mark: by their colour, a shadow, an outline or a background cut to their shape. */
export function hasInk(element: Element, style = styleOf(element)): boolean {
  const isDrawing = isSvg(element) && element.localName !== "foreignObject";
  if (isDrawing && element.closest("defs, symbol, clipPath, mask")) return false;
  if (isDrawing && (style.fill === "none" || style.fillOpacity === "0")) return style.stroke !== "none";
  const fill = isDrawing ? style.fill : style.getPropertyValue("-webkit-text-fill-color");
  if (!/^rgba\(.*, 0\)$|\/ 0\)$/.test(fill)) return true;
  const showsBackground = closestOf(element, (each) => styleOf(each).backgroundClip.includes("text")) !== null;
  return (
    showsBackground ||
    style.textShadow !== "none" ||
    parseFloat(style.getPropertyValue("-webkit-text-stroke-width")) > 0
  );
}
