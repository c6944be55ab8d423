// The one answer to "can a person see this?": painted, not clipped away, and reachable by scrolling.

import { type Box, boxDrawnBy, boxOf, contentsOf, hasArea, overlapOf, textBoxesOf, viewportBox } from "../dom/boxes";
import { cached } from "../dom/cache";
import { is, isElement, isText } from "../dom/nodes";
import { styleOf } from "../dom/styles";
import { childrenOf, parentOf } from "../dom/tree";
import { canBeReached, clipsOverflow, containerOf } from "./clipping";
import { hasInk, isHiddenByStyle, isPainted, isRendered, isTransparent } from "./painting";

export const isVisible = cached((element: Element): boolean => {
  if (!isRendered(element) || isTransparent(element)) return false;
  const box = boxOf(element);
  if (isPainted(element) && hasArea(box) && canBeReached(box, element)) return true;
  // A box with no size of its own is seen through what it holds.
  if (hasArea(box) || styleOf(element).overflow !== "visible") return false;
  return childrenOf(element).some((child) => (isElement(child) ? isVisible(child) : isTextVisible(child)));
});

/** Whether the node is text with letters that are painted, wherever they lie. */
export function isTextPainted(node: Node): boolean {
  const parent = parentOf(node);
  if (!isText(node) || !parent || !node.data.trim() || !isPainted(parent) || !hasInk(parent)) return false;
  return styleOf(parent).contentVisibility !== "hidden" && !(is(parent, "details") && !parent.open);
}

export function isTextVisible(node: Node): boolean {
  return isText(node) && isTextPainted(node) && shownLinesOf(node).length > 0;
}

/** A line's box is taller than its letters, and the first line that is cut off may still peep in by that much. */
export function lettersOf({ left, right, top, bottom, height }: DOMRect): Box {
  return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
}

export const shownLinesOf = cached((node: Text): DOMRect[] => {
  const parent = parentOf(node);
  if (!parent) return [];
  const lines = textBoxesOf(node).filter(hasArea);
  const shown = lines.filter((line) => canBeReached(lines.length > 1 ? lettersOf(line) : line, parent));
  if (shown.length && shown.length < lines.length && styleOf(parent).writingMode === "horizontal-tb")
    cutTexts().add(node);
  return shown;
});

/** Of the texts looked at so far, those with some lines cut off, as under a "Read more". */
export const cutTexts = cached(() => new Set<Text>());

export function partsOfCut(node: Text): [before: string, shown: string, after: string] {
  const lines = shownLinesOf(node);
  const firstOffsetBelow = (y = 0): number => {
    let [low, high] = [0, node.data.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const rest = contentsOf(node);
      rest.setStart(node, middle);
      const next = [...rest.getClientRects()].find(hasArea);
      [low, high] = !next || next.top + next.height / 2 > y ? [low, middle] : [middle + 1, high];
    }
    return low;
  };
  const [from, to] = [firstOffsetBelow(lines[0]?.top), firstOffsetBelow(lines.at(-1)?.bottom)];
  return [node.data.slice(0, from), node.data.slice(from, to), node.data.slice(to)];
}

/** For something that is not visible, the reason as a message gives it. */
export function whyHidden(element: Element): string {
  if (isHiddenByStyle(element)) return "hidden";
  return isTransparent(element) || !hasInk(element) ? "transparent" : "cut off or outside the page";
}

/** The part of an element that is in the window now, a box for each of its lines. */
export function boxesOnScreen(element: Element): Box[] {
  let boxes: Box[] = [...element.getClientRects()].filter(hasArea);
  if (!boxes.length && boxDrawnBy(element)) boxes = [boxOf(element)];
  if (!boxes.length) {
    return childrenOf(element).flatMap((child) =>
      isElement(child) ? boxesOnScreen(child) : isText(child) && isTextVisible(child) ? textBoxesOf(child) : [],
    );
  }
  for (let at = containerOf(element); at; at = containerOf(at)) {
    const frame = clipsOverflow(at) && boxOf(at);
    if (frame) boxes = boxes.map((box) => overlapOf(box, frame));
  }
  return boxes.map((box) => overlapOf(box, viewportBox())).filter(hasArea);
}
