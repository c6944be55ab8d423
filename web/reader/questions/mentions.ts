// Some lists show a choice elsewhere on the page, as a new row or a line of text, and not in themselves.

import { contains } from "../dom/tree";
import { WHOLE_PAGE } from "../targets/look";
import { placesOfText } from "../targets/text-in-area";

/** In how many places the page shows the words, outside the list's own parts. */
export function mentionsOf(words: string, ownParts: Element[]): number {
  return placesOfText(WHOLE_PAGE, words).filter((place) => !ownParts.some((part) => contains(part, place))).length;
}
