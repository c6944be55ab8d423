// Which of a page's words a person may have meant.

import type { Wanted } from "../protocol";
import { fold } from "../text/words";

export const LONGEST_COMPARED = 200;
/** Added when the words are a part of a name. A name that is a part of the words gets its share of that. */
const PART_BONUS = 0.3;

/** The share of letter pairs that two texts have in common. */
function similarity(a: string, b: string): number {
  const pairs = (text: string) => Array.from(` ${text}`, (_, index) => ` ${text} `.slice(index, index + 2));
  const [first, second] = [pairs(a), pairs(b)];
  const total = first.length + second.length;
  const shared = first.filter((pair) => second.includes(pair) && second.splice(second.indexOf(pair), 1)).length;
  return (2 * shared) / total + (a.includes(b) ? PART_BONUS : b.includes(a) ? (PART_BONUS * a.length) / b.length : 0);
}

/** The most similar items, best first. For a pattern, the first ones. */
export function nearest<Item>(
  items: Item[],
  wanted: Wanted | null,
  textOfItem: (item: Item) => string,
  count: number,
  weightOf: (item: Item) => number = () => 1,
): { item: Item; score: number }[] {
  const words = typeof wanted === "string" ? fold(wanted).slice(0, LONGEST_COMPARED) : "";
  const scored = items.map((item) => ({
    item,
    score: words ? weightOf(item) * similarity(fold(textOfItem(item)).slice(0, LONGEST_COMPARED), words) : 0,
  }));
  return scored.sort((a, b) => b.score - a.score).slice(0, count);
}
