// Targets as a file spells them, for the suggestions and the recorder, which try each one before they offer it.

import { unlessMissed } from "../dom/miss";
import type { PageTarget, Purpose } from "../protocol";
import { settledLook } from "./look";
import { resolve } from "./resolve";

/** Nobody wants to type a longer name into a scenario. */
export const LONGEST_NAME = 80;

export type Written = string | { [key: string]: Written | number };

export function asTarget(written: Written, inside?: Written | null): PageTarget {
  const blank = { role: null, text: null, choices: [], nth: null, depth: 0, within: inside ? asTarget(inside) : null };
  if (typeof written === "string") return { ...blank, kind: "words", text: written };
  const { nth: place, ...finder } = written;
  const nth = typeof place === "number" ? place : null;
  const [[kind, value]] = Object.entries(finder) as [[string, Written]];
  if (typeof value !== "string") return { ...blank, nth, kind, choices: [asTarget(value)] };
  if (kind === "role") return { ...blank, nth, kind, role: value };
  return /^(text|test_id|css|frame)$/.test(kind)
    ? { ...blank, nth, kind, text: value }
    : { ...blank, nth, kind: "role", role: kind, text: value };
}

/** What the target would find now, or null. */
export function tryTarget(target: PageTarget, purpose: Purpose): Element | null {
  return unlessMissed(() => resolve(target, purpose, settledLook()), null);
}
