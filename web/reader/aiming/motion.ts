// Whether an element is at rest.

import { plainBox } from "../dom/boxes";
import { attributeOf } from "../dom/nodes";
import { ancestorsOf, closestOf, contains } from "../dom/tree";
import { runningAnimations } from "../settling/settled";
import { nextFrames, sleep } from "../settling/waiting";
import { activity } from "../startup/activity";
import { listen } from "../startup/natives";
import { now } from "../startup/time";

/** Properties whose animation moves nothing, and a keyframe's own keys. */
const COSMETIC = /^(offset|computedOffset|easing|composite)$|color|shadow|outline|background|fill|stroke|decoration/i;
/** A script that moves something changes a style at every frame, so it has stopped when none changed for this long. */
const RESTYLE_MS = 60;

export function isAnimated(element: Element): boolean {
  return animationsOf(element).length > 0;
}

/** Those that move or fade it. */
export function animationsOf(element: Element): Animation[] {
  return runningAnimations().filter((animation) => {
    const effect = animation.effect as KeyframeEffect;
    return (
      !effect.pseudoElement &&
      contains(effect.target, element) &&
      effect.getKeyframes().some((keyframe) => Object.keys(keyframe).some((property) => !COSMETIC.test(property)))
    );
  });
}

let lastRestyle = now();
const noteRestyle = () => (lastRestyle = now());
new MutationObserver(noteRestyle).observe(document, { subtree: true, attributeFilter: ["style", "class"] });
listen("scroll", noteRestyle, { capture: true, passive: true });

/** Watches it for a moment, but only when a script or scrolling could be moving or fading it. */
export async function staysPut(element: Element): Promise<boolean> {
  // A menu that a script is still fading in may not hear that it should close.
  const fading = () =>
    [element, ...ancestorsOf(element)].map((each) => /opacity: 0\.\d+/.exec(attributeOf(each, "style")) ?? "").join("");
  // On a busy machine, the next tick of a fade may be long overdue.
  const mayMove = now() - lastRestyle <= RESTYLE_MS || (activity.tickers.size > 0 && fading());
  if (!mayMove || !closestOf(element, (each) => attributeOf(each, "style") || each.scrollTop)) return true;
  const place = () => JSON.stringify([plainBox(element.getBoundingClientRect()), fading()]);
  const before = place();
  await (fading() ? sleep(RESTYLE_MS) : nextFrames(2));
  return element.isConnected && place() === before;
}
