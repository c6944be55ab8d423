// Putting steps into the editor. Nothing else in the text is touched, and Ctrl-Z takes it back.

import type { ChangeSpec, Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Edit, NewSecret, WrittenSteps } from "../protocol";
import { listAt, stepAt, stepLists } from "./structure";

export type Placing = "after" | "before" | "instead";

export function cursorLine(view: EditorView): number {
  return view.state.doc.lineAt(view.state.selection.main.head).number;
}

const ROOM_AROUND_LINE = 72;

export function bringIntoView(view: EditorView, line: number): void {
  const { doc } = view.state;
  const { from } = doc.line(Math.min(line, doc.lines));
  view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: ROOM_AROUND_LINE }) });
}

export function moveCursorTo(view: EditorView, line: number): void {
  const { doc } = view.state;
  view.dispatch({ selection: { anchor: doc.line(Math.max(1, Math.min(line, doc.lines))).to }, scrollIntoView: true });
}

/** Beside the step at the cursor, or at the end when the cursor is in no list. The cursor ends on the new steps. */
export function writeSteps(view: EditorView, written: WrittenSteps, placing: Placing = "after"): void {
  const { doc } = view.state;
  const [lines, line] = [doc.toJSON(), cursorLine(view)];
  const own = listAt(lines, line);
  const list = own ?? stepLists(lines).find((each) => each.key === "steps");
  if (!list) throw new Error("Steps can be put in only where a line says “steps:”, with one step a line under it.");
  const step = own ? stepAt(lines, line) : list.steps.at(-1);
  const text = written.text.replace(/\n$/, "").replace(/^(?=.)/gm, list.indent);
  const isOnEmptyLine = own && !lines[line - 1]?.trim() && line > (step?.last ?? 0);
  const above = isOnEmptyLine ? line - 1 : !step ? list.first : placing === "after" ? step.last : step.first - 1;
  const from = doc.line(above).to;
  const to = step && placing === "instead" && !isOnEmptyLine ? doc.line(step.last).to : from;
  const declared = view.state.changes(declaring(doc, written.secrets));
  const changes = view.state.changes([{ from, to, insert: `\n${text}` }, declaring(doc, written.secrets)]);
  const anchor = declared.mapPos(from, list.first === above ? 1 : -1) + text.length + 1;
  view.dispatch({ changes, selection: { anchor }, scrollIntoView: true });
}

export function removeStep(view: EditorView): void {
  const { doc } = view.state;
  const step = stepAt(doc.toJSON(), cursorLine(view));
  if (!step) return;
  const from = doc.line(step.first - 1).to;
  view.dispatch({ changes: { from, to: doc.line(step.last).to }, selection: { anchor: from } });
}

function declaring(doc: Text, secrets: NewSecret[]): ChangeSpec {
  if (!secrets.length) return [];
  const lines = doc.toJSON();
  const entries = secrets.map(({ name, file }) => `${name}: {file: ${file}}`);
  const at = lines.findIndex((text) => text.startsWith("secrets:"));
  if (at < 0) {
    const from = doc.line(stepLists(lines)[0]?.first ?? 1).from;
    return { from, insert: `secrets:\n${entries.map((entry) => `  ${entry}\n`).join("")}` };
  }
  const line = doc.line(at + 1);
  const brace = line.text.search(/(?<=^secrets:\s*\{)/);
  if (brace >= 0) return { from: line.from + brace, insert: `${entries.join(", ")}, ` };
  const indent = /^ +(?=[^\s#])/m.exec(doc.sliceString(line.to))?.[0] ?? "  ";
  return { from: line.to, insert: entries.map((entry) => `\n${indent}${entry}`).join("") };
}

/** The server counts columns in characters, and the editor in UTF-16 units. */
export function positionOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return (
    from +
    Array.from(text)
      .slice(0, column - 1)
      .join("").length
  );
}

export function applyEdit(view: EditorView, edit: Edit): void {
  const from = positionOf(view.state.doc, edit.line, edit.column);
  const to = positionOf(view.state.doc, edit.end_line, edit.end_column);
  view.dispatch({ changes: { from, to, insert: edit.text }, selection: { anchor: from + edit.text.length } });
}
