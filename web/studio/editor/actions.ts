// What the editor's buttons do. The server runs the file on disk, so each saves first.

import { signal } from "@preact/signals";
import type { Calls, Found, RunView, Suggestion, WrittenSteps } from "../protocol";
import { call, state } from "../server";
import type { OpenFile } from "./openFile";
import { listAt, stepAt } from "./structure";
import { applyEdit, moveCursorTo, writeSteps, type Placing } from "./writing";

export type Mode = "use" | "point" | "record";

export class Actions {
  readonly variant = signal("");
  readonly mode = signal<Mode>("use");
  /** The place, in the run's steps, of the one that is looked back at. */
  readonly lookingAt = signal<number | null>(null);

  constructor(readonly file: OpenFile) {}

  get live(): RunView | null {
    const { live } = state.value;
    return live?.file === this.file.name ? live : null;
  }

  get isOnFailedStep(): boolean {
    const failed = this.live?.failed_line;
    return Boolean(failed) && stepAt(this.file.lines, this.file.line.value)?.first === failed;
  }

  async run(reach: Calls["run"]["request"]["reach"]): Promise<void> {
    const { file } = this;
    await this.finishRecording();
    await file.save();
    this.lookingAt.value = null;
    if (reach === "all") this.mode.value = "use";
    const isInSteps = listAt(file.lines, file.line.value)?.key === "steps";
    if (reach === "only_line" && !isInSteps) throw new Error("Click on a step under “steps:” first.");
    const variant = this.variant.value || (this.live?.variant ?? "");
    await call("run", { name: file.name, variant, reach, line: isInSteps ? file.line.value : file.lines.length });
  }

  async stop(): Promise<void> {
    await this.finishRecording();
    this.mode.value = "use";
    await call("stop", {});
  }

  /** With no page open, this first runs up to the cursor. */
  async switchTo(mode: Mode): Promise<void> {
    await this.finishRecording();
    if (!this.live || ["closing", "ended"].includes(this.live.stage)) await this.run("to_line");
    this.lookingAt.value = null;
    this.mode.value = mode;
  }

  /** For the step that failed, or else for the one that is being typed. */
  suggestions(found: Found | null): Suggestion[] {
    const ofFailure = this.file.isSaved ? (this.live?.suggestions ?? []) : [];
    return ofFailure.length ? ofFailure : (found?.suggestions ?? []);
  }

  async takeSuggestion({ edit }: Suggestion): Promise<void> {
    applyEdit(this.file.view, edit);
    await this.run("only_line");
  }

  /** The step is done at once, so that the page is ready for the next. */
  async write(written: WrittenSteps, placing: Placing): Promise<void> {
    writeSteps(this.file.view, written, placing);
    await this.run("only_line");
  }

  async goTo(address: string): Promise<void> {
    const spelled = /^[\w/][\w/:.?=&%-]*[\w/]$|^\/$/.test(address) ? address : JSON.stringify(address);
    if (this.mode.value !== "point") await call("goTo", { address });
    else await this.write({ text: `- open: ${spelled}`, secrets: [] }, this.isOnFailedStep ? "instead" : "after");
  }

  async record(): Promise<void> {
    try {
      await call("record", {});
    } catch (error) {
      this.mode.value = "use";
      throw error;
    }
  }

  async finishRecording(): Promise<void> {
    if (!this.live?.recording) return;
    this.mode.value = "use";
    const written = await call("stopRecording", {});
    if (!written.text) return;
    writeSteps(this.file.view, written, this.isOnFailedStep ? "before" : "after");
    const line = this.file.line.value;
    await this.file.save();
    await call("markDone", { line });
  }

  /** At a pause the cursor goes to where the run stands, since that is where a new step belongs. */
  followRun({ failed_line, steps }: RunView): void {
    const line = failed_line ?? steps.findLast((step) => step.phase === "steps")?.line;
    const isThere = stepAt(this.file.lines, this.file.line.value)?.first === line;
    if (line && !isThere && this.file.isSaved) moveCursorTo(this.file.view, line);
  }
}
