// A button that nothing listens to cannot work yet. While its page is still starting, a press would only be lost.

import { listens } from "../controls/listeners";
import { roleOf } from "../controls/roles";
import { Miss } from "../dom/miss";
import { is } from "../dom/nodes";
import { ancestorsOf } from "../dom/tree";
import type { Pace } from "../protocol";
import { activity } from "../startup/activity";
import { now } from "../startup/time";
import { isUnused } from "./turns";

const WORKS_BY_ITSELF = "a[href], summary, label, [popovertarget], [commandfor]";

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
