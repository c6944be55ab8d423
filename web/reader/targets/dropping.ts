// Where a drag ends. On a board, a column is called by its title, and takes things in the space under that.

import { headingLevel, isInteractive, roleOf } from "../controls/roles";
import { boxOf, onOneLine } from "../dom/boxes";
import { closest, isUnder } from "../dom/distances";
import { isHtml } from "../dom/nodes";
import { childElementsOf, closestOf, contains } from "../dom/tree";
import { firstWordsIn } from "../text/reading";
import { isVisible } from "../visibility/visible";
import { areasNamedBy, cellOf, looksAlike, readsAlike } from "./areas";
import { inkOf } from "./beside";
import { lastUsed } from "./last-action";

/** In pixels: a lower block under a title is a rule or a subtitle, not room for cards. */
const LOWEST_DROP_ZONE = 24;

function isColumnTitle(words: Element, column: Element[]): boolean {
  if (closestOf(words, (each) => headingLevel(each) || roleOf(each) === "columnheader")) return true;
  const [root = words] = column;
  const isBesideItsLike = [root.previousElementSibling, root.nextElementSibling].some(
    (other) => other && looksAlike(root, other) && onOneLine(root, other),
  );
  return isBesideItsLike && !closestOf(words, isInteractive);
}

export function dropZoneFor(words: Element): Element {
  const dragged = lastUsed();
  // Another card is dropped on, not under.
  const isAnotherCard = dragged && readsAlike(firstWordsIn(dragged) ?? dragged, firstWordsIn(words) ?? words);
  const column = areasNamedBy(words).at(-1) ?? [];
  if (
    isAnotherCard ||
    !isColumnTitle(words, column) ||
    closestOf(words, (each) => isHtml(each) && each.ondrop && contains(cellOf(words), each))
  )
    return words;
  const blocksUnder = (element: Element): Element[] =>
    contains(element, words) ? childElementsOf(element).flatMap(blocksUnder) : [element];
  const heightOf = (block: Element) => boxOf(block).height;
  const zones = column
    .flatMap(blocksUnder)
    .filter(
      (block) =>
        isVisible(block) &&
        isUnder(boxOf(block), inkOf(words)) &&
        (heightOf(block) >= LOWEST_DROP_ZONE || /^(list|listbox)$/.test(roleOf(block))) &&
        !isInteractive(block),
    );
  const [zone] = closest(zones, (block) => -heightOf(block));
  // A cell is as tall as its row, and often much taller than the list in it.
  const inner =
    zone && /cell$/.test(roleOf(zone))
      ? closest(childElementsOf(zone).filter(isVisible), (block) => -heightOf(block))[0]
      : undefined;
  return inner ?? zone ?? words;
}
