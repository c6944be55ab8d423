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

interface Guard {
  accepts: (hit: Element) => boolean;
  /** Whether the element is still under the pointer. Only for what acts on a whole click. */
  isInPlace?: () => boolean;
  verdict?: "hit" | "missed" | "lost";
  /** Whether it was still in place when the press took the focus from a field. */
  outlastedThePress?: boolean;
  /** Whether it was still in place when it got the focus itself, after all that leaving the field set off. */
  tookFocus?: boolean;
}

let guard: Guard | null = null;

/** Leaving a field often shows a message or draws the form anew. If the button moves with that, no click follows. */
function checkFocusChange(): void {
  if (guard?.verdict === "hit") guard.outlastedThePress ??= guard.isInPlace?.() ?? false;
}

function checkFocus(event: Event): void {
  if (guard?.verdict !== "hit" || !guard.outlastedThePress) return;
  guard.tookFocus ??= guard.accepts(event.composedPath()[0] as Element) && (guard.isInPlace?.() ?? false);
}

/** A prompt such as "Write here" answers the focus, and not the click, by giving way to an editor. */
function gaveWayToEditor(): boolean {
  return Boolean(guard?.tookFocus && document.activeElement?.matches(":read-write"));
}

function checkPress(event: Event): void {
  if (!guard || !event.isTrusted) return;
  guard.verdict ??= guard.accepts(event.composedPath()[0] as Element) ? "hit" : "missed";
  if (event.type === "pointerup") {
    // A context menu opens at the press, and may well cover its element.
    const needsRelease = (event as PointerEvent).button === 0;
    if (needsRelease && guard.outlastedThePress && !guard.isInPlace?.() && !gaveWayToEditor()) guard.verdict = "lost";
    guard.outlastedThePress = false;
  }
  if (guard.verdict === "missed") {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** Must run before the page's scripts, so that the guard hears a press before any of them. */
export function listenForPresses(): void {
  for (const type of PRESS_EVENTS) listen(type, checkPress, true);
  for (const type of ["change", "blur"]) listen(type, checkFocusChange, true);
  listen("focus", checkFocus, true);
}

export function armGuard(accepts: Guard["accepts"], isInPlace?: Guard["isInPlace"]): void {
  listenForPresses(); // document.open() drops a window's listeners
  guard = { accepts, isInPlace };
}

/** What became of the guarded press, or null if none was guarded. */
export function disarmGuard(): Aftermath["verdict"] {
  const verdict = guard && (guard.verdict ?? "unseen");
  guard = null;
  return verdict;
}
