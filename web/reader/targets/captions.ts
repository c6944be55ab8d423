// Plain words that stand for the control beside or after them.

import { codeEditorOf } from "../controls/code-editors";
import { isWrittenOn } from "../controls/drawn-lists";
import { controlKindOf, isKind, isMixedGroup, radiosOf } from "../controls/kinds";
import { controlOfLabel, labellingElements, labelsOf } from "../controls/labels";
import { CONTROLS, headingLevel, isInteractive, roleOf } from "../controls/roles";
import { surfaceOrSelf } from "../controls/surfaces";
import { type Box, boxOf, hasArea, onOneLine, overlapOf } from "../dom/boxes";
import { isPresent } from "../dom/collections";
import { isUnder, sharesColumn } from "../dom/distances";
import { inPageOrder, queryAll } from "../dom/page";
import { closestOf, contains } from "../dom/tree";
import { accessibleName } from "../names/accessible-name";
import { isIcon, labelText, namesOf } from "../names/names";
import type { Purpose } from "../protocol";
import { firstWordsIn, textOf } from "../text/reading";
import { hasLetter, hasLetterOrDigit, sameWords, tidy } from "../text/words";
import { isVisible } from "../visibility/visible";
import { areasAround, looksAlike, readsAlike } from "./areas";
import { controlBeside, fieldsJoinedTo, inkOf, isInLineWith, looseWordsBeside, placeOf } from "./beside";
import { isIn } from "./look";
import { isShown } from "./purposes";

/** The control that a caption leads to, unless that one has a caption of its own. */
export function controlsAfter(caption: Element, suits: (element: Element) => boolean, purpose: Purpose): Element[] {
  const isOneControl = (each: Element) => suits(each) && !isMixedGroup(each);
  const around = closestOf(caption, isOneControl);
  if (around) return [around];
  if (purpose !== "select" && closestOf(caption, labelsFramedEditor)) return [];
  const controls = queryAll(CONTROLS).filter(
    (each) => isOneControl(each) && isShown(each, purpose) && !isCompletionHint(each),
  );
  const under = controls.find((control) => isWrittenOn(control, caption) || contains(codeEditorOf(control), caption));
  if (under) return [under];
  // A button is the caption only of the field that it is joined to.
  const joined = closestOf(caption, (each) => roleOf(each) === "button")
    ? fieldsJoinedTo(caption, controls.filter(isKind("text"))).filter((field) => !namesOf(field).length)
    : [];
  if (joined.length === 1) return joined;
  const marked = nextInMarkup(caption, controls, purpose);
  const next = marked && !hasCaptionInTheWay(marked, caption) ? marked : undefined;
  if (next && isInLineWith(caption, next)) return [next];
  // The markup's order is not the screen's. A link or a column's name is too weak a caption to overrule it.
  const beside = closestOf(
    caption,
    (each) => isInteractive(each) || roleOf(each) === "columnheader" || controlOfLabel(each),
  )
    ? undefined
    : controlBeside(caption, controls);
  const isFree =
    beside && controlKindOf(beside) !== "tick" && !belongsToAnother(beside, caption) && isInSamePanel(caption, beside);
  return [isFree ? beside : next].filter(isPresent);
}

/** Such a label leads into the editor's frame, and not to the control after that. */
function labelsFramedEditor(label: Element): boolean {
  const field = controlOfLabel(label);
  if (!field || field.localName !== "textarea" || isVisible(field)) return false;
  return [field.previousElementSibling, field.nextElementSibling].some((box) => box?.querySelector("iframe"));
}

/** A field with suggestions may show the rest of the word in a second field, right under itself. */
function isCompletionHint(field: Element): boolean {
  const next = field.nextElementSibling;
  return (
    field.matches("input[readonly][tabindex='-1'], input:disabled") &&
    next?.localName === "input" &&
    hasArea(overlapOf(boxOf(field), boxOf(next)))
  );
}

/** What is level with a caption, but in a sidebar or a dialog of its own, has nothing to do with it. */
function isInSamePanel(caption: Element, control: Element): boolean {
  // A menu may give a caption and its field an item each.
  const isBareItem = (each: Element) =>
    roleOf(each) === "listitem" &&
    [caption, control].some((part) => contains(each, part) && tidy(textOf(each)) === tidy(textOf(part)));
  const isPanel = (each: Element) =>
    /^(dialog|navigation|complementary|banner|main|form|listitem|article)$/.test(roleOf(each)) && !isBareItem(each);
  return closestOf(caption, isPanel) === closestOf(control, isPanel);
}

function nextInMarkup(caption: Element, controls: Element[], purpose: Purpose): Element | undefined {
  for (const area of areasAround(caption)) {
    const inside = controls.filter((control) => isIn(area, control));
    if (!inside.length) continue;
    const ordered = inPageOrder([caption, ...inside]);
    const [previous, next] = [ordered[ordered.indexOf(caption) - 1], ordered[ordered.indexOf(caption) + 1]];
    // A tick box stands before its words, and so does a field whose label floats over it.
    if (
      previous &&
      isBeside(previous, caption) &&
      !isAnothersTick(previous, caption) &&
      !(next && startsWithCaption(area, ordered[0] ?? caption, caption))
    )
      return previous;
    if (!next) continue;
    // A radio button's own label names an option, and leaves the group to the caption.
    const standsForGroup =
      (purpose === "fill" || purpose === "select") && radiosOf(next)[0] === next && radiosOf(next).length > 1;
    return !standsForGroup && belongsToAnother(next, caption) ? undefined : next;
  }
  return undefined;
}

/** Whether the captions in this area stand before their controls, going by its first words and its first control. */
function startsWithCaption(area: Element[], first: Element, caption: Element): boolean {
  const words = area.map(firstWordsIn).find(isPresent) ?? caption;
  return first === caption || !isBeside(first, words) || inPageOrder([first, words])[0] !== first;
}

function isBeside(control: Element, caption: Element): boolean {
  const shared = overlapOf(boxOf(surfaceOrSelf(control)), boxOf(caption));
  return shared.bottom > shared.top && (controlKindOf(control) === "tick" || hasArea(shared));
}

function isAnothersTick(control: Element, caption: Element): boolean {
  return controlKindOf(control) === "tick" && belongsToAnother(control, caption);
}

/** One or two words that do not end a sentence, or anything that ends in a colon. */
const READS_AS_CAPTION = /^(\S+ )?\S*[^\s.)]$|:$/;

/** A few words like the caption's own, on another line, of those that `pick` finds between it and the control. */
function hasCaptionAmong(control: Element, caption: Element, pick: (alike: Element[]) => Element[]): boolean {
  const isApart = (each: Element) => !contains(each, control) && !contains(control, each) && !contains(each, caption);
  const isCaption = (each: Element) =>
    isApart(each) &&
    isVisible(each) &&
    readsAlike(caption, each) &&
    !onOneLine(caption, each) &&
    (READS_AS_CAPTION.test(tidy(textOf(each))) || sameWords(accessibleName(control), textOf(each)));
  const alike = queryAll(CSS.escape(caption.localName)).filter(
    (each) => each !== caption && each !== control && looksAlike(caption, each),
  );
  return pick(alike).some(isCaption);
}

function hasNearerCaption(control: Element, caption: Element): boolean {
  return hasCaptionAmong(control, caption, (alike) => {
    const ordered = inPageOrder([caption, control, ...alike]);
    return ordered.slice(ordered.indexOf(caption), ordered.indexOf(control));
  });
}

/** Styles may draw another caption between the two, wherever that is in the markup. */
function hasCaptionInTheWay(control: Element, caption: Element): boolean {
  const [ink, place] = [inkOf(caption), placeOf(control)];
  const isBetween = (box: Box) => isUnder(box, ink) && isUnder(place, box) && sharesColumn(box, place);
  return (
    isUnder(place, ink) &&
    !closestOf(caption, (each) => headingLevel(each) || each.localName === "legend") &&
    radiosOf(control).length < 2 &&
    hasCaptionAmong(control, caption, (alike) => alike.filter((each) => isBetween(boxOf(each))))
  );
}

/** A visible label of its own means that the caption's control is missing, not that this is it. */
function belongsToAnother(control: Element, caption: Element): boolean {
  if (closestOf(caption, (each) => headingLevel(each) || each.localName === "legend") && labelsOf(control).length === 0)
    return false;
  const hasOwnWords = /^(checkbox|radio)$/.test(roleOf(control)) && hasLetter(labelText(control, isIcon));
  const loose = looseWordsBeside(control);
  const hasBareCaption = !contains(caption, control) && loose.trim().endsWith(":") && hasLetter(loose);
  if (hasOwnWords || hasBareCaption || hasNearerCaption(control, caption)) return true;
  const isOwnLabel = (label: Element) =>
    !contains(label, caption) && !contains(control, label) && isVisible(label) && hasLetterOrDigit(labelText(label));
  return controlKindOf(control) !== "file" && [...labelsOf(control), ...labellingElements(control)].some(isOwnLabel);
}
