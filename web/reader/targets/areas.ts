// The area that a caption stands for: its row, its card, or the section under its heading.

import { isField, isKind } from "../controls/kinds";
import { CONTROLS, FIELDS, hasRole, headingLevel, HEADINGS, isInteractive, roleOf } from "../controls/roles";
import { type Box, boxOf, onOneLine } from "../dom/boxes";
import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { isUnder } from "../dom/distances";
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
import { isDrawnAsBox } from "./clickable";
import { isIn } from "./look";

const SEMIBOLD = 600;
/** In pixels: how far the edges of a cell and of its header may be apart. */
const COLUMN_SLACK = 8;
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

export function standsOut(caption: Element): boolean {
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

export function holdsMoreThan(area: Element, caption: Element): boolean {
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

/** A card or a panel, as against a wrapper that nobody sees. */
function isOwnBox(element: Element): boolean {
  return AREA_ROLES.test(roleOf(element)) || element.localName === "section" || isDrawnAsBox(element);
}

/** An element and what follows it, up to the next title. That title may lie deep in a wrapper, after more of ours. */
function sectionFrom(first: Element, titles: Element[]): Element[] {
  const holders = withAncestors(titles);
  const upToTitle = (elements: Element[]): Element[] => {
    const end = elements.findIndex((each) => holders.has(each));
    const wrapper = elements[end];
    if (!wrapper) return elements;
    const title = titles.find((each) => contains(wrapper, each)) ?? wrapper;
    const isNextCard =
      wrapper === title || isOwnBox(wrapper) || (looksAlike(wrapper, first) && firstWordsIn(first) !== first);
    const before = isNextCard
      ? []
      : upToTitle(childElementsOf(wrapper)).filter(
          (each) => isUnder(boxOf(title), boxOf(each)) && isUnder(boxOf(each), boxOf(first)),
        );
    return [...elements.slice(0, end), ...before];
  };
  const siblings = childElementsOf(parentOf(first) ?? first);
  return [first, ...upToTitle(siblings.slice(siblings.indexOf(first) + 1))];
}

export function isTitle(element: Element): boolean {
  return headingLevel(element) > 0 || element.matches("legend, caption, summary");
}

export function isColumnHeader(element: Element): boolean {
  return roleOf(element) === "columnheader" || element.matches("thead > tr:first-child > td");
}

/** The cells that stand right under a column's header, in its table. */
export const columnUnder = cached((header: Element): Element[] => {
  const [table, box] = [closestOf(header, (each) => hasRole(each, "table")), boxOf(header)];
  const isInColumn = (cell: Box) =>
    isUnder(cell, box) && Math.abs(cell.left - box.left) + Math.abs(cell.right - box.right) <= COLUMN_SLACK;
  return queryAll("td, th, [role$=cell], [role$=header]").filter(
    (cell) => contains(table, cell) && isInColumn(boxOf(cell)),
  );
});

/** The areas that `in` may mean by a caption: those around it, and at last what it is the title of. */
export function areasNamedBy(caption: Element): Element[][] {
  const areas = [...areasAround(caption)];
  const [last, ...more] = areas.at(-1) ?? [];
  if (!last || more.length) return areas;
  if (isField(caption))
    return areas.filter(
      (area) =>
        !queryAll(FIELDS).some(
          (each) => each !== caption && isIn(area, each) && isKind("text")(each) && isVisible(each),
        ),
    );
  if (holdsMoreThan(last, caption)) {
    const header = closestOf(caption, isColumnHeader);
    return header && columnUnder(header).length ? [...areas, [header, ...columnUnder(header)]] : areas;
  }
  // Words that stand out on a line of their own are a heading, and reach to the next that look like them.
  if (!standsOut(caption) && !closestOf(caption, isTitle)) return areas;
  const titles = queryAll(CSS.escape(caption.localName)).filter(
    (each) => each !== caption && readsAlike(caption, each),
  );
  return [...areas, sectionFrom(cellOf(last), titles)];
}

/** The outermost element that says no more than the caption, such as its cell. */
export function cellOf(caption: Element): Element {
  const isOnlyCaption = (each: Element) => each !== pageRoot() && !holdsMoreThan(each, caption);
  return closestOf(caption, (each) => !isOnlyCaption(parentOf(each) ?? pageRoot())) ?? caption;
}

/**
 * Ever larger areas around a caption, each a list of elements. They end where another caption's area would begin,
 * so that a control missing here is never taken from the row or section next door.
 */
export function* areasAround(caption: Element): Generator<Element[], void, void> {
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
      const section = sectionFrom(inner, peers);
      // A heading that comes last in its wrapper names what follows the wrapper.
      const parent = parentOf(area);
      const isLast = area.lastElementChild === inner && !holdsMoreThan(inner, caption) && !isOwnBox(area);
      return yield isLast && parent && area !== pageRoot() ? [inner, ...sectionFrom(area, peers).slice(1)] : section;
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
