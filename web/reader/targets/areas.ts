// The area that a caption stands for: its row, its card, or the section under its heading.

import { CONTROLS, headingLevel, HEADINGS, isInteractive, roleOf } from "../controls/roles";
import { onOneLine } from "../dom/boxes";
import { isPresent, unique } from "../dom/collections";
import { queryAll } from "../dom/page";
import { styleOf } from "../dom/styles";
import {
  ancestorsOf,
  childElementsOf,
  closestOf,
  contains,
  pageRoot,
  parentOf,
  referencedBy,
  withAncestors,
} from "../dom/tree";
import { firstWordsIn, textOf } from "../text/reading";
import { fold, hasLetter } from "../text/words";
import { isVisible } from "../visibility/visible";

const SEMIBOLD = 600;
/** An area never reaches beyond an element with one of these roles. */
const AREA_ROLES =
  /^(row|listitem|dialog|alertdialog|form|region|article|group|radiogroup|navigation|complementary|tabpanel|table|figure|main)$/;

export function looksAlike(a: Element, b: Element): boolean {
  return a.localName === b.localName && a.classList[0] === b.classList[0];
}

/** Whether `b` is words in the same kind of element and the same type as `a`. */
export function readsAlike(a: Element, b: Element): boolean {
  return (
    looksAlike(a, b) &&
    (["fontSize", "fontWeight", "color"] as const).every((property) => styleOf(a)[property] === styleOf(b)[property]) &&
    hasLetter(textOf(b))
  );
}

function standsOut(caption: Element): boolean {
  return (
    Number(styleOf(caption).fontWeight) >= SEMIBOLD ||
    parseFloat(styleOf(caption).fontSize) > parseFloat(styleOf(pageRoot()).fontSize)
  );
}

/** The words that another element has at the end of the same path of children. */
function counterpartIn(element: Element, [step, ...rest]: Element[]): Element | undefined {
  if (!step) return textOf(element).trim() ? element : undefined;
  return childElementsOf(element)
    .filter((child) => looksAlike(child, step))
    .map((child) => counterpartIn(child, rest))
    .find(isPresent);
}

/** One of several like things, such as a card in a list: a neighbour has words of its own in the caption's place. */
export function isRepeated(area: Element, caption: Element): boolean {
  const chain = [caption, ...ancestorsOf(caption)];
  const path = chain.slice(0, chain.indexOf(area)).reverse();
  const [before, after] = [area.previousElementSibling, area.nextElementSibling];
  return [before, after, before?.previousElementSibling, after?.nextElementSibling].filter(isPresent).some((other) => {
    const counterpart = other.localName === area.localName && counterpartIn(other, path);
    if (!counterpart || (!path.length && firstWordsIn(other) !== other)) return false;
    const [isAlike, isFull] = [looksAlike(other, area), holdsMoreThan(area, caption)];
    if (isAlike && isFull) return true;
    // An area that has lost all but its caption, or is of another make, is told from a mere part of one by its words.
    if (!readsAlike(caption, counterpart) || !holdsMoreThan(other, counterpart)) return false;
    const isTitled = standsOut(caption) && contains(counterpart, firstWordsIn(other));
    return isFull ? isTitled : isAlike && area.classList.length > 0 && (isTitled || !onOneLine(area, other));
  });
}

function holdsMoreThan(area: Element, caption: Element): boolean {
  return (
    fold(textOf(area)) !== fold(textOf(caption)) ||
    queryAll(CONTROLS).some((each) => contains(area, each) && !contains(each, caption) && isInteractive(each))
  );
}

/** The headings at which this one's section ends. */
function peersOf(heading: Element): Element[] {
  return queryAll(HEADINGS).filter(
    (each) => each !== heading && headingLevel(each) <= headingLevel(heading) && isVisible(each),
  );
}

/**
 * Ever larger areas around a caption, each a list of elements. They end where another caption's area would begin,
 * so that a control missing here is never taken from the row or section next door.
 */
export function* areasAround(caption: Element): Generator<Element[]> {
  const tab = closestOf(caption, (each) => roleOf(each) === "tab" && each.hasAttribute("aria-controls"));
  if (tab)
    return yield* [[caption], [tab, ...(tab.ariaSelected === "false" ? [] : referencedBy(tab, "aria-controls"))]];
  const heading = closestOf(caption, headingLevel);
  const peers = heading ? peersOf(heading) : [];
  const holdersOfPeers = withAncestors(peers);
  let inner: Element | null = null;
  for (const area of [caption, ...ancestorsOf(caption)]) {
    if (heading && inner && holdersOfPeers.has(area)) {
      // In one of a set of cards, a heading in the body does not end what the card's header names.
      const isCardHeader =
        inner !== heading &&
        fold(textOf(inner)) === fold(textOf(heading)) &&
        !isRepeated(inner, caption) &&
        isRepeated(area, caption);
      const headsAnotherCard = (peer: Element) =>
        contains(area, peer) && looksAlike(parentOf(peer) ?? peer, parentOf(heading) ?? heading);
      if (isCardHeader && !peers.some(headsAnotherCard)) return yield [area];
      const siblings = childElementsOf(area);
      const following = siblings.slice(siblings.indexOf(inner));
      const end = following.findIndex((sibling) => holdersOfPeers.has(sibling));
      return yield end < 0 ? following : following.slice(0, end);
    }
    yield [area];
    if (area === pageRoot() || AREA_ROLES.test(roleOf(area))) return;
    const isCell = /cell|header/.test(roleOf(area)) || area.localName === "thead";
    if (!isCell && !heading && isRepeated(area, caption)) return;
    inner = area;
  }
}

/** To a person, a line in a list or one of a set of cards is a row too. */
export function linesAround(captions: Element[]): Element[] {
  const lines = captions.map((caption) =>
    closestOf(caption, (each) => roleOf(each) === "listitem" || isRepeated(each, caption)),
  );
  return unique(lines.filter(isPresent)).filter((line) => !closestOf(line, (each) => roleOf(each) === "navigation"));
}
