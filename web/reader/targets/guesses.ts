// The rules that guess as a person would, when nothing on the page has the name. ranking.ts puts them in order.

import { drawnTicks } from "../controls/drawn-ticks";
import { isKind, isPressed } from "../controls/kinds";
import { CONTROLS, FIELDS, hasRole, isInteractive, roleOf } from "../controls/roles";
import { isPassword, typedValueOf } from "../controls/states";
import { boxOf, onOneLine, sharesLine } from "../dom/boxes";
import { isPresent, unique } from "../dom/collections";
import { attributeOf, inputTypeOf } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { floats, styleOf } from "../dom/styles";
import { childElementsOf, closestOf, contains, pageRoot, parentOf } from "../dom/tree";
import { labelText, nameRules, namesOf, placeholderOf } from "../names/names";
import { isWordless, spokenNamesOf } from "../names/spoken";
import { linesOf, piecesOf, textOf } from "../text/reading";
import { elementsWithText } from "../text/searching";
import { containsText, hasLetterOrDigit, sameWords, tidy } from "../text/words";
import { isVisible } from "../visibility/visible";
import { cellOf, linesAround, standsOut } from "./areas";
import { backdropOver } from "./backdrops";
import { holdsApart } from "./beside";
import { byText, type Candidates, showsTable } from "./candidates";
import { isClickable, isDrawnAsBox, wordlessControlsIn } from "./clickable";
import { isSetInColumns } from "./drawn-tables";
import { openPopups } from "./last-action";
import { isIn, rootsOf, type Search } from "./look";

/** A count before or after a title: "Done 3", "3 Done", "Done (3)", "Done · 3/10". */
const COUNT = /^\d+\s+|[\s·:-]*[([]?\d[\d,./ ]*\+?[)\]]?$/;

/** A count beside a title, a tab's or a link's words is no part of its name. */
export function* titlesWithoutCount({ target, words, purpose, area }: Search): Candidates {
  if (typeof words !== "string" || !/^(area|look|press)$/.test(purpose) || (target.role ?? "heading") !== "heading")
    return;
  // A number that is written as the rest is, as in "Order 12", is a part of the name.
  const isSetApart = (text: string, element: Element) =>
    /[)\]]$/.test(text) || childElementsOf(element).some((part) => /^\W*\d[\d\W]*$/.test(textOf(part)));
  // On a button, a number may change what it does.
  const mayBePressed = (element: Element) => !closestOf(element, (each) => roleOf(each) === "button");
  yield elementsWithText(
    rootsOf(area),
    words,
    (text, element) => isSetApart(tidy(text), element) && sameWords(tidy(text).replace(COUNT, ""), words),
  ).filter((each) => purpose !== "press" || mayBePressed(each));
}

/** Words without a remark that is set in other type after or before them, as in "Bob <small>(away)</small>". */
export function* wordsWithoutRemark({ words, purpose, area }: Search): Candidates {
  if (typeof words !== "string" || !/^(press|look|area)$/.test(purpose)) return;
  const isRemarkIn = (holder: Element) => (part: Element) =>
    part !== holder &&
    !isInteractive(part) &&
    (isDrawnAsBox(part) ||
      styleOf(part).color !== styleOf(holder).color ||
      styleOf(part).opacity !== "1" ||
      parseFloat(styleOf(part).fontSize) < parseFloat(styleOf(holder).fontSize));
  const holders = elementsWithText(rootsOf(area), words, (text) => containsText(text, words));
  // On a button or a link, other words may change what it does, unless they stand in brackets or on a badge.
  const isSetOff = (holder: Element) =>
    /[([]/.test(textOf(holder)) ||
    sameWords(
      labelText(holder, (part) => part !== holder && isDrawnAsBox(part)),
      words,
    );
  const hasRemark = (holder: Element) =>
    !sameWords(textOf(holder), words) && (!closestOf(holder, isPressed) || isSetOff(holder));
  yield holders.filter((holder) => hasRemark(holder) && sameWords(labelText(holder, isRemarkIn(holder)), words));
}

/** Words at one end of a line, with no element of their own. */
export function* wordsSetApart({ words, purpose, area }: Search): Candidates {
  if (typeof words !== "string" || purpose !== "press") return;
  const holders = elementsWithText(rootsOf(area), words, (_, element) => holdsApart(element, words));
  yield holders.filter((holder) => holder !== pageRoot());
}

/** An item of a tree is a row, and so is a list's line that is set out in columns, whatever tables the page has. */
export function* rowsByLooks({ target, words, purpose, area }: Search): Candidates {
  if (target.role !== "row" || target.text === null) return;
  const rowOf = (text: Element) =>
    closestOf(text, (each) => roleOf(each) === "treeitem") ??
    [closestOf(text, (each) => roleOf(each) === "option"), ...linesAround([text])].find(
      (line) => line && isSetInColumns(line),
    );
  for (const found of byText(words, area)) yield found.map(rowOf).filter(isPresent);
  if (purpose === "area" && !showsTable(area))
    for (const found of byText(words, area)) yield found.map(loneLineAround).filter(isPresent);
}

/** A list of one item has nothing that repeats. Its line is the largest box with all its words level with these. */
function loneLineAround(text: Element): Element | undefined {
  const isOneLine = (box: Element) =>
    box !== pageRoot() && piecesOf(box).every(({ lines }) => lines.every((line) => sharesLine(line, boxOf(text))));
  let line = text;
  for (let outer = parentOf(line); outer && isOneLine(outer); outer = parentOf(line)) line = outer;
  return isSetInColumns(line, 2) && !closestOf(line, (each) => /^(navigation|banner)$/.test(roleOf(each)))
    ? line
    : undefined;
}

/** One line of a tile or a drop zone, which has no element of its own. */
export function* linesOfControls({ words, purpose, area }: Search): Candidates {
  if (typeof words !== "string" || !/^(press|look|upload)$/.test(purpose)) return;
  // "Delete", with "all users" under it, is one name on two lines.
  const goesOn = (line = "") => /^\p{Ll}+( |$)/u.test(line);
  const hasLine = (text: string) => {
    const lines = text.split("\n").map(tidy).filter(hasLetterOrDigit);
    return lines.some((line, index) => sameWords(line, words) && !goesOn(lines[index + 1]) && !(index && goesOn(line)));
  };
  const holders = elementsWithText(rootsOf(area), words, (_, element) => hasLine(linesOf(element)));
  yield holders
    .map((holder) => closestOf(holder, isPressed) ?? (isClickable(holder) && holder))
    .filter(isPresent)
    .filter((control) => hasLine(linesOf(control)));
}

/** A tick box that only its classes declare, by the words beside it. */
export function* ticksByLooks({ target, words, purpose, area }: Search): Candidates {
  if (target.role ? !/^(checkbox|switch)$/.test(target.role) : purpose !== "tick") return;
  const boxes = drawnTicks().filter((box) => isIn(area, box));
  if (target.text === null || !boxes.length) return yield boxes;
  const boxesOf = (caption: Element) => {
    const line = cellOf(caption);
    const level = boxes.filter((box) => onOneLine(box, caption));
    const inside = level.filter((box) => contains(line, box));
    const before = line.previousElementSibling;
    return inside.length ? inside : level.filter((box) => before && !textOf(before).trim() && contains(before, box));
  };
  for (const captions of byText(words, area)) yield captions.flatMap(boxesOf);
}

/** A dialog, a form or a table is called by the title that it shows, though its markup may not say that it is one. */
export function* areasByTitle({ target, words, purpose, area }: Search): Candidates {
  const titles = /^(dialog|form|region|group|table|list)$/.test(target.role ?? "")
    ? unique([...byText(words, area)].flat()).filter(standsOut)
    : [];
  if (target.role === "dialog")
    yield titles.filter(
      (title) => closestOf(title, floats) && queryAll(CONTROLS).some((each) => isVisible(each) && backdropOver(each)),
    );
  else if (purpose === "area") yield titles;
}

/** Roles that cannot be told apart on the screen. */
const LOOKS: Record<string, (element: Element) => boolean> = {
  button: (each) => isClickable(each) && (isDrawnAsBox(each) || isWordless(each) || roleOf(each) !== "link"),
  link: (each) =>
    isClickable(each) && (!isDrawnAsBox(each) || each.matches("a[href][role=menuitem], a[href][role=tab]")),
  tab: (each) => isClickable(each) && !isDrawnAsBox(each),
  menuitem: (each) => isClickable(each) && isIn(openPopups().flat(), each),
  option: (each) => isClickable(each) && isIn(openPopups().flat(), each),
  textbox: isKind("text", "picker"),
  searchbox: isKind("text"),
  combobox: isKind("select", "list"),
  checkbox: (each) => roleOf(each) === "switch",
  switch: (each) => roleOf(each) === "checkbox",
  heading: (each) => standsOut(each) && !isClickable(each),
};

export function looksLike(element: Element, role: string): boolean {
  return hasRole(element, role) || (Object.hasOwn(LOOKS, role) && (LOOKS[role]?.(element) ?? false));
}

/** A link that is drawn as a button is one to a person, and so on. */
export function* byLooksOfRole({ target, words, purpose, area }: Search): Candidates {
  const role = target.role ?? "";
  if (!Object.hasOwn(LOOKS, role)) return;
  const pool = unique([...queryAll(CONTROLS), ...wordlessControlsIn(area)]).filter(
    (each) => isIn(area, each) && looksLike(each, role),
  );
  if (target.text === null) return yield pool;
  // What leads to an address is more of a link than what only looks like one.
  const pools = role === "link" ? [pool.filter((each) => each.matches("a[href]")), pool] : [pool];
  for (const each of pools) for (const rule of nameRules(words, namesOf, spokenNamesOf)) yield each.filter(rule);
  const shownAs = (text: Element) =>
    closestOf(text, (each) => looksLike(each, role) && sameWords(textOf(each), textOf(text)));
  if (purpose !== "look" || role !== "heading")
    for (const found of byText(words, area)) yield found.map(shownAs).filter(isPresent);
}

/** A field by the text that is in it. For `in`, also by its placeholder. */
export function* fieldsByContent({ target, words, purpose, area }: Search): Candidates {
  if (
    typeof words !== "string" ||
    !words ||
    !/^(textbox|searchbox|combobox)$/.test(target.role ?? "textbox") ||
    /^(tick|upload|option)$/.test(purpose)
  )
    return;
  const fields = queryAll(FIELDS).filter(
    (each) => isKind("text", "list")(each) && !isPassword(each) && isIn(area, each),
  );
  yield fields.filter((field) => sameWords(typedValueOf(field), words) || sameWords(placeholderOf(field), words));
}

/** "Search" is the page's search box, whatever it calls itself. */
export function* searchBoxes({ target, words, purpose, area }: Search): Candidates {
  if (
    typeof words !== "string" ||
    !sameWords(words, "search") ||
    !/^(textbox|searchbox|combobox)$/.test(target.role ?? "textbox") ||
    !/^(fill|type|key)$/.test(purpose)
  )
    return;
  const fields = queryAll(FIELDS).filter((each) => isKind("text")(each) && isIn(area, each));
  yield fields.filter(
    (field) =>
      roleOf(field) === "searchbox" ||
      inputTypeOf(field) === "search" ||
      closestOf(field, (each) => roleOf(each) === "search") ||
      namesOf(field).some((name) => containsText(name, "search")),
  );
  yield fields.filter(
    (field) =>
      !namesOf(field).length &&
      /^(q|query)$|search/im.test(["name", "id", "class"].map((name) => attributeOf(field, name)).join("\n")),
  );
}
