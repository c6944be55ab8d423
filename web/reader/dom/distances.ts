// How two rectangles stand to each other on the screen.

import type { Box } from "./boxes";

/** Boxes that should only touch often overlap by a border or by rounding. */
const TOUCHING = 3;

export function sharesColumn(a: Box, b: Box): boolean {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1;
}

export function isRightOf(box: Box, other: Box): boolean {
  return box.left >= other.right - TOUCHING;
}

export function isUnder(box: Box, other: Box): boolean {
  return box.top >= other.bottom - TOUCHING;
}

/** The shortest way from one to the other: 0 when they touch or overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.hypot(Math.max(0, a.left - b.right, b.left - a.right), Math.max(0, a.top - b.bottom, b.top - a.bottom));
}

export function boxAround(boxes: Box[]): Box {
  const edges = (side: keyof Box) => boxes.map((box) => box[side]);
  return {
    left: Math.min(...edges("left")),
    top: Math.min(...edges("top")),
    right: Math.max(...edges("right")),
    bottom: Math.max(...edges("bottom")),
  };
}

/** The items with the least distance, and those within `slack` of it. */
export function closest<Item>(items: Item[], distanceOf: (item: Item) => number, slack = TOUCHING): Item[] {
  const distances = items.map(distanceOf);
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, index) => (distances[index] ?? Infinity) <= least + slack);
}
