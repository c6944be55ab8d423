// Native tables, ARIA grids and tables that are only drawn, read by their column headers.

import { hasRole, isInteractive, roleOf } from "../controls/roles";
import { boxOf } from "../dom/boxes";
import { groupBy, isPresent } from "../dom/collections";
import { is } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { styleOf } from "../dom/styles";
import { childElementsOf, closestOf, contains, parentOf } from "../dom/tree";
import { accessibleName } from "../names/accessible-name";
import { isOrnament, labelText, nameRules, type NamesOf } from "../names/names";
import type { Wanted } from "../protocol";
import { firstWordsIn, textOf } from "../text/reading";
import { elementsWithText } from "../text/searching";
import { containsText, firstLine, tidy } from "../text/words";
import { isRendered } from "../visibility/painting";
import { isVisible } from "../visibility/visible";
import { cellsInColumnsOf, drawnLinesAround, drawnTableOf } from "./drawn-tables";
import { type Area, isIn, rootsOf, WHOLE_PAGE } from "./look";
import { joinedRows, ROWS } from "./split-rows";

/** A cell for each column, so that a spanning cell stands in all its places. */
export type Row = (Element | undefined)[];

export interface Table {
  element: Element;
  head: Row[];
  body: Row[];
}

/** How far apart the two parts of one table may be. */
const SEAM_PIXELS = 4;

function isTable(element: Element): boolean {
  if (hasRole(element, "table")) return true;
  // A grid may draw its header as a table of its own, which then says that it is none.
  const isPartOfGrid = () =>
    /^(none|presentation)$/.test(roleOf(element)) && closestOf(element, (each) => hasRole(each, "table"));
  return is(element, "table") && element.tHead !== null && !isPartOfGrid();
}

export function cellsOf(row: Element): Element[] {
  const isCell = (element: Element) =>
    /^(cell|gridcell|columnheader|rowheader)$/.test(roleOf(element)) || element.localName === "td";
  const visit = (element: Element): Element[] =>
    childElementsOf(element).flatMap((child) => (isCell(child) ? [child] : visit(child)));
  return visit(row).filter(isRendered);
}

function spanOf(cell: Element): { across: number; down: number } {
  const [across, down] = is(cell, "td", "th")
    ? [cell.colSpan, cell.rowSpan]
    : [Number(cell.ariaColSpan ?? 1), Number(cell.ariaRowSpan ?? 1)];
  return { across, down: down || Infinity };
}

function gridOf(rows: Element[]): { element: Element; parts: Element[]; cells: Row }[] {
  const grid = joinedRows(rows).map((parts) => ({ element: parts[0] as Element, parts, cells: [] as Row }));
  grid.forEach(({ element, parts, cells }, y) => {
    let x = 0;
    for (const cell of parts.flatMap(cellsOf)) {
      if (cell.ariaColIndex) x = Number(cell.ariaColIndex) - 1;
      else while (cells[x]) x++;
      const { across, down } = spanOf(cell);
      // A span ends with its section.
      const spanned = grid.slice(y, y + down).filter((row) => row.element.parentNode === element.parentNode);
      for (const end = x + across; x < end; x++) for (const row of spanned) row.cells[x] = cell;
    }
  });
  return grid;
}

function isHeaderRow(row: Row): boolean {
  const cells = row.filter(isPresent);
  return (
    cells.some((cell) => roleOf(cell) === "columnheader") &&
    cells.every((cell) => roleOf(cell) === "columnheader" || !textOf(cell).trim())
  );
}

function tableOf(element: Element, rows: Element[], area: Area): Table {
  const grid = gridOf(rows);
  const firstBody = grid.findIndex(
    (row) => !isHeaderRow(row.cells) && !row.element.closest("thead") && row.cells.length,
  );
  const split = firstBody < 0 ? grid.length : firstBody;
  const body = grid.slice(split).filter((row) => row.parts.some((part) => isIn(area, part)));
  // A grid that places its rows itself sorts them without moving them in the markup.
  if (body[0] && styleOf(body[0].element).position === "absolute")
    body.sort((a, b) => boxOf(a.element).top - boxOf(b.element).top);
  return { element, head: grid.slice(0, split).map((row) => row.cells), body: body.map((row) => row.cells) };
}

/** A tree may keep a branch's rows in a table of their own, in one cell that spans all the columns. */
function withBranches(tables: Table[]): Table[] {
  const byCell = groupBy(tables, ({ element }) => parentOf(element));
  const rowsOf = ({ body }: Table): Row[] =>
    body.flatMap((row) => {
      const [branch] =
        row.length > 1 && row[0] && row.every((cell) => cell === row[0]) ? (byCell.get(row[0]) ?? []) : [];
      return branch && !branch.head.length && branch.body[0]?.length === row.length ? rowsOf(branch) : [row];
    });
  return tables.map((table) => ({ ...table, body: rowsOf(table) }));
}

/** Some grids make a table of each row. Those that touch, and have the same columns, are one to the eye. */
function stacked(tables: Table[]): Table[] {
  const leftsOf = ({ body }: Table) => (body[0] ?? []).map((cell) => (cell ? boxOf(cell).left : NaN));
  const continues = (upper: Table, lower: Table) => {
    const [above, below] = [leftsOf(upper), leftsOf(lower)];
    const gap = boxOf(lower.element).top - boxOf(upper.element).bottom;
    return (
      [upper, lower].every(({ head, body }) => !head.length && body.length === 1) &&
      gap >= -SEAM_PIXELS &&
      gap < boxOf(upper.element).height &&
      above.length === below.length &&
      above.every((left, x) => Math.abs(left - (below[x] ?? NaN)) <= SEAM_PIXELS)
    );
  };
  const whole: Table[] = [];
  tables.forEach((table, index) => {
    const upper = tables[index - 1];
    if (upper && continues(upper, table)) whole.at(-1)?.body.push(...table.body);
    else whole.push({ ...table, body: [...table.body] });
  });
  return whole;
}

function tablesIn(area: Area): Table[] {
  const rows = groupBy(queryAll(ROWS).filter(isRendered), (row) => closestOf(parentOf(row), isTable));
  const touchesArea = (table: Element) => isIn(area, table) || rootsOf(area).some((root) => contains(table, root));
  const written = [...rows].flatMap(([table, own]) =>
    table && touchesArea(table) && isVisible(table) ? [tableOf(table, own, area)] : [],
  );
  const tables = stacked(withBranches(written));
  // A table with a fixed header is often two: the header, and then the rows.
  tables.forEach((table, index) => {
    // The second may keep a copy of the header, unseen, to set the widths of its columns.
    if (table.head.flat().some((cell) => cell && textOf(cell).trim() && isVisible(cell))) return;
    const previous = tables[index - 1];
    const isItsHeader =
      previous &&
      !previous.body.flat().some((cell) => cell && textOf(cell).trim()) &&
      (previous.head.at(-1)?.length ?? 0) >= (table.body[0]?.length ?? Infinity);
    if (isItsHeader) table.head = previous.head;
    else if (!table.head.length) table.head = table.body.splice(0, 1);
  });
  return tables;
}

function tableDrawnWith(line: Element, area: Area): Table[] {
  const drawn = drawnTableOf(line);
  const rows = drawn?.rows.filter((row) => isIn(area, row)) ?? [];
  if (!drawn || !rows[0]) return [];
  const cellsIn = cellsInColumnsOf.bind(null, rows[0]);
  return [{ element: drawn.element, head: [cellsIn(drawn.header)], body: rows.map(cellsIn) }];
}

/** The real tables and, if none of those has the column, the drawn ones that have it. */
export function tablesWith(column: string, area: Area): Table[] {
  const real = tablesIn(area);
  if (!column || real.some((table) => columnOf(table, column) >= 0)) return real;
  const names = elementsWithText(rootsOf(WHOLE_PAGE), column, (text) => containsText(text, column));
  const headers = drawnLinesAround(names).filter((line) => drawnTableOf(line)?.header === line);
  return [...real, ...headers.flatMap((header) => tableDrawnWith(header, area))];
}

export function withJoinedTables(tables: Table[]): Table[] {
  return [...tables, ...tables.flatMap((left, index) => joinedWith(left, tables[index + 1]))];
}

/** A pinned column may be a table of its own, which touches the rest and whose rows stand level with it. */
function joinedWith(left: Table, right: Table | undefined): Table[] {
  if (!right || !left.body.length || left.body.length !== right.body.length || left.head.length !== right.head.length)
    return [];
  const topOf = (row: Row | undefined) => boxOf(row?.[0] ?? left.element).top;
  const isLevel = (row: Row, y: number) => Math.abs(topOf(row) - topOf(right.body[y])) <= SEAM_PIXELS;
  if (boxOf(right.element).left - boxOf(left.element).right > SEAM_PIXELS || !left.body.every(isLevel)) return [];
  const join = (part: "head" | "body") => left[part].map((row, y) => [...row, ...(right[part][y] ?? [])]);
  return [{ element: right.element, head: join("head"), body: join("body") }];
}

/** A header may add a unit or a count after its name, so its first words are tried once no header fits whole. */
const HEADER_READINGS: NamesOf<Element>[] = [
  (cell) => [textOf(cell), labelText(cell, isOrnament), accessibleName(cell)],
  (cell) => [
    tidy(firstLine(textOf(cell))),
    ...[firstWordsIn(cell)].filter(isPresent).filter(isInteractive).map(textOf),
    // A table that is sorted by several columns numbers them.
    labelText(cell, (part) => part !== cell && /^\s*\d\s*$/.test(textOf(part))),
  ],
];

/** -1 when the table has no such column. */
export function columnOf(table: Table, name: string): number {
  for (const rule of HEADER_READINGS.flatMap((readings) => nameRules(name, readings, readings))) {
    for (const cells of table.head.toReversed()) {
      const index = cells.findIndex((cell) => cell && isVisible(cell) && rule(cell));
      if (index >= 0) return index;
    }
  }
  return -1;
}

/** In a row, a column's header is the caption of the cell under it. */
export function cellsUnder(name: Wanted, area: Area): Element[] {
  if (typeof name !== "string" || !area?.[0]) return [];
  const columnIn = (tables: Table[]) =>
    tables.flatMap((table) => {
      const column = columnOf(table, name);
      return table.body.map((cells) => cells[column]).filter(isPresent);
    });
  if (!area.every((root) => roleOf(root) === "row")) return columnIn(area[1] ? [] : tableDrawnWith(area[0], area));
  const cells = columnIn(tablesIn(area));
  // The header may be a first row of plain cells, or a table of its own. Both lie outside the row.
  return cells.length ? cells : columnIn(tablesIn(WHOLE_PAGE)).filter((cell) => isIn(area, cell));
}
