// right_of, left_of, above, below and near: where a target stands to another.

import { isField, isMixedGroup } from "../controls/kinds";
import { controlOfLabel } from "../controls/labels";
import { CONTROLS, isInteractive, roleOf } from "../controls/roles";
import { surfaceOrSelf } from "../controls/surfaces";
import { type Box, boxOf, hasArea, sharesLine } from "../dom/boxes";
import { unique } from "../dom/collections";
import { boxAround, closest, gapBetween, isRightOf, isUnder, sharesColumn } from "../dom/distances";
import { isText } from "../dom/nodes";
import { isInline } from "../dom/styles";
import { childrenOf, closestOf, contains, parentOf } from "../dom/tree";
import type { Place } from "../protocol";
import { textOf } from "../text/reading";
import { sameWords } from "../text/words";
import { isTextVisible, shownLinesOf } from "../visibility/visible";
import { cellOf, isRepeated } from "./areas";
import { backdropOver } from "./backdrops";
import { inkOf, placeOf } from "./beside";
import { byText } from "./candidates";
import type { Anchor, Area, Places } from "./look";
import { placesOfText } from "./text-in-area";

/** In pixels: how far `near` reaches, and how much nearer one thing must be than the next to be the nearest. */
const [NEAR, CLEARLY_NEARER] = [100, 4];

type Side = Place["side"];

export function anchorAt(element: Element): Anchor {
  if (element.localName === "option" && hasArea(boxOf(element))) return { element, box: boxOf(element) };
  const control = closestOf(element, (each) => roleOf(each) === "button" || (isField(each) && !isMixedGroup(each)));
  // A section's header may be one large button, with controls of its own beside its words.
  const isHeader = control && !isField(control) && [...control.querySelectorAll(CONTROLS)].some(isInteractive);
  return control && !isHeader ? { element: control, box: placeOf(control) } : { element, box: inkOf(element) };
}

/** Where the page shows just these words, also as bare text between other things. */
export function anchorsOfWords(words: string, area: Area): Anchor[] {
  const isFree = ({ element }: Anchor) => !backdropOver(element);
  const whole = unique([...byText(words, area)].flat());
  const bareIn = (element: Element): Anchor[] =>
    childrenOf(element)
      .filter(isText)
      .filter((node) => isTextVisible(node) && sameWords(node.data, words))
      .map((node) => ({ element, box: boxAround(shownLinesOf(node)) }));
  // An element's words may stand between controls, which are then no part of the anchor.
  const ofWhole = (element: Element) =>
    anchorAt(element).element === element && !isInteractive(element) && bareIn(element).length
      ? bareIn(element)
      : [anchorAt(element)];
  const others = placesOfText(area, words).filter((element) => !whole.includes(element));
  return [...whole.flatMap(ofWhole), ...others.flatMap(bareIn)].filter(isFree);
}

/** In a tall row, the things of one line need not be level with each other. */
function isOnLineOf({ element, box }: Anchor, place: Box): boolean {
  const row = closestOf(element, (each) => /^(row|listitem)$/.test(roleOf(each)) || isRepeated(each, element));
  return (
    sharesLine(box, place) ||
    (row !== null && !isInline(row) && sharesLine(boxOf(row), place) && sharesColumn(boxOf(row), place))
  );
}

function isInColumnOf({ element }: Anchor, place: Box): boolean {
  const cell = cellOf(surfaceOrSelf(element));
  // A tick box and its label stand in one column, however short the label.
  const [control, outer] = [controlOfLabel(cell), parentOf(cell)];
  const isPair = control && outer && contains(outer, control) && sameWords(textOf(outer), textOf(cell));
  return sharesColumn(boxOf(isPair ? outer : cell), place);
}

const LIES: Record<Side, (place: Box, anchor: Anchor) => boolean> = {
  right_of: (place, anchor) => isRightOf(place, anchor.box) && isOnLineOf(anchor, place),
  left_of: (place, anchor) => isRightOf(anchor.box, place) && isOnLineOf(anchor, place),
  below: (place, anchor) => isUnder(place, anchor.box) && isInColumnOf(anchor, place),
  above: (place, anchor) => isUnder(anchor.box, place) && isInColumnOf(anchor, place),
  near: (place, anchor) => gapBetween(place, anchor.box) <= NEAR,
};

function liesBy(element: Element, side: Side, anchor: Anchor): boolean {
  return !contains(element, anchor.element) && LIES[side](placeOf(element), anchor);
}

export function liesAt(places: Places, element: Element): boolean {
  return places.every(({ side, anchors }) => anchors.some((anchor) => liesBy(element, side, anchor)));
}

/** The nearest to each anchor. So words that stand in two places, each with its own button, leave two. */
export function nearestAt(places: Places, elements: Element[]): Element[] {
  let left = elements;
  for (const { side, anchors } of places) {
    const nearest = anchors.flatMap((anchor) => {
      const lying = left.filter((each) => liesBy(each, side, anchor));
      const level = lying.filter((each) => sharesLine(placeOf(each), anchor.box));
      return closest(level.length ? level : lying, (each) => gapBetween(placeOf(each), anchor.box), CLEARLY_NEARER);
    });
    left = left.filter((each) => nearest.includes(each));
  }
  return left;
}
