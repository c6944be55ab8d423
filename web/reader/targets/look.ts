// One attempt to answer a question, and the area that it looks in.

import type { Box } from "../dom/boxes";
import { Miss } from "../dom/miss";
import { contains, pageRoot } from "../dom/tree";
import type { PageTarget, Place, Purpose, Wanted } from "../protocol";

/** The elements that an `in` stands for, or null for the whole page. */
export type Area = Element[] | null;

export const WHOLE_PAGE = null;

export interface Look {
  /** Whether the page has had its time. A weaker rule is tried only then, so that it cannot win a race. */
  isSettled: () => boolean;
  /** False while the page's frames have not been asked for the name itself. */
  mayGuess?: boolean;
  /** The step has a value that no tick box can take. */
  skipsTicks?: boolean;
  /** The rest is noted on the way, for the explanation of a miss. */
  area?: Area;
  /** How many matches there were before `nth` picked one. */
  total?: number;
  /** The index of the `first_of` choice that was used, unless it was the first. */
  choice?: number;
  /** The first match that lay behind a backdrop, and the first that was not visible. */
  behind?: { target: PageTarget; element: Element };
  hidden?: { target: PageTarget; element: Element };
}

/** One target, sought in one area. */
export interface Search {
  target: PageTarget;
  /** The target's text, or "" when it has none. */
  words: Wanted;
  purpose: Purpose;
  area: Area;
  places: Places;
  look: Look;
}

/** What a place is measured from. */
export interface Anchor {
  element: Element;
  /** Its words alone, where the element is wider than they. */
  box: Box;
}

/** For each of a target's places: its side, and everything that its other target means. */
export type Places = { side: Place["side"]; anchors: Anchor[] }[];

/** A look at a page that is taken to have settled, for questions that do not wait. */
export function settledLook(): Look {
  return { isSettled: () => true };
}

export function requireSettled(look: Look, target?: PageTarget): void {
  if (!look.isSettled()) throw new Miss("unsettled", { target });
}

export function isIn(area: Area, element: Element): boolean {
  return area === WHOLE_PAGE || area.some((root) => contains(root, element));
}

export function rootsOf(area: Area): Element[] {
  return area ?? [pageRoot()];
}
