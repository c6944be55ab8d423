// The browser shows its own message on an invalid field, and tells no script of it. It is known by the event before it.

import { intercept } from "./intercept";
import { listen } from "./natives";

/** The last `invalid` event of each field that the browser was asked to complain about. */
const reported = new WeakMap<EventTarget, Event>();
let isOnlyChecking = false;

export function watchValidation(): void {
  listen("invalid", (event) => isOnlyChecking || (event.target && reported.set(event.target, event)), true);
  // The message goes when the field is left.
  listen("focusout", (event) => event.target && reported.delete(event.target), true);
  // This sends the same event, and shows nothing.
  for (const { prototype } of [
    window.HTMLFormElement,
    window.HTMLInputElement,
    window.HTMLSelectElement,
    window.HTMLTextAreaElement,
  ]) {
    intercept(prototype, "checkValidity", (original, self) => {
      isOnlyChecking = true;
      try {
        return Reflect.apply(original, self, []);
      } finally {
        isOnlyChecking = false;
      }
    });
  }
}

/** A page that draws its own message cancels the event. */
export function wasReportedInvalid(field: Element): boolean {
  return reported.get(field)?.defaultPrevented === false;
}
