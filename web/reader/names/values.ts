// What a control holds, as a person would read it off.

import { codeEditorOf, textInCodeEditor } from "../controls/code-editors";
import { choiceBoxOf, popupsOf } from "../controls/drawn-lists";
import { boxesOfCode, controlKindOf, radiosOf, segmentsOf } from "../controls/kinds";
import { controlOfLabel, labellingElements } from "../controls/labels";
import { roleOf } from "../controls/roles";
import { checkedState, typedValueOf } from "../controls/states";
import { is } from "../dom/nodes";
import { contains } from "../dom/tree";
import { readText, textOf } from "../text/reading";
import { tidy } from "../text/words";
import { isIcon, namesOf } from "./names";

/** The words in a drawn list's box, without its label, icons and popup. */
export function shownChoice(list: Element): string {
  const isLabel = (each: Element) =>
    each.matches("label, legend") || (labellingElements(list).includes(each) && !contains(list, each));
  const skip = (each: Element) =>
    (roleOf(each) === "listbox" && each !== list) ||
    popupsOf(list).includes(each) ||
    isIcon(each) ||
    (isLabel(each) && !contains(each, list));
  return tidy(readText(choiceBoxOf(list), { skip }));
}

export function valueOf(subject: Element): string {
  const element = controlOfLabel(subject) ?? subject;
  const kind = controlKindOf(element);
  if (is(element, "select")) return [...element.selectedOptions].map((option) => option.label).join(", ");
  const editor = codeEditorOf(element);
  if (editor) return textInCodeEditor(editor);
  if (kind === "radios") return radiosOf(element).filter(checkedState).map(namesOf).at(-1)?.[0] ?? "";
  if (kind === "tick") return String(checkedState(element));
  if (kind === "stepper") return element.ariaValueNow ?? textOf(element);
  if (is(element, "input")) {
    if (kind === "file") return [...(element.files ?? [])].map((file) => file.name).join(", ");
    if (kind === "segments") return segmentsOf(element).map(typedValueOf).join(":");
    if (boxesOfCode(element).length) return boxesOfCode(element).map(typedValueOf).join("");
  }
  if (is(element, "input", "textarea", "output"))
    return element.value || (roleOf(element) === "combobox" ? shownChoice(element) : "");
  return is(element, "progress", "meter") ? String(element.value) : tidy(textOf(element));
}
