// One file in the editor. It saves itself, and never over a change that was made elsewhere.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { signal } from "@preact/signals";
import type { Checked, File } from "../protocol";
import { attempt, call, messageOf } from "../server";
import { sentence } from "../words";
import { completions, hoverHelp } from "./help";
import { quietSchemaLine, runMarks } from "./marks";
import { stepLists } from "./structure";
import { cursorLine, moveCursorTo, positionOf } from "./writing";

const CHECK_AFTER_MS = 300;
const SAVE_AFTER_MS = 700;
const REREAD_EVERY_MS = 2000;

export class OpenFile {
  readonly view: EditorView;
  readonly text = signal("");
  readonly line = signal(1);
  /** Whether the last change was made by hand. Someone who only points needs no help with the words. */
  readonly wasTypedIn = signal(false);
  readonly onDisk;
  /** What someone else wrote while this had changes of its own. */
  readonly conflict = signal<File | null>(null);
  readonly trouble = signal<string | null>(null);
  readonly checked = signal<Checked>({ name: null, diagnostics: [], variants: [], variables: [] });
  /** The line whose mark was clicked last. */
  readonly chosen = signal<{ line: number } | null>(null);
  private queue: Promise<unknown> = Promise.resolve();
  private timers: number[] = [];
  private readonly rereading: number;

  constructor(file: File) {
    this.onDisk = signal(file);
    this.text.value = file.text;
    const save = () => {
      attempt(() => this.save());
      return true;
    };
    this.view = new EditorView({
      doc: file.text,
      extensions: [
        runMarks((line) => (this.chosen.value = { line })),
        lineNumbers(),
        history(),
        highlightActiveLine(),
        yaml(),
        syntaxHighlighting(classHighlighter),
        autocompletion({ icons: false, override: [(context) => completions(context, this.checked.value.variables)] }),
        hoverHelp,
        quietSchemaLine,
        // Tab is left to move the focus, and Ctrl-Enter to the Run button.
        keymap.of([
          { key: "Tab", run: acceptCompletion },
          { key: "Mod-s", run: save },
          { key: "Mod-Enter", run: () => true },
        ]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The file's text" }),
        EditorView.updateListener.of(({ docChanged, view }) => {
          this.line.value = cursorLine(view);
          if (!docChanged) return;
          this.wasTypedIn.value = view.hasFocus;
          this.edited();
        }),
      ],
    });
    const steps = stepLists(this.lines).find((list) => list.key === "steps");
    moveCursorTo(this.view, steps?.steps.at(-1)?.last ?? 1);
    this.rereading = window.setInterval(() => document.hidden || this.quietly(() => this.reread()), REREAD_EVERY_MS);
    void this.check();
  }

  get name(): string {
    return this.onDisk.value.name;
  }

  get lines(): string[] {
    return this.text.value.split("\n");
  }

  get isSaved(): boolean {
    return this.text.value === this.onDisk.value.text;
  }

  close(): void {
    [...this.timers, this.rereading].forEach(clearTimeout);
    this.view.destroy();
  }

  /** Resolves once the file on disk has the editor's text. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const text = this.text.value;
      if (!this.isSaved && !this.conflict.value) {
        const saved = await call("save", { name: this.name, text, version: this.onDisk.value.version });
        (saved.is_conflict ? this.conflict : this.onDisk).value = saved.file;
        this.trouble.value = null;
      }
      if (this.conflict.value) throw new Error("This file was changed elsewhere. Choose first which version to keep.");
    });
  }

  /** Ends a conflict. After "theirs", Ctrl-Z still brings the person's own text back. */
  keep(whose: "mine" | "theirs"): Promise<void> {
    const theirs = this.conflict.value;
    this.conflict.value = null;
    if (theirs && whose === "theirs") this.adopt(theirs);
    else if (theirs) this.onDisk.value = theirs;
    return this.save();
  }

  private edited(): void {
    this.text.value = this.view.state.doc.toString();
    this.timers.forEach(clearTimeout);
    this.timers = [
      window.setTimeout(() => void this.check(), CHECK_AFTER_MS),
      window.setTimeout(() => this.quietly(() => this.save()), SAVE_AFTER_MS),
    ];
  }

  private async check(): Promise<void> {
    const { doc } = this.view.state;
    const checked = await call("check", { name: this.name, text: doc.toString() }).catch(() => null);
    if (!checked || doc !== this.view.state.doc) return;
    this.checked.value = { ...checked, name: checked.name ?? this.checked.value.name };
    const own = checked.diagnostics.flatMap(({ file, line, column, severity, message, hint }) => {
      if (file !== this.name || !line) return [];
      const from = positionOf(doc, line, column ?? 1);
      return [
        { from, to: doc.lineAt(from).to, severity, message: [message, hint ?? ""].map(sentence).join("\n").trim() },
      ];
    });
    this.view.dispatch(setDiagnostics(this.view.state, own));
  }

  private reread(): Promise<void> {
    return this.inTurn(async () => {
      const file = await call("read", { name: this.name });
      if (this.isSaved) this.trouble.value = null;
      if (file.version === this.onDisk.value.version) return;
      if (this.isSaved) this.adopt(file);
      else this.conflict.value = file;
    });
  }

  private adopt(file: File): void {
    const line = this.line.value;
    this.onDisk.value = file;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: file.text } });
    moveCursorTo(this.view, line);
  }

  /** One at a time, or a reading could take this editor's own save for someone else's. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => null);
    return done;
  }

  private quietly(work: () => Promise<void>): void {
    work().catch((error: unknown) => (this.trouble.value = this.conflict.value ? null : messageOf(error)));
  }
}
