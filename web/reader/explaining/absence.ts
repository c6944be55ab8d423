// What the page has in place of what a step did not find. These limits only bound a hint, never a verdict.

import { isField, isKind } from "../controls/kinds";
import { CONTROLS, hasRole, isInteractive, roleOf, selectorFor } from "../controls/roles";
import { typedValueOf } from "../controls/states";
import { surfaceOf } from "../controls/surfaces";
import { isPresent, unique } from "../dom/collections";
import { unlessMissed } from "../dom/miss";
import { attributeOf } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { innermost, pageRoot } from "../dom/tree";
import { accessibleName } from "../names/accessible-name";
import { describe, LONGEST_QUOTE, namesOf } from "../names/names";
import type { Choice, MissFacts, PageTarget, Purpose, Wanted } from "../protocol";
import { canvasTexts } from "../startup/canvas-text";
import { backdropOver } from "../targets/backdrops";
import { byText } from "../targets/candidates";
import { wordlessControlsIn } from "../targets/clickable";
import { type Area, isIn, rootsOf, settledLook, WHOLE_PAGE } from "../targets/look";
import { PURPOSES, suitsPurpose } from "../targets/purposes";
import { matchesOf } from "../targets/resolve";
import { asTarget, tryTarget } from "../targets/written";
import { quotableText, textOf } from "../text/reading";
import { showsText } from "../text/searching";
import { containsText, fold, hasLetterOrDigit, sameWords } from "../text/words";
import { isVisible, whyHidden } from "../visibility/visible";
import { otherTargetFor } from "./choices";
import { sketchOf } from "./describing";
import { LONGEST_COMPARED, nearest } from "./similarity";

const MOST_CONTROLS_COMPARED = 400;
const MOST_HIDDEN_HOLDERS_TRIED = 5000;
/** An element with this many children or characters is a section, not the holder of some words. */
const [MOST_CHILDREN_OF_A_HOLDER, LONGEST_TEXT_OF_A_HOLDER] = [4, 2000];
const [LONGEST_TEXT_READ, LONGEST_LINE] = [20_000, 1000];
const [NEAR_NAMES_SHOWN, NEAR_LINES_SHOWN, FIRST_LINES_SHOWN] = [5, 3, 12];
/** A text is worth showing from the first, and is likely the one that was meant from the second. */
const [LEAST_SIMILARITY, LIKELY_SIMILARITY] = [0.35, 0.55];
const NAMELESS_SHOWN = 3;
const FIELD_WEIGHT_FOR_A_CLICK = 0.4;

/** The controls whose names are most like the target's, and the one that was likely meant. */
export function explainNames(target: PageTarget, purpose: Purpose, area: Area): Partial<MissFacts> {
  const role = target.kind === "role" && target.role;
  const suits = (element: Element) =>
    role
      ? hasRole(element, role) || isInteractive(element)
      : PURPOSES[purpose].captions
        ? suitsPurpose(element, purpose)
        : isInteractive(element);
  const pool = queryAll(role ? `${selectorFor(role)}, ${CONTROLS}` : CONTROLS)
    .filter((element) => suits(element) && isIn(area, element))
    .slice(0, MOST_CONTROLS_COMPARED);
  const nameOf = (element: Element) =>
    namesOf(element)[0] ?? (isField(element) ? "" : quotableText(element, LONGEST_COMPARED));
  const named = pool.filter((element) => surfaceOf(element) && nameOf(element) && !backdropOver(element));
  const distinct = [...new Map(named.map((element) => [describe(element), element])).values()];
  // A click is seldom meant for a text field.
  const weightOf = (element: Element) =>
    purpose === "press" && !role && isKind("text")(element) ? FIELD_WEIGHT_FOR_A_CLICK : 1;
  const near = nearest(distinct, target.text, nameOf, NEAR_NAMES_SHOWN, weightOf);
  const likely = near.find(({ score }) => score > LIKELY_SIMILARITY)?.item;
  const wayTo = (element: Element) =>
    tryTarget({ ...target, text: nameOf(element) }, purpose) === element
      ? { text: nameOf(element) }
      : otherTargetFor(element, purpose, target.within);
  return {
    nearest: near.map(({ item, score }) => ({ ...sketchOf(item), name: nameOf(item).slice(0, LONGEST_QUOTE), score })),
    meant: likely && nameOf(likely).length <= LONGEST_QUOTE ? { ...sketchOf(likely), way: wayTo(likely) } : null,
  };
}

/** Whether its ids, classes or address have one of the words, or its singular. */
export function markupMentions(control: Element, wanted: string): boolean {
  const marks = [control, ...control.querySelectorAll("*")]
    .flatMap((part) => ["id", "class", "name", "data-testid", "href"].map((name) => attributeOf(part, name)))
    .join(" ")
    .toLowerCase();
  return (fold(wanted).match(/[a-z]{3,}/g) ?? []).some((word) => marks.includes(word.replace(/(?<=...)s$/, "")));
}

/** Controls that suit the step and that no words name, each with a target that finds it. */
function namelessControls(target: PageTarget, wanted: string, purpose: Purpose, area: Area): Choice[] {
  const pool =
    purpose === "press"
      ? wordlessControlsIn(area)
      : PURPOSES[purpose].captions
        ? queryAll(CONTROLS).filter((each) => isField(each) && suitsPurpose(each, purpose) && isIn(area, each))
        : [];
  const nameless = pool.slice(0, MOST_CONTROLS_COMPARED).filter((each) => isNameless(each) && !backdropOver(each));
  const mentioning = nameless.filter((control) => markupMentions(control, wanted));
  const likely = mentioning.length ? mentioning : nameless;
  return likely.length > NAMELESS_SHOWN
    ? []
    : likely.map((control) => ({ ...sketchOf(control), way: otherTargetFor(control, purpose, target.within) }));
}

/** Whether the page has drawn these words, or with null any words, and shows a canvas here. */
export function isInCanvas(wanted: Wanted | null, area: Area): boolean {
  const wasDrawn = wanted === null ? canvasTexts.size > 0 : containsText([...canvasTexts].join(" "), wanted);
  return wasDrawn && queryAll("canvas").some((canvas) => isIn(area, canvas) && isVisible(canvas));
}

function linesOf(area: Area): string[] {
  return rootsOf(area)
    .flatMap((root) => quotableText(root, LONGEST_TEXT_READ).split("\n"))
    .filter(isPresent)
    .map((line) => line.slice(0, LONGEST_LINE));
}

/** An element that holds the words but does not show them. The words themselves are never reported. */
export function hiddenHolderOf(
  wanted: Wanted | null,
  area: Area,
  fits: (text: string, words: string) => boolean = containsText,
): Element | null {
  if (typeof wanted !== "string") return null;
  const words = fold(wanted);
  const isSmall = (element: Element) =>
    element.childElementCount < MOST_CHILDREN_OF_A_HOLDER && element.textContent.length < LONGEST_TEXT_OF_A_HOLDER;
  const holders = queryAll("body *:not(script, style, noscript, textarea, option)")
    .slice(0, MOST_HIDDEN_HOLDERS_TRIED)
    .filter((element) => isSmall(element) && fits(element.textContent, words) && isIn(area, element));
  return innermost(holders).find((element) => !containsText(textOf(element), words)) ?? null;
}

/** Whether its role and name, written after `see`, would find it. */
function isSeenAs(element: Element, area: Area): boolean {
  const target = asTarget({ [roleOf(element)]: accessibleName(element) });
  return (
    roleOf(element) !== "" &&
    unlessMissed(() => matchesOf(target, "look", settledLook(), area).includes(element), false)
  );
}

/** For a `see` that failed. */
export function explainAbsentText(wanted: Wanted, area: Area): Partial<MissFacts> {
  const hidden = hiddenHolderOf(wanted, area);
  const field = queryAll("input:not([type=password], [type=checkbox], [type=radio]), textarea").find(
    (each) => isVisible(each) && isIn(area, each) && containsText(typedValueOf(each), wanted),
  );
  const named = queryAll(CONTROLS)
    .slice(0, MOST_CONTROLS_COMPARED)
    .find((each) => isIn(area, each) && surfaceOf(each) && namesOf(each).some((name) => containsText(name, wanted)));
  const lines = unique(linesOf(area));
  return {
    hidden: hidden && whyHidden(hidden),
    field: field && describe(field),
    named: named &&
      !containsText(textOf(named), wanted) &&
      isSeenAs(named, area) && { role: roleOf(named), name: accessibleName(named) },
    inCanvas: isInCanvas(wanted, area),
    nearest: nearest(lines, wanted, (line) => line, NEAR_LINES_SHOWN)
      .filter(({ score }) => score > LEAST_SIMILARITY)
      .map(({ item }) => item),
    lines: lines.slice(0, FIRST_LINES_SHOWN),
    elsewhere: area !== WHOLE_PAGE && showsText(pageRoot(), wanted),
  };
}

/** For a target whose words name no control: where else those words are. */
export function explainWords(target: PageTarget, words: string, purpose: Purpose, area: Area): Partial<MissFacts> {
  const line = linesOf(area).find((each) => containsText(each, words));
  return {
    asText: line,
    isShownWhole: line !== undefined && (sameWords(line, words) || [...byText(words, area)].flat().length > 0),
    needsField: target.kind === "words" && Boolean(PURPOSES[purpose].captions),
    isElsewhere: area !== WHOLE_PAGE && showsText(pageRoot(), words),
    worksAsWords: target.kind !== "words" && tryTarget({ ...target, kind: "words", role: null }, purpose) !== null,
    worksWithoutPlace:
      Boolean(target.places?.length) &&
      unlessMissed(() => matchesOf({ ...target, places: [], nth: null }, purpose, settledLook()).length > 0, false),
    nameless: namelessControls(target, words, purpose, area),
    inCanvas: isInCanvas(words, area),
  };
}

/** A control that is drawn, and that no words name. */
export function isNameless(control: Element): boolean {
  return !hasLetterOrDigit(namesOf(control).join("")) && Boolean(surfaceOf(control));
}
