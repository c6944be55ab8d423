// The browser's built-ins, taken before the page's own scripts can replace or shadow them.
//
// Globals: the build puts this module's exports in place of the globals of the same name, and the linter refuses every
// other global. Members: the build rewrites `element.matches` or `list.map` to a private name, which is defined here.
// So neither a form field called "matches" nor a library that replaces Array.prototype.map reaches our code.

/** From the build, as JSON: each owner, such as "Element.prototype" or "Math", with the members that our code uses. */
declare const USED_MEMBERS: string;
declare const PRIVATE_PREFIX: string;

export const { Array, Boolean, CSSStyleRule, CSSStyleSheet, DOMMatrix, Error, Event, JSON, Math, MutationObserver } =
  window;
export const { InputEvent, KeyboardEvent, Path2D, WheelEvent, atob } = window;
export const { Number, Object, OffscreenCanvas, Promise, Proxy, RegExp, String, Uint8Array, parseFloat } = window;
export const { getComputedStyle, getSelection, matchMedia, reportError, scrollTo, performance } = window;
// A scenario's clock replaces these too, and the reader must keep real time.
export const { setTimeout, clearTimeout, setInterval, requestAnimationFrame } = window;
export const CSS = { escape: window.CSS.escape, supports: window.CSS.supports };
export const Intl = {
  Segmenter: window.Intl.Segmenter,
  DateTimeFormat: window.Intl.DateTimeFormat,
  Collator: window.Intl.Collator,
};
export const Reflect = { apply: window.Reflect.apply, construct: window.Reflect.construct };
export const navigation = window.navigation as Navigation | undefined;

const { defineProperty, defineProperties, getOwnPropertyDescriptor, getOwnPropertyDescriptors, getPrototypeOf } =
  Object;

/** `addEventListener` on the window. */
export const listen = EventTarget.prototype.addEventListener.bind(window) as Window["addEventListener"];

function windowGetter(name: "innerWidth" | "innerHeight" | "scrollX" | "scrollY"): () => number {
  return (getOwnPropertyDescriptor(window, name)?.get ?? (() => window[name])).bind(window) as () => number;
}

export const [windowWidth, windowHeight] = [windowGetter("innerWidth"), windowGetter("innerHeight")];
export const [windowScrollX, windowScrollY] = [windowGetter("scrollX"), windowGetter("scrollY")];
const visualViewport = window.visualViewport as VisualViewport;

/** What a phone shows of the window, when it has zoomed. */
export const zoomedViewport = (): VisualViewport => visualViewport;

// These get a copy of their methods, since a private name on their prototypes would slow the page's own use of them.
function withOwnMethods<Class extends { prototype: object }>(Base: Class): Class {
  const Own = class extends (Base as unknown as new () => object) {};
  defineProperties(Own.prototype, getOwnPropertyDescriptors(Base.prototype));
  return Own as unknown as Class;
}

export const Map = withOwnMethods(window.Map);
export const Set = withOwnMethods(window.Set);
export const WeakMap = withOwnMethods(window.WeakMap);
export const WeakSet = withOwnMethods(window.WeakSet);

function keepUnderPrivateName(owner: object, name: string): void {
  for (let at: object | null = owner; at; at = getPrototypeOf(at) as object | null) {
    const descriptor = getOwnPropertyDescriptor(at, name);
    if (descriptor)
      return void defineProperty(at, PRIVATE_PREFIX + name, { ...descriptor, enumerable: false, configurable: true });
  }
  // Each instance has its own, as with `isTrusted`, or this browser lacks it.
  defineProperty(owner, PRIVATE_PREFIX + name, {
    configurable: true,
    get(this: Record<string, unknown>) {
      return this[name];
    },
  });
}

for (const [path, names] of JSON.parse(USED_MEMBERS) as [string, string][]) {
  const owner = path
    .split(".")
    .reduce<unknown>((outer, key) => (outer as Record<string, unknown> | undefined)?.[key], window);
  if (owner) for (const name of names.split(" ")) keepUnderPrivateName(owner, name);
}
