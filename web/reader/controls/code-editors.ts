// Editors that draw their own lines, and take the keys in a text area that nobody sees.

import { isElement } from "../dom/nodes";

const EDITORS = ".CodeMirror, .ace_editor";
const INPUTS = ".CodeMirror > div > textarea, textarea.ace_text-input";
const LINES = ".CodeMirror-code .CodeMirror-line, .ace_line";

/** The editor that this is the hidden input of. */
export function codeEditorOf(input: Element): Element | null {
  return input.localName === "textarea" && input.matches(INPUTS) ? input.closest(EDITORS) : null;
}

/** Only the lines that are drawn, which in a long text are not all. */
export function textInCodeEditor(editor: Element): string {
  return [...editor.querySelectorAll(LINES)].map((line) => typedIn(line).replace(/\u200b/g, "")).join("\n");
}

/** Ace can draw a sign for each space, tab and end of line. */
function typedIn(node: Node): string {
  const text = node.textContent ?? "";
  if (!isElement(node)) return text;
  if (node.matches(".ace_invisible_eol")) return "";
  if (node.matches(".ace_invisible_tab")) return "\t";
  return node.matches(".ace_invisible_space") ? " ".repeat(text.length) : [...node.childNodes].map(typedIn).join("");
}
