// From an element to what a person would write for it, for the recorder and for hints. Each is tried on the page.

import { isField } from "../controls/kinds";
import { CONTAINER_ROLES, FIELDS, isInteractive, roleOf } from "../controls/roles";
import { isPresent, unique } from "../dom/collections";
import { unlessMissed } from "../dom/miss";
import { attributeOf, isText } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { ancestorsOf, childElementsOf, childrenOf, closestOf, contains } from "../dom/tree";
import { accessibleName } from "../names/accessible-name";
import { isIcon, labelNamesOf, labelText, namesOf, placeholderOf } from "../names/names";
import type { PageTarget, Purpose } from "../protocol";
import { now } from "../startup/time";
import { isRepeated } from "../targets/areas";
import { settledLook } from "../targets/look";
import { realAddressOf } from "../controls/addresses";
import { matchesOf } from "../targets/resolve";
import { asTarget, LONGEST_NAME, tryTarget, type Written } from "../targets/written";
import { textOf } from "../text/reading";
import { hasLetter, hasLetterOrDigit, tidy, withoutLabelMarks } from "../text/words";
import { isRendered } from "../visibility/painting";
import { isVisible } from "../visibility/visible";

/** How many pieces of an area's text, and how many of an element's ancestors and classes, are tried as names. */
const [PHRASES_TRIED, CAPTION_DEPTH, CLASSES_TRIED] = [8, 3, 3];
const ANCHORS_TRIED = 4;
/** The person is waiting for the page to answer, so a very large page gets fewer tries. */
const LONGEST_NAMING_MS = 2000;

export interface Wording {
  target: Written;
  inside?: Written;
}

export function leadsTo(
  element: Element,
  purpose: Purpose,
  { target, inside }: Wording,
  within: PageTarget | null = null,
): boolean {
  const outer = inside ? { ...asTarget(inside), within } : within;
  const found = tryTarget({ ...asTarget(target), within: outer }, purpose);
  if (!found || purpose !== "press") return found === element;
  const pressesIt =
    contains(element, found) && closestOf(found, (each) => each === element || isInteractive(each)) === element;
  return pressesIt || (realAddressOf(found) !== null && realAddressOf(found) === realAddressOf(element));
}

export function usable(texts: string[]): string[] {
  return unique(texts.map((text) => withoutLabelMarks(tidy(text)))).filter(
    (text) => text && text.length <= LONGEST_NAME,
  );
}

/** The pieces of text in an element, as they are laid out. */
function phrasesIn(element: Element, skip: (element: Element) => boolean = () => false): string[] {
  const visit = (each: Element): string[] => {
    if (skip(each) || isField(each) || !isRendered(each)) return [];
    return childrenOf(each).some((child) => isText(child) && tidy(child.data))
      ? textOf(each).split("\n")
      : childElementsOf(each).flatMap(visit);
  };
  return usable(visit(element)).slice(0, PHRASES_TRIED);
}

/** What is written on or beside it comes before what only a screen reader hears. A field's content is not its name. */
export function wordsFor(element: Element): string[] {
  if (isField(element)) {
    const names = usable([...labelNamesOf(element), placeholderOf(element), attributeOf(element, "title")]);
    const captions = () =>
      ancestorsOf(element)
        .slice(0, CAPTION_DEPTH)
        .flatMap((area) => phrasesIn(area).slice(0, 2));
    return names.length ? names : usable([accessibleName(element), ...captions()]);
  }
  const shown = usable([labelText(element, isIcon)]).filter(
    (text) => hasLetterOrDigit(text) && !textOf(element).trim().includes("\n"),
  );
  return usable([...shown, ...namesOf(element), ...phrasesIn(element).slice(0, 2)]);
}

/** Ways to say where it is, nearest first. */
export function* areasFor(element: Element): Generator<Written, void, void> {
  for (const area of ancestorsOf(element)) {
    const role = roleOf(area);
    if (/^(row|listitem|article)$/.test(role) || (!/cell|header/.test(role) && isRepeated(area, element))) {
      const phrases = phrasesIn(area, (each) => each === element || roleOf(each) === "button");
      // Numbers in a row are mostly ids, dates and amounts, which change.
      const steadyFirst = phrases.sort((a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)));
      yield* steadyFirst.map((phrase) => (role === "row" ? { row: phrase } : phrase));
    } else if (CONTAINER_ROLES.test(role)) {
      const title = queryAll("h1, h2, h3, h4, legend, caption").find((each) => contains(area, each) && isVisible(each));
      yield* usable([accessibleName(area), title ? textOf(title) : ""]).map((name) => ({ [role]: name }));
      if (/^(dialog|alertdialog|navigation|main|banner|contentinfo|search|menu|listbox|form)$/.test(role))
        yield { role };
    }
  }
}

/** Ways to say what it stands beside, nearest first. */
function* placesFor(element: Element): Generator<Record<string, string>, void, void> {
  const around = ancestorsOf(element).slice(0, CAPTION_DEPTH);
  const fieldNames = (area: Element) =>
    queryAll(FIELDS)
      .filter((each) => each !== element && contains(area, each) && isVisible(each))
      .map(placeholderOf);
  const anchors = unique(
    around.flatMap((area) => [...phrasesIn(area, (each) => each === element), ...usable(fieldNames(area))]),
  ).filter((anchor) => hasLetter(anchor) && !wordsFor(element).includes(anchor));
  for (const side of ["right_of", "left_of", "below", "above"])
    for (const anchor of anchors.slice(0, ANCHORS_TRIED)) yield { [side]: anchor };
}

function* wordings(element: Element, purpose: Purpose): Generator<Wording, void, void> {
  const words = wordsFor(element);
  const role = isInteractive(element) || /^(heading|img|cell)$/.test(roleOf(element)) ? roleOf(element) : "";
  const typed = words.slice(0, 1).map((name) => ({ [role || "text"]: name }));
  const inAreas = function* (targets: Written[]): Generator<Wording, void, void> {
    for (const inside of areasFor(element)) for (const target of targets) yield { target, inside };
  };
  for (const target of [...words.slice(0, 1), ...typed, ...words.slice(1)]) yield { target };
  yield* inAreas([...words.slice(0, 2), ...typed]);
  if (attributeOf(element, "data-testid")) yield { target: { test_id: attributeOf(element, "data-testid") } };
  if (role) yield* inAreas([{ role }]);
  for (const place of placesFor(element))
    for (const finder of typed.length ? typed : role ? [{ role }] : [{}]) yield { target: { ...finder, ...place } };
  for (const target of typed) yield { target: numbered(target, element, purpose) };
  for (const css of selectorsFor(element)) yield { target: { css } };
  yield* inAreas(
    selectorsFor(element)
      .slice(0, 2)
      .map((css) => ({ css })),
  );
}

export function numbered(target: Record<string, string>, element: Element, purpose: Purpose): Written {
  const place = unlessMissed(() => matchesOf(asTarget(target), purpose, settledLook()).indexOf(element), -1);
  return place < 0 ? target : { ...target, nth: place + 1 };
}

/** Build tools and frameworks make up ids and classes, which differ next time. */
function isChosenByHand(name: string): boolean {
  return /^[a-z][\w-]*$/i.test(name) && !/\d{2}|^(css|sc|jsx|mui|radix|ember)-?\w*\d|^(css|sc)-/i.test(name);
}

/** Steadiest first. */
export function selectorsFor(element: Element): string[] {
  const [tag, id, name] = [CSS.escape(element.localName), attributeOf(element, "id"), attributeOf(element, "name")];
  const classes = [...element.classList].filter(isChosenByHand).slice(0, CLASSES_TRIED);
  return [
    isChosenByHand(id) && `#${id}`,
    name && `${tag}[name=${JSON.stringify(name)}]`,
    ...classes.map((each) => `${tag}.${each}`),
    tag,
  ].filter(isPresent);
}

/** The plainest wording that finds just this element. `within` is an `in` that the step has already. */
export function triedWording(
  element: Element,
  purpose: Purpose,
  within: PageTarget | null = null,
  milliseconds = LONGEST_NAMING_MS,
): Wording | undefined {
  const deadline = now() + milliseconds;
  for (const wording of wordings(element, purpose)) {
    if (leadsTo(element, purpose, wording, within)) return wording;
    if (now() > deadline) break;
  }
  return undefined;
}
