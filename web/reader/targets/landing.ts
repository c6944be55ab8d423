// Where on an element a pointer would land, and what would take the press in its place.

import { isWrittenOn } from "../controls/drawn-lists";
import { isField, isKind } from "../controls/kinds";
import { controlOfLabel, labelsOf } from "../controls/labels";
import { isInteractive, roleOf } from "../controls/roles";
import { surfaceOrSelf } from "../controls/surfaces";
import { boxOf, elementAt, hasArea, overlapOf, viewportBox } from "../dom/boxes";
import { isSvg } from "../dom/nodes";
import { inPageOrder } from "../dom/page";
import { allowsScrolling, floats, styleOf } from "../dom/styles";
import { closestOf, contains, pageRoot, parentOf } from "../dom/tree";
import type { Point } from "../protocol";
import { windowHeight, windowWidth } from "../startup/natives";
import { textOf } from "../text/reading";
import { isOpaque } from "../visibility/drawn-covers";
import { isRendered } from "../visibility/painting";
import { boxesOnScreen } from "../visibility/visible";

/** The points that are tried, as shares of a box's width and height, the middle first. */
const SPOTS = [
  [0.5, 0.5],
  [0.25, 0.5],
  [0.75, 0.5],
  [0.08, 0.5],
  [0.92, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
  [0.1, 0.15],
  [0.9, 0.85],
] as const;
const MOST_LINES_TRIED = 3;
/** How much taller than a field, in pixels, something drawn over it can be and still be a part of it. */
const DECORATION_PADDING = 24;
/** The share of the window that a backdrop covers at least, and that a sticky bar covers at most. */
const [BACKDROP_SHARE, TALLEST_BAR_SHARE] = [0.9, 1 / 3];

export function spotsOn(element: Element): Point[] {
  return boxesOnScreen(element)
    .slice(0, MOST_LINES_TRIED)
    .flatMap((box) =>
      SPOTS.map(([across, down]) => ({
        x: box.left + (box.right - box.left) * across,
        y: box.top + (box.bottom - box.top) * down,
      })),
    );
}

export function fillsViewport(element: Element): boolean {
  const part = overlapOf(boxOf(element), viewportBox());
  const isLarge =
    hasArea(part) &&
    (part.right - part.left) * (part.bottom - part.top) >= BACKDROP_SHARE * windowWidth() * windowHeight();
  return isLarge && floats(element);
}

/** Whether a press on `hit` reaches the element: through what it holds, its label, or the drawing that stands for it. */
export function reaches(hit: Element | null, element: Element): boolean {
  if (!hit) return false;
  const surface = surfaceOrSelf(element);
  if ([element, surface, ...labelsOf(element)].some((part) => contains(part, hit)) || hit === controlOfLabel(element))
    return true;
  if (isPartOfTile(element, hit)) return true;
  // A read-only field may be just the text of a list that is drawn around it.
  const isTextOfList = element.matches("input[readonly]:enabled") && styleOf(hit).cursor === "pointer";
  const isPassiveText = (!isInteractive(element) || isTextOfList) && styleOf(surface).pointerEvents === "none";
  // Slotted text is hit as its host, and text that ignores the pointer as the control around it.
  if (contains(hit, surface)) {
    const isPage = hit === pageRoot() || hit === document.documentElement;
    return (
      Boolean(hit.shadowRoot && surface.querySelector("slot")) ||
      (isPassiveText && !isPage && styleOf(hit).pointerEvents !== "none")
    );
  }
  const isNearby = contains(parentOf(parentOf(surface) ?? surface), hit);
  // Words that ignore the pointer may be written on a shape beside them, as in a diagram.
  if (isPassiveText && isNearby && isDrawnUnder(hit, surface)) return true;
  const input =
    !isInteractive(element) &&
    contains(parentOf(surface), hit) &&
    (hit.localName === "input" ? hit : hit.querySelector(":scope > input"));
  if (input && isWrittenOn(input, surface)) return true;
  // A placeholder or a tick mark drawn over a field belongs to it.
  const isDecoration = isField(element) && isNearby && boxOf(hit).height <= boxOf(surface).height + DECORATION_PADDING;
  return isDecoration && !closestOf(hit, (each) => isInteractive(each) && !contains(each, surface));
}

/** A tile's picture and words may lie under its own frame or veil, or under its link, which is stretched over it. */
function isPartOfTile(part: Element, hit: Element): boolean {
  const pointsAt = (each: Element | null) => each !== null && styleOf(each).cursor === "pointer";
  const takesClicks = (each: Element) =>
    isInteractive(each) || each.hasAttribute("onclick") || (pointsAt(each) && !pointsAt(parentOf(each)));
  const [tile, taker] = [closestOf(part, takesClicks), closestOf(hit, takesClicks)];
  const hidesIt = isSvg(hit) || isOpaque(styleOf(hit));
  if (tile === part || isField(part) || !taker || hidesIt || fillsViewport(hit)) return false;
  if (tile) return tile === taker && (!isField(tile) || isKind("tick")(tile));
  const isStretched = ["::before", "::after"].some((side) => getComputedStyle(hit, side).position === "absolute");
  const card = closestOf(hit, (each) => styleOf(each).position !== "static");
  return roleOf(hit) === "link" && isStretched && contains(card, part);
}

function isDrawnUnder(shape: Element, words: Element): boolean {
  return (
    !textOf(shape).trim() &&
    !fillsViewport(shape) &&
    !(Number(styleOf(shape).zIndex) > 0) &&
    inPageOrder([shape, words])[0] === shape
  );
}

/** Has neither when the element is not in the window. */
interface Landing {
  /** Where a press reaches the element. */
  spot?: Point;
  /** What takes the press, when there is no such spot. */
  cover?: Element | null;
}

export function landingOn(element: Element): Landing {
  const surface = surfaceOrSelf(element);
  // A link inside a label, or a button inside a row, would take the press for itself.
  const isInnerControl = (each: Element) =>
    each !== element &&
    each !== surface &&
    each !== controlOfLabel(element) &&
    isInteractive(each) &&
    contains(surface, each);
  let cover: Element | null = null;
  let secondBest: Point | undefined;
  for (const place of isRendered(element) && surface !== element ? [element, surface] : [surface]) {
    for (const spot of spotsOn(place)) {
      const hit = elementAt(spot.x, spot.y);
      if (place !== surface && hit !== element) continue;
      if (!reaches(hit, element)) cover ??= hit;
      else if (closestOf(hit, isInnerControl)) secondBest ??= spot;
      else return { spot };
    }
  }
  return secondBest ? { spot: secondBest } : { cover };
}

/** What covers the element wherever the page is scrolled to. A bar that it has only slid under does not count. */
export function lastingCoverOf(element: Element): Element | null {
  const { cover = null } = landingOn(element);
  const bar = closestOf(cover, (each) => /fixed|sticky/.test(styleOf(each).position));
  if (!bar || contains(bar, element) || boxOf(bar).height > windowHeight() * TALLEST_BAR_SHARE) return cover;
  const isAtTop = boxOf(bar).top < windowHeight() / 2;
  const room = (each: Element) => (isAtTop ? each.scrollTop : each.scrollHeight - each.clientHeight - each.scrollTop);
  const scrolls = (each: Element) => each === document.scrollingElement || allowsScrolling(styleOf(each).overflowY);
  return closestOf(element, (each) => scrolls(each) && room(each) >= boxOf(element).height) ? null : cover;
}
