// Whether an area shows some words, as `see` and `not_see` mean it.

import { queryAll } from "../dom/page";
import { pageRoot } from "../dom/tree";
import type { Wanted } from "../protocol";
import { anchored } from "../text/patterns";
import { firstWordsIn, piecesOf } from "../text/reading";
import { elementsWithText, isPieceUnderPanel, piecesShow, showsText } from "../text/searching";
import { containsText, fitsPattern, normal } from "../text/words";
import { isVisible } from "../visibility/visible";
import { type Area, rootsOf } from "./look";

function seenElementsWithText(area: Area, wanted: Wanted, test: (text: string) => boolean): Element[] {
  return elementsWithText(rootsOf(area), wanted, test, { withOutput: true }).filter(
    (element) => !piecesOf(element).every(isPieceUnderPanel),
  );
}

function exactTextIn(area: Area, wanted: Wanted): Element[] {
  const same = (text: string) =>
    typeof wanted === "string" ? normal(text) === normal(wanted) : fitsPattern(text, anchored(wanted));
  return seenElementsWithText(area, wanted, same);
}

export function areaShows(area: Area, wanted: Wanted, exact = false): boolean {
  if (exact) return exactTextIn(area, wanted).length > 0;
  const roots = rootsOf(area);
  return roots.length === 1
    ? roots.some((root) => showsText(root, wanted))
    : piecesShow(roots.flatMap(piecesOf), wanted);
}

/** The innermost elements that show the words. */
export function placesOfText(area: Area, wanted: Wanted, exact = false): Element[] {
  return exact ? exactTextIn(area, wanted) : seenElementsWithText(area, wanted, (text) => containsText(text, wanted));
}

/** Nothing is absent from a page that shows nothing at all. */
export function isBlank(): boolean {
  return (
    !queryAll("img, svg, canvas, video, iframe, input, button, select, textarea").some(isVisible) &&
    !firstWordsIn(pageRoot())
  );
}
