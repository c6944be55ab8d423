// The questions behind expect, and behind read with count.

import { reveal } from "../aiming/revealing";
import { isField } from "../controls/kinds";
import { checkedState, isDisabled, isInert, isPassword } from "../controls/states";
import { Miss } from "../dom/miss";
import { is } from "../dom/nodes";
import { rgbaOf, styleOf } from "../dom/styles";
import { contains, focusedElement } from "../dom/tree";
import { valueOf } from "../names/values";
import type { CountRange, Expected, MissFacts, PageTarget, Purpose, Wanted } from "../protocol";
import { requireAnswered } from "../settling/answers";
import type { TimedLook } from "../settling/settled";
import { requireSettled } from "../targets/look";
import { matchesOf, resolve } from "../targets/resolve";
import { isBlank } from "../targets/text-in-area";
import { quotableText, readingsOf, textOf } from "../text/reading";
import { containsText, fitsPattern, isWholeText, normal, tidy } from "../text/words";
import { noteSeen } from "./alerts";
import type { SomeQuestions } from "./types";

interface Comparison {
  property: string;
  /** Of the attribute or style. */
  name?: string;
  holds: boolean;
  actual: () => MissFacts["actual"];
}

const FONT_WEIGHTS: Record<string, string> = { bold: "700", normal: "400" };

const STATES = {
  checked: checkedState,
  enabled: (element: Element) => !isDisabled(element) && !isInert(element),
  focused: (element: Element) => contains(element, focusedElement()),
};

/** A style's value as the browser would compute it, so that "red" is "rgb(255, 0, 0)". */
function computedAs(property: string, value: string, actual: string): string {
  if (property === "font-weight") return FONT_WEIGHTS[value] ?? value;
  return property.endsWith("color") && CSS.supports("color", value) && rgbaOf(value).join() === rgbaOf(actual).join()
    ? actual
    : value;
}

function isSame(actual: string | null, wanted: Wanted): boolean {
  return (
    actual !== null && (typeof wanted === "string" ? normal(actual) === normal(wanted) : fitsPattern(actual, wanted))
  );
}

function* comparisons(element: Element, wanted: Expected): Generator<Comparison> {
  if (wanted.text !== null) {
    const { text, exact } = wanted;
    const fits = (shown: string) => isWholeText(shown, text) || (!exact && containsText(shown, text));
    const holds = text === "" ? !tidy(textOf(element)) : readingsOf(element).some(fits);
    yield { property: "text", holds, actual: () => quotableText(element) };
  }
  if (wanted.value !== null) {
    const value = valueOf(element);
    yield {
      property: "value",
      holds: isSame(value, wanted.value) || (is(element, "select") && isSame(element.value, wanted.value)),
      actual: () => value,
    };
  }
  for (const property of ["checked", "enabled", "focused"] as const) {
    const actual = () => STATES[property](element);
    if (wanted[property] !== null) yield { property, holds: actual() === wanted[property], actual };
  }
  for (const [name, value] of Object.entries(wanted.attribute)) {
    const actual = element.getAttribute(name);
    yield { property: "attribute", name, holds: isSame(actual, value), actual: () => actual };
  }
  for (const [name, value] of Object.entries(wanted.style)) {
    const actual = styleOf(element).getPropertyValue(name);
    yield {
      property: "style",
      name,
      holds: isSame(actual, typeof value === "string" ? computedAs(name, value, actual) : value),
      actual: () => actual,
    };
  }
}

async function counted(
  target: PageTarget,
  purpose: Purpose,
  { min, max }: CountRange,
  look: TimedLook,
): Promise<Element[]> {
  // A count that is right while rows are still arriving proves nothing.
  requireSettled(look);
  requireAnswered(look);
  if (min === 0 && isBlank()) throw new Miss("blank");
  const elements = matchesOf(target, purpose, look);
  if (await reveal(look, target.text)) throw new Miss("unsettled");
  if (elements.length < min || elements.length > (max ?? Infinity))
    throw new Miss("differs", { target, facts: () => ({ property: "count", actual: elements.length }) });
  return elements;
}

export const expectingQuestions: SomeQuestions<"expect" | "count"> = {
  count: async ({ target, atLeast }, look) => (await counted(target, "look", { min: atLeast, max: null }, look)).length,

  async expect({ target, purpose, wanted }, look) {
    const elements =
      wanted.count === null ? [resolve(target, purpose, look)] : await counted(target, purpose, wanted.count, look);
    for (const element of elements) {
      for (const { property, name, holds, actual } of comparisons(element, wanted)) {
        if (!holds && property === "enabled" && isInert(element)) throw new Miss("inert", { element });
        if (!holds)
          throw new Miss("differs", {
            target,
            element,
            facts: () => ({ property, name, actual: actual(), secret: isPassword(element) }),
          });
      }
    }
    // A field shows its default, and a message is empty, until the data has come.
    if (wanted.checked !== null || wanted.text === "" || (wanted.value !== null && elements.some(isField)))
      requireAnswered(look);
    noteSeen(elements);
  },
};
