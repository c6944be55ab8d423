// What the page is busy with: requests, short timers, and leaving for another page.

import { intercept } from "./intercept";
import { now } from "./time";

/** A longer timer is not part of a reaction to what a person did. */
const LONGEST_REACTION_TIMER_MS = 1000;
/** A timer that was set by a timer that was set by a timer is a ticker, which never ends. */
const DEEPEST_REACTION_TIMER = 2;
/** How long after a navigation began the page still counts as leaving. It may have been cancelled unheard. */
const LEAVING_MS = 500;

export const activity = {
  requests: new Set<{ at: number }>(),
  /** When each pending timer was set, by its id. */
  timers: new Map<unknown, number>(),
  /** When a request or timer last ended. */
  lastEnd: -Infinity,
  leavingAt: -Infinity,
};

export function isLeaving(): boolean {
  return now() - activity.leavingAt < LEAVING_MS;
}

/** Notes an open request, and returns what to call when it ends. */
function noteRequest(): () => void {
  const request = { at: now() };
  activity.requests.add(request);
  return () => {
    if (activity.requests.delete(request)) activity.lastEnd = now();
  };
}

// Python hears of requests too, but a moment later. These two close that gap.
function watchRequests(): void {
  intercept(window, "fetch", (original, self, values) =>
    (Reflect.apply(original, self, values) as Promise<Response>).finally(noteRequest()),
  );
  const { prototype, DONE } = window.XMLHttpRequest;
  intercept(prototype, "send", (original, self, values) => {
    Reflect.apply(original, self, values);
    const request = self as XMLHttpRequest;
    if (request.readyState !== DONE) request.addEventListener("loadend", noteRequest(), { once: true });
  });
}

/** A short timer is often the first half of a reaction: a debounce, or a handler that is attached late. */
export function watchTimers(): void {
  // A scenario's clock replaces the timers, and this runs again. The earlier watch then stands aside.
  const timers = (activity.timers = new Map<unknown, number>());
  let runningDepth = 0;
  intercept(window, "setTimeout", (original, _, [callback, delay, ...rest]) => {
    if (typeof callback !== "function" || timers !== activity.timers)
      return Reflect.apply(original, window, [callback, delay, ...rest]);
    const depth = runningDepth + 1;
    const run = function (this: unknown): unknown {
      if (timers.delete(id) && timers === activity.timers) activity.lastEnd = now();
      runningDepth = depth;
      try {
        return Reflect.apply(callback, this, rest);
      } finally {
        runningDepth = 0;
      }
    };
    const id: unknown = Reflect.apply(original, window, [run, delay]);
    if (depth <= DEEPEST_REACTION_TIMER && !(Number(delay) > LONGEST_REACTION_TIMER_MS)) timers.set(id, now());
    return id;
  });
  for (const name of ["clearTimeout", "clearInterval"] as const) {
    intercept(window, name, (original, _, [id]) => {
      timers.delete(id);
      return Reflect.apply(original, window, [id]);
    });
  }
}

function watchNavigations(): void {
  navigation?.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument && event.downloadRequest === null) activity.leavingAt = now();
  });
  for (const type of ["navigatesuccess", "navigateerror"])
    navigation?.addEventListener(type, () => (activity.leavingAt = -Infinity));
}

export function watchActivity(): void {
  watchRequests();
  watchTimers();
  watchNavigations();
}
