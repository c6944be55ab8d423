// What cuts an element off, and whether scrolling can bring it into the window.

import { type Box, boxOf, hasArea, LARGEST_SPECK, overlapOf, viewportBox } from "../dom/boxes";
import { cached } from "../dom/cache";
import { allowsScrolling, isInline, styleOf } from "../dom/styles";
import { closestOf, pageRoot, pageScroller, parentOf } from "../dom/tree";
import { windowHeight } from "../startup/natives";
import { isOnTopLayer } from "./painting";

/** Whether an element with this style, and not the window, is what its fixed descendants stick to. */
export function anchorsFixed(style: CSSStyleDeclaration): boolean {
  const effects = [
    style.transform,
    style.translate,
    style.scale,
    style.rotate,
    style.perspective,
    style.filter,
    style.backdropFilter,
  ];
  return (
    effects.some((value) => value && value !== "none") ||
    /paint|layout|strict|content/.test(style.contain) ||
    /transform|perspective|filter/.test(style.willChange)
  );
}

/** The next ancestor whose overflow can cut the element off. Null means the window. */
export const containerOf = cached((element: Element): Element | null => {
  if (isOnTopLayer(element)) return null;
  const { position } = styleOf(element);
  const container = closestOf(parentOf(element), (ancestor) => {
    const style = styleOf(ancestor);
    if (style.display === "contents") return false;
    return position === "fixed"
      ? anchorsFixed(style)
      : position !== "absolute" || style.position !== "static" || anchorsFixed(style);
  });
  return container ?? (position === "fixed" || element === document.documentElement ? null : document.documentElement);
});

/** What `clip` and `clip-path` leave of an element, or null when they take nothing that we can tell. */
export const cutoutOf = cached((element: Element): Box | null => {
  const style = styleOf(element);
  const clip = /absolute|fixed/.test(style.position) && /^rect\((.*)\)/.exec(style.getPropertyValue("clip"))?.[1];
  const inset = /^inset\(([^()]*?)(?: round [^()]*)?\)/.exec(style.clipPath)?.[1];
  const isShut = /^(circle|ellipse)\(0(px|%)?[ )]/.test(style.clipPath);
  if (isShut) return { left: 0, top: 0, right: 0, bottom: 0 };
  const corners = /^polygon\((?:evenodd, )?([^()]*)\)$/.exec(style.clipPath)?.[1];
  if (corners) return rectAround(boxOf(element), corners);
  return clip ? clipRect(boxOf(element), clip) : inset ? insetRect(boxOf(element), inset) : null;
});

function clipRect(box: DOMRect, edges: string): Box {
  const [top = 0, right = box.width, bottom = box.height, left = 0] = edges
    .split(",")
    .map((edge) => (edge.includes("auto") ? undefined : parseFloat(edge)));
  return { left: box.left + left, top: box.top + top, right: box.left + right, bottom: box.top + bottom };
}

function length(written: string, whole: number): number {
  return parseFloat(written) * (written.endsWith("%") ? whole / 100 : 1);
}

function rectAround(box: DOMRect, corners: string): Box {
  const points = corners.split(", ").map((corner) => corner.split(" "));
  const across = points.map(([x = "0"]) => box.left + length(x, box.width));
  const down = points.map(([, y = "0"]) => box.top + length(y, box.height));
  return { left: Math.min(...across), top: Math.min(...down), right: Math.max(...across), bottom: Math.max(...down) };
}

function insetRect(box: DOMRect, edges: string): Box {
  const [top = "0", right = top, bottom = top, left = right] = edges.split(" ");
  return {
    left: box.left + length(left, box.width),
    top: box.top + length(top, box.height),
    right: box.right - length(right, box.width),
    bottom: box.bottom - length(bottom, box.height),
  };
}

/** Where a box inside `scroller`, which shows `frame`, can be brought by scrolling it, or null. */
function afterScrolling(box: Box, scroller: Element, frame: Box, overflowX: string, overflowY: string): Box | null {
  const style = styleOf(scroller);
  const result = overlapOf(box, box);
  const isUpsideDown = style.transform.startsWith("matrix(1, 0, 0, -1,"); // as some chats are, to start at the bottom
  const axes = [
    {
      overflow: overflowX,
      start: "left",
      end: "right",
      scrolled: scroller.scrollLeft,
      room: scroller.scrollWidth - scroller.clientWidth,
      isBackwards: style.direction === "rtl" || style.flexDirection === "row-reverse",
    },
    {
      overflow: overflowY,
      start: "top",
      end: "bottom",
      scrolled: scroller.scrollTop,
      room: scroller.scrollHeight - scroller.clientHeight,
      isBackwards: style.flexDirection === "column-reverse" || isUpsideDown,
    },
  ] as const;
  for (const { overflow, start, end, scrolled, room, isBackwards } of axes) {
    if (overflow === "visible") continue;
    const spare = allowsScrolling(overflow) ? Math.max(0, room) : 0;
    const behind = spare && (isBackwards ? spare - Math.abs(scrolled) : scrolled);
    const from = Math.max(box[start], frame[start] - behind);
    const to = Math.min(box[end], frame[end] + spare - behind);
    if (to <= from) return null;
    const size = Math.min(to - from, frame[end] - frame[start]);
    result[start] = Math.min(Math.max(from, frame[start]), frame[end] - size);
    result[end] = result[start] + size;
  }
  return result;
}

/** The root's overflow belongs to the window, and so does the body's unless the root has its own. */
export function givesOverflowToViewport(element: Element): boolean {
  const root = document.documentElement;
  return (
    element === root ||
    (element === document.body && styleOf(root).overflow === "visible" && styleOf(element).contain === "none")
  );
}

export function clipsOverflow(element: Element): boolean {
  return styleOf(element).overflow !== "visible" && !isInline(element) && !givesOverflowToViewport(element);
}

function containsPaint(style: CSSStyleDeclaration): boolean {
  return (
    /paint|strict|content/.test(style.contain) &&
    style.overflow === "visible" &&
    style.overflowClipMargin === "0px" &&
    !/^(inline|contents|table-row.*)$/.test(style.display)
  );
}

function growsWithContent(element: Element): boolean {
  // Only Chromium tells a height as it was declared.
  const declared = "computedStyleMap" in (element as object) ? element.computedStyleMap() : null;
  const isUnbounded = styleOf(element).maxHeight === "none" && (!declared || String(declared.get("height")) === "auto");
  return isUnbounded && !allowsScrolling(styleOf(element).overflowY);
}

/** The browser skips such a section until it is near, and meanwhile gives it only a guessed height, or none. */
function isSkippedUntilNear(element: Element): boolean {
  return (
    styleOf(element).contentVisibility === "auto" && (boxOf(element).top > windowHeight() || boxOf(element).bottom < 0)
  );
}

/** In pixels. A phone's window may be wider than its page by more, when it has zoomed out. */
const WIDEST_SCROLL_BAR = 20;

const viewportWithoutScrollBar = cached((): Box => {
  const [whole, { clientWidth }] = [viewportBox(), pageScroller()];
  return whole.right - clientWidth > WIDEST_SCROLL_BAR
    ? whole
    : { ...whole, right: Math.min(whole.right, clientWidth) };
});

/** Whether some of a box inside this element is in the window, or can be scrolled into it. */
export function canBeReached(start: Box, inside: Element): boolean {
  let box: Box | null = start;
  let isSkipped = false;
  let outermost = inside;
  for (let at: Element | null = inside; at && box; at = containerOf(at)) {
    const style = styleOf(at);
    outermost = at;
    if (isSkippedUntilNear(at)) {
      const { left, top, right } = boxOf(at);
      [box, isSkipped] = [{ left, right, top: top - LARGEST_SPECK, bottom: top + LARGEST_SPECK }, true];
    }
    if (isSkipped && growsWithContent(at)) continue;
    if (containsPaint(style)) box = overlapOf(box, boxOf(at));
    box = overlapOf(box, cutoutOf(at) ?? box);
    if (clipsOverflow(at)) box = afterScrolling(box, at, boxOf(at), style.overflowX, style.overflowY);
  }
  if (!box || !hasArea(box)) return false;
  if (hasArea(overlapOf(box, viewportWithoutScrollBar()))) return true;
  if (outermost !== document.documentElement) return false;
  // A page locks its own scrolling while a dialog is open, so up and down always count.
  const isLockedSideways = [document.documentElement, pageRoot()].some((root) =>
    /hidden|clip/.test(styleOf(root).overflowX),
  );
  return afterScrolling(box, pageScroller(), viewportBox(), isLockedSideways ? "hidden" : "auto", "auto") !== null;
}
