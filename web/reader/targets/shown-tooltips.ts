// The tooltips that a script draws while the pointer is on something.

import { isPressed } from "../controls/kinds";
import { boxOf } from "../dom/boxes";
import { gapBetween } from "../dom/distances";
import { queryAll } from "../dom/page";
import { floats } from "../dom/styles";
import { closestOf, contains } from "../dom/tree";
import { isWordless } from "../names/spoken";
import { textOf } from "../text/reading";
import { sameWords } from "../text/words";
import { isClickable } from "./clickable";

export const TOOLTIPS =
  "[role=tooltip], [id*=tooltip i], [class*=tooltip i], [class*=popover i], [data-side], [data-placement]";
/** In pixels, from its icon. */
const FURTHEST_TOOLTIP = 48;

export function isTooltipOf(icon: Element, words: Element): boolean {
  const box = closestOf(words, (each) => !contains(each, icon) && floats(each));
  return box !== null && !isClickable(words) && gapBetween(boxOf(words), boxOf(icon)) <= FURTHEST_TOOLTIP;
}

/** The pointer may still rest on an icon from the step before. Its tooltip's words then mean that icon. */
export function iconWithTooltip(words: Element): Element | undefined {
  const tooltip = closestOf(words, (each) => each.matches(TOOLTIPS));
  if (!tooltip || !sameWords(textOf(tooltip), textOf(words))) return undefined;
  return queryAll(":hover").findLast((each) => isPressed(each) && isWordless(each) && isTooltipOf(each, words));
}
