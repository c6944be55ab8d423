// The page's half of setting dates, times, colours and sliders.

import { segmentsOf } from "../controls/kinds";
import { heldElement, requireHeld, requireHeldTag } from "../dom/handles";
import { attributeOf, focusOn } from "../dom/nodes";
import { nextFrames } from "../settling/waiting";
import type { SomeCommands } from "./types";

const DATE_UNITS = ["year", "month", "day"];
/** A drawn slider may move only when the page is next drawn. */
const SLIDER_FRAMES = 3;

export function announceChange(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Our `value` is the browser's own setter, so a framework that watches the property sees this as a person's change. */
function setAsBrowser(input: HTMLInputElement, value: string): void {
  input.value = value;
  announceChange(input);
}

/** A date or time as such a field shows it, in the page's locale, turned into what the field holds. */
function asHeld(type: string, value: string): string {
  const numbers = type === "date" && /^\d+([./-])\d+\1\d{4}$/.test(value) && value.match(/\d+/g);
  if (numbers) {
    const order: string[] = new Intl.DateTimeFormat()
      .formatToParts(0)
      .map((part) => part.type)
      .filter((unit) => unit !== "literal");
    return DATE_UNITS.map((unit) => numbers[order.indexOf(unit)]?.padStart(2, "0")).join("-");
  }
  const [, hour, rest = "", half] = (type === "time" ? /^(\d\d?)(:[\d:]+)\s*(?:([ap])m)?$/i.exec(value) : null) ?? [];
  if (!hour || (half && Number(hour) > 12)) return type === "datetime-local" ? value.replace(" ", "T") : value;
  return String(half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour).padStart(2, "0") + rest;
}

/** To try a value on, without the page hearing of it. */
function copyOf(input: HTMLInputElement, value: string): HTMLInputElement {
  const copy = input.cloneNode() as HTMLInputElement;
  copy.value = value;
  return copy;
}

/** 0 for the year, 1 for the month, 2 for the day, and -1 for any other part. */
function dateUnitOf(part: Element): number {
  const said = `${attributeOf(part, "data-type")} ${attributeOf(part, "aria-label")}`.toLowerCase();
  return DATE_UNITS.indexOf(/year|month|day\b/.exec(said)?.[0] ?? "");
}

export const pickerCommands: SomeCommands<
  "spelled" | "setValue" | "setValueAlmost" | "position" | "segments" | "focusSegment"
> = {
  spelled({ handle, value }) {
    const [input, written] = [requireHeldTag(handle, "input"), value.trim()];
    const held = copyOf(input, asHeld(input.type, written)).value;
    // These two never hold nothing: they fall back to a value of their own.
    const isTaken: Record<string, boolean> = {
      range: written !== "" && Number(held) === Number(written),
      color: held === written.toLowerCase(),
    };
    return (isTaken[input.type] ?? (held !== "" || value === "")) ? held : null;
  },

  setValue: ({ handle, value }) => setAsBrowser(requireHeldTag(handle, "input"), value),

  // Some sliders take a value only when a key or the pointer lets go.
  setValueAlmost({ handle, value }) {
    const input = requireHeldTag(handle, "input");
    const copy = copyOf(input, value);
    if (copy.step !== "any") copy.stepDown();
    if (copy.step !== "any" && copy.value === value) copy.stepUp();
    setAsBrowser(input, copy.value);
    return copy.value === value ? "Shift" : Number(copy.value) < Number(value) ? "ArrowUp" : "ArrowDown";
  },

  async position({ handle, before }) {
    const read = () => {
      const value = heldElement(handle)?.ariaValueNow;
      return value ? Number(value) : null;
    };
    for (let frames = 0; frames < SLIDER_FRAMES && read() === before; frames++) await nextFrames();
    return read();
  },

  // An ISO date is put in the order that the parts stand in.
  segments({ handle, value }) {
    const parts = segmentsOf(requireHeld(handle));
    const typed: string[] = value.match(/\d+|[ap](?=\.?m)/gi) ?? [];
    if (typed.length > parts.length) return [];
    const units = parts.slice(0, DATE_UNITS.length).map(dateUnitOf);
    const isIso = /^\d{4}-\d\d-\d\d/.test(value) && !units.includes(-1);
    return typed.map((text, index) => (isIso ? (typed[units[index] ?? index] ?? text) : text));
  },

  async focusSegment({ handle, index }) {
    const part = segmentsOf(requireHeld(handle))[index];
    if (part) focusOn(part);
    await nextFrames();
  },
};
