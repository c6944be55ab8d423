// The recorder's entry point. It runs in every frame, and where it can, before the page's own scripts.

import type { RecorderCommands } from "../reader/protocol";
import { intercept } from "../reader/startup/intercept";
import type { Handlers } from "../reader/startup/registry";
import { showState, startBar } from "./bar";
import { recordDrags } from "./dragging";
import { recordKeys } from "./keyboard";
import { tell } from "./messages";
import { frameTarget } from "./naming";
import { recordClicks, recordUploads } from "./pointer";
import { watchWhatIsRevealed } from "./revealing";
import { watchScrolling } from "./scrolling";

function start(): void {
  startBar();
  watchScrolling();
  watchWhatIsRevealed();
  recordClicks();
  recordDrags();
  recordUploads();
  recordKeys();

  navigation?.addEventListener("navigate", ({ navigationType, userInitiated, destination }) => {
    if (window !== window.top || navigationType !== "traverse" || !userInitiated) return;
    const distance = destination.index - (navigation?.currentEntry?.index ?? 0);
    for (let step = 0; step < Math.abs(distance); step++) tell({ kind: distance < 0 ? "back" : "forward" });
  });

  // A window that a script closes needs no step.
  intercept(window, "close", (original) => {
    tell({ kind: "closing" });
    return Reflect.apply(original, window, []);
  });

  const commands: Handlers<RecorderCommands> = { showState, frameTarget: ({ frame }) => frameTarget(frame as Element) };
  Object.defineProperty(window, "fastBrowserRecorder", { value: commands });
}

if (!("fastBrowserRecorder" in window)) start();
