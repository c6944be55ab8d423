// What the page is busy with: starting, requests, timers, and leaving for another page.

import { intercept } from "./intercept";
import { listen } from "./natives";
import { now } from "./time";

/** A longer timer is not part of a reaction to what a person did. */
const LONGEST_REACTION_TIMER_MS = 1000;
/** A longer one is not part of a page's start either. */
const LONGEST_STARTING_TIMER_MS = 5000;
const PRESS_EVENT = /click|contextmenu|mouse|pointer|touch|focus/;
/** A timer that was set by a timer that was set by a timer is a ticker, which never ends. */
const DEEPEST_REACTION_TIMER = 2;
/** How long after a navigation began the page still counts as leaving. It may have been cancelled unheard. */
const LEAVING_MS = 500;

/** A timer that is set this soon after a field has changed is put down to that. */
const TYPING_MS = 100;

/** Animation frames that are further apart than this belong to separate runs. */
const FRAME_GAP_MS = 200;

/** Something that repeats until the page stops it: an interval, a timer that sets itself again, or animation frames. */
export interface Ticker {
  since: number;
  period: number;
  tickedAt: number;
}

export const activity = {
  requests: new Set<{ at: number }>(),
  /** When each pending timer was set, by its id. */
  timers: new Map<unknown, number>(),
  /** Those of them that typing set off. An app may take a value only when the typing has paused. */
  typingTimers: new Set<unknown>(),
  tickers: new Map<unknown, Ticker>(),
  frames: { since: -Infinity, period: 16, tickedAt: -Infinity },
  /** When a request or timer last ended. */
  lastEnd: -Infinity,
  /** When the last timer that may belong to the page's start is due. */
  lastTimerDue: -Infinity,
  /** When the page's elements last began to change. */
  changedAt: -Infinity,
  /** All that has ever been given a listener which a press sets off. */
  pressListeners: new WeakSet<object>(),
  lastRequest: { at: -Infinity, endedAt: -Infinity },
  /** The last press of a pointer or key. `key` is empty for a pointer. */
  lastInput: { at: -Infinity, key: "", isRightClick: false },
  /** When a script last came, or the page was told that it is ready or loaded. */
  startedAt: 0,
  loadedScripts: new WeakSet<object>(),
  isReady: document.readyState === "complete",
  loadHandlers: new Set<unknown>(),
  leavingAt: -Infinity,
};

let running = null as { depth: number; since: number; isInterval: boolean; isFromTyping: boolean } | null;
let typedAt = -Infinity;

/** Whether the code that runs now repeats by itself, as a heartbeat does. */
export function isInTicker(): boolean {
  return running !== null && (running.isInterval || running.depth > DEEPEST_REACTION_TIMER);
}

export function isDrawingFrames(): boolean {
  return now() - activity.frames.tickedAt < FRAME_GAP_MS;
}

export function isLeaving(): boolean {
  return now() - activity.leavingAt < LEAVING_MS;
}

/** Notes an open request, and returns what to call when it ends. */
function noteRequest(): () => void {
  const request = { at: now() };
  activity.requests.add(request);
  return () => {
    if (!activity.requests.delete(request)) return;
    activity.lastEnd = now();
    activity.lastRequest = { at: request.at, endedAt: now() };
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
  const tickers = (activity.tickers = new Map<unknown, Ticker>());
  for (const name of ["setTimeout", "setInterval"] as const) {
    intercept(window, name, (original, _, [callback, delay, ...rest]) => {
      if (typeof callback !== "function" || timers !== activity.timers)
        return Reflect.apply(original, window, [callback, delay, ...rest]);
      const isInterval = name === "setInterval";
      const depth = isInterval ? 0 : (running?.depth ?? 0) + 1;
      const isFromTyping = running?.isFromTyping ?? now() - typedAt < TYPING_MS;
      const own = { depth, since: running?.since ?? now(), isInterval, isFromTyping };
      const ticker = { since: own.since, period: Number(delay) || 0, tickedAt: now() };
      const run = function (this: unknown): unknown {
        if (timers.delete(id) && timers === activity.timers) activity.lastEnd = now();
        if (!isInterval) tickers.delete(id);
        activity.typingTimers.delete(id);
        ticker.tickedAt = now();
        running = own;
        try {
          return Reflect.apply(callback, this, rest);
        } finally {
          running = null;
        }
      };
      const id: unknown = Reflect.apply(original, window, [run, delay]);
      if (!isInterval && own.depth <= DEEPEST_REACTION_TIMER && ticker.period <= LONGEST_STARTING_TIMER_MS)
        activity.lastTimerDue = Math.max(activity.lastTimerDue, now() + ticker.period);
      if (ticker.period > LONGEST_REACTION_TIMER_MS) return id;
      if (!isInterval && own.depth <= DEEPEST_REACTION_TIMER) timers.set(id, now());
      else tickers.set(id, ticker);
      if (isFromTyping && timers.has(id)) activity.typingTimers.add(id);
      return id;
    });
  }
  for (const name of ["clearTimeout", "clearInterval"] as const) {
    intercept(window, name, (original, _, [id]) => {
      timers.delete(id);
      tickers.delete(id);
      activity.typingTimers.delete(id);
      return Reflect.apply(original, window, [id]);
    });
  }
  intercept(window, "requestAnimationFrame", (original, _, values) => {
    if (!isDrawingFrames()) activity.frames.since = now();
    activity.frames.tickedAt = now();
    return Reflect.apply(original, window, values);
  });
}

function watchNavigations(): void {
  navigation?.addEventListener("navigate", (event) => {
    if (!event.destination.sameDocument && event.downloadRequest === null) activity.leavingAt = now();
  });
  for (const type of ["navigatesuccess", "navigateerror"])
    navigation?.addEventListener(type, () => (activity.leavingAt = -Infinity));
}

function watchStart(): void {
  const noteStart = () => (activity.startedAt = now());
  const { HTMLScriptElement } = window;
  const noteScript = ({ target }: Event) => {
    if (!(target instanceof HTMLScriptElement)) return;
    activity.loadedScripts.add(target);
    noteStart();
  };
  document.addEventListener("load", noteScript, true);
  listen("load", noteStart);
  listen("DOMContentLoaded", () => {
    activity.isReady = true;
    noteStart();
  });
  for (const name of ["addEventListener", "removeEventListener"] as const) {
    intercept(window.EventTarget.prototype, name, (original, self, values) => {
      if (typeof values[0] === "string" && PRESS_EVENT.test(values[0])) activity.pressListeners.add(self ?? window);
      if (values[0] === "load" && (self ?? window) === window) {
        if (name === "addEventListener") activity.loadHandlers.add(values[1]);
        else activity.loadHandlers.delete(values[1]);
      }
      return Reflect.apply(original, self, values);
    });
  }
}

export function hasLoadHandler(): boolean {
  return activity.loadHandlers.size > 0 || Boolean(window.onload);
}

function watchInput(): void {
  listen("input", (event) => event.isTrusted && "inputType" in event && (typedAt = now()), true);
  listen("focusout", () => (typedAt = -Infinity), true);
  listen(
    "pointerdown",
    ({ isTrusted, button }) => isTrusted && (activity.lastInput = { at: now(), key: "", isRightClick: button === 2 }),
    true,
  );
  listen(
    "keydown",
    ({ isTrusted, key }) => isTrusted && (activity.lastInput = { at: now(), key, isRightClick: false }),
    true,
  );
}

export function watchActivity(): void {
  watchStart();
  watchInput();
  watchRequests();
  watchTimers();
  watchNavigations();
}
