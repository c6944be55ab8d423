// Telling Python what the person did. An element is named before the page can react and change.

import { isRichText } from "../reader/controls/roles";
import { isPassword, typedValueOf } from "../reader/controls/states";
import { clearCache } from "../reader/dom/cache";
import { is, isElement, isHtml } from "../reader/dom/nodes";
import type { Message, Named, Purpose } from "../reader/protocol";
import { listen } from "../reader/startup/natives";
import { wordingFor } from "./naming";

/** The binding that recorder.py adds, taken before the page's scripts run. */
export const send = (window as unknown as { fastBrowserRecorded: (message: Message) => void }).fastBrowserRecorded;

const marks = new WeakMap<Element, string>();
const everSecret = new WeakSet<Element>();
const toldListeners: ((message: Message) => void)[] = [];
let isRecording = true;
let typing: { field: Element; named: Named; isUntold: boolean } | null = null;

export function newMark(): string {
  return Math.random().toString(36).slice(2);
}

/** A "show password" button makes it a plain field, and it is still a password. */
export function isSecret(element: Element): boolean {
  if (is(element, "input") && isPassword(element)) everSecret.add(element);
  return everSecret.has(element);
}

/** With a mark, by which Python knows the same element again. */
export function about(element: Element, purpose: Purpose): Named {
  if (!marks.has(element)) marks.set(element, newMark());
  return { element: marks.get(element), ...wordingFor(element, purpose) };
}

export function tell(message: Message): void {
  flushTyping();
  send(message);
  for (const listener of toldListeners) listener(message);
}

export function whenTold(listener: (message: Message) => void): void {
  toldListeners.push(listener);
}

/** `document.open`, with which editors fill their frames, removes every listener from the window. */
export function whenDocumentIsRewritten(again: () => unknown): void {
  new MutationObserver(again).observe(document, { childList: true });
}

/** As `listen`, in the capturing phase, and for as long as the window lasts. */
export function keepListening(type: string, listener: (event: Event) => void): void {
  const add = () => listen(type, listener, { capture: true, ...(type === "wheel" && { passive: true }) });
  add();
  whenDocumentIsRewritten(add);
}

/** While the recording is stopped, nothing is named, so a replayed step costs the page nothing more. */
export function setRecording(isOn: boolean): void {
  isRecording = isOn;
}

export function noteTyping(field: Element): void {
  if (typing?.field !== field) {
    flushTyping();
    typing = { field, named: about(field, "fill"), isUntold: true };
  }
  typing.isUntold = true;
  setTimeout(flushTyping);
}

export function endTyping(): void {
  flushTyping();
  typing = null;
}

/** The value is read after the page's own handlers, which may reformat it. */
function flushTyping(): void {
  if (!typing?.isUntold) return;
  typing.isUntold = false;
  const { field, named } = typing;
  send({
    kind: "fill",
    ...named,
    value: isRichText(field) && isHtml(field) ? field.innerText.trim() : typedValueOf(field),
    secret: isSecret(field),
  });
}

/** Listens for a person's own events, before the page does. */
export function hear<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (element: Element, event: WindowEventMap[Type]) => unknown,
): void {
  const guarded = (event: Event) => {
    if (!isRecording) return;
    clearCache();
    const hit = event.composedPath()[0] as Node;
    try {
      if (event.isTrusted && isElement(hit)) listener(hit, event as WindowEventMap[Type]);
    } catch (error) {
      send({ kind: "lost" });
      throw error;
    }
  };
  keepListening(type, guarded);
}
