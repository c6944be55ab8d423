// Runs after a scenario's clock has replaced the page's timers with its own.

import { watchTimers } from "../reader/startup/activity";
import { intercept } from "../reader/startup/intercept";

// Those catch what a callback throws, and the page's error would go unheard.
for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"] as const) {
  intercept(window, name, (original, _, [callback, ...rest]) => {
    if (typeof callback !== "function") return Reflect.apply(original, window, [callback, ...rest]);
    function reporting(this: unknown, ...values: unknown[]): void {
      try {
        Reflect.apply(callback as () => void, this, values);
      } catch (error) {
        reportError(error);
      }
    }
    return Reflect.apply(original, window, [reporting, ...rest]);
  });
}
watchTimers();
