// A button that nothing listens to cannot work yet. While its page is still starting, a press would only be lost.

import { listens } from "../controls/listeners";
import { roleOf } from "../controls/roles";
import { Miss } from "../dom/miss";
import { is } from "../dom/nodes";
import { ancestorsOf } from "../dom/tree";
import type { Pace } from "../protocol";
import { activity } from "../startup/activity";
import { now, performanceEntries } from "../startup/time";
import { isUnused } from "./turns";

const WORKS_BY_ITSELF = "a[href], summary, label, [popovertarget], [commandfor]";

/** A module is compiled out of sight between its arrival and its run. This is allowed for that, and more for its size. */
const [COMPILING_MS, BYTES_A_MS] = [300, 3000];

function isDead(element: Element): boolean {
  const isOfForm = is(element, "button", "input") && element.type !== "button" && element.form !== null;
  if (roleOf(element) !== "button" || isOfForm || element.closest(WORKS_BY_ITSELF)) return false;
  const path = [element, ...element.querySelectorAll("*"), ...ancestorsOf(element)];
  return ![window, element.getRootNode(), document, ...path].some(listens);
}

/** For the first press on a page. It goes on waiting for what other actions give up on, as it may never end. */
export function requireWired(element: Element, pace: Pace): void {
  const isStarting = pace.loadsAnyCode || activity.requests.size > 0 || now() < activity.lastTimerDue;
  if (isUnused() && pace.isPageNew && isStarting && isDead(element)) throw new Miss("starting");
}

let hasAskedAgain = false;

/** Nothing tells when a module that a page imports after its start has run, and that module may wire the page. */
export function requireImportsRun(element: Element, pace: Pace): void {
  if (!isUnused() || pace.overdue || listens(element) || !document.querySelector("script[type=module]")) return;
  // Only Python hears of an import that has just begun, and it will have by the time that it asks again.
  if (!hasAskedAgain) {
    hasAskedAgain = true;
    throw new Miss("unsettled");
  }
  const [page] = performanceEntries("navigation") as PerformanceNavigationTiming[];
  const written = new Set([...document.scripts].map((script) => script.src));
  const mayBeCompiling = ({ name, responseEnd, decodedBodySize }: PerformanceResourceTiming) =>
    responseEnd >= (page?.domContentLoadedEventStart ?? 0) &&
    now() < responseEnd + COMPILING_MS + decodedBodySize / BYTES_A_MS &&
    /\.(m?js|[jt]sx?|vue|svelte)(\?|$)/.test(name) &&
    !written.has(name);
  if ((performanceEntries("resource") as PerformanceResourceTiming[]).some(mayBeCompiling)) throw new Miss("unsettled");
}
