// What the page has in place of what a step did not find. These limits only bound a hint, never a verdict.

import { isField, isPressed } from "../controls/kinds";
import { CONTROLS, hasRole, isInteractive, roleOf, selectorFor } from "../controls/roles";
import { typedValueOf } from "../controls/states";
import { surfaceOf } from "../controls/surfaces";
import { isPresent, unique } from "../dom/collections";
import { queryAll } from "../dom/page";
import { innermost, pageRoot } from "../dom/tree";
import { accessibleName } from "../names/accessible-name";
import { describe, LONGEST_QUOTE, namesOf } from "../names/names";
import type { MissFacts, NearName, PageTarget, Purpose, Wanted, Wordless } from "../protocol";
import { backdropOver } from "../targets/backdrops";
import { byText } from "../targets/candidates";
import { type Area, isIn, rootsOf, WHOLE_PAGE } from "../targets/look";
import { PURPOSES, suitsPurpose } from "../targets/purposes";
import { quotableText, textOf } from "../text/reading";
import { showsText } from "../text/searching";
import { containsText, fold, hasLetterOrDigit } from "../text/words";
import { isVisible, whyHidden } from "../visibility/visible";
import { sketchOf } from "./describing";
import { LONGEST_COMPARED, nearest } from "./similarity";

const MOST_CONTROLS_COMPARED = 400;
const MOST_HIDDEN_HOLDERS_TRIED = 5000;
/** An element with this many children or characters is a section, not the holder of some words. */
const [MOST_CHILDREN_OF_A_HOLDER, LONGEST_TEXT_OF_A_HOLDER] = [4, 2000];
const [LONGEST_TEXT_READ, LONGEST_LINE] = [20_000, 1000];
const [NEAR_NAMES_SHOWN, NEAR_LINES_SHOWN, FIRST_LINES_SHOWN] = [5, 3, 12];
const LEAST_SIMILARITY = 0.35;

export function nearestNames(target: PageTarget, purpose: Purpose | undefined, area: Area): NearName[] {
  const role = target.kind === "role" && target.role;
  const suits = (element: Element) =>
    role
      ? hasRole(element, role) || isInteractive(element)
      : purpose && PURPOSES[purpose].captions
        ? suitsPurpose(element, purpose)
        : isInteractive(element);
  const pool = queryAll(role ? `${selectorFor(role)}, ${CONTROLS}` : CONTROLS)
    .filter((element) => suits(element) && isIn(area, element))
    .slice(0, MOST_CONTROLS_COMPARED);
  const nameOf = (element: Element) =>
    namesOf(element)[0] ?? (isField(element) ? "" : quotableText(element, LONGEST_COMPARED));
  const named = pool.filter((element) => surfaceOf(element) && nameOf(element) && !backdropOver(element));
  const distinct = [...new Map(named.map((element) => [describe(element), element])).values()];
  return nearest(distinct, target.text, nameOf, NEAR_NAMES_SHOWN).map(({ item, score }) => ({
    ...sketchOf(item),
    name: nameOf(item).slice(0, LONGEST_QUOTE),
    score,
  }));
}

/** Whether there is a control with no words at all, and a selector for one whose markup mentions the wanted ones. */
function wordlessControlFor(wanted: string, area: Area): Wordless | null {
  const words: string[] = fold(wanted).match(/[a-z]{3,}/g) ?? [];
  const isWordless = (each: Element) =>
    isPressed(each) &&
    isIn(area, each) &&
    !hasLetterOrDigit(namesOf(each).join("")) &&
    isVisible(each) &&
    !backdropOver(each);
  const findsOne = (selector: string) =>
    queryAll(selector).filter((each) => isIn(area, each) && isVisible(each)).length === 1;
  const wordless = queryAll(CONTROLS).slice(0, MOST_CONTROLS_COMPARED).filter(isWordless);
  for (const part of wordless.flatMap((control) => [control, ...control.querySelectorAll("*")])) {
    const selectors = [
      ...(part.id ? [`#${CSS.escape(part.id)}`] : []),
      ...[...part.classList].map((name) => `.${CSS.escape(name)}`),
    ];
    const css = selectors.find(
      (selector) => words.some((word) => selector.toLowerCase().includes(word)) && findsOne(selector),
    );
    if (css) return { css };
  }
  return wordless.length ? {} : null;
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
      !containsText(textOf(named), wanted) && { role: roleOf(named) || null, name: accessibleName(named) },
    nearest: nearest(lines, wanted, (line) => line, NEAR_LINES_SHOWN)
      .filter(({ score }) => score > LEAST_SIMILARITY)
      .map(({ item }) => item),
    lines: lines.slice(0, FIRST_LINES_SHOWN),
    elsewhere: area !== WHOLE_PAGE && showsText(pageRoot(), wanted),
  };
}

/** For a target whose words name no control: where else those words are. */
export function explainWords(
  target: PageTarget,
  words: string,
  purpose: Purpose | undefined,
  area: Area,
): Partial<MissFacts> {
  const line = linesOf(area).find((each) => containsText(each, words));
  return {
    asText: line,
    isShownWhole: line !== undefined && [...byText(words, area)].flat().length > 0,
    needsField: target.kind === "words" && Boolean(purpose && PURPOSES[purpose].captions),
    isElsewhere: area !== WHOLE_PAGE && showsText(pageRoot(), words),
    wordless: !line && purpose === "press" ? wordlessControlFor(words, area) : null,
  };
}
