// Tables with no table markup: lines of boxes that stand in the same columns, under a line of column names.

import { boxOf } from "../dom/boxes";
import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { floats, styleOf } from "../dom/styles";
import { ancestorsOf, childElementsOf, closestOf } from "../dom/tree";
import { piecesOf, textOf } from "../text/reading";
import { hasLetter, hasLetterOrDigit } from "../text/words";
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
const [MOST_WRAPPERS, MOST_WRAPPERS_AS_WIDE] = [4, 12];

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
    .filter(hasLetterOrDigit);
  const isName = (name: string) => hasLetter(name) && name.length <= LONGEST_COLUMN_NAME && !name.includes("\n");
  return names.length > 1 && names.every(isName);
}

/** What tells a header from a row, to the eye or in the markup. */
function makeOf(line: Element): string {
  const cell = drawnCellsOf(line).find((each) => textOf(each).trim()) ?? line;
  return [line.localName, line.className, line.parentElement?.className, styleOf(cell).fontWeight].join();
}

/** The tables of lines that follow each other with no text between them. */
function tablesOf(run: Element[], element: Element): DrawnTable[] {
  const [first, second] = run;
  if (!first || !second || !namesColumns(first) || makeOf(first) === makeOf(second)) return [];
  const tables: DrawnTable[] = [];
  // Another line like the header begins another table.
  for (const line of run)
    if (makeOf(line) === makeOf(first)) tables.push({ element, header: line, rows: [] });
    else tables.at(-1)?.rows.push(line);
  return tables;
}

/** Each line's table, once that is known. One search settles it for all the lines that are like its model. */
const knownTables = cached(() => new Map<Element, DrawnTable | null>());

/** The table that this line is the header or a row of. */
export function drawnTableOf(line: Element): DrawnTable | null {
  const [known, columns] = [knownTables(), drawnCellsOf(line).length];
  const element = columns && !known.has(line) ? holderOf(line) : undefined;
  if (!element) return known.get(line) ?? null;
  const note = (table: DrawnTable | null) => (each: Element) => {
    if (drawnCellsOf(each).length === columns && holderOf(each) === element && !known.get(each)) known.set(each, table);
  };
  const runs: Element[][] = [[]];
  for (const each of linesIn(element, line))
    if (each) runs.at(-1)?.push(each);
    else runs.push([]);
  [line, ...runs.flat()].forEach(note(null));
  for (const table of runs.flatMap((run) => tablesOf(run, element))) [table.header, ...table.rows].forEach(note(table));
  return known.get(line) ?? null;
}

function holderOf(line: Element): Element | undefined {
  // A list that draws only the rows in view has many more wrappers, each as wide as they are.
  const isAsWide = (each: Element) => Math.abs(boxOf(each).width - boxOf(line).width) <= 2 * COLUMN_SLACK;
  return ancestorsOf(line)
    .slice(0, MOST_WRAPPERS_AS_WIDE)
    .findLast((each, index) => index < MOST_WRAPPERS || isAsWide(each));
}

/** For each of the words, the header or row that they stand in. */
export function drawnLinesAround(words: Element[]): Element[] {
  return unique(words.map((each) => closestOf(each, drawnTableOf)).filter(isPresent));
}

export function drawnRowsAround(words: Element[]): Element[] {
  return drawnLinesAround(words).filter((line) => drawnTableOf(line)?.header !== line);
}

/** Whether its words stand in columns, and do not run on as a sentence does. */
export function isSetInColumns(line: Element, fewest = FEWEST_COLUMNS): boolean {
  if (boxOf(line).height > TALLEST_ROW) return false;
  const boxes = piecesOf(line).flatMap((piece) => piece.lines);
  let [columns, end] = [0, -Infinity];
  for (const { left, right } of boxes.sort((a, b) => a.left - b.left)) {
    if (left - end > COLUMN_SLACK) columns++;
    end = Math.max(end, right);
  }
  return columns >= fewest;
}
