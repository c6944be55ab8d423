// Notices that the page may show an alert, so that one which is gone again before the next step is not missed.

import { activity } from "./activity";
import { listen } from "./natives";
import { now } from "./time";

export const ALERTS = "[role=alert], [aria-live=assertive]";
/** An alert that shows for less than this can be missed, as a person would miss it. */
const GLANCE_MS = 50;
/** An alert may fade in with no further change to the page, so it is looked at so many times after the last one. */
const GLANCES_AFTER_A_CHANGE = 8;
const ALL_CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };

/** The shadow roots that have held an alert, until they leave the page. */
const rootsWithAlerts = new Set<ShadowRoot>();

export function knownAlerts(): Element[] {
  return [document, ...rootsWithAlerts].flatMap((root) => [...root.querySelectorAll(ALERTS)]);
}

/**
 * `look` is called only while an alert has text, and once after. Other pages pay one query for a burst of changes.
 * Gives a function that adds a shadow root to the watch.
 */
export function watchAlerts(look: (alerts: Element[]) => void): (root: ShadowRoot) => void {
  let [glancesLeft, hadText, isGlanceDue] = [0, false, false];
  const changedRoots = new Set<ShadowRoot>();

  function glance(): void {
    for (const root of rootsWithAlerts) if (!root.isConnected) rootsWithAlerts.delete(root);
    for (const root of changedRoots) if (root.querySelector(ALERTS)) rootsWithAlerts.add(root);
    changedRoots.clear();
    const alerts = knownAlerts().filter((alert) => alert.textContent?.trim() || alert.querySelector("slot"));
    if (alerts.length || hadText) look(alerts);
    hadText = alerts.length > 0;
  }

  function glanceSoon(): void {
    if (isGlanceDue) return;
    isGlanceDue = true;
    setTimeout(() => {
      isGlanceDue = false;
      observer.observe(document, ALL_CHANGES);
      glance();
      if (hadText && --glancesLeft > 0) glanceSoon();
    }, GLANCE_MS);
  }

  function noteChange(): void {
    activity.changedAt = now();
    glancesLeft = GLANCES_AFTER_A_CHANGE;
    glanceSoon();
  }

  const observer = new MutationObserver(() => {
    observer.disconnect();
    noteChange();
  });
  observer.observe(document, ALL_CHANGES);
  // What shows just before an action did not come from it.
  for (const type of ["pointerdown", "keydown"]) listen(type, glance, true);

  return (root) =>
    new MutationObserver(() => {
      changedRoots.add(root);
      noteChange();
    }).observe(root, ALL_CHANGES);
}
