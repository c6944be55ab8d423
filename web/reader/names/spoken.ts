// Names as people say them: without the shortcut, count or remark that the page adds.

import { labelsOf } from "../controls/labels";
import { cached } from "../dom/cache";
import { isPresent } from "../dom/collections";
import { attributeOf, inputTypeOf } from "../dom/nodes";
import { childElementsOf, parentOf } from "../dom/tree";
import { firstLine, hasLetterOrDigit, tidy } from "../text/words";
import { isVisible } from "../visibility/visible";
import { isIcon, labelText, LONGEST_QUOTE, looseNamesOf, tooltipsOf } from "./names";

const KEY = String.raw`(?:(?:ctrl|control|alt|option|shift|cmd|command|meta|mod)\s*[-+]\s*|[⌘⌥⇧⌃^]\s*\+?\s*)+\S+(?: \w)?`;
const IN_BRACKETS = String.raw`${KEY}|esc|escape|enter|del|space|f\d\d?|\d[\d,./ ]*\+?|optional|required`;
/** At the end of a name: "(Shift+Enter)", "[e]", "⌘K", "ctrl-g d", "(3)" or "(optional)". */
const ADDITION = new RegExp(
  String.raw`\s*(?:[([](?:${IN_BRACKETS})[)\]]|\[\w\]|\s${KEY}|\s(?:optional|required))[\s:*]*$`,
  "i",
);

/** What browsers write on and beside the button of a file field. */
const FILE_BUTTON_NAMES = ["Choose File", "Choose Files", "Browse", "No file chosen"];

export function withoutAddition(name: string): string {
  return tidy(name).slice(0, LONGEST_QUOTE).replace(ADDITION, "");
}

/** A tooltip often belongs to a wrapper that holds nothing else, or to the icon inside. */
function tooltipsAround(element: Element): string[] {
  const parent = parentOf(element);
  const wrappers =
    parent?.childElementCount === 1 && parent.textContent.trim() === element.textContent.trim() ? [parent] : [];
  const icons = isWordless(element) ? childElementsOf(element) : [];
  return [element, ...wrappers, ...icons].flatMap((each) => [
    ...tooltipsOf(each),
    attributeOf(each, "title"),
    attributeOf(each, "aria-label"),
  ]);
}

/** Whether it shows only a picture or a sign. */
export function isWordless(element: Element): boolean {
  return isIcon(element) || !hasLetterOrDigit(labelText(element, isIcon));
}

export const spokenNamesOf = cached((element: Element): string[] => {
  // A label may go on with a line of help.
  const labelLines = labelsOf(element).map((label) => firstLine(labelText(label, isIcon)));
  const onFileButton = inputTypeOf(element) === "file" && isVisible(element) ? FILE_BUTTON_NAMES : [];
  const names = [...looseNamesOf(element), ...tooltipsAround(element), ...labelLines, ...onFileButton].filter(
    isPresent,
  );
  return [...names, ...names.map(withoutAddition)];
});
