// Reading only the parts of a page where some words can be. Pages of every size are searched this way.
//
// Visible text is some of the page's raw pieces, each whole and in order. So words can begin only in a piece that
// holds all their letters, or ends in the first of them. Every other piece is skipped without asking how it is drawn.

import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { isElement, isText } from "../dom/nodes";
import { parentOf, withAncestors } from "../dom/tree";
import type { Wanted } from "../protocol";
import { isRendered } from "../visibility/painting";
import { markerOf } from "./counters";
import { drawnText, fieldOutput, generatedAt, mayGenerateText } from "./generated";
import { type Piece, PieceCollector, walk } from "./pieces";
import { piecesOf } from "./reading";
import { fold } from "./words";

/** One call of a walk. An element has two, unless it draws its own content. */
interface Token {
  node: Element | Text;
  isEnd?: boolean;
}

/** The page as one list, made without looking at any style, and each element's stretch of it. */
const pageTokens = cached(() => {
  const tokens: Token[] = [];
  const stretches = new Map<Element, { from: number; to: number }>();
  walk(document.documentElement, {
    enter(node) {
      stretches.set(node, { from: tokens.length, to: tokens.push({ node }) });
      return drawnText(node) === null;
    },
    text: (node) => tokens.push({ node }),
    leave(node) {
      const stretch = stretches.get(node);
      if (stretch) stretch.to = tokens.push({ node, isEnd: true });
    },
  });
  return { tokens, stretches };
});

/** What is left of a text under every way of comparing it: letters and digits, without case or accents. */
export function lettersOfText(text: string): string {
  // eslint-disable-next-line no-control-regex -- most text is ASCII, which needs none of the slow folding
  return /^[\x00-\x7f]*$/.test(text)
    ? text.toLowerCase().replace(/[^a-z0-9]+/g, "")
    : fold(text.normalize("NFD").replace(/\p{M}/gu, ""))
        .normalize("NFD")
        .replace(/[^\p{L}\p{N}]/gu, "");
}

function canBeginIn(own: string, letters: string): boolean {
  if (!own) return false;
  if (own.includes(letters)) return true;
  for (
    let at = own.indexOf(letters.charAt(0), own.length - letters.length);
    at >= 0;
    at = own.indexOf(letters.charAt(0), at + 1)
  ) {
    if (letters.startsWith(own.slice(at))) return true;
  }
  return false;
}

/** The letters of each text in the markup, with the index of its token. */
const markupLetters = cached(() => {
  const found: { index: number; own: string }[] = [];
  const add = (index: number, text: string) => text.trim() && found.push({ index, own: lettersOfText(text) });
  pageTokens().tokens.forEach(({ node, isEnd }, index) => {
    const text = isEnd ? null : isText(node) ? node.data : drawnText(node);
    if (text !== null) add(index, text);
    if (text !== null && isElement(node)) add(index, fieldOutput(node));
  });
  return found;
});

/** Those that hold all the letters come first, since words are seldom split. */
const startsInMarkup = cached((letters: string): number[] => {
  const starts = markupLetters().filter(({ own }) => canBeginIn(own, letters));
  return unique([...starts.filter(({ own }) => own.includes(letters)), ...starts].map(({ index }) => index));
});

const startsInStyles = cached((letters: string): number[] =>
  mayGenerateText().flatMap((element) => {
    const stretch = pageTokens().stretches.get(element);
    if (!stretch || !isRendered(element)) return [];
    const begins = (text = "") => text !== "" && canBeginIn(lettersOfText(text), letters);
    const isBefore = begins(markerOf(element)) || begins(generatedAt(element, "::before")?.text);
    return [
      ...(isBefore ? [stretch.from] : []),
      ...(begins(generatedAt(element, "::after")?.text) ? [stretch.to - 1] : []),
    ];
  }),
);

/** The elements in which these letters can begin. */
export const holdersOf = cached((letters: string): Set<Element> => {
  const nodes = [...startsInMarkup(letters), ...startsInStyles(letters)]
    .map((index) => pageTokens().tokens[index]?.node)
    .filter(isPresent);
  return withAncestors(nodes.map((node) => (isElement(node) ? node : parentOf(node))));
});

/** False only for an element that cannot show the letters. */
export function mayShowLetters(element: Element, letters: string): boolean {
  return !letters || holdersOf(letters).has(element) || !pageTokens().stretches.has(element);
}

/** Hands a token to the collector, and gives the index of the next one that is not hidden inside it. */
function feed(collector: PieceCollector, index: number): number {
  const { tokens, stretches } = pageTokens();
  const { node, isEnd } = tokens[index] as Token;
  if (isText(node)) collector.text(node);
  else if (isEnd) collector.leave(node);
  else if (!collector.enter(node)) return stretches.get(node)?.to ?? index + 1;
  return index + 1;
}

function piecesAt(index: number): Piece[] {
  const collector = new PieceCollector();
  feed(collector, index);
  return collector.pieces;
}

/** Only these are in every reading, so only these count towards the length of an excerpt. */
function countLetters(pieces: Piece[]): number {
  return pieces.reduce((sum, piece) => sum + (piece.kind === "words" ? lettersOfText(piece.text).length : 0), 0);
}

/**
 * The pieces from the last visible words before a start until past where the wanted ones would end. Whether they begin
 * and end at a word's edge is decided by these neighbours, just as in the whole text.
 */
function excerptAt(start: number, length: number, { from, to }: { from: number; to: number }): Piece[] {
  let first = start;
  while (first > from && !countLetters(piecesAt(--first)));
  const collector = new PieceCollector();
  let index = first;
  while (index <= start) index = feed(collector, index);
  for (let left = length; index < to && left > 0;) {
    const before = collector.pieces.length;
    index = feed(collector, index);
    left -= countLetters(collector.pieces.slice(before));
  }
  return withClosedEnds(collector.pieces, first > from, index < to);
}

/** A letter that nobody writes. Where an excerpt is cut from longer text, it keeps the cut from passing for a word's edge. */
const CUT_MARK = "\ua66e";

function withClosedEnds(pieces: Piece[], isCutBefore: boolean, isCutAfter: boolean): Piece[] {
  const counts = (piece: Piece) => countLetters([piece]) > 0;
  const kept = pieces.slice(
    isCutBefore ? pieces.findIndex(counts) : 0,
    isCutAfter ? pieces.findLastIndex(counts) + 1 : undefined,
  );
  return kept.map((piece, index) => {
    let { text } = piece;
    if (isCutBefore && index === 0) text = text.replace(/^[^\p{L}\p{N}]*/u, CUT_MARK);
    if (isCutAfter && index === kept.length - 1) text = text.replace(/(?<=[\p{L}\p{N}])[^\p{L}\p{N}]*$/u, CUT_MARK);
    return { ...piece, text };
  });
}

/** Every part of the root that may show the wanted text. Words with no letters, and patterns, need all of it. */
export function* excerptsOf(root: Element, wanted: Wanted): Generator<Piece[], void, void> {
  const letters = typeof wanted === "string" ? lettersOfText(wanted) : "";
  const stretch = letters ? pageTokens().stretches.get(root) : undefined;
  if (!stretch) return yield piecesOf(root);
  // Generated text is costly to find, and most words are found before it is needed.
  for (const startsOf of [startsInMarkup, startsInStyles]) {
    for (const start of startsOf(letters)) {
      if (start >= stretch.from && start < stretch.to && piecesAt(start).length)
        yield excerptAt(start, letters.length, stretch);
    }
  }
}
