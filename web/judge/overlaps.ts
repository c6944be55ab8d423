// Lines of text that are drawn on top of each other.

import { isSvg } from "../reader/dom/nodes";
import { styleOf } from "../reader/dom/styles";
import { anywhereAbove, isWords, type Line, sharedPart } from "./lines";
import type { PixelTest } from "./pixels";

const MOST_OVERLAPS = 50;
/** How much two lines must share, as shares of the smaller one's height, for their letters to collide. */
const [LEAST_SHARED_HEIGHT, LEAST_SHARED_WIDTH] = [0.3, 0.7];
/** The same words within so many pixels are a shadow or an outline. */
const FURTHEST_COPY = 4;
const LEAST_SKEW = 0.01;

/** The boxes of turned text overlap where its letters do not. */
const isTurned = anywhereAbove((element, style) => {
  const matrix = isSvg(element) && "getCTM" in element ? (element as SVGGraphicsElement).getCTM() : null;
  return (
    style.writingMode !== "horizontal-tb" ||
    style.rotate !== "none" ||
    Math.abs((matrix ?? new DOMMatrix(style.transform)).b) > LEAST_SKEW
  );
});

function collide(a: Line, b: Line, showsAt: PixelTest): boolean {
  const both = sharedPart(a.box, b.box);
  const size = Math.min(a.box.height, b.box.height);
  if (!both || both.height < size * LEAST_SHARED_HEIGHT || both.width < size * LEAST_SHARED_WIDTH) return false;
  // The browser also reports a shortened line twice.
  const isCopy =
    a.text === b.text && Math.abs(a.box.x - b.box.x) < FURTHEST_COPY && Math.abs(a.box.y - b.box.y) < FURTHEST_COPY;
  if (isCopy && (a.source !== b.source || styleOf(a.element).lineHeight !== "0px")) return false;
  const middle = { x: both.x + both.width / 2, y: both.y + both.height / 2 };
  return showsAt(a.element, middle) && showsAt(b.element, middle);
}

export function overlapsAmong(lines: Line[], showsAt: PixelTest): [string, string][] {
  const sorted = lines
    .filter((line) => line.source !== line.element && isWords(line) && !isTurned(line.element))
    .sort((a, b) => a.box.y - b.box.y);
  const pairs: [string, string][] = [];
  sorted.forEach((a, index) => {
    for (let b; (b = sorted[++index]) && b.box.y < a.box.y + a.box.height && pairs.length < MOST_OVERLAPS;) {
      if (collide(a, b, showsAt)) pairs.push([a.text, b.text]);
    }
  });
  return pairs;
}
