// Finding words on the page, without reading all of a large one.

import { cached } from "../dom/cache";
import { is, isText } from "../dom/nodes";
import { allRoots, isLargePage, LARGE_AREA, LARGE_PAGE, queryAll, sizeOf } from "../dom/page";
import { styleRules } from "../dom/styles";
import { childElementsOf, childrenOf, closestOf, contains, withAncestors } from "../dom/tree";
import type { Wanted } from "../protocol";
import { isListBox } from "../visibility/painting";
import { cutTexts, partsOfCut } from "../visibility/visible";
import { readText, textOf } from "./reading";
import { containsText, fold } from "./words";

const MOST_SIBLINGS_IN_A_PHRASE = 6;
const MOST_PHRASES_READ = 50;

/** A quick test of raw text, false when it cannot show the wanted words. */
function mayHold(wanted: string): (text: string) => boolean {
  // Folding can make these letters out of others, such as ss out of ß, which the raw text would not match.
  const words = (fold(wanted).match(/[a-z0-9]+/g) ?? ([] as string[])).filter((word) => !word.includes("ss"));
  const patterns = words.map((word) => new RegExp(word.split("").join("[\u00ad\u200b]?"), "i"));
  return (text) => patterns.every((pattern) => pattern.test(text));
}

/** A quick test that is only ever false for an element that cannot show the wanted words. */
export function mayShow(wanted: Wanted): (element: Element) => boolean {
  if (typeof wanted !== "string" || !isLargePage()) return () => true;
  const fits = mayHold(wanted);
  return (element) => fits(element.textContent) || drawsOwnText().has(element);
}

/** Found through the style sheets, since asking every element for its ::before and ::after is slow. */
function mayGenerateText(): Element[] {
  const rules = [...styleRules()].filter((rule) => /"[^"]*[\p{L}\p{N}]|attr\(|var\(/u.test(rule.style.content));
  const owners = rules.map((rule) => rule.selector.replace(/::(before|after)/g, ""));
  return owners.length ? queryAll(`:is(${owners.join()})`) : [];
}

/** The elements whose raw text does not hold all that they show. */
const drawsOwnText = cached(() => {
  const hosts = allRoots()
    .slice(1)
    .map((root) => (root as ShadowRoot).host);
  return withAncestors([...hosts, ...queryAll("slot, input[type=submit], input[type=button]"), ...mayGenerateText()]);
});

/** The parts of a large area that are worth reading for these words. */
function stretchesOf(root: Element, wanted: Wanted): Element[] {
  if (typeof wanted !== "string" || !isLargePage()) return [root];
  const worthReading = mayShow(wanted);
  const visit = (element: Element): Element[] => {
    if (!worthReading(element)) return [];
    const hasOwnText = childrenOf(element).some((child) => isText(child) && child.data.trim());
    if (hasOwnText || sizeOf(element) < LARGE_AREA) return [element];
    const inner = childElementsOf(element).flatMap(visit);
    // Words that no one child holds all of may run from one child into the next.
    return inner.length || sizeOf(element) > LARGE_PAGE ? inner : [element];
  };
  return visit(root);
}

/** In an area that is too large to read whole, words may still run from one child into the next few. */
function runsAcrossChildren(root: Element, wanted: string): boolean {
  const [worthReading, fits] = [mayShow(wanted), mayHold(wanted)];
  const isLarge = (element: Element) => sizeOf(element) >= LARGE_AREA;
  const visit = (element: Element): boolean => {
    if (!isLarge(element) || !worthReading(element)) return false;
    const children = childElementsOf(element).filter((child) => !is(child, "tr", "li", "option"));
    const phrases = children.map((_, index) =>
      children.slice(index, index + MOST_SIBLINGS_IN_A_PHRASE).filter((child) => !isLarge(child)),
    );
    const likely = phrases.filter((phrase) => fits(phrase.map((child) => child.textContent).join("")));
    return (
      likely.slice(0, MOST_PHRASES_READ).some((only) => containsText(readText(element, { only }), wanted)) ||
      children.some(visit)
    );
  };
  return visit(root);
}

/** A shortened title is seen by its start. Words that lie wholly in lines that are cut off are not seen. */
function showsSomeOf(element: Element, wanted: Wanted): boolean {
  if (!containsText(textOf(element), wanted)) return false;
  const hides = (node: Text) =>
    contains(element, node) && partsOfCut(node).some((part, index) => index !== 1 && containsText(part, wanted));
  return ![...cutTexts()].some(hides) || containsText(readText(element, { withoutCutLines: true }), wanted);
}

export function showsText(root: Element, wanted: Wanted): boolean {
  return (
    stretchesOf(root, wanted).some((stretch) => showsSomeOf(stretch, wanted)) ||
    (typeof wanted === "string" && isLargePage() && runsAcrossChildren(root, wanted))
  );
}

/** The innermost elements whose whole visible text passes the test, which must imply that it has the wanted letters. */
export function elementsWithText(
  roots: Element[],
  wanted: Wanted,
  test: (text: string, element: Element) => boolean,
): Element[] {
  const lettersIn = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, "");
  const letters = typeof wanted === "string" ? lettersIn(wanted) : "";
  const visit = (element: Element): Element[] => {
    const text = textOf(element);
    if (!text || (letters && !lettersIn(text).includes(letters))) return [];
    const inner = is(element, "select") && !isListBox(element) ? [] : childElementsOf(element).flatMap(visit);
    return inner.length ? inner : test(text, element) ? [element] : [];
  };
  // A slot has no box; the element that shows its text is the one around it.
  const drawn = (element: Element) => closestOf(element, (each) => each.localName !== "slot") ?? element;
  return roots
    .flatMap((root) => stretchesOf(root, wanted))
    .flatMap(visit)
    .map(drawn);
}
