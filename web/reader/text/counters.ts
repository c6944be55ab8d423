// The numbers that CSS counters and numbered lists draw. The browser does not tell them, so they are counted here.

import { cached } from "../dom/cache";
import { groupBy } from "../dom/collections";
import { styleOf } from "../dom/styles";
import { childElementsOf, closestOf, parentOf } from "../dom/tree";

export type Side = "::before" | "::after";

/** For each counter's name, its values from the outermost scope in. */
type Counts = Map<string, number[]>;

const ROMAN: [string, number][] = [
  ["m", 1000],
  ["cm", 900],
  ["d", 500],
  ["cd", 400],
  ["c", 100],
  ["xc", 90],
  ["l", 50],
  ["xl", 40],
  ["x", 10],
  ["ix", 9],
  ["v", 5],
  ["iv", 4],
  ["i", 1],
];
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function roman(value: number): string {
  const [sign, worth] = ROMAN.find(([, each]) => each <= value) ?? ["", 0];
  return worth ? sign + roman(value - worth) : "";
}

function alphabetic(value: number): string {
  return value > 0
    ? alphabetic(Math.floor((value - 1) / LETTERS.length)) + LETTERS.charAt((value - 1) % LETTERS.length)
    : "";
}

/** "" for a style that draws no number, or one that we do not know. */
export function spelledCount(value: number, listStyle = "decimal"): string {
  if (listStyle === "decimal") return String(value);
  if (listStyle === "decimal-leading-zero") return String(value).padStart(2, "0");
  const [, letterCase, system] = /^(lower|upper)-(roman|alpha|latin)$/.exec(listStyle) ?? [];
  const spelled = system === "roman" ? roman(value) : system ? alphabetic(value) : "";
  return letterCase === "upper" ? spelled.toUpperCase() : spelled;
}

const itemNumbersIn = cached((list: Element) => {
  const items = childElementsOf(list).filter((each) => styleOf(each).display.includes("list-item"));
  const step = list.hasAttribute("reversed") ? -1 : 1;
  let next = Number(list.getAttribute("start") ?? (step < 0 ? items.length : 1));
  return new Map(
    items.map((item) => {
      const number = Number(item.getAttribute("value") ?? next);
      next = number + step;
      return [item, number];
    }),
  );
});

/** Its number in its list, or 0 for what is not in a list's item. */
function itemNumberOf(element: Element): number {
  const item = closestOf(element, (each) => styleOf(each).display.includes("list-item"));
  return (item && itemNumbersIn(parentOf(item) ?? item).get(item)) ?? 0;
}

/** "name 1 other 0", as a computed `counter-reset` and its siblings spell it. */
function counterChanges(value: string): [string, number][] {
  return [...value.matchAll(/(\S+) (-?\d+)/g)].map(([, name = "", number]) => [name, Number(number)]);
}

/** The counts at every ::before and ::after that draws one. */
const countsOnPage = cached(() => {
  const found = { "::before": new Map<Element, Counts>(), "::after": new Map<Element, Counts>() };
  // A counter lasts for the rest of the parent of the element that started it.
  let counters: { name: string; value: number; scope: Element | null }[] = [];
  const apply = (style: CSSStyleDeclaration, scope: Element | null): void => {
    const start = (name: string, value: number) => {
      counters = [...counters.filter((each) => each.name !== name || each.scope !== scope), { name, value, scope }];
    };
    const change = (name: string, next: (value: number) => number) => {
      const counter = counters.findLast((each) => each.name === name);
      if (counter) counter.value = next(counter.value);
      else start(name, next(0));
    };
    for (const [name, value] of counterChanges(style.counterReset)) start(name, value);
    for (const [name, by] of counterChanges(style.counterIncrement)) change(name, (value) => value + by);
    for (const [name, value] of counterChanges(style.counterSet)) change(name, () => value);
  };
  const visitSide = (element: Element, side: Side): void => {
    const style = getComputedStyle(element, side);
    if (/^(none|normal)$/.test(style.content) || style.display === "none") return;
    apply(style, element);
    const byName = [...groupBy(counters, ({ name }) => name)];
    if (style.content.includes("counter"))
      found[side].set(element, new Map(byName.map(([name, all]) => [name, all.map(({ value }) => value)])));
  };
  const visit = (element: Element): void => {
    if (styleOf(element).display === "none") return;
    apply(styleOf(element), parentOf(element));
    visitSide(element, "::before");
    childElementsOf(element).forEach(visit);
    visitSide(element, "::after");
    counters = counters.filter(({ scope }) => scope !== element);
  };
  visit(document.documentElement);
  return found;
});

/** From the outermost scope in. */
export function counterValues(element: Element, side: Side, name: string): number[] {
  return name === "list-item" ? [itemNumberOf(element)] : (countsOnPage()[side].get(element)?.get(name) ?? [0]);
}

/** The number before an item of a numbered list, or "". */
export function markerOf(element: Element): string {
  const { display, listStyleType, listStyleImage } = styleOf(element);
  if (!display.includes("list-item") || listStyleImage !== "none" || !spelledCount(1, listStyleType)) return "";
  return getComputedStyle(element, "::marker").content === "normal"
    ? `${spelledCount(itemNumberOf(element), listStyleType)}.`
    : "";
}
