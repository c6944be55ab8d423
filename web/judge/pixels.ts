// Whether the pixel at a point of the page is an element's own, so that its colour says something about that element.

import { cached } from "../reader/dom/cache";
import { rgbaOf, styleOf } from "../reader/dom/styles";
import { ancestorsOf, closestOf } from "../reader/dom/tree";
import type { Point } from "../reader/protocol";
import { windowHeight, windowScrollX, windowScrollY, windowWidth } from "../reader/startup/natives";
import { opacityOf } from "../reader/visibility/painting";
import { isOutOfFlow } from "../reader/visibility/panels";

/** A fainter background does not change what is behind it much. */
const LEAST_HIDING_ALPHA = 0.2;

function paintsBackground(style: CSSStyleDeclaration): boolean {
  return (
    rgbaOf(style.backgroundColor)[3] > LEAST_HIDING_ALPHA ||
    style.backgroundImage !== "none" ||
    style.backdropFilter !== "none"
  );
}

const hidesWhatIsBehind = cached((element: Element): boolean => {
  const sheets = ["::before", "::after"]
    .map((side) => getComputedStyle(element, side))
    .filter((style) => style.content !== "none" && isOutOfFlow(style));
  const isSolid = element.matches("img, canvas, video, iframe") || [styleOf(element), ...sheets].some(paintsBackground);
  return isSolid && opacityOf(element) > LEAST_HIDING_ALPHA;
});

/** The window scrolls between calls, so no box is cached here. */
function hasPoint(element: Element, x: number, y: number): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

/** Hit testing does not place text that has run out of its element's box. */
function spillsOverAt(element: Element, stack: Element[], x: number, y: number): boolean {
  const family = [element, ...ancestorsOf(element)];
  const cuts = (each: Element) =>
    !each.matches("html, body") && (styleOf(each).overflow !== "visible" || styleOf(each).clipPath !== "none");
  const floats = (each: Element) =>
    closestOf(each, (above) => !family.includes(above) && styleOf(above).position !== "static") !== null;
  const covers = (each: Element) =>
    each.matches(":modal") ? !family.includes(each) : hidesWhatIsBehind(each) && floats(each);
  return stack.length > 0 && !family.some((each) => cuts(each) && !hasPoint(each, x, y)) && !stack.some(covers);
}

/** Scrolls so that a point of the page can be hit-tested. One that the picture shows unscrolled is tested unscrolled. */
function bringIntoWindow({ x, y }: Point, start: Point): void {
  const [width, height] = [windowWidth(), windowHeight()];
  const isWithin = (from: Point) => x >= from.x && x < from.x + width && y >= from.y && y < from.y + height;
  const current = { x: windowScrollX(), y: windowScrollY() };
  // The middle of the window is clear of bars that stick to its edges.
  const isNearMiddle = isWithin(current) && Math.abs(y - current.y - height / 2) <= height / 4;
  const goal = isWithin(start) ? start : isNearMiddle ? current : { x: x - width / 2, y: y - height / 2 };
  if (goal.x !== current.x || goal.y !== current.y) scrollTo({ left: goal.x, top: goal.y, behavior: "instant" });
}

export type PixelTest = (element: Element, point: Point) => boolean;

/** It all happens in one task, so the page never sees the scrolling and the style that hit testing needs. */
export function withPixelTest<Result>(work: (showsAt: PixelTest) => Result): Result {
  const start = { x: windowScrollX(), y: windowScrollY() };
  const touchable = new CSSStyleSheet();
  touchable.replaceSync("* { pointer-events: auto !important; scroll-snap-type: none !important }");
  const ownSheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [...ownSheets, touchable];
  try {
    return work((element, point) => {
      bringIntoWindow(point, start);
      const [x, y] = [point.x - windowScrollX(), point.y - windowScrollY()];
      const stack = (element.getRootNode() as Document | ShadowRoot).elementsFromPoint(x, y);
      if (!hasPoint(element, x, y)) return spillsOverAt(element, stack, x, y);
      return stack.includes(element) && !stack.slice(0, stack.indexOf(element)).some(hidesWhatIsBehind);
    });
  } finally {
    scrollTo({ left: start.x, top: start.y, behavior: "instant" });
    document.adoptedStyleSheets = ownSheets;
  }
}
