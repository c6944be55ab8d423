// What a person may call an element: its accessible name, its visible words, its labels, its placeholder and its title.

import { controlKindOf, isField } from "../controls/kinds";
import { labellingElements, labelsByControl, labelsOf } from "../controls/labels";
import { roleOf } from "../controls/roles";
import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { attributeOf, isText } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { hasIconFont, styleOf } from "../dom/styles";
import { withAncestors } from "../dom/tree";
import type { Wanted } from "../protocol";
import { quotableText, readingsOf, readText, textOf } from "../text/reading";
import { mayShow } from "../text/searching";
import { firstLine, fitsPattern, normal, sameWords, tidy, withoutLabelMarks } from "../text/words";
import { accessibleName, isNamedByContent, spokenFor } from "./accessible-name";

/** The most characters of a page's words that go to Python for a message. */
export const LONGEST_QUOTE = 400;

/** An icon font draws a picture for a word such as "delete". */
export function isFontPicture(element: Element): boolean {
  const isEmptyIcon = element.localName === "i" && !element.firstChild;
  const styles = [styleOf(element), ...(isEmptyIcon ? [getComputedStyle(element, "::after")] : [])];
  return styles.some(hasIconFont);
}

export function isIcon(element: Element): boolean {
  // An open popup has whole parts of the page hidden from screen readers, and those are no icons.
  const isDecoration = element.ariaHidden === "true" && !element.childElementCount;
  return element.localName === "svg" || isDecoration || roleOf(element) === "img" || isFontPicture(element);
}

/** What stands beside a name without being a part of it: an icon, a keyboard shortcut, or a count on a badge. */
export function isOrnament(element: Element): boolean {
  const isBadge = () =>
    /^\s*\d+\+?\s*$/.test(element.textContent) && styleOf(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  return isIcon(element) || element.localName === "kbd" || isBadge();
}

/** Libraries that draw their own tooltips keep the words in an attribute, such as `data-title` or `mattooltip`. */
export function tooltipsOf(element: Element): string[] {
  return element
    .getAttributeNames()
    .filter((name) => /^data-.*(title|tip|tooltip-content)$|tooltip$|qtip$/.test(name))
    .map((name) => attributeOf(element, name));
}

/** A label's own words: not those of the control that it wraps. */
export function labelText(label: Element, alsoSkip: (element: Element) => boolean = () => false): string {
  return readText(label, { skip: (inner) => alsoSkip(inner) || (controlKindOf(inner) ?? "tick") !== "tick" });
}

export const labelNamesOf = cached((element: Element): string[] => {
  const labels = [...labelsOf(element), ...labellingElements(element).filter((label) => label !== element)];
  const spoken = labels.map((label) => spokenFor(element, label));
  return [...labels.map((label) => labelText(label)), ...spoken, attributeOf(element, "aria-label")]
    .map(tidy)
    .filter(isPresent);
});

export function placeholderOf(element: Element): string {
  return element.getAttribute("placeholder") ?? element.ariaPlaceholder ?? attributeOf(element, "data-placeholder");
}

/** What was typed into a field is its value, not its name. */
function showsOwnName(element: Element): boolean {
  return isNamedByContent(element) || (controlKindOf(element) === "list" && roleOf(element) !== "listbox");
}

export const namesOf = cached((element: Element): string[] => {
  const own = showsOwnName(element) ? textOf(element) : "";
  const names = [
    accessibleName(element),
    own,
    ...labelNamesOf(element),
    placeholderOf(element),
    attributeOf(element, "title"),
  ];
  return unique(names.map(tidy).filter(isPresent));
});

/** Also without icons and ornaments, with what CSS draws, and by a drawn tooltip when there is no other name. */
export const looseNamesOf = cached((element: Element): string[] => {
  const sources = [...(showsOwnName(element) ? [element] : []), ...labelsOf(element)];
  const plain = sources
    .filter((source) => source.childElementCount > 0 || source.shadowRoot)
    .flatMap((source) => [labelText(source, isIcon), labelText(source, isOrnament)]);
  const drawn = showsOwnName(element) ? readingsOf(element) : [];
  return [...namesOf(element), ...plain, ...drawn, ...(namesOf(element).length ? [] : tooltipsOf(element))];
});

/** A radio button with no label goes by the words after it. */
export function radioNames(radio: Element): string[] {
  if (namesOf(radio).length) return looseNamesOf(radio);
  const next = radio.nextSibling;
  return [tidy((next && isText(next) ? next.data.trim() : "") || (radio.nextElementSibling?.textContent ?? ""))];
}

export type NamesOf<Item> = (element: Item) => string[];

/** The first two rules for a name: as written, then ignoring case and symbols. A pattern has only the first. */
export function nameRules<Item extends Element>(
  wanted: Wanted,
  names: NamesOf<Item> = namesOf,
  looseNames: NamesOf<Item> = looseNamesOf,
): ((element: Item) => boolean)[] {
  if (typeof wanted !== "string") return [(element) => names(element).some((name) => fitsPattern(name, wanted))];
  const exact = withoutLabelMarks(normal(wanted));
  return [
    (element) => names(element).some((name) => withoutLabelMarks(normal(name)) === exact),
    (element) => looseNames(element).some((name) => sameWords(name, wanted)),
  ];
}

/** Those that the first rule to find any finds. */
export function firstNamed<Item extends Element>(elements: Item[], wanted: Wanted, names: NamesOf<Item>): Item[] {
  for (const rule of nameRules(wanted, names, names)) {
    const found = elements.filter(rule);
    if (found.length) return found;
  }
  return [];
}

export const NAMING_ATTRIBUTES = "[aria-label], [aria-labelledby], [title], [alt], [placeholder], input";

const namedByAttribute = cached(() => withAncestors([...labelsByControl().keys(), ...queryAll(NAMING_ATTRIBUTES)]));

/** A quick test that is only ever false for an element that cannot have the wanted name. */
export function mayBeNamed(wanted: Wanted): (element: Element) => boolean {
  const shows = mayShow(wanted);
  return (element) => shows(element) || namedByAttribute().has(element) || !element.textContent.trim();
}

/** How a message speaks of an element. */
export function describe(element: Element): string {
  const role = roleOf(element);
  const name = accessibleName(element) || (isField(element) ? "" : firstLine(quotableText(element, LONGEST_QUOTE)));
  if (name) return `${role && role !== "paragraph" ? role : "text"} "${name.slice(0, LONGEST_QUOTE)}"`;
  const mark = element.id ? `#${element.id}` : element.classList[0] ? `.${element.classList[0]}` : "";
  return role ? `an unnamed ${role}` : `<${element.localName}${mark.slice(0, LONGEST_QUOTE)}>`;
}
