// Mozilla's own Firefox starts an HTML drag for a remote-controlled mouse, but never drops it.
// So its drag is cancelled as it starts, and the same events are made here from the mouse's.

import { listen } from "../reader/startup/natives";

const { DataTransfer, DragEvent, PointerEvent } = window;

interface Drag {
  source: EventTarget;
  data: DataTransfer;
  over: EventTarget | null;
  mayDrop: boolean;
}

let drag: Drag | null = null;
let hasJustDropped = false;

/** Whether the page cancelled it. */
function send(type: string, target: EventTarget, mouse: MouseEvent, data: DataTransfer): boolean {
  const { clientX, clientY, screenX, screenY, ctrlKey, shiftKey, altKey, metaKey } = mouse;
  const details = { clientX, clientY, screenX, screenY, ctrlKey, shiftKey, altKey, metaKey, dataTransfer: data };
  const cancelable = type !== "dragleave" && type !== "dragend";
  return !target.dispatchEvent(new DragEvent(type, { ...details, bubbles: true, composed: true, cancelable }));
}

function start(event: DragEvent): void {
  if (!event.isTrusted) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  const [source, data] = [event.composedPath()[0] ?? document, new DataTransfer()];
  // A link or a picture brings its address along.
  for (const type of ["text/uri-list", "text/plain"]) {
    const text = event.dataTransfer?.getData(type);
    if (text) data.setData(type, text);
  }
  data.effectAllowed = "uninitialized";
  if (send("dragstart", source, event, data)) return;
  drag = { source, data, over: null, mayDrop: false };
  source.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true, composed: true, pointerType: "mouse" }));
}

function move(event: MouseEvent): void {
  if (!drag) return;
  const { source, data, over } = drag;
  const target = event.composedPath()[0] ?? document;
  send("drag", source, event, data);
  if (target !== over) {
    send("dragenter", target, event, data);
    if (over) send("dragleave", over, event, data);
    drag.over = target;
  }
  data.dropEffect = data.effectAllowed === "copy" || data.effectAllowed === "link" ? data.effectAllowed : "move";
  drag.mayDrop = send("dragover", target, event, data) && (data.dropEffect as string) !== "none";
}

function drop(event: MouseEvent): void {
  if (!drag) return;
  const { source, data, over, mayDrop } = drag;
  [drag, hasJustDropped] = [null, true];
  if (!mayDrop) data.dropEffect = "none";
  if (over) send(mayDrop ? "drop" : "dragleave", over, event, data);
  send("dragend", source, event, data);
}

// During a real drag, a page hears nothing of the mouse, and no click follows.
for (const type of ["pointermove", "mousemove", "mouseover", "mouseout", "pointerup", "mouseup"] as const) {
  listen(
    type,
    (event) => {
      if (!drag || !event.isTrusted) return;
      event.stopImmediatePropagation();
      if (type === "mousemove") move(event);
      if (type === "mouseup") drop(event);
    },
    true,
  );
}
listen("dragstart", start, true);
listen("pointerdown", () => (hasJustDropped = false), true);
listen("keydown", () => (hasJustDropped = false), true);
listen(
  "click",
  (event) => {
    if (!hasJustDropped || !event.isTrusted) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  },
  true,
);
