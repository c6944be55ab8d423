// The page's half of typing into a field: getting it ready, leaving it, and reading it back.

import { codeEditorOf } from "../controls/code-editors";
import { boxesOfCode, controlKindOf, segmentsOf } from "../controls/kinds";
import { isRichText, isTypedInto, roleOf } from "../controls/roles";
import { isPassword, isReadOnly, typedValueOf } from "../controls/states";
import { clearCache } from "../dom/cache";
import { heldElement } from "../dom/handles";
import { Miss } from "../dom/miss";
import { attributeOf, focusOn, inputTypeOf, is, leaveFocus } from "../dom/nodes";
import { closestOf, contains, focusedElement, pageRoot } from "../dom/tree";
import { firstNamed, radioNames } from "../names/names";
import { valueOf } from "../names/values";
import type { Held, PageTarget, ReachedFacts } from "../protocol";
import { sleep } from "../settling/waiting";
import type { SomeCommands } from "./types";

/** Leaving a search field or a list would close its suggestions. */
function keepsFocus(element: Element): boolean {
  const isSearch =
    inputTypeOf(element) === "search" || roleOf(element) === "searchbox" || Boolean(element.ariaAutoComplete);
  return isSearch || closestOf(element, (each) => roleOf(each) === "search" || roleOf(each) === "combobox") !== null;
}

/** Such fields often have a mask, which listens to keys and not to pasted text. */
function wantsKeys(element: Element): boolean {
  const isNumeric = inputTypeOf(element) === "tel" || /numeric|decimal|tel/.test(attributeOf(element, "inputmode"));
  return isNumeric || boxesOfCode(element).length > 0 || /_.*_/.test(typedValueOf(element));
}

/** What the field that is being filled held before. */
let original = "";

export function startEditing(element: Element, target: PageTarget | Held): Partial<ReachedFacts> {
  const kind = controlKindOf(element);
  original = kind === "text" ? valueOf(element) : "";
  if (kind === "text" || kind === "picker") {
    focusOn(element); // Some fields are read-only until they have the focus.
    if (isReadOnly(element)) throw new Miss("read_only", { element });
    if (!contains(element, focusedElement())) throw new Miss("unfocused", { element });
    if (kind === "text" && is(element, "input", "textarea") && !codeEditorOf(element)) element.select();
  }
  const words = "handle" in target || target.kind !== "words" ? null : target.text;
  return {
    type: inputTypeOf(element) || element.localName,
    // Not found through its group's caption, where "yes" would be the name of an option.
    isNamedRadio:
      roleOf(element) === "radio" && (words === null || firstNamed([element], words, radioNames).length > 0),
    rich: isRichText(element) || codeEditorOf(element) !== null,
    secret: isPassword(element),
    isList: kind === "text" && roleOf(element) === "combobox",
    wantsKeys: wantsKeys(element),
  };
}

/** With `keepsSelection`, text that the page selects when the field gets the focus stays selected. */
function focusAtEnd(element: Element, keepsSelection: boolean): void {
  const part = (controlKindOf(element) === "segments" ? segmentsOf(element)[0] : null) ?? element;
  const hasCaret = is(part, "input", "textarea") && part.selectionStart !== null;
  if (hasCaret && keepsSelection && part.selectionStart === 0)
    part.setSelectionRange(part.value.length, part.value.length);
  focusOn(part);
  if (isRichText(part) && part === element) getSelection()?.collapse(part, part.childNodes.length);
  else if (hasCaret && !keepsSelection && part.selectionStart === 0)
    part.setSelectionRange(part.value.length, part.value.length);
}

export const editingCommands: SomeCommands<"focus" | "blur" | "leave" | "value"> = {
  focus({ handle, keepsSelection = false }) {
    const element = handle ? heldElement(handle) : null;
    const arrives = element !== null && !contains(element, focusedElement());
    if (arrives) focusAtEnd(element, keepsSelection);
    const focused = focusedElement() ?? pageRoot();
    // A script cannot place the caret in a field for e-mail or numbers.
    const hasNoCaret =
      is(focused, "input") && isTypedInto(focused) && focused.selectionStart === null && focused.value !== "";
    const hasFocus = document.hasFocus() && !is(focused, "iframe");
    const isSelected = hasNoCaret && keepsSelection && getSelection()?.toString() === focused.value;
    return { secret: isPassword(focused), needsEndKey: arrives && hasNoCaret && !isSelected, hasFocus };
  },

  blur: ({ handle }) => leaveFocus(heldElement(handle)),

  // A field that goes away when it is left is read as it was.
  async leave({ handle }) {
    const element = heldElement(handle);
    if (!element) return { value: null, isGone: true };
    const before = valueOf(element);
    const hasParts = boxesOfCode(element).length > 0 || controlKindOf(element) === "segments";
    if (!keepsFocus(element)) leaveFocus(hasParts ? focusedElement() : element);
    await sleep(0);
    clearCache();
    const value = element.isConnected ? valueOf(element) : before;
    const keptText = original !== "" && before === original && value === original;
    return { before, value, isGone: !element.isConnected, keptText };
  },

  value({ handle }) {
    const element = heldElement(handle);
    return element && valueOf(element);
  },
};
