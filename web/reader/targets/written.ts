// Targets as a file spells them, for the suggestions and the recorder, which try each one before they offer it.

import { unlessMissed } from "../dom/miss";
import type { PageTarget, Purpose } from "../protocol";
import { settledLook } from "./look";
import { namedByIn, resolve } from "./resolve";

/** Nobody wants to type a longer name into a scenario. */
export const LONGEST_NAME = 80;

export type Written = string | { [key: string]: Written | number };

const SIDES = ["right_of", "left_of", "above", "below", "near"] as const;

export function asTarget(written: Written, inside?: Written | null): PageTarget {
  const blank = { role: null, text: null, choices: [], nth: null, depth: 0, within: inside ? asTarget(inside) : null };
  if (typeof written === "string") return { ...blank, kind: "words", text: written };
  const places = SIDES.filter((side) => side in written).map((side) => ({
    side,
    anchor: asTarget(written[side] as Written),
  }));
  const target = { ...blank, places, nth: typeof written.nth === "number" ? written.nth : null };
  const kind = Object.keys(written).find((key) => key !== "nth" && !places.some(({ side }) => side === key));
  if (!kind) return { ...target, kind: "any" };
  const value = written[kind] as Written;
  if (typeof value !== "string") return { ...target, kind, choices: [asTarget(value)] };
  if (kind === "role") return { ...target, kind, role: value };
  return /^(text|test_id|css|frame)$/.test(kind)
    ? { ...target, kind, text: value }
    : { ...target, kind: "role", role: kind, text: value };
}

/** What the target would find now, or null. */
export function tryTarget(target: PageTarget, purpose: Purpose): Element | null {
  return unlessMissed(
    () => (purpose === "area" ? namedByIn(target, settledLook()) : resolve(target, purpose, settledLook())),
    null,
  );
}
