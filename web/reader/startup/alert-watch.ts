// Notices that the page may show an alert, so that one which is gone again before the next step is not missed.

import { listen } from "./natives";

export const ALERTS = "[role=alert], [aria-live=assertive]";
/** An alert that shows for less than this can be missed, as a person would miss it. */
const GLANCE_MS = 50;
/** An alert may fade in with no further change to the page, so it is looked at so many times after the last one. */
const GLANCES_AFTER_A_CHANGE = 8;

/** `look` is called only while an alert has text, and once after. Other pages pay one query for a burst of changes. */
export function watchAlerts(look: (alerts: Element[]) => void): void {
  let [glancesLeft, hadText] = [0, false];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function glance(): void {
    const alerts = [...document.querySelectorAll(ALERTS)].filter((alert) => alert.textContent?.trim());
    if (alerts.length || hadText) look(alerts);
    hadText = alerts.length > 0;
  }

  function glanceSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      observe();
      glance();
      if (hadText && --glancesLeft > 0) glanceSoon();
    }, GLANCE_MS);
  }

  const observer = new MutationObserver(() => {
    observer.disconnect();
    glancesLeft = GLANCES_AFTER_A_CHANGE;
    glanceSoon();
  });
  const observe = () =>
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  observe();
  // What shows just before an action did not come from it.
  for (const type of ["pointerdown", "keydown"]) listen(type, glance, true);
}
