// Whether a drop zone took what the browser's own drag and drop carried. Drags that a script draws tell nothing.

import { requireHeld } from "../dom/handles";
import { isHtml } from "../dom/nodes";
import { closestOf, parentOf } from "../dom/tree";
import { sleep } from "../settling/waiting";
import { listen } from "../startup/natives";
import { now } from "../startup/time";
import type { SomeCommands } from "./types";

/** How long a page gets to move the element itself, once the drag has ended without a drop. */
const LATE_MOVE_MS = 300;
/** The style of something that is being dragged may shift it by this much. */
const NUDGE_PIXELS = 12;

interface Drag {
  element: Element;
  place: unknown[];
  /** The page has let the browser carry it, or has declared it draggable. */
  isNative: boolean;
  wasTaken: boolean;
}

let drag: Drag | null = null;

function placeOf(element: Element): unknown[] {
  const offsets = isHtml(element) ? [element.offsetLeft, element.offsetTop] : [];
  return [element.isConnected, parentOf(element), element.previousElementSibling, ...offsets];
}

function hasMoved({ element, place }: Drag): boolean {
  return placeOf(element).some((each, index) =>
    typeof each === "number" ? Math.abs(each - Number(place[index])) > NUDGE_PIXELS : each !== place[index],
  );
}

function noteStart(event: DragEvent): void {
  // Whether the page prevents it is known only once its own listeners have run.
  setTimeout(() => drag && (drag.isNative = !event.defaultPrevented || drag.element.matches("[draggable=true]")));
}

function noteEnd({ type, dataTransfer }: DragEvent): void {
  if (drag && (type === "drop" || dataTransfer?.dropEffect !== "none")) drag.wasTaken = true;
}

export const draggingCommands: SomeCommands<"watchDrag" | "wasDropRefused"> = {
  watchDrag({ handle }) {
    const held = requireHeld(handle);
    const element = closestOf(held, (each) => each.matches("[draggable=true]")) ?? held;
    drag = { element, place: placeOf(element), isNative: false, wasTaken: false };
    listen("dragstart", noteStart, true);
    listen("drop", noteEnd, true);
    listen("dragend", noteEnd, true);
  },

  // A list may sort itself during the drag and never accept a drop, so an element that moved was taken too.
  async wasDropRefused() {
    const isRefused = () => drag !== null && drag.isNative && !drag.wasTaken && !hasMoved(drag);
    for (const end = now() + LATE_MOVE_MS; isRefused() && now() < end;) await sleep(20);
    return isRefused();
  },
};
