// Finding words on the page.

import { boxOf } from "../dom/boxes";
import { is, isText } from "../dom/nodes";
import { isLargePage, LARGE_AREA, sizeOf } from "../dom/page";
import { childElementsOf, closestOf, innermost } from "../dom/tree";
import type { Wanted } from "../protocol";
import { isListBox, isRendered } from "../visibility/painting";
import { isUnderPanel } from "../visibility/panels";
import { cutTexts, lettersOf, partsOfCut } from "../visibility/visible";
import { excerptsOf, holdersOf, lettersOfText, mayShowLetters } from "./excerpts";
import { drawnText } from "./generated";
import { elementOfPiece, readings } from "./joining";
import type { Piece } from "./pieces";
import { piecesOf } from "./reading";
import { containsText } from "./words";

/** A quick test that is only ever false for an element that cannot show the wanted words. */
export function mayShow(wanted: Wanted): (element: Element) => boolean {
  const letters = typeof wanted === "string" && isLargePage() ? lettersOfText(wanted) : "";
  return (element) => mayShowLetters(element, letters);
}

export function isPieceUnderPanel(piece: Piece): boolean {
  const element = elementOfPiece(piece);
  return isUnderPanel(element, piece.lines.length ? piece.lines.map(lettersOf) : [boxOf(element)]);
}

/** The pieces without those under a panel. The words on either side of one stay apart. */
function uncovered(pieces: Piece[]): Piece[] {
  return pieces.map((piece) => (isPieceUnderPanel(piece) ? { ...piece, text: "\n" } : piece));
}

export function piecesShow(pieces: Piece[], wanted: Wanted): boolean {
  const holds = (some: Piece[], withoutCutLines = false) =>
    readings(some, { withOutput: true, withoutCutLines }).some((text) => containsText(text, wanted));
  if (!holds(pieces)) return false;
  // A shortened title is seen by its start. Words that lie wholly in lines that are cut off are not seen.
  const hidesThem = ({ node }: Piece) =>
    isText(node) &&
    cutTexts().has(node) &&
    partsOfCut(node).some((part, index) => index !== 1 && containsText(part, wanted));
  return holds(uncovered(pieces), pieces.some(hidesThem));
}

/** As `see` reads. */
export function showsText(root: Element, wanted: Wanted): boolean {
  for (const pieces of excerptsOf(root, wanted)) if (piecesShow(pieces, wanted)) return true;
  return false;
}

/**
 * The innermost elements whose whole visible text passes the test, which must imply that it has the wanted letters.
 * With `withOutput`, what a locked field shows counts as its text.
 */
export function elementsWithText(
  roots: Element[],
  wanted: Wanted,
  test: (text: string, element: Element) => boolean,
  { withOutput = false } = {},
): Element[] {
  const letters = typeof wanted === "string" ? lettersOfText(wanted) : "";
  const textsOf = (pieces: Piece[]) =>
    readings(pieces, { withOutput }).filter((text) => text && lettersOfText(text).includes(letters));
  const passes = (element: Element): boolean => {
    const isReadWhole = !letters || !isLargePage() || sizeOf(element) < LARGE_AREA;
    // An excerpt has the words' neighbours, so it is a whole text only where the element's own text is.
    for (const pieces of isReadWhole ? [piecesOf(element)] : excerptsOf(element, wanted))
      if (textsOf(pieces).some((text) => test(text, element))) return true;
    return false;
  };
  const visit = (element: Element): Element[] => {
    if (!mayShowLetters(element, letters) || !isRendered(element)) return [];
    const showsChildren = drawnText(element) === null || (is(element, "select") && isListBox(element));
    const inner = showsChildren ? childElementsOf(element).flatMap(visit) : [];
    return inner.length ? inner : passes(element) ? [element] : [];
  };
  // A slot has no box; the element that shows its text is the one around it.
  return roots.flatMap(visit).map((element) => closestOf(element, (each) => each.localName !== "slot") ?? element);
}

/** The innermost elements whose markup holds the words, whether or not they show. */
export function markupWith(wanted: string): Element[] {
  const letters = lettersOfText(wanted);
  return letters
    ? innermost(
        [...holdersOf(letters)].filter(
          // Styles come last: in a section that the browser skips until it is near, each one costs a layout.
          (each) => sizeOf(each) < LARGE_AREA && lettersOfText(each.textContent).includes(letters) && isRendered(each),
        ),
      )
    : [];
}
