// The cells that see_sorted compares. Python judges their order; only the alphabet is the browser's to know.

import { roleOf } from "../reader/controls/roles";
import { boxOf, plainBox, sharesLine } from "../reader/dom/boxes";
import { isPresent, unique } from "../reader/dom/collections";
import { Miss } from "../reader/dom/miss";
import { isEditable } from "../reader/dom/nodes";
import { styleOf } from "../reader/dom/styles";
import type { Column, ColumnsQuestions } from "../reader/protocol";
import { requireAnswered } from "../reader/settling/answers";
import type { TimedLook } from "../reader/settling/settled";
import { type Handlers, register } from "../reader/startup/registry";
import { requireSettled } from "../reader/targets/look";
import { areaOf, matchesOf } from "../reader/targets/resolve";
import { columnOf, type Row, type Table, tablesWith } from "../reader/targets/tables";
import { readText } from "../reader/text/reading";
import { tidy } from "../reader/text/words";
import { isVisible } from "../reader/visibility/visible";

const LONGEST_CELL = 300;
const HEADERS_SHOWN = 20;
/** Letter case never counts. Whether 9 comes before 10, and whether spaces count, differs from app to app. */
const WAYS_TO_SORT: Intl.CollatorOptions[] = [{}, { numeric: true }, { ignorePunctuation: true }];

function said(cell: Element | undefined): string {
  if (!cell) return "";
  const text =
    tidy(readText(cell, { skip: isEditable })) || tidy(readText(cell, { skip: isEditable, withImages: true }));
  return text.slice(0, LONGEST_CELL);
}

/** In the browser's language, and in the page's. */
function collators(): Intl.Collator[] {
  return unique([undefined, document.documentElement.lang || undefined]).flatMap((language) => {
    try {
      return WAYS_TO_SORT.map((way) => new Intl.Collator(language, { ...way, sensitivity: "accent" }));
    } catch {
      return []; // The page's `lang` names no language.
    }
  });
}

function ranksOf(texts: string[], collator: Intl.Collator): Map<string, number> {
  const ranks = new Map<string, number>();
  let first = "";
  for (const text of texts.toSorted((a, b) => collator.compare(a, b))) {
    if (!ranks.size || collator.compare(first, text)) first = text;
    ranks.set(text, ranks.get(first) ?? ranks.size);
  }
  return ranks;
}

/** A grid may keep its rows in any order, and move them into place. */
function asDrawn(cells: Element[]): Element[] {
  const across = cells[0] && styleOf(cells[0]).direction === "rtl" ? -1 : 1;
  return cells.toSorted((a, b) => {
    const [first, second] = [boxOf(a), boxOf(b)];
    return sharesLine(first, second) ? (first.left - second.left) * across : first.top - second.top;
  });
}

function columnFrom(cells: Element[], lastRowStartsWith = ""): Column {
  const texts = cells.map(said);
  const rankings = collators().map((collator) => ranksOf(texts, collator));
  return {
    cells: cells.map((cell, index) => {
      const text = texts[index] ?? "";
      return { text, label: text, box: plainBox(boxOf(cell)), ranks: rankings.map((ranks) => ranks.get(text) ?? 0) };
    }),
    lastRowStartsWith,
  };
}

/** Not a footer, a heading that is said again, or a cell that runs across columns, as "No results" does. */
function holdsData(row: Row, x: number): boolean {
  const cell = row[x];
  if (!cell || cell === row[x - 1] || cell === row[x + 1]) return false;
  return isVisible(cell) && roleOf(cell) !== "columnheader" && !cell.matches("tfoot > tr > *");
}

function tableColumn(table: Table, x: number): Column {
  const rows = table.body.filter((row) => holdsData(row, x));
  const cells = asDrawn(unique(rows.map((row) => row[x]).filter(isPresent)));
  const lastRow = rows.findLast((row) => row[x] === cells.at(-1));
  return columnFrom(cells, lastRow?.map(said).find(isPresent));
}

const questions: Handlers<ColumnsQuestions, [look: TimedLook]> = {
  columns({ area, heading }, look) {
    requireSettled(look);
    requireAnswered(look);
    const tables = tablesWith(
      heading,
      areaOf(area, look, (each) => tablesWith(heading, each).length > 0),
    );
    const fitting = tables.filter((table) => columnOf(table, heading) >= 0);
    const filled = fitting.filter((table) => table.body.length);
    if (fitting.length)
      return (filled.length ? filled : fitting.slice(0, 1)).map((table) =>
        tableColumn(table, columnOf(table, heading)),
      );
    const headers = () => unique(tables.flatMap((table) => table.head.at(-1) ?? []).map(said)).filter(isPresent);
    throw new Miss("table", { facts: () => ({ tables: tables.length, headers: headers().slice(0, HEADERS_SHOWN) }) });
  },

  asColumn({ target }, look) {
    requireSettled(look);
    requireAnswered(look);
    const found = matchesOf(target, "look", look);
    if (!found.length) throw new Miss("missing", { target, area: look.area, purpose: "look" });
    return [columnFrom(asDrawn(found))];
  },
};

register("questions", questions);
