// Runs before the page's own scripts, in every frame, so it stays small.
// It notes what the page is busy with, and holds the guard that keeps a click from landing on the wrong thing.

// Taken now: a scenario's clock may replace these later, and a page may have a Node or a Map of its own.
const { Array, CSS, Event, Intl, Map, Math, MutationObserver, Node, NodeFilter, Number, Object, Promise, Proxy, Reflect, Set, String, getComputedStyle } = window;
const JSON = { parse: window.JSON.parse, stringify: window.JSON.stringify };
const later = setTimeout.bind(window);
const cancelLater = clearTimeout.bind(window);
const nextFrame = requestAnimationFrame.bind(window);
const now = performance.now.bind(performance);
const timings = performance.getEntriesByType.bind(performance);

const activity = { requests: new Set(), timers: null, lastEnd: -Infinity, leavingAt: -Infinity, guard: null };

function noteRequest() {
  const request = { at: now() };
  activity.requests.add(request);
  return () => activity.requests.delete(request) && (activity.lastEnd = now());
}

function wrap(owner, name, apply) {
  owner[name] = new Proxy(owner[name], { apply });
}

// The browser reports requests too, but a moment later. These two close that gap.
wrap(window, "fetch", (native, self, args) => Reflect.apply(native, self, args).finally(noteRequest()));
wrap(XMLHttpRequest.prototype, "send", (native, self, args) => {
  Reflect.apply(native, self, args);
  if (self.readyState !== XMLHttpRequest.DONE) self.addEventListener("loadend", noteRequest(), { once: true });
});

// A short timer is often the first half of a reaction: a debounce, or a handler that is attached late.
// One that keeps setting itself again is a ticker, and is not waited for.
function watchTimers() {
  const timers = (activity.timers = new Map());
  let timerDepth = 0;
  wrap(window, "setTimeout", (native, self, [callback, delay, ...rest]) => {
    if (typeof callback !== "function" || timers !== activity.timers) return native.call(window, callback, delay, ...rest);
    const depth = timerDepth + 1;
    const id = native.call(window, function () {
      if (timers.delete(id) && timers === activity.timers) activity.lastEnd = now();
      timerDepth = depth;
      try {
        return callback.apply(this, rest);
      } finally {
        timerDepth = 0;
      }
    }, delay);
    if (depth <= 2 && !(delay > 1000)) timers.set(id, now());
    return id;
  });
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, (native, self, [id]) => {
      timers.delete(id);
      return native.call(window, id);
    });
  }
}
watchTimers();

window.navigation?.addEventListener("navigate", (event) => {
  if (!event.destination.sameDocument && event.downloadRequest === null) activity.leavingAt = now();
});
for (const type of ["navigatesuccess", "navigateerror"]) {
  window.navigation?.addEventListener(type, () => (activity.leavingAt = -Infinity));
}

// The page can move between our aim and the press. Then the press is swallowed, and we aim again.
function guardPointer(event) {
  const guard = activity.guard;
  if (!guard || !event.isTrusted) return;
  guard.verdict ??= guard.accepts(event.composedPath()[0]) ? "hit" : "missed";
  if (guard.verdict === "missed") {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
function listenForPresses() {
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu"]) {
    window.addEventListener(type, guardPointer, true);
  }
}
listenForPresses();
