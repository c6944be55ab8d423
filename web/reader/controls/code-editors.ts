// Editors that draw their own lines, and take the keys in a text area that nobody sees.

const EDITORS = ".CodeMirror, .ace_editor";
const INPUTS = ".CodeMirror > div > textarea, textarea.ace_text-input";
const LINES = ".CodeMirror-code .CodeMirror-line, .ace_line";

/** The editor that this is the hidden input of. */
export function codeEditorOf(input: Element): Element | null {
  return input.localName === "textarea" && input.matches(INPUTS) ? input.closest(EDITORS) : null;
}

/** Only the lines that are drawn, which in a long text are not all. */
export function textInCodeEditor(editor: Element): string {
  return [...editor.querySelectorAll(LINES)].map((line) => line.textContent.replace(/\u200b/g, "")).join("\n");
}
