// The elements that the page wants to hear of when they come into view.

import { intercept } from "./intercept";

export const watchedForApproach = new WeakSet<object>();

export function watchApproaches(): void {
  intercept(window.IntersectionObserver.prototype, "observe", (original, self, values) => {
    Reflect.apply(original, self, values);
    watchedForApproach.add(values[0] as Element);
  });
}
