// How each step's line shows what became of it.

import { RangeSet, StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker, type DecorationSet } from "@codemirror/view";
import type { RunView, StepView } from "../protocol";

type LineMark = StepView["status"] | "next";

const SIGNS: Partial<Record<LineMark, string>> = { passed: "✓", failed: "✕", review: "?", running: "●", next: "▸" };

class Sign extends GutterMarker {
  constructor(readonly mark: LineMark) {
    super();
    this.elementClass = `sign ${mark}`;
  }

  override eq(other: Sign): boolean {
    return other.mark === this.mark;
  }

  override toDOM(): Node {
    return document.createTextNode(SIGNS[this.mark] ?? "");
  }
}

interface Marks {
  signs: RangeSet<Sign>;
  lines: DecorationSet;
}

export const showRun = StateEffect.define<RunView | null>();

function marksOf(run: RunView | null, doc: Text): Marks {
  const marks = new Map<number | null, LineMark>();
  for (const { line, status } of run?.steps ?? []) marks.set(line, status);
  if (run?.next_line) marks.set(run.next_line, "next");
  if (run?.failed_line) marks.set(run.failed_line, "failed");
  const placed = [...marks].flatMap(([line, mark]) =>
    line && line <= doc.lines ? [{ at: doc.line(line).from, mark }] : [],
  );
  return {
    signs: RangeSet.of(
      placed.map(({ at, mark }) => new Sign(mark).range(at)),
      true,
    ),
    lines: Decoration.set(
      placed.map(({ at, mark }) => Decoration.line({ class: `line-${mark}` }).range(at)),
      true,
    ),
  };
}

const field = StateField.define<Marks>({
  create: ({ doc }) => marksOf(null, doc),
  update(marks, { effects, changes, newDoc }) {
    for (const effect of effects) if (effect.is(showRun)) return marksOf(effect.value, newDoc);
    return { signs: marks.signs.map(changes), lines: marks.lines.map(changes) };
  },
  provide: (self) => EditorView.decorations.from(self, (marks) => marks.lines),
});

export function runMarks(onChoose: (line: number) => void): Extension {
  const click = (view: EditorView, { from }: { from: number }) => {
    onChoose(view.state.doc.lineAt(from).number);
    return true;
  };
  return [
    field,
    gutter({ class: "signs", markers: (view) => view.state.field(field).signs, domEventHandlers: { click } }),
  ];
}

/** The first line of a new file is there for other editors, and should not be the first thing that a newcomer reads. */
export const quietSchemaLine = EditorView.decorations.compute(["doc"], ({ doc }) =>
  doc.line(1).text.startsWith("# yaml-language-server:")
    ? Decoration.set(Decoration.line({ class: "schema-line" }).range(0))
    : Decoration.none,
);
