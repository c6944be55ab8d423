// From an element to what a person would write for it. Each wording is tried on the resolver that will replay it.

import { isField } from "../reader/controls/kinds";
import { CONTAINER_ROLES, isInteractive, roleOf } from "../reader/controls/roles";
import { clearCache } from "../reader/dom/cache";
import { isPresent, unique } from "../reader/dom/collections";
import { unlessMissed } from "../reader/dom/miss";
import { attributeOf, isText } from "../reader/dom/nodes";
import { queryAll } from "../reader/dom/page";
import { styleRules } from "../reader/dom/styles";
import { ancestorsOf, childElementsOf, childrenOf, closestOf, contains } from "../reader/dom/tree";
import { accessibleName } from "../reader/names/accessible-name";
import { isIcon, labelNamesOf, labelText, namesOf, placeholderOf } from "../reader/names/names";
import type { Purpose } from "../reader/protocol";
import { now } from "../reader/startup/time";
import { isRepeated } from "../reader/targets/areas";
import { isIn, settledLook, WHOLE_PAGE } from "../reader/targets/look";
import { areaOf, matchesOf, realAddressOf } from "../reader/targets/resolve";
import { areaShows, placesOfText } from "../reader/targets/text-in-area";
import { asTarget, LONGEST_NAME, tryTarget, type Written } from "../reader/targets/written";
import { firstWordsIn, textOf } from "../reader/text/reading";
import { firstLine, hasLetterOrDigit, tidy, withoutLabelMarks } from "../reader/text/words";
import { isRendered } from "../reader/visibility/painting";
import { isVisible } from "../reader/visibility/visible";

/** How many pieces of an area's text, and how many of an element's ancestors and classes, are tried as names. */
const [PHRASES_TRIED, CAPTION_DEPTH, CLASSES_TRIED] = [8, 3, 3];
/** The person is waiting for the page to answer, so a very large page gets fewer tries. */
const LONGEST_NAMING_MS = 2000;

interface Wording {
  target: Written;
  inside?: Written;
}

function leadsTo(element: Element, purpose: Purpose, { target, inside }: Wording): boolean {
  const found = tryTarget(asTarget(target, inside), purpose);
  if (!found || purpose !== "press") return found === element;
  const pressesIt =
    contains(element, found) && closestOf(found, (each) => each === element || isInteractive(each)) === element;
  return pressesIt || (realAddressOf(found) !== null && realAddressOf(found) === realAddressOf(element));
}

function usable(texts: string[]): string[] {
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
function* areasFor(element: Element): Generator<Written> {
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

function* wordings(element: Element, purpose: Purpose): Generator<Wording> {
  const words = wordsFor(element);
  const role = isInteractive(element) || /^(heading|img|cell)$/.test(roleOf(element)) ? roleOf(element) : "";
  const typed = words.slice(0, 1).map((name) => ({ [role || "text"]: name }));
  const inAreas = function* (targets: Written[]): Generator<Wording> {
    for (const inside of areasFor(element)) for (const target of targets) yield { target, inside };
  };
  for (const target of [...words.slice(0, 1), ...typed, ...words.slice(1)]) yield { target };
  yield* inAreas([...words.slice(0, 2), ...typed]);
  if (attributeOf(element, "data-testid")) yield { target: { test_id: attributeOf(element, "data-testid") } };
  if (role) yield* inAreas([{ role }]);
  for (const target of typed) yield { target: numbered(target, element, purpose) };
  for (const css of selectorsFor(element)) yield { target: { css } };
  yield* inAreas(
    selectorsFor(element)
      .slice(0, 2)
      .map((css) => ({ css })),
  );
}

function numbered(target: Record<string, string>, element: Element, purpose: Purpose): Written {
  const place = unlessMissed(() => matchesOf(asTarget(target), purpose, settledLook()).indexOf(element), -1);
  return place < 0 ? target : { ...target, nth: place + 1 };
}

/** Build tools and frameworks make up ids and classes, which differ next time. */
function isChosenByHand(name: string): boolean {
  return /^[a-z][\w-]*$/i.test(name) && !/\d{2}|^(css|sc|jsx|mui|radix|ember)-?\w*\d|^(css|sc)-/i.test(name);
}

/** Steadiest first. */
function selectorsFor(element: Element): string[] {
  const [tag, id, name] = [CSS.escape(element.localName), attributeOf(element, "id"), attributeOf(element, "name")];
  const classes = [...element.classList].filter(isChosenByHand).slice(0, CLASSES_TRIED);
  return [
    isChosenByHand(id) && `#${id}`,
    name && `${tag}[name=${JSON.stringify(name)}]`,
    ...classes.map((each) => `${tag}.${each}`),
    tag,
  ].filter(isPresent);
}

/** When nothing else tells it from its like, it is counted. */
export function wordingFor(element: Element, purpose: Purpose): Wording {
  clearCache();
  const deadline = now() + LONGEST_NAMING_MS;
  for (const wording of wordings(element, purpose)) {
    if (leadsTo(element, purpose, wording)) return wording;
    if (now() > deadline) break;
  }
  return { target: numbered({ css: selectorsFor(element)[0] ?? "*" }, element, purpose) };
}

export function frameTarget(frame: Element): Record<string, Written> {
  clearCache();
  const finders = [
    ...usable(["title", "name", "id"].map((name) => attributeOf(frame, name))),
    ...selectorsFor(frame).map((css) => ({ css })),
  ];
  return {
    frame:
      finders.find((finder) => leadsTo(frame, "area", { target: { frame: finder } })) ??
      numbered({ css: frame.localName }, frame, "look"),
  };
}

/** For `see`: the words at this element, with their row when other rows say the same. Null when there are none. */
export function wordingToSee(element: Element): Wording | null {
  clearCache();
  const line = tidy(firstLine(textOf(element)));
  const text = line.length > LONGEST_NAME ? line.slice(0, LONGEST_NAME).replace(/\s\S*$/, "") : line;
  if (!text || !areaShows(WHOLE_PAGE, text)) return null;
  if (placesOfText(WHOLE_PAGE, text).length < 2) return { target: text };
  const holdsIt = (inside: Written) =>
    unlessMissed(() => isIn(areaOf(asTarget(inside), settledLook()), element), false);
  return {
    target: text,
    inside: [...areasFor(element)].find((inside) => asTarget(inside).text !== text && holdsIt(inside)),
  };
}

/** The element that a style rule wants the pointer on before it shows this one, or null. */
export function revealerOf(element: Element): Element | null {
  for (const rule of styleRules()) {
    const { display, visibility, opacity } = rule.style;
    const reveals = (display !== "" && display !== "none") || visibility === "visible" || opacity === "1";
    if (!reveals || !rule.selector.includes(":hover")) continue;
    for (const selector of rule.selector.split(/,(?![^(]*\))/)) {
      const hovered = /^([^()]*?[^\s>+~]):hover[\s>+~]+\S[^()]*$/.exec(selector)?.[1];
      const shown = hovered ? element.closest(selector) : null;
      const revealer =
        shown && [...document.querySelectorAll(`${hovered}:hover`)].find((each) => !contains(shown, each));
      if (revealer) return contains(shown, firstWordsIn(revealer)) ? revealer : (firstWordsIn(revealer) ?? revealer);
    }
  }
  return null;
}
