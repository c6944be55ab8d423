// The question behind see_table.

import { roleOf } from "../controls/roles";
import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { Miss } from "../dom/miss";
import { isEditable } from "../dom/nodes";
import { sketchOf } from "../explaining/describing";
import { isIcon, labelText, LONGEST_QUOTE, mayBeNamed } from "../names/names";
import { isWordless } from "../names/spoken";
import type { MissFacts, Wanted } from "../protocol";
import { areaOf } from "../targets/resolve";
import { columnOf, type Row, type Table, tablesWith, withJoinedTables } from "../targets/tables";
import { readingsOf, readText, textOf } from "../text/reading";
import { fitsPattern, fold, hasLetterOrDigit, tidy } from "../text/words";
import { isVisible } from "../visibility/visible";
import type { SomeQuestions } from "./types";

type WantedRow = Record<string, Wanted>;

/** For the message only. */
const [MOST_ROWS_COMPARED, NEAR_ROWS_SHOWN, MISORDERED_ROWS_SHOWN, HEADERS_SHOWN] = [500, 3, 6, 20];

/** For so few wanted rows, searching the page for their words is quicker than reading a whole column. */
const MOST_ROWS_SEARCHED = 10;

/** A menu or a button beside a cell's value is no part of that. */
function isTool(part: Element): boolean {
  return isIcon(part) || roleOf(part) === "button" || (roleOf(part) === "link" && isWordless(part));
}

const readingsOfCell = cached((cell: Element): string[] =>
  unique([
    ...(cell.childElementCount || cell.shadowRoot
      ? [
          readText(cell, { withImages: true }),
          labelText(cell, isIcon),
          ...[labelText(cell, isTool)].filter(hasLetterOrDigit),
        ]
      : []),
    textOf(cell),
    ...readingsOf(cell),
  ]),
);
const foldedReadingsOf = cached((cell: Element) => readingsOfCell(cell).map(fold));

function isMenuButton(part: Element): boolean {
  return part.ariaHasPopup === "menu" && isWordless(part);
}

function cellTest(wanted: Wanted, searchesFirst: boolean): (cell: Element | undefined) => boolean {
  if (wanted === "") return (cell) => !cell || !tidy(readText(cell, { withImages: true, skip: isMenuButton }));
  if (typeof wanted !== "string")
    return (cell) => cell !== undefined && readingsOfCell(cell).some((text) => fitsPattern(text, wanted));
  const [mayFit, folded] = [searchesFirst ? mayBeNamed(wanted) : () => true, fold(wanted)];
  return (cell) => cell !== undefined && mayFit(cell) && foldedReadingsOf(cell).includes(folded);
}

/** How many of the wanted rows, from the first, can each be given a row of their own. `fits` has each one's choices. */
function rowsPlaced(fits: number[][], ordered: boolean): number {
  const taken = new Map<number, number>();
  const placeAnywhere = (wanted: number, tried: Set<number>): boolean =>
    (fits[wanted] ?? []).some((y) => {
      if (tried.has(y)) return false;
      tried.add(y);
      const holder = taken.get(y);
      return (holder === undefined || placeAnywhere(holder, tried)) && taken.set(y, wanted);
    });
  let last = -1;
  const placeNext = (choices: number[]) => (last = choices.find((y) => y > last) ?? -1) >= 0;
  const stuck = fits.findIndex((choices, wanted) => !(ordered ? placeNext(choices) : placeAnywhere(wanted, new Set())));
  return stuck < 0 ? fits.length : stuck;
}

/** One table held against the wanted rows. */
class TableMatch {
  private readonly columns: Map<string, number>;
  private readonly missing: string[];
  private readonly tests: Map<WantedRow, ((cells: Row) => boolean)[]>;
  private readonly fits: number[][];
  private readonly placed: number;

  constructor(
    private readonly table: Table,
    private readonly rows: WantedRow[],
    ordered: boolean,
  ) {
    const names = unique(rows.flatMap((row) => Object.keys(row)));
    this.columns = new Map(names.map((name) => [name, columnOf(table, name)]));
    this.missing = names.filter((name) => this.columns.get(name) === -1);
    const testsOf = (row: WantedRow) =>
      Object.entries(row).map(([name, wanted]) => {
        const [x, test] = [this.columns.get(name) ?? -1, cellTest(wanted, rows.length <= MOST_ROWS_SEARCHED)];
        return (cells: Row) => test(cells[x]);
      });
    this.tests = new Map(rows.map((row) => [row, testsOf(row)]));
    const choicesFor = (row: WantedRow) => {
      const choices: number[] = [];
      table.body.forEach((cells, y) => {
        if (this.agrees(cells, row) && cells.some((cell) => cell && isVisible(cell))) choices.push(y);
      });
      return choices;
    };
    this.fits = this.missing.length ? [] : rows.map(choicesFor);
    this.placed = rowsPlaced(this.fits, ordered);
  }

  get holds(): boolean {
    return !this.missing.length && this.placed === this.rows.length;
  }

  /** The message is about the table with the highest. Between equals, one that has rows wins. */
  get score(): number {
    return this.placed - this.missing.length + (this.table.body.length ? 0.5 : 0);
  }

  facts(): Partial<MissFacts> {
    const { table, rows, missing, placed } = this;
    const text = (cell: Element | undefined) =>
      cell ? tidy(readText(cell, { withImages: true, skip: isEditable })).slice(0, LONGEST_QUOTE) : "";
    const isOutOfOrder = rowsPlaced(this.fits, false) === rows.length;
    const body = missing.length ? [] : table.body.slice(0, MOST_ROWS_COMPARED);
    const stuck = rows[placed] ?? {};
    const shown = isOutOfOrder
      ? body.filter((cells) => rows.some((row) => this.agrees(cells, row))).slice(0, MISORDERED_ROWS_SHOWN)
      : body.toSorted((a, b) => this.agreement(b, stuck) - this.agreement(a, stuck)).slice(0, NEAR_ROWS_SHOWN);
    return {
      ...sketchOf(table.element, "table"),
      missing,
      placed,
      isOutOfOrder,
      total: table.body.length,
      headers: (table.head.at(-1) ?? []).map(text).filter(isPresent).slice(0, HEADERS_SHOWN),
      rows: shown.map((cells) => Object.fromEntries([...this.columns].map(([name, x]) => [name, text(cells[x])]))),
    };
  }

  private agreement(cells: Row, row: WantedRow): number {
    return this.tests.get(row)?.filter((test) => test(cells)).length ?? 0;
  }

  private agrees(cells: Row, row: WantedRow): boolean {
    return this.tests.get(row)?.every((test) => test(cells)) ?? false;
  }
}

export const tableQuestions: SomeQuestions<"table"> = {
  table({ area, rows, ordered }, look) {
    const [column = ""] = Object.keys(rows[0] ?? {});
    const tables = tablesWith(
      column,
      areaOf(area, look, (each) => tablesWith(column, each).length > 0),
    );
    let best: TableMatch | undefined;
    for (const table of withJoinedTables(tables)) {
      const match = new TableMatch(table, rows, ordered);
      if (match.holds) return;
      if (!best || match.score > best.score) best = match;
    }
    throw new Miss("table", { facts: () => ({ tables: tables.length, ...best?.facts() }) });
  },
};
