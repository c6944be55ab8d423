// The question behind see_table: native tables and ARIA grids, read by their column headers.

function isTable(element) {
  return hasRole(element, "table") || (element.localName === "table" && Boolean(element.tHead));
}

function cellsOf(row) {
  const visit = (element) => [...childrenOf(element)].filter(isElement).flatMap((child) => (/^(cell|gridcell|columnheader|rowheader)$/.test(roleOf(child) ?? "") || child.localName === "td" ? [child] : visit(child)));
  return visit(row).filter(isRendered);
}

// Each row as a list with one cell for each column, so that spanning cells stand in all their places.
function gridOf(rows) {
  const grid = rows.map(() => []);
  rows.forEach((row, y) => {
    let x = 0;
    for (const cell of cellsOf(row)) {
      if (cell.ariaColIndex) x = cell.ariaColIndex - 1;
      else while (grid[y][x]) x++;
      const height = (cell.rowSpan ?? Number(cell.ariaRowSpan ?? 1)) || rows.length;
      for (let across = 0; across < (cell.colSpan ?? Number(cell.ariaColSpan ?? 1)); across++, x++) {
        // A span ends with its section.
        for (let down = 0; down < height && rows[y + down]?.parentNode === row.parentNode; down++) grid[y + down][x] = cell;
      }
    }
  });
  return grid;
}

function tablesIn(area) {
  const rows = Map.groupBy(everything("tr, [role=row]").filter(isRendered), (row) => closestOf(parentOf(row), isTable));
  const tables = [...rows].filter(([table]) => table && (isIn(area, table) || area.some((root) => holds(table, root))) && isVisible(table)).map(([element, own]) => {
    const grid = gridOf(own);
    const isHead = (cells) => cells.some((cell) => roleOf(cell) === "columnheader") && cells.every((cell) => roleOf(cell) === "columnheader" || !textOf(cell).trim());
    const firstBody = grid.findIndex((cells, y) => !isHead(cells) && !own[y].closest("thead") && cells.length);
    const split = firstBody < 0 ? grid.length : firstBody;
    return { element, head: grid.slice(0, split), body: grid.slice(split).filter((cells, y) => isIn(area, own[split + y])) };
  });
  // A table with a fixed header is often two: the header, and then the rows.
  tables.forEach((table, index) => {
    const previous = tables[index - 1];
    const isItsHeader = previous?.head.length && !previous.body.length && previous.head.at(-1).length >= table.body[0]?.length;
    if (!table.head.length) table.head = isItsHeader ? previous.head : table.body.splice(0, 1);
  });
  return tables;
}

// A header may add a unit or a count after its name, so its first words are tried once no header fits whole.
const HEADER_READINGS = [
  (cell) => [textOf(cell), labelText(cell, isOrnament), accessibleName(cell)],
  (cell) => [tidy(textOf(cell).trim().split("\n")[0]), ...firstWordsIn(cell).filter(isInteractive).map(textOf)],
];

function columnOf(table, name) {
  for (const rule of HEADER_READINGS.flatMap((readings) => nameRules(name, readings, readings))) {
    for (const cells of table.head.toReversed()) {
      const index = cells.findIndex((cell) => cell && isVisible(cell) && rule(cell));
      if (index >= 0) return index;
    }
  }
  return -1;
}

// In a row, a column's header is the caption of the cell under it.
function cellsUnder(name, area) {
  if (typeof name !== "string" || !area?.every((root) => roleOf(root) === "row")) return [];
  return tablesIn(area).flatMap((table) => table.body.map((cells) => cells[columnOf(table, name)])).filter(Boolean);
}

function cellIs(cell, wanted) {
  if (!cell || (wanted !== "" && !mayBeNamed(wanted)(cell))) return wanted === "";
  const readings = [() => readText(cell, { withImages: true }), () => textOf(cell), () => labelText(cell, isIcon)];
  return wanted === "" ? !tidy(readings[0]()) : readings.some((read) => isWholeText(read(), wanted));
}

// How many of the wanted rows can each be given a row of their own.
function rowsPlaced(fits, ordered) {
  if (ordered) {
    let after = -1;
    const stuck = fits.findIndex((choices) => (after = choices.find((y) => y > after)) === undefined);
    return stuck < 0 ? fits.length : stuck;
  }
  const taken = new Map();
  const place = (wanted, tried) => fits[wanted].some((y) => !tried.has(y) && tried.add(y) && (!taken.has(y) || place(taken.get(y), tried)) && taken.set(y, wanted));
  const stuck = fits.findIndex((_, wanted) => !place(wanted, new Set()));
  return stuck < 0 ? fits.length : stuck;
}

questions.table = ({ area, rows, ordered }, look) => {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const tables = tablesIn(areasOf(area, look, WHOLE_PAGE, (each) => tablesIn(each).length > 0).at(-1));
  let best = null;
  for (const table of tables) {
    const columns = new Map(names.map((name) => [name, columnOf(table, name)]));
    const missing = names.filter((name) => columns.get(name) < 0);
    const agreement = (cells, row) => Object.entries(row).filter(([name, text]) => cellIs(cells[columns.get(name)], text)).length;
    const fits = missing.length ? [] : rows.map((row) => table.body.flatMap((cells, y) => (agreement(cells, row) === Object.keys(row).length && cells.some(isVisible) ? [y] : [])));
    const placed = rowsPlaced(fits, ordered);
    if (!missing.length && placed === rows.length) return;
    const score = placed - missing.length + (table.body.length ? 0.5 : 0);
    if (!best || score > best.score) best = { table, columns, missing, placed, score, agreement, isOutOfOrder: rowsPlaced(fits, false) === rows.length };
  }
  const facts = () => {
    if (!best) return { tables: 0 };
    const { table, columns, missing, placed, agreement, isOutOfOrder } = best;
    const text = (cell) => (cell ? tidy(readText(cell, { withImages: true, skip: (each) => each.isContentEditable })).slice(0, 400) : "");
    const body = missing.length ? [] : table.body.slice(0, 500);
    const shown = isOutOfOrder ? body.filter((cells) => rows.some((row) => agreement(cells, row) === Object.keys(row).length)) : body.toSorted((a, b) => agreement(b, rows[placed]) - agreement(a, rows[placed]));
    return {
      ...sketch(table.element, "table"), tables: tables.length, missing, placed, isOutOfOrder, total: table.body.length,
      headers: (table.head.at(-1) ?? []).map(text).filter(Boolean).slice(0, 20),
      rows: shown.slice(0, isOutOfOrder ? 6 : 3).map((cells) => Object.fromEntries(names.map((name) => [name, text(cells[columns.get(name)])]))),
    };
  };
  throw new Miss("table", null, { facts });
};
