// The words that a page draws into a canvas. No step can read them, but a message can then say where they are.

import { intercept } from "./intercept";

/** A chart draws new numbers for ever, so only the latest are kept. */
const MOST_TEXTS = 2000;

export const canvasTexts = new Set<string>();

export function watchCanvasText(): void {
  intercept(window.CanvasRenderingContext2D.prototype, "fillText", (original, self, values) => {
    if (canvasTexts.size >= MOST_TEXTS) canvasTexts.clear();
    if (typeof values[0] === "string") canvasTexts.add(values[0]);
    return Reflect.apply(original, self, values);
  });
}
