// Tick boxes and switches that have no input and no role. Only their classes say what they are.

import { boxOf } from "../dom/boxes";
import { cached } from "../dom/cache";
import { attributeOf } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { styleOf, styleRules } from "../dom/styles";
import { ancestorsOf, closestOf, parentOf } from "../dom/tree";
import type { TickState } from "../protocol";
import { hasLetterOrDigit } from "../text/words";
import { isVisible } from "../visibility/visible";
import { controlOfLabel } from "./labels";

const MAY_BE_TICK = "[class*=check i], [class*=switch i], [class*=tick i]";
const TICK_CLASS = /check-?box|switch$/i;
/** A mere check mark has such a class too, so it counts only on a square with an outline. */
const MARK_CLASS = /(^|[-_])(check|tick)$/i;
const REAL_TICKS = "input, [role=checkbox], [role=switch]";
/** In pixels. Anything larger is the line or the group that holds one. */
const [WIDEST_TICK, TALLEST_TICK] = [72, 40];
/** A row may be selected or active without being ticked, so only the first word counts on what is around the box. */
const TICKED_WORDS = ["checked", "selected", "active", "on", "true"];
const MIXED_WORDS = ["indeterminate", "mixed", "partial", "half", "undetermined"];
const STATE_DEPTH = 2;

function wordsIn(marks: string): string[] {
  return marks
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/\bnot?[-_ ][a-z]+/g, "")
    .split(/[^a-z]+/);
}

function marksOf(element: Element): string[] {
  const isFlagged = /^(|true)$/.test(element.getAttribute("data-checked") ?? "false");
  return wordsIn(
    `${attributeOf(element, "class")} ${attributeOf(element, "data-state")} ${isFlagged ? "checked" : ""}`,
  );
}

function isOutlinedSquare(element: Element): boolean {
  const { width, height } = boxOf(element);
  return Math.abs(width - height) <= 1 && parseFloat(styleOf(element).borderTopWidth) > 0;
}

function tickClassesOf(element: Element): string[] {
  return [...element.classList].filter(
    (name) => TICK_CLASS.test(name) || (MARK_CLASS.test(name) && isOutlinedSquare(element)),
  );
}

function looksLikeTick(element: Element): boolean {
  return (
    tickClassesOf(element).length > 0 &&
    isVisible(element) &&
    boxOf(element).width <= WIDEST_TICK &&
    boxOf(element).height <= TALLEST_TICK &&
    !hasLetterOrDigit(element.textContent) &&
    !parentOf(element)?.querySelector(REAL_TICKS) &&
    !closestOf(element, (each) => controlOfLabel(each) ?? each.matches(REAL_TICKS))
  );
}

function markedState(box: Element): TickState {
  const isOwn = (outer: Element) =>
    ![...outer.querySelectorAll(MAY_BE_TICK)].some((each) => each !== box && isTick(each));
  const own = [box, ...box.querySelectorAll("*")].flatMap(marksOf);
  const around = ancestorsOf(box).slice(0, STATE_DEPTH).filter(isOwn).flatMap(marksOf);
  if (MIXED_WORDS.some((word) => own.includes(word))) return "mixed";
  return around.includes("checked") || TICKED_WORDS.some((word) => own.includes(word));
}

const isTick = cached((element: Element) => looksLikeTick(element) && !looksLikeTick(parentOf(element) ?? element));

/** A box with no mark is unticked only if a ticked one would have a mark that we know: a neighbour or a rule shows that. */
const showsItsState = cached((name: string): boolean => {
  const isMarked = (each: Element) => isTick(each) && markedState(each) === true;
  const drawsTick = (selector: string) =>
    selector.includes(`.${name}`) &&
    wordsIn(selector.replace(/:[\w-]+/g, "")).some((word) => TICKED_WORDS.includes(word));
  return (
    queryAll(`.${CSS.escape(name)}`).some(isMarked) ||
    [...styleRules()].some(({ selector }) => selector.split(",").some(drawsTick))
  );
});

/** Null for anything else, and for a box whose state cannot be read. */
export function drawnTickState(element: Element): TickState | null {
  if (!isTick(element)) return null;
  return markedState(element) || (tickClassesOf(element).some((name) => showsItsState(name)) ? false : null);
}

export function drawnTicks(): Element[] {
  return queryAll(MAY_BE_TICK).filter((each) => drawnTickState(each) !== null);
}
