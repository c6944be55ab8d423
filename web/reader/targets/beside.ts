// What stands beside or under a caption on the screen, however the markup nests.

import { controlKindOf, isField, isKind } from "../controls/kinds";
import { labelsOf } from "../controls/labels";
import { CONTROLS, FIELDS, roleOf } from "../controls/roles";
import { standInFor, surfaceOf, surfaceOrSelf } from "../controls/surfaces";
import { type Box, boxOf, hasArea, overlapOf, sharesLine } from "../dom/boxes";
import { boxAround, closest, gapBetween, isRightOf, isUnder, sharesColumn } from "../dom/distances";
import { isElement, isText } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { isInline } from "../dom/styles";
import { childrenOf, closestOf, contains, pageRoot } from "../dom/tree";
import { labelText, placeholderOf } from "../names/names";
import { textOf } from "../text/reading";
import { hasLetter, hasLetterOrDigit, sameWords, tidy } from "../text/words";
import { isTextVisible, isVisible, shownLinesOf } from "../visibility/visible";
import { cellOf } from "./areas";

/** In pixels: how far under its caption a field may be, and how far apart two controls that belong together. */
const [LONGEST_DROP, WIDEST_JOIN] = [48, 24];

function textNodesIn(element: Element): Text[] {
  return childrenOf(element).flatMap((child) =>
    isElement(child) ? textNodesIn(child) : isText(child) && isTextVisible(child) ? [child] : [],
  );
}

/** Where its words are. A block is often much wider than they. */
export function inkOf(element: Element): Box {
  const lines = isField(element) ? [] : textNodesIn(element).flatMap(shownLinesOf);
  return lines.length ? boxAround(lines) : placeOf(element);
}

export function placeOf(control: Element): Box {
  return boxOf(surfaceOrSelf(control));
}

/** Whether other words or another field stand in the way from one to the other. */
function isInterrupted(from: Element, to: Element): boolean {
  const [a, b] = [inkOf(from), placeOf(to)];
  const shared = overlapOf(a, b);
  const way = sharesLine(a, b)
    ? { ...shared, left: shared.right, right: shared.left }
    : { left: b.left, right: b.right, top: shared.bottom, bottom: shared.top };
  const holder = closestOf(from, (each) => contains(each, to)) ?? pageRoot();
  const isOther = (node: Node) => !contains(from, node) && !contains(surfaceOrSelf(to), node);
  const words = textNodesIn(holder)
    .filter((node) => hasLetter(node.data) && isOther(node))
    .flatMap(shownLinesOf);
  const fields = queryAll(FIELDS)
    .filter((each) => contains(holder, each) && isOther(each) && isVisible(each))
    .map(boxOf);
  return [...words, ...fields].some((box) => hasArea(overlapOf(box, way)));
}

/** Whether a person could take the control for the caption's: it is on its line or in its column. */
export function isInLineWith(caption: Element, control: Element): boolean {
  const place = placeOf(control);
  return sharesLine(inkOf(caption), place) || sharesColumn(boxOf(cellOf(caption)), place);
}

/** The control right after the caption on its line, or else right under it. */
export function controlBeside(caption: Element, controls: Element[]): Element | undefined {
  const [ink, cell] = [inkOf(caption), boxOf(cellOf(caption))];
  const after = controls.filter((each) => sharesLine(ink, placeOf(each)) && isRightOf(placeOf(each), ink));
  const under = controls.filter(
    (each) =>
      isUnder(placeOf(each), ink) &&
      sharesColumn(cell, placeOf(each)) &&
      placeOf(each).top - ink.bottom <= LONGEST_DROP,
  );
  const found = [after, under]
    .flatMap((group) => closest(group, (each) => gapBetween(ink, placeOf(each))).slice(0, 1))
    .filter((each) => !isInterrupted(caption, each));
  // With one on each side, the one on the line is the caption's only if it is not far off, in the next column.
  return found.find((each) => gapBetween(cell, placeOf(each)) <= LONGEST_DROP) ?? found[0];
}

/** The fields that touch it: a button's own field, or the one that a line of help stands under. */
export function fieldsJoinedTo(words: Element, fields: Element[]): Element[] {
  const button = closestOf(words, (each) => roleOf(each) === "button");
  const box = button ? boxOf(button) : inkOf(words);
  const isPlaced = (place: Box) => (button ? sharesLine(box, place) : isUnder(box, place) && sharesColumn(box, place));
  return fields.filter((each) => isPlaced(placeOf(each)) && gapBetween(box, placeOf(each)) <= WIDEST_JOIN);
}

/** A placeholder that only shows a format, an example or what an empty field means does not name its field. */
const EXAMPLE = /^(|all|any|none|value|optional)$|\d|e\.g|[/@]|yy/i;

/** A form in two columns may set a tick box's field far from its words. */
function isOnlyOtherInRow(tick: Element, field: Element): boolean {
  if (!isKind("tick")(tick) || !sharesLine(placeOf(tick), placeOf(field))) return false;
  const row = closestOf(tick, (each) => contains(each, field));
  const [label] = labelsOf(tick);
  return row?.querySelectorAll(FIELDS).length === 2 && label !== undefined && tidy(textOf(row)) === tidy(textOf(label));
}

/** A narrow panel puts a filter's value under its list of comparisons, in a box of their own. */
function areOnlyPair(list: Element, field: Element): boolean {
  const box = closestOf(list, (each) => contains(each, field));
  return box?.querySelectorAll(FIELDS).length === 2 && !box.matches("form, body") && !isInterrupted(list, field);
}

/** The field that follows this one with no name of its own, so that one caption serves both. */
export function companionOf(field: Element): Element | null {
  const start = boxAround([
    placeOf(field),
    ...labelsOf(field)
      .filter((label) => isKind("tick")(field) && isVisible(label))
      .map(inkOf),
  ]);
  // Under a tick box stands what it turns on, and under a filter box the open list that it narrows.
  const mayBeUnder = (each: Element) =>
    isKind("tick")(field) || (isKind("text")(field) ? roleOf(each) === "listbox" : areOnlyPair(field, each));
  const follows = (each: Element, place = placeOf(each)) =>
    sharesLine(start, place) ? isRightOf(place, start) : mayBeUnder(each) && isUnder(place, start);
  const near = queryAll(CONTROLS).filter(
    (each) =>
      isKind("text", "picker", "select", "list")(each) &&
      !contains(surfaceOrSelf(field), each) &&
      surfaceOf(each) &&
      follows(each) &&
      (gapBetween(start, placeOf(each)) <= WIDEST_JOIN || isOnlyOtherInRow(field, each)),
  );
  const nearest = closest(near, (each) => gapBetween(start, placeOf(each)));
  // Of a drawn list and the real one behind it, the real one knows the options.
  const next = nearest.find(standInFor) ?? nearest[0];
  if (!next || !EXAMPLE.test(placeholderOf(next))) return null;
  const hasOwnLabel = labelsOf(next).some(
    (label) =>
      !contains(label, field) &&
      isVisible(label) &&
      hasLetter(labelText(label)) &&
      !labelsOf(field).includes(label) &&
      sharesLine(inkOf(label), placeOf(next)),
  );
  return hasOwnLabel || looseWordsBeside(next).trim().endsWith(":") ? null : next;
}

/** The list with no label that is joined to the front of a field, as a phone number's kind is. */
export function listBefore(field: Element): Element | null {
  const place = placeOf(field);
  const isJoined = (box: Box) =>
    sharesLine(box, place) && isRightOf(place, box) && gapBetween(box, place) <= WIDEST_JOIN;
  return (
    queryAll("select").find((each) => surfaceOf(each) && isJoined(placeOf(each)) && !labelsOf(each).some(isVisible)) ??
    null
  );
}

/** Whether the words are directly in this element, and well away from any others that it holds. */
export function holdsApart(holder: Element, words: string): boolean {
  const texts = textNodesIn(holder);
  const own = texts.find((node) => node.parentNode === holder && sameWords(node.data, words));
  const box = own && boxAround(shownLinesOf(own));
  // A number before the words only counts the lines. One after them may be a part of the name.
  const at = own ? texts.indexOf(own) : 0;
  const others = texts
    .filter((node, index) => (index < at ? hasLetter(node.data) : index > at && hasLetterOrDigit(node.data)))
    .flatMap(shownLinesOf);
  return box !== undefined && others.length > 0 && others.every((line) => gapBetween(box, line) > WIDEST_JOIN);
}

/** Bare words with no element of their own: after a tick box, and before any other field. */
export function looseWordsBeside(control: Element): string {
  const stepFrom = (node: Node) => (controlKindOf(control) === "tick" ? node.nextSibling : node.previousSibling);
  let node = stepFrom(control);
  while (node && (isElement(node) ? node.localName === "br" : !node.textContent?.trim())) node = stepFrom(node);
  return node && isText(node) && isTextVisible(node) ? node.data : "";
}

/** All the words that run on beside a control, up to the next one or the line's end: a label and what follows it. */
export function phraseBeside(control: Element): string {
  const isTick = controlKindOf(control) === "tick";
  const start = closestOf(control, (each) => each.localName === "label") ?? control;
  const pieces = start === control ? [] : [labelText(start)];
  for (let node: Node | null = start; (node = isTick ? node.nextSibling : node.previousSibling);) {
    if (isElement(node) && (!isInline(node) || node.localName === "br" || isField(node) || node.querySelector(FIELDS)))
      break;
    pieces.push(isElement(node) ? textOf(node) : isTextVisible(node) ? (node.textContent ?? "") : "");
  }
  return tidy((isTick ? pieces : pieces.reverse()).join(" "));
}
