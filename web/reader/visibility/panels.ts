// Words under an opaque panel, which no scrolling uncovers, are not seen. A dialog or a menu is no such panel: it goes away.

import { type Box, boxOf, hasArea, overlapOf, stackAt, viewportBox } from "../dom/boxes";
import { cached } from "../dom/cache";
import { attributeOf } from "../dom/nodes";
import { inPageOrder, queryAll } from "../dom/page";
import { allowsScrolling, mayBeStyled, rgbaOf, styleOf } from "../dom/styles";
import {
  ancestorsOf,
  childElementsOf,
  contains,
  pageScroller,
  parentOf,
  referencedBy,
  withAncestors,
} from "../dom/tree";
import { windowHeight, windowWidth } from "../startup/natives";
import { anchorsFixed, clipsOverflow, containerOf } from "./clipping";
import { LEAST_OPAQUE, levelOfDrawnCover } from "./drawn-covers";
import { isOnTopLayer, isPainted, isRendered, opacityOf } from "./painting";

/** A layer that dims so much of the window is a dialog's backdrop. */
const DIMMED_SHARE = 0.9;
const MOST_PARTS_OF_A_PANEL = 5;
const POPUP_ROLES =
  "dialog, [popover], [aria-modal], [role$=dialog], [role=menu], [role=listbox], [role=tooltip], [role=alert], [role=status]";
/** What libraries call a popup that they give no role. */
const POPUP_NAMES =
  /menu|dropdown|modal|dialog|pop(up|over|per)|toast|snack|notif|tooltip|drawer|offcanvas|picker|suggest|autocomplete/i;

function alphaOf(element: Element): number {
  const { backgroundColor, backgroundImage } = styleOf(element);
  const isSolidGradient =
    backgroundImage.includes("gradient(") &&
    !/rgba|transparent|\//.test(backgroundImage) &&
    styleOf(element).backgroundRepeat === "repeat";
  return (
    (isSolidGradient ? 1 : backgroundColor === "rgba(0, 0, 0, 0)" ? 0 : rgbaOf(backgroundColor)[3]) * opacityOf(element)
  );
}

/** Whether it can be laid over something else without an outer element being so. */
export function isOutOfFlow(style: CSSStyleDeclaration): boolean {
  return /absolute|fixed/.test(style.position);
}

/** It keeps its place in the flow, but is pulled over a neighbour, or has a grid's cell that another may share. */
function mayOverlap(style: CSSStyleDeclaration): boolean {
  if (style.position !== "relative") return style.gridRowStart !== "auto";
  return (
    parseFloat(style.marginTop) < 0 ||
    parseFloat(style.marginBottom) < 0 ||
    style.top !== "0px" ||
    style.gridRowStart !== "auto"
  );
}

/** A panel's colour is often on a child that fills it. */
function withFillingParts(element: Element): Element[] {
  const children = element.childElementCount > MOST_PARTS_OF_A_PANEL ? [] : childElementsOf(element);
  const filling = children.length === 1 ? children : children.filter((each) => encloses(boxOf(each), boxOf(element)));
  return [element, ...filling];
}

const layers = cached(() => {
  const placed = mayBeStyled(
    (style) => style.position !== "" || style.gridRowStart !== "",
    "[style*=position], [style*=grid-]",
  ).filter((each) => isOutOfFlow(styleOf(each)) || mayOverlap(styleOf(each)));
  const parts = placed.flatMap(withFillingParts);
  return parts.filter((each) => isRendered(each) && alphaOf(each) > 0 && isPainted(each));
});

function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left + 1 &&
    outer.top <= inner.top + 1 &&
    outer.right >= inner.right - 1 &&
    outer.bottom >= inner.bottom - 1
  );
}

function containersOf(element: Element): Element[] {
  const container = containerOf(element);
  return container ? [container, ...containersOf(container)] : [];
}

/** All the places in the window that scrolling this container can bring a box to. */
function sweptBy(box: Box, container: Element): Box {
  const isPage = container === document.documentElement;
  if (!isPage && !clipsOverflow(container)) return box;
  const [scroller, style] = [isPage ? pageScroller() : container, styleOf(container)];
  const across = isPage || allowsScrolling(style.overflowX) ? scroller.scrollWidth - scroller.clientWidth : 0;
  const down = isPage || allowsScrolling(style.overflowY) ? scroller.scrollHeight - scroller.clientHeight : 0;
  // An offset is negative where scrolling starts at the far end.
  const [left, top] = [
    scroller.scrollLeft + (style.direction === "rtl" ? across : 0),
    scroller.scrollTop + (scroller.scrollTop < 0 ? down : 0),
  ];
  const swept = {
    left: box.left - (across - left),
    right: box.right + left,
    top: box.top - (down - top),
    bottom: box.bottom + top,
  };
  return overlapOf(swept, isPage ? viewportBox() : boxOf(container));
}

function staysOver(panel: Element, box: Box, element: Element): boolean {
  const [its, ours] = [containersOf(panel), [element, ...containersOf(element)]];
  const own = its.filter((each) => !ours.includes(each));
  if (own.some((each) => styleOf(each).position === "sticky" || !encloses(boxOf(panel), sweptBy(boxOf(panel), each))))
    return false;
  const shown = own.reduce(
    (part, each) => (clipsOverflow(each) ? overlapOf(part, boxOf(each)) : part),
    boxOf(panel) as Box,
  );
  return encloses(shown, ours.filter((each) => !its.includes(each)).reduce(sweptBy, box));
}

/** Where a branch of the page is in the order of painting, given its elements from the outside in. */
function levelOf(branch: Element[]): number {
  const IN_FLOW = -0.5; // Above every negative z-index, and below all that is positioned.
  for (const element of branch) {
    const style = styleOf(element);
    const takesZIndex = style.position !== "static" || /flex|grid/.test(styleOf(parentOf(element) ?? element).display);
    if (takesZIndex && style.zIndex !== "auto") return Number(style.zIndex);
    if (
      /fixed|sticky/.test(style.position) ||
      style.opacity !== "1" ||
      style.isolation === "isolate" ||
      anchorsFixed(style)
    )
      return 0;
  }
  return branch.some((element) => styleOf(element).position !== "static") ? 0 : IN_FLOW;
}

/** The element and those of its ancestors that do not hold the other one, from the outside in. */
function branchOf(element: Element, other: Element): Element[] {
  const shared = withAncestors([other]);
  return [element, ...ancestorsOf(element)].filter((each) => !shared.has(each)).reverse();
}

function isPaintedOver(layer: Element, element: Element, box: Box): boolean {
  const stack = stackAt((box.left + box.right) / 2, (box.top + box.bottom) / 2);
  if (stack.includes(layer) && stack.includes(element)) return stack.indexOf(layer) < stack.indexOf(element);
  // Hit testing knows nothing outside the window, nor of what ignores the pointer.
  const [its, ours] = [branchOf(layer, element), branchOf(element, layer)];
  if (!its.length || ours.some(isOnTopLayer)) return false;
  return levelOf(its) === levelOf(ours) ? inPageOrder([layer, element])[1] === layer : levelOf(its) > levelOf(ours);
}

function isPopup(panel: Element, element: Element): boolean {
  const saysSo = (each: Element) =>
    each.matches(POPUP_ROLES) || POPUP_NAMES.test(`${attributeOf(each, "class")} ${each.id}`);
  const isOpened = (each: Element) =>
    each.id && queryAll("[aria-expanded=true]").some((opener) => referencedBy(opener, "aria-controls").includes(each));
  const floatsWithControls =
    styleOf(panel).boxShadow !== "none" &&
    boxOf(panel).width < windowWidth() * DIMMED_SHARE &&
    panel.querySelector("a, button, input, li");
  return (
    Boolean(floatsWithControls) ||
    branchOf(panel, element).some((each) => saysSo(each) || isOpened(each)) ||
    childElementsOf(panel).some((each) => each.matches(POPUP_ROLES))
  );
}

function dimsWindow(layer: Element): boolean {
  const part = overlapOf(boxOf(layer), viewportBox());
  return (
    alphaOf(layer) < LEAST_OPAQUE &&
    hasArea(part) &&
    (part.right - part.left) * (part.bottom - part.top) >= DIMMED_SHARE * windowWidth() * windowHeight()
  );
}

function isOpaque(layer: Element): boolean {
  const { mixBlendMode, clipPath, maskImage, rotate, transform } = styleOf(layer);
  const isUpright = rotate === "none" && /^(none|matrix\([^,]*, 0, 0,)/.test(transform);
  return (
    alphaOf(layer) >= LEAST_OPAQUE &&
    isUpright &&
    mixBlendMode === "normal" &&
    clipPath === "none" &&
    maskImage === "none"
  );
}

const isFixed = cached((layer: Element) =>
  [layer, parentOf(layer)].some((each) => each && styleOf(each).position === "fixed"),
);

function isUnderDrawnCover(element: Element, box: Box): boolean {
  const path = [element, ...ancestorsOf(element)];
  return path.some((host, depth) => {
    const level = levelOfDrawnCover(host);
    if (level === null || !encloses(boxOf(host), box)) return false;
    const branch = path.slice(0, depth).reverse();
    return level > levelOf(branch) && !branch.some(isOnTopLayer);
  });
}

/** Whether these boxes, which the element draws, all lie under a panel for good. */
export function isUnderPanel(element: Element, boxes: Box[]): boolean {
  const isCovered = (box: Box) =>
    isUnderDrawnCover(element, box) ||
    layers().some(
      (panel) =>
        (encloses(boxOf(panel), box) || isFixed(panel)) &&
        !contains(panel, element) &&
        isOpaque(panel) &&
        staysOver(panel, box, element) &&
        isPaintedOver(panel, element, box) &&
        !isPopup(panel, element),
    );
  const [first] = boxes;
  return (
    first !== undefined &&
    boxes.every(isCovered) &&
    !layers().some((layer) => dimsWindow(layer) && !contains(layer, element) && isPaintedOver(layer, element, first))
  );
}
