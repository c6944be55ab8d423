// The page can move between our aim and the press. The guard then swallows the press, and Python aims again.

import type { Aftermath } from "../protocol";
import { listen } from "./natives";

const PRESS_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];

let guard: { accepts: (hit: Element) => boolean; verdict?: "hit" | "missed" } | null = null;

function checkPress(event: Event): void {
  if (!guard || !event.isTrusted) return;
  guard.verdict ??= guard.accepts(event.composedPath()[0] as Element) ? "hit" : "missed";
  if (guard.verdict === "missed") {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** Must run before the page's scripts, so that the guard hears a press before any of them. */
export function listenForPresses(): void {
  for (const type of PRESS_EVENTS) listen(type, checkPress, true);
}

export function armGuard(accepts: (hit: Element) => boolean): void {
  listenForPresses(); // document.open() drops a window's listeners
  guard = { accepts };
}

/** What became of the guarded press, or null if none was guarded. */
export function disarmGuard(): Aftermath["verdict"] {
  const verdict = guard && (guard.verdict ?? "unseen");
  guard = null;
  return verdict;
}
