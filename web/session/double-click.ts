// Mozilla's own Firefox counts each press of a remote-controlled mouse as a first click.
// This runs just before two presses, and makes the second one a double click.

import { listen, setTimeout } from "../reader/startup/natives";

const { AbortController, MouseEvent } = window;
const RUN_AGAIN = "fast-browser-double-click";

// An earlier try that missed its element may still be counting.
document.dispatchEvent(new Event(RUN_AGAIN));
const counting = new AbortController();
const options = { capture: true, signal: counting.signal };
let presses = 0;

function heard(event: MouseEvent): void {
  if (!event.isTrusted) return;
  if (event.type === "mousedown") presses++;
  if (presses !== 2) return;
  Object.defineProperty(event, "detail", { value: presses });
  if (event.type !== "mouseup") return;
  const target = event.composedPath()[0];
  setTimeout(() => {
    counting.abort();
    target?.dispatchEvent(new MouseEvent("dblclick", event));
  });
}

for (const type of ["mousedown", "mouseup", "click"] as const) listen(type, heard, options);
listen(RUN_AGAIN, () => counting.abort(), options);
