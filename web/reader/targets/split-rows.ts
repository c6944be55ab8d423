// A grid with a pinned column draws each row in parts, side by side. A person sees one row.

import { hasRole, roleOf } from "../controls/roles";
import { boxOf, hasArea } from "../dom/boxes";
import { groupBy } from "../dom/collections";
import { ancestorsOf, childElementsOf, closestOf, parentOf } from "../dom/tree";
import { isRendered } from "../visibility/painting";

export const ROWS = "tr, [role=row]";

/** Pinned to the left, scrolling, and pinned to the right. */
const MOST_PARTS = 3;
/** In pixels: how far the edges of things on one line may differ. */
const LEVEL_SLACK = 6;

function placeOf(row: Element): string {
  return row.ariaRowIndex ?? `at ${Math.round(boxOf(row).top)}`;
}

/** A sticky header can stand at the same height as a row, but not beside it. */
function isOneRow(parts: Element[]): boolean {
  const isDistinct = (of: (part: Element) => unknown) => new Set(parts.map(of)).size === parts.length;
  return parts.length <= MOST_PARTS && isDistinct((part) => part.parentNode) && isDistinct((part) => boxOf(part).left);
}

/** One table's rows, each as its parts from left to right. */
export function joinedRows(rows: Element[]): Element[][] {
  if (rows.every((row) => row.parentNode === rows[0]?.parentNode || (row.localName === "tr" && !row.ariaRowIndex)))
    return rows.map((row) => [row]);
  const level = groupBy(rows, placeOf);
  return rows.flatMap((row) => {
    const parts = level.get(placeOf(row)) ?? [];
    if (!isOneRow(parts)) return [[row]];
    return row === parts[0] ? [parts.toSorted((a, b) => boxOf(a).left - boxOf(b).left)] : [];
  });
}

/** An item of a tree without its branches, and the cells that stand level with it in columns beside the tree. */
export function lineOfTree(item: Element): Element[] {
  const parts = childElementsOf(item);
  const branches = parts.find((each) => hasRole(each, "group") && hasArea(boxOf(each)));
  const { top, bottom: end, right } = boxOf(item);
  const bottom = branches ? boxOf(branches).top : end;
  const tree = closestOf(item, (each) => roleOf(each) === "tree") ?? item;
  // What holds more than the tree and a header is the page around it.
  const grid = ancestorsOf(tree).findLast((each) => boxOf(each).height <= boxOf(tree).height + 2 * (bottom - top));
  const levelIn = (element: Element): Element[] => {
    const box = boxOf(element);
    if (element === tree || box.bottom <= top || box.top >= bottom) return [];
    const isCell =
      Math.abs(box.top - top) + Math.abs(box.bottom - bottom) <= LEVEL_SLACK && box.left >= right - LEVEL_SLACK;
    return isCell ? [element] : childElementsOf(element).flatMap(levelIn);
  };
  return [...(branches ? parts.filter((each) => each !== branches) : [item]), ...(grid ? levelIn(grid) : [])];
}

/** The element itself, unless it is a part of such a row. */
export function wholeRowOf(element: Element): Element[] {
  const tableOf = (row: Element) => closestOf(parentOf(row), (each) => hasRole(each, "table"));
  const table = element.matches(ROWS) ? tableOf(element) : null;
  const rows = [...(table?.querySelectorAll(ROWS) ?? [])].filter((row) => isRendered(row) && tableOf(row) === table);
  return joinedRows(rows).find((parts) => parts.includes(element)) ?? [element];
}
