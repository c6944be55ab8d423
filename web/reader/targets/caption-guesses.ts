// The guess at a field by where some words stand on the screen, once nothing has them as its name.

import { isField, isKind } from "../controls/kinds";
import { controlOfLabel, labelsOf } from "../controls/labels";
import { CONTROLS, isInteractive, roleOf } from "../controls/roles";
import { surfaceOf } from "../controls/surfaces";
import { boxOf } from "../dom/boxes";
import { unique } from "../dom/collections";
import { isRightOf, isUnder } from "../dom/distances";
import { queryAll } from "../dom/page";
import { closestOf, contains, referencedBy } from "../dom/tree";
import { isFontPicture, namesOf } from "../names/names";
import { isWordless, withoutAddition } from "../names/spoken";
import { textOf } from "../text/reading";
import { elementsWithText } from "../text/searching";
import { sameWords, tidy } from "../text/words";
import { isVisible } from "../visibility/visible";
import { areasAround, columnUnder, isColumnHeader, isTitle } from "./areas";
import { backdropOver } from "./backdrops";
import { controlBeside, fieldsJoinedTo, inkOf, phraseBeside, placeOf } from "./beside";
import { byText, type Candidates } from "./candidates";
import { controlsAfter } from "./captions";
import { looksLike } from "./guesses";
import { isIn, rootsOf, type Search } from "./look";
import { isShown, PURPOSES, suitsPurpose } from "./purposes";
import { cellsUnder } from "./tables";

const FIELD_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|slider|checkbox|radio|switch)$/;

/** In pixels. */
const WIDEST_ARROW = 24;
const FEWEST_WORDS_OF_HELP = 4;
/** After a label's colon, or with a number, as in "(Max: 2 MB)". "(work)" or "(again)" may tell two fields apart. */
const REMARK_ON_INPUT = /:\s*\(.*\)\s*$|\([^()]*\p{L}[^()]*\d[^()]*\p{L}\)[\s:*]*$/u;

/** The fields that the step or the target's role asks for. None when it is not after a field. */
function fieldsFor({ target, purpose, area }: Search): Element[] {
  const { role } = target;
  const suits = (each: Element) =>
    role
      ? FIELD_ROLES.test(role) && looksLike(each, role)
      : PURPOSES[purpose].captions
        ? suitsPurpose(each, purpose) && isField(each)
        : target.kind === "label" && isField(each);
  return queryAll(CONTROLS).filter((each) => suits(each) && isIn(area, each) && isShown(each, purpose));
}

/** A caption leads to a field by where they stand, and by more than the markup's order. */
export function* byCaptionOnScreen(search: Search): Candidates {
  const { words, area } = search;
  const fields = fieldsFor(search);
  if (!fields.length || typeof words !== "string" || !words) return;
  yield fields.filter((field) => isIn(cellsUnder(words, area), field));
  const readings = [
    ...byText(words, area),
    elementsWithText(rootsOf(area), words, (text) => sameWords(withoutAddition(text), words)),
  ];
  const captions = unique(readings.flat()).filter((caption) => !backdropOver(caption) && !isFontPicture(caption));
  // A label that belongs to a control leads to no other, unless that control is hidden behind a drawn one.
  const free = captions.filter(
    (caption) =>
      !closestOf(
        caption,
        (each) => isInteractive(each) || [controlOfLabel(each)].some((control) => control && surfaceOf(control)),
      ),
  );
  const through = (some: Element[], lead: (caption: Element) => Element[]) => unique(some.flatMap(lead));
  yield through(captions, (caption) => fieldsInColumn(caption, fields));
  yield through(free, (caption) => controlsAfter(caption, (each) => fields.includes(each), search.purpose));
  yield fields.filter((field) => sameWords(phraseBeside(field), words));
  yield through(captions, (caption) => fieldsOfLink(caption, fields));
  yield through(captions, (caption) => onlyFieldUnder(caption, fields));
  yield through(captions, (caption) => fieldsExplainedBy(caption, fields));
  yield fields.filter((field) => namesOf(field).some((name) => sameWords(name.replace(REMARK_ON_INPUT, ""), words)));
}

/** A list with no roles is a button that shows its choice, and then a small arrow. */
export function* listsByLooks({ words, purpose, area }: Search): Candidates {
  if (purpose !== "select" || typeof words !== "string") return;
  const endsInArrow = (button: Element) => {
    const picture = [...button.querySelectorAll("svg, i, .caret")].at(-1);
    const box = picture && boxOf(picture);
    return box
      ? isRightOf(box, inkOf(button)) && box.width <= WIDEST_ARROW
      : getComputedStyle(button, "::after").content !== "none" || /[▾▼⌄]\s*$/.test(textOf(button));
  };
  const isList = (each: Element) =>
    roleOf(each) === "button" && isIn(area, each) && !isWordless(each) && endsInArrow(each);
  for (const found of byText(words, area))
    yield unique(found.filter((each) => !backdropOver(each)).flatMap((each) => controlsAfter(each, isList, purpose)));
}

/** A caption may be a link to the field's explanation. A link in a menu is no caption. */
function fieldsOfLink(caption: Element, fields: Element[]): Element[] {
  const isInside = (roles: RegExp) => closestOf(caption, (each) => roles.test(roleOf(each)));
  const field = isInside(/^link$/) && !isInside(/^(navigation|banner|listitem)$/) && controlBeside(caption, fields);
  const form = closestOf(caption, (each) => each.localName === "form");
  return field && contains(form, field) && !namesOf(field).length && !isKind("tick")(field) ? [field] : [];
}

/** The field that a line of help belongs to. A few words there are the caption of the next field, which is missing. */
function fieldsExplainedBy(help: Element, fields: Element[]): Element[] {
  const declared = fields.filter((field) =>
    referencedBy(field, "aria-describedby").some((each) => contains(each, help)),
  );
  if (declared.length || tidy(textOf(help)).split(" ").length < FEWEST_WORDS_OF_HELP) return declared;
  return fieldsJoinedTo(help, fields).filter((field) => !isKind("tick")(field) && !labelsOf(field).some(isVisible));
}

/** A column's name leads to its filter, or else to the field in each of its rows. */
function fieldsInColumn(caption: Element, fields: Element[]): Element[] {
  const header = closestOf(caption, isColumnHeader);
  const inColumn = header ? fields.filter((field) => isIn(columnUnder(header), field)) : [];
  const section = closestOf(header, (each) => roleOf(each) === "rowgroup");
  const filters = inColumn.filter((field) => contains(section, field));
  return filters.length ? filters : inColumn;
}

function onlyFieldUnder(caption: Element, fields: Element[]): Element[] {
  if (!closestOf(caption, isTitle)) return [];
  const section = [...areasAround(caption)].at(-1) ?? [];
  const under = fields.filter((field) => isIn(section, field) && isUnder(placeOf(field), inkOf(caption)));
  return under.length === 1 ? under : [];
}
