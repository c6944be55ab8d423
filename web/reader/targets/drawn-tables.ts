// Tables with no table markup: lines of boxes that stand in the same columns, under a line of column names.

import { boxOf } from "../dom/boxes";
import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { floats, styleOf } from "../dom/styles";
import { ancestorsOf, childElementsOf, closestOf } from "../dom/tree";
import { piecesOf, textOf } from "../text/reading";
import { hasLetter } from "../text/words";
import { isRendered } from "../visibility/painting";
import { isVisible } from "../visibility/visible";
import { ROWS } from "./split-rows";

/** In pixels: how far out of line the cells of a column may stand. */
const COLUMN_SLACK = 20;
/** In pixels. Taller boxes side by side are the page's layout. */
const TALLEST_ROW = 240;
/** Two boxes side by side are as often a caption and its field. */
const FEWEST_COLUMNS = 3;
const LONGEST_COLUMN_NAME = 40;
/** How many wrappers may lie between a line and the box that holds the whole table. */
const MOST_WRAPPERS = 4;

export interface DrawnTable {
  element: Element;
  header: Element;
  rows: Element[];
}

/** Empty unless the element is one line of boxes, from left to right. */
const drawnCellsOf = cached((line: Element): Element[] => {
  if (line.childElementCount < FEWEST_COLUMNS || line.matches(ROWS) || boxOf(line).height > TALLEST_ROW) return [];
  const cells = childElementsOf(line).filter((each) => isRendered(each) && !floats(each) && boxOf(each).width > 0);
  const isBeside = (cell: Element, index: number) =>
    styleOf(cell).display !== "inline" && (!index || boxOf(cell).left >= boxOf(cells[index - 1] ?? cell).right - 1);
  return cells.length >= FEWEST_COLUMNS && cells.every(isBeside) ? cells : [];
});

/** One line may have a cell less, as a header does that has no name for a column of pictures or buttons. */
function sharesColumns(a: Element, b: Element): boolean {
  const [fewer = [], more = []] = [a, b].map(drawnCellsOf).sort((first, second) => first.length - second.length);
  const isInLine = (cell: Element) =>
    more.some((each) => Math.abs(boxOf(cell).left - boxOf(each).left) <= COLUMN_SLACK);
  return fewer.length > 0 && more.length - fewer.length <= 1 && fewer.every(isInLine);
}

/** The line's cell in each of the model's columns. */
export function cellsInColumnsOf(model: Element, line: Element): (Element | undefined)[] {
  const reaches = (cell: Element, left: number) => boxOf(cell).left <= left + COLUMN_SLACK && boxOf(cell).right > left;
  return drawnCellsOf(model).map((column) => drawnCellsOf(line).findLast((cell) => reaches(cell, boxOf(column).left)));
}

/** The lines in these columns, in page order, with null for each text that comes between them. */
function linesIn(box: Element, model: Element): (Element | null)[] {
  if (!isRendered(box)) return [];
  if (sharesColumns(model, box)) return isVisible(box) ? [box] : [];
  const isWideEnough = boxOf(box).width >= boxOf(model).width / 2;
  const inner = isWideEnough ? childElementsOf(box).flatMap((child) => linesIn(child, model)) : [];
  return inner.some(isPresent) ? inner : textOf(box).trim() ? [null] : [];
}

function namesColumns(line: Element): boolean {
  const names = drawnCellsOf(line)
    .map((cell) => textOf(cell).trim())
    .filter(isPresent);
  const isName = (name: string) => hasLetter(name) && name.length <= LONGEST_COLUMN_NAME && !name.includes("\n");
  return names.length > 1 && names.every(isName);
}

/** What tells a header from a row, to the eye or in the markup. */
function makeOf(line: Element): string {
  const cell = drawnCellsOf(line).find((each) => textOf(each).trim()) ?? line;
  return [line.localName, line.className, line.parentElement?.className, styleOf(cell).fontWeight].join();
}

/** The table that this line is the header or a row of. */
export const drawnTableOf = cached((line: Element): DrawnTable | null => {
  const element = drawnCellsOf(line).length ? ancestorsOf(line).slice(0, MOST_WRAPPERS).at(-1) : undefined;
  const lines = element ? linesIn(element, line) : [];
  const at = lines.indexOf(line);
  if (!element || at < 0) return null;
  const run = lines.slice(lines.lastIndexOf(null, at) + 1, [...lines, null].indexOf(null, at)).filter(isPresent);
  const [first, second] = run;
  if (!first || !second || !namesColumns(first) || makeOf(first) === makeOf(second)) return null;
  // Another line like the header begins another table.
  const starts = run.flatMap((each, index) => (makeOf(each) === makeOf(first) ? [index] : []));
  const own = run.indexOf(line);
  const [header = first, ...rows] = run.slice(
    starts.findLast((index) => index <= own),
    starts.find((index) => index > own),
  );
  return { element, header, rows };
});

/** For each of the words, the header or row that they stand in. */
export function drawnLinesAround(words: Element[]): Element[] {
  return unique(words.map((each) => closestOf(each, drawnTableOf)).filter(isPresent));
}

export function drawnRowsAround(words: Element[]): Element[] {
  return drawnLinesAround(words).filter((line) => drawnTableOf(line)?.header !== line);
}

/** Whether its words stand in columns, and do not run on as a sentence does. */
export function isSetInColumns(line: Element): boolean {
  if (boxOf(line).height > TALLEST_ROW) return false;
  const boxes = piecesOf(line).flatMap((piece) => piece.lines);
  let [columns, end] = [0, -Infinity];
  for (const { left, right } of boxes.sort((a, b) => a.left - b.left)) {
    if (left - end > COLUMN_SLACK) columns++;
    end = Math.max(end, right);
  }
  return columns >= FEWEST_COLUMNS;
}
