// Completion and hover text, from the vocabulary that the server reads off the steps' own models.

import {
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { hoverTooltip, type EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { Vocabulary, Word } from "../protocol";
import { call } from "../server";
import { listAt, settingAbove, stepAt } from "./structure";

export const vocabulary = signal<Vocabulary>({ steps: [], settings: [], targets: [] });

export async function loadVocabulary(): Promise<void> {
  if (!vocabulary.value.steps.length) vocabulary.value = await call("vocabulary", {});
}

function named(words: Word[], name: string | undefined): Word | undefined {
  return words.find((word) => word.name === name);
}

export function verbAt(lines: string[], line: number): Word | undefined {
  return named(vocabulary.value.steps, stepAt(lines, line)?.verb);
}

/** The keys that may follow `before`, the start of this line. */
function keysAfter(before: string, lines: string[], line: number): Word[] {
  const { steps, settings, targets } = vocabulary.value;
  const isInSteps = listAt(lines, line) !== undefined;
  if (before === "") return settings;
  if (/^\s*- +$/.test(before)) return isInSteps ? steps : [];
  if (/^\s+$/.test(before))
    return (isInSteps ? verbAt(lines, line) : named(settings, settingAbove(lines, line)))?.keys ?? [];
  if (!/\{([^{}]*,)?\s*$/.test(before)) return [];
  const inner = keyOf(lines, line)?.keys ?? [];
  return isInSteps && (!inner.length || keyOf(lines, line) === verbAt(lines, line)) ? targets : inner;
}

/** The key that the line starts with. */
function keyOf(lines: string[], line: number): Word | undefined {
  const [, before = "", name] = /^(\s*(?:- +)?)(\w+):/.exec(lines[line - 1] ?? "") ?? [];
  return named(keysAfter(before, lines, line), name);
}

function explanation(word: Word): HTMLElement {
  const box = document.createElement("div");
  box.className = "explanation";
  box.append(word.meaning.replaceAll("`", ""));
  if (word.example) box.appendChild(document.createElement("pre")).append(word.example);
  return box;
}

function asCompletion(word: Word, index: number): Completion {
  return {
    label: word.name,
    // The vocabulary comes in the order in which a newcomer needs it.
    boost: -Math.min(index, 99),
    info: () => explanation(word),
    apply: (view: EditorView, _, from, to) => {
      const hasColon = view.state.sliceDoc(to, to + 1) === ":";
      const insert = word.stands_alone || hasColon ? word.name : `${word.name}: `;
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        userEvent: "input.complete",
      });
      if (word.choices.length) startCompletion(view);
    },
  };
}

export function completions(context: CompletionContext, variables: string[]): CompletionResult | null {
  const { doc } = context.state;
  const [line, lines] = [doc.lineAt(context.pos), doc.toJSON()];
  const typed = context.matchBefore(/[\w.]*/)?.text ?? "";
  const from = context.pos - typed.length;
  const before = doc.sliceString(line.from, from);
  const offer = (options: Completion[]) => (options.length ? { from, options, validFor: /^[\w.]*$/ } : null);
  if (before.endsWith("${")) {
    const end = doc.sliceString(context.pos, context.pos + 1) === "}" ? "" : "}";
    return offer(variables.map((name) => ({ label: name, apply: name + end })));
  }
  if (/^\s*(- +)?\w+: +$/.test(before))
    return offer(keyOf(lines, line.number)?.choices.map((label) => ({ label })) ?? []);
  const wantsList = typed || context.explicit || /^\s*- $/.test(before);
  return wantsList ? offer(keysAfter(before, lines, line.number).map(asCompletion)) : null;
}

export const hoverHelp = hoverTooltip(({ state }, position) => {
  const range = state.wordAt(position);
  if (!range) return null;
  const line = state.doc.lineAt(position);
  const words = keysAfter(state.sliceDoc(line.from, range.from), state.doc.toJSON(), line.number);
  const word = named(words, state.sliceDoc(range.from, range.to));
  return word ? { pos: range.from, end: range.to, create: () => ({ dom: explanation(word) }) } : null;
});
