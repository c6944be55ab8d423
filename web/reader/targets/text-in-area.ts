// Whether an area shows some words, as `see` and `not_see` mean it.

import { queryAll } from "../dom/page";
import { pageRoot } from "../dom/tree";
import type { Wanted } from "../protocol";
import { anchored } from "../text/patterns";
import { firstWordsIn, readText, textOf } from "../text/reading";
import { elementsWithText, showsText } from "../text/searching";
import { containsText, fitsPattern, normal } from "../text/words";
import { isVisible } from "../visibility/visible";
import { type Area, rootsOf } from "./look";

function exactTextIn(area: Area, wanted: Wanted): Element[] {
  const same = (text: string) =>
    typeof wanted === "string" ? normal(text) === normal(wanted) : fitsPattern(text, anchored(wanted));
  return elementsWithText(
    rootsOf(area),
    wanted,
    (text, element) => same(text) || same(readText(element, { asStyled: true })),
  );
}

export function areaShows(area: Area, wanted: Wanted, exact = false): boolean {
  if (exact) return exactTextIn(area, wanted).length > 0;
  const roots = rootsOf(area);
  return roots.length === 1
    ? roots.some((root) => showsText(root, wanted))
    : containsText(roots.map(textOf).join("\n"), wanted);
}

/** The innermost elements that show the words. */
export function placesOfText(area: Area, wanted: Wanted, exact = false): Element[] {
  return exact
    ? exactTextIn(area, wanted)
    : elementsWithText(rootsOf(area), wanted, (text) => containsText(text, wanted));
}

/** Nothing is absent from a page that shows nothing at all. */
export function isBlank(): boolean {
  return (
    !queryAll("img, svg, canvas, video, iframe, input, button, select, textarea").some(isVisible) &&
    !firstWordsIn(pageRoot())
  );
}
