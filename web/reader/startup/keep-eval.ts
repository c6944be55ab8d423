// Playwright runs our calls in frames through the page's `eval`, which some pages switch off.

/** How Playwright's helper appears in a stack trace, in Chromium and in Firefox. */
const CALLED_BY_PLAYWRIGHT = /^.*\n.*\n\s*at (Utility|Injected)Script\.|^.*\neval(uate)?@debugger eval code/;

/** The page gets whatever it assigns to `eval`, and Playwright keeps getting the real one. */
export function keepEvalForPlaywright(): void {
  const real = window.eval;
  let current: unknown = real;
  Object.defineProperty(window, "eval", {
    configurable: true,
    get: () => (current === real || CALLED_BY_PLAYWRIGHT.test(new Error().stack ?? "") ? real : current),
    set: (value: unknown) => (current = value),
  });
}
