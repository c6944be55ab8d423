// Elements cross to Python as short texts, called handles.

import { Miss } from "./miss";
import { is } from "./nodes";

/** Older ones are let go, so that a long run does not keep a page's garbage alive. */
const MOST_HANDLES = 500;

const held = new Map<number, Element>();
const documentMark = Math.random().toString(36).slice(2);
let nextHandle = 1;

export function handleFor(element: Element): string {
  held.set(nextHandle, element);
  held.delete(nextHandle - MOST_HANDLES);
  return `${documentMark}:${nextHandle++}`;
}

/** Null when it has left the page, or the handle is another document's. */
export function heldElement(handle: string): Element | null {
  const [mark, number] = handle.split(":");
  const element = mark === documentMark ? held.get(Number(number)) : null;
  return element?.isConnected ? element : null;
}

export function requireHeld(handle: string): Element {
  const element = heldElement(handle);
  if (!element) throw new Miss("gone");
  return element;
}

export function requireHeldTag<Tag extends keyof HTMLElementTagNameMap>(
  handle: string,
  tag: Tag,
): HTMLElementTagNameMap[Tag] {
  const element = requireHeld(handle);
  if (!is(element, tag)) throw new Miss("gone");
  return element;
}
