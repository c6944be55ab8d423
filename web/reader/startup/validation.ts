// The browser shows its own message on an invalid field, and tells no script of it. It is known by the event before it.

import { intercept } from "./intercept";
import { listen } from "./natives";

/** The last `invalid` event of each field that the browser was asked to complain about. */
const reported = new WeakMap<EventTarget, Event>();
let isOnlyChecking = false;

const noteInvalid = (event: Event) => isOnlyChecking || (event.target && reported.set(event.target, event));
/** The message goes when the field is left. */
const noteLeft = (event: Event) => event.target && reported.delete(event.target);

export function watchValidationIn(root: ShadowRoot): void {
  root.addEventListener("invalid", noteInvalid, true);
  root.addEventListener("focusout", noteLeft, true);
}

export function watchValidation(): void {
  listen("invalid", noteInvalid, true);
  listen("focusout", noteLeft, true);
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
