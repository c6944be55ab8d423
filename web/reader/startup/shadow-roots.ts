// Changes inside a shadow root, and some of its events, never reach the document.

import { intercept } from "./intercept";

/** Calls back with each open shadow root as the page makes it. */
export function watchShadowRoots(...listeners: ((root: ShadowRoot) => void)[]): void {
  intercept(window.Element.prototype, "attachShadow", (original, self, values) => {
    const root = Reflect.apply(original, self, values) as ShadowRoot;
    if (root.mode === "open") for (const listener of listeners) listener(root);
    return root;
  });
}
