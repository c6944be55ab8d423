// A script can scroll a page that a person cannot, as when a dialog has closed and left its lock on.

import { boxOf, elementAt } from "../dom/boxes";
import { styleOf } from "../dom/styles";
import { focusedElement, pageRoot } from "../dom/tree";
import { nextFrames } from "../settling/waiting";
import { KeyboardEvent, WheelEvent, windowHeight, windowWidth } from "../startup/natives";
import { givesOverflowToViewport } from "../visibility/clipping";

const AS_A_PERSON = { bubbles: true, cancelable: true, composed: true };
/** One notch of a wheel. */
const NOTCH_PIXELS = 100;

/** False when the page prevents what the browser would do. */
function pressPageKey(way: number): boolean {
  const [key, keyCode] = way < 0 ? ["PageUp", 33] : ["PageDown", 34];
  const event = new KeyboardEvent("keydown", { ...AS_A_PERSON, key, code: key, keyCode });
  return (focusedElement() ?? pageRoot()).dispatchEvent(event);
}

export function isWindowOverflowHidden(): boolean {
  return [document.documentElement, pageRoot()].some(
    (root) => givesOverflowToViewport(root) && /hidden|clip/.test(styleOf(root).overflowY),
  );
}

/**
 * Whether neither wheel nor keys scroll the window, or a part of it, that way: up if negative.
 * A script may be doing the scrolling.
 */
export async function isScrollingLocked(way: number, part?: Element): Promise<boolean> {
  const under = part ?? elementAt(windowWidth() / 2, windowHeight() / 2) ?? pageRoot();
  const turnWheel = (deltaY: number) => under.dispatchEvent(new WheelEvent("wheel", { ...AS_A_PERSON, deltaY }));
  if ((part || !isWindowOverflowHidden()) && (turnWheel(0) || pressPageKey(way))) return false;
  const moving = part ?? pageRoot();
  const place = () => [moving, ...moving.children].map((each) => boxOf(each).top).join();
  const before = place();
  for (const attempt of [() => turnWheel(Math.sign(way) * NOTCH_PIXELS), () => pressPageKey(way)]) {
    attempt();
    await nextFrames(3);
    if (place() !== before) return false;
  }
  return true;
}
