// The one answer to "what does it say?": the words that a person reads in an element.

import { cached } from "../dom/cache";
import { isPresent } from "../dom/collections";
import { isEditable, isElement } from "../dom/nodes";
import { isLargePage, LARGE_AREA, sizeOf } from "../dom/page";
import { childElementsOf, childrenOf } from "../dom/tree";
import { isTextVisible } from "../visibility/visible";
import { joined, type JoiningOptions, readings } from "./joining";
import { type CollectingOptions, piecesIn } from "./pieces";
import { tidy } from "./words";

/** Visible text, a line for each block. */
export function readText(root: Element, options: CollectingOptions & JoiningOptions = {}): string {
  return joined(piecesIn(root, options), options);
}

export const piecesOf = cached((element: Element) => piecesIn(element));

export const textOf = cached((element: Element) => joined(piecesOf(element)));

/** Its text, and then that text with what else a person sees there: signs, counters, capitals and locked fields. */
export function readingsOf(element: Element): string[] {
  return readings(piecesOf(element), { withOutput: true });
}

/** For quoting in a report, so never what was typed into rich text. */
export function quotableText(element: Element, limit = 2000): string {
  if (isEditable(element)) return "";
  let text = "";
  const visit = (part: Element): void => {
    if (text.length > limit) return;
    if (isLargePage() && sizeOf(part) > LARGE_AREA) childElementsOf(part).forEach(visit);
    else text += `${readText(part, { skip: isEditable, withoutCutLines: true }).slice(0, 2 * limit)}\n`;
  };
  visit(element);
  return text.split("\n").map(tidy).filter(isPresent).join("\n").slice(0, limit);
}

/** The element whose own text comes first in this one. */
export function firstWordsIn(element: Element): Element | null {
  for (const child of childrenOf(element)) {
    const found = isElement(child) ? firstWordsIn(child) : isTextVisible(child) ? element : null;
    if (found) return found;
  }
  return null;
}

/** Its text with a line break only where one is drawn, and not where the markup happens to have one. */
export function linesOf(element: Element): string {
  return joined(piecesOf(element).map((piece) => ({ ...piece, text: piece.text.replace(/\s+/g, " ") })));
}
