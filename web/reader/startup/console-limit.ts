// Playwright keeps a handle for every value that is logged, so a flood must be stopped where it starts.

import { intercept } from "./intercept";

const MOST_MESSAGES = 2000;
const CHATTER = [
  "log",
  "info",
  "debug",
  "warn",
  "trace",
  "dir",
  "table",
  "count",
  "group",
  "groupCollapsed",
  "groupEnd",
] as const;

export function limitConsoleChatter(): void {
  let said = 0;
  for (const name of CHATTER) {
    intercept(window.console, name, (original, self, values) =>
      ++said <= MOST_MESSAGES ? Reflect.apply(original, self, values) : undefined,
    );
  }
}

/** A wrapper would become the place that every error is reported from, so the uses of the name are counted instead. */
export function limitConsoleErrors(): void {
  const { console } = window;
  const { error } = console;
  let uses = 0;
  Object.defineProperty(console, "error", {
    configurable: true,
    enumerable: true,
    get: () => (++uses <= MOST_MESSAGES ? error : () => undefined),
    set: (value: unknown) => Object.defineProperty(console, "error", { value, writable: true }),
  });
}
