// The rules that find what a target names outright. ranking.ts puts them in order.

import { realAddressOf } from "../controls/addresses";
import { codeEditorOf } from "../controls/code-editors";
import { controlKindOf, isField, isKind, isPressed } from "../controls/kinds";
import { controlOfLabel, labellingElements, labelsOf } from "../controls/labels";
import { listens } from "../controls/listeners";
import {
  CONTAINER_ROLES,
  CONTROLS,
  hasRole,
  headingLevel,
  isInteractive,
  roleOf,
  selectorFor,
} from "../controls/roles";
import { onOneLine } from "../dom/boxes";
import { isPresent, unique } from "../dom/collections";
import { Miss } from "../dom/miss";
import { attributeOf, isElement } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { styleOf } from "../dom/styles";
import { childrenOf, closestOf, contains, innermost, parentOf } from "../dom/tree";
import {
  isFontPicture,
  isIcon,
  labelNamesOf,
  labelText,
  mayBeNamed,
  nameRules,
  type NamesOf,
  placeholderOf,
  tooltipsOf,
} from "../names/names";
import { spokenNamesOf } from "../names/spoken";
import type { PageTarget, Purpose, Wanted } from "../protocol";
import { firstWordsIn } from "../text/reading";
import { elementsWithText, showsText } from "../text/searching";
import {
  containsText,
  fitsPattern,
  hasLetter,
  hasLetterOrDigit,
  isWholeText,
  sameWords,
  tidy,
  withoutLabelMarks,
} from "../text/words";
import { isTextVisible, isVisible } from "../visibility/visible";
import { linesAround, readsAlike } from "./areas";
import { backdropOver } from "./backdrops";
import { looseWordsBeside } from "./beside";
import { controlsAfter } from "./captions";
import { iconsOnFields, isClickable, wordlessControlsIn } from "./clickable";
import { drawnRowsAround } from "./drawn-tables";
import { type Area, isIn, requireSettled, rootsOf, type Search } from "./look";
import { PURPOSES, suitsPurpose } from "./purposes";
import { ROWS } from "./split-rows";
import { cellsUnder } from "./tables";

/** Lists of elements, best first. */
export type Candidates = Generator<Element[], void, void>;

const TEST_ID_ATTRIBUTES = ["data-testid", "data-test-id", "data-test", "data-cy"];
const ORDERED_NODE_SNAPSHOT_TYPE = 7;

export function* byMapping({ target, words: text, area }: Search): Candidates {
  const among = (selector: string, test: (element: Element) => unknown = Boolean) =>
    queryAll(selector).filter((element) => test(element) && isIn(area, element));
  const byName = function* (pool: Element[], names: NamesOf<Element>): Candidates {
    for (const rule of nameRules(text, names, names)) yield pool.filter(rule);
  };
  switch (target.kind) {
    case "text":
      return yield* byText(text, area);
    case "label":
      return yield* byName(
        among(`${CONTROLS}, [aria-label], [aria-labelledby], output, meter, progress`, mayBeNamed(text)),
        labelNamesOf,
      );
    case "placeholder":
      return yield* byName(among(CONTROLS, placeholderOf), (each) => [placeholderOf(each)]);
    case "frame":
      return yield* byName(among("iframe, frame"), (frame) =>
        ["title", "name", "id", "aria-label"].map((name) => attributeOf(frame, name)).filter(isPresent),
      );
    case "test_id":
      return yield among(TEST_ID_ATTRIBUTES.map((name) => `[${name}]`).join(), (element) => {
        const id = TEST_ID_ATTRIBUTES.map((name) => element.getAttribute(name)).find((value) => value !== null) ?? "";
        return typeof text === "string" ? id === text : fitsPattern(id, text);
      });
    default:
      yield bySelector(target, text as string, area);
  }
}

function bySelector(target: PageTarget, selector: string, area: Area): Element[] {
  try {
    return target.kind === "css" ? byCss(selector, area) : byXPath(selector, area);
  } catch {
    throw new Miss("bad_selector", { target });
  }
}

function byCss(selector: string, area: Area): Element[] {
  if (area && /:scope|^\s*>/.test(selector))
    return area.flatMap((root) => [...root.querySelectorAll(selector.replace(/^\s*>/, ":scope >"))]);
  return queryAll(selector).filter((each) => isIn(area, each));
}

function byXPath(path: string, area: Area): Element[] {
  const nodes = (area ?? [document]).flatMap((root) => {
    const result = document.evaluate(path, root, null, ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index));
  });
  const elements = nodes.map((node) => (!node || isElement(node) ? node : node.parentElement));
  return unique(elements.filter(isPresent)).filter((each) => isIn(area, each));
}

export function* byText(wanted: Wanted, area: Area): Candidates {
  if (typeof wanted !== "string")
    return yield elementsWithText(rootsOf(area), wanted, (text) => fitsPattern(text, wanted));
  const bare = (text: string) => withoutLabelMarks(tidy(text));
  yield elementsWithText(rootsOf(area), wanted, (text) => isWholeText(bare(text), bare(wanted)));
  const ownWords = (element: Element) => labelText(element, (inner) => isIcon(inner) || isInteractive(inner));
  yield elementsWithText(
    rootsOf(area),
    wanted,
    (text, element) => sameWords(text, wanted) || sameWords(ownWords(element), wanted),
  );
}

/** For a mapping that gives only a place. */
export function* anythingThatSuits({ purpose, area }: Search): Candidates {
  const controls = queryAll(CONTROLS).filter(
    (each) => isIn(area, each) && (isInteractive(each) || isField(each)) && suitsPurpose(each, purpose),
  );
  if (PURPOSES[purpose].captions) return yield controls;
  if (purpose === "press") return yield unique([...controls, ...wordlessControlsIn(area), ...iconsOnFields(area)]);
  const texts = elementsWithText(rootsOf(area), { matches: "" }, hasLetterOrDigit);
  yield [...controls, ...texts.filter((each) => !closestOf(each, isInteractive))];
}

export function* byRoleAndName({ target, purpose, area, places, look }: Search): Candidates {
  const [role, text] = [target.role ?? "", target.text];
  const mayFit = text === null ? () => true : mayBeNamed(text);
  const pool = queryAll(selectorFor(role)).filter(
    (element) => mayFit(element) && hasRole(element, role) && isIn(area, element),
  );
  // An editor's hidden input is not counted among the fields.
  if (text === null && !places.length) return yield pool.filter((each) => !codeEditorOf(each));
  // Beside some words, an icon is the nearest button whatever its markup says.
  if (text === null) return yield role === "button" ? unique([...pool, ...wordlessControlsIn(area)]) : pool;
  for (const rule of nameRules(text)) yield pool.filter(rule);
  if (!CONTAINER_ROLES.test(role)) return;
  yield innermost(pool.filter((element) => showsText(element, text)));
  if (role !== "row") return;
  const mentions = elementsWithText(rootsOf(area), text, (shown) => containsText(shown, text));
  yield drawnRowsAround(mentions).filter((row) => isIn(area, row));
  // Where there is a table, a row that it lacks is not sought elsewhere.
  if (showsTable(area)) return;
  requireSettled(look, target);
  if (purpose === "area") return yield linesAround(mentions);
  // A message that only mentions a row is not that row.
  for (const captions of byText(text, area))
    yield linesAround(captions).filter((line) => captions.some((caption) => contains(caption, firstWordsIn(line))));
}

export function showsTable(area: Area): boolean {
  return queryAll(ROWS).some((row) => isIn(area, row) && isVisible(row) && !backdropOver(row));
}

function controlsByTier({ words, purpose, area }: Search, mayFit = mayBeNamed(words)): Element[][] {
  const { tiers, pool = CONTROLS } = PURPOSES[purpose];
  const named = queryAll(pool).filter(mayFit);
  return tiers.map((suits) => named.filter((element) => suits(element) && isIn(area, element)));
}

/** The name as written, then ignoring case and ornaments. Within each, the controls that suit the step best. */
export function* controlsByName(search: Search): Candidates {
  const tiers = controlsByTier(search);
  for (const rule of nameRules(search.words))
    for (const tier of tiers) {
      const named = innermost(tier.filter(rule));
      // The words may open an item, while its switch only borrows them for screen readers.
      if (named.length && !search.target.nth && named.every(isTickWithNoWords)) yield* textUnderPointer(search);
      yield named;
    }
}

function isTickWithNoWords(control: Element): boolean {
  const hasWords = (each: Element) => isVisible(each) && hasLetterOrDigit(labelText(each));
  return isKind("tick")(control) && ![control, ...labelsOf(control), ...labellingElements(control)].some(hasWords);
}

/** For an upload, a link to another page is not what opens the file chooser, when the words also lead to a file field. */
export function* fileFieldsBeforeLinks({ words, purpose, area }: Search): Candidates {
  if (purpose !== "upload") return;
  const isLink = (each: Element) => realAddressOf(each) && !attributeOf(each, "href").startsWith("#");
  const isFileField = (each: Element) => controlKindOf(each) === "file" && isIn(area, each);
  for (const found of byText(words, area)) {
    const captions = found.filter((each) => !closestOf(each, isPressed) && !backdropOver(each));
    if (found.some((each) => closestOf(each, isLink)))
      yield unique(captions.flatMap((caption) => controlsAfter(caption, isFileField, purpose)));
  }
}

export function* textUnderPointer({ words, purpose, area }: Search): Candidates {
  if (purpose !== "press") return;
  for (const found of byText(words, area))
    yield found.filter((each) => styleOf(each).cursor === "pointer" && !isPartOfName(each));
}

/** A real control beats prose with the same words. `nth` goes on counting the prose. */
export function* controlsBeforeProse(search: Search): Candidates {
  if (search.purpose === "press" && !search.target.nth) yield* bySpokenName(search);
}

/** The text itself, or for a step that enters a value, the control that it is the caption of. */
export function* byWholeText(search: Search): Candidates {
  const { words, purpose, area } = search;
  for (const found of byText(words, area)) {
    if (PURPOSES[purpose].captions)
      yield* byCaptions(
        found.filter((each) => !isFontPicture(each)),
        purpose,
        area,
      );
    else yield purpose === "press" ? pressableText(found, search) : found;
  }
}

export function* fieldsByBareWords({ words, purpose, area }: Search): Candidates {
  if (!PURPOSES[purpose].captions) return;
  const fits = (text: string) => (typeof words === "string" ? sameWords(text, words) : fitsPattern(text, words));
  yield queryAll(CONTROLS).filter(
    (each) => isIn(area, each) && suitsPurpose(each, purpose) && fits(looseWordsBeside(each)),
  );
}

/** In a row, a column's name stands for the cell under it, or for the field in that cell. */
export function* byColumnInRow({ words, purpose, area }: Search): Candidates {
  const cells = cellsUnder(words, area);
  yield PURPOSES[purpose].captions
    ? queryAll(CONTROLS).filter((each) => isIn(cells, each) && suitsPurpose(each, purpose))
    : cells;
}

/** A picture or an icon that says what it is, though it is no control. */
export function* labelledPictures({ words, purpose, area }: Search): Candidates {
  if (purpose !== "press" && purpose !== "look") return;
  const labelled = queryAll("img, svg, [title], [aria-label]").filter((element) => isIn(area, element));
  for (const rule of nameRules(words)) yield innermost(labelled.filter(rule));
}

export function* bySpokenName(search: Search): Candidates {
  const { target, words, purpose, area } = search;
  if (typeof words !== "string" || !words) return;
  const mayBeWritten = mayBeNamed(words);
  // A tooltip is not in the text, and what has one is seldom large.
  const mayFit = (each: Element) => mayBeWritten(each) || (isInteractive(each) && tooltipsOf(each).length > 0);
  const fits = (each: Element) =>
    (!target.role || hasRole(each, target.role)) && spokenNamesOf(each).some((name) => sameWords(name, words));
  const tiers = controlsByTier(search, mayFit).map((tier) => (target.kind === "label" ? tier.filter(isField) : tier));
  for (const tier of tiers) yield innermost(tier.filter(fits));
  if (purpose === "press" && !target.role) yield wordlessControlsIn(area).filter(fits);
}

function* byCaptions(found: Element[], purpose: Purpose, area: Area): Candidates {
  // An upload goes to a button only when the words are on it.
  const mayTakeUpload = (element: Element) =>
    controlKindOf(element) === "file" || found.some((caption) => contains(element, caption));
  const suits = (element: Element) =>
    suitsPurpose(element, purpose) && isIn(area, element) && (purpose !== "upload" || mayTakeUpload(element));
  const controlsOf = (captions: Element[]) =>
    unique(captions.flatMap((caption) => controlsAfter(caption, suits, purpose)));
  const usable = found.filter((caption) => !backdropOver(caption));
  // A label or a cell is a likelier caption than a heading or a link with the same words.
  yield controlsOf(
    usable.filter((caption) => !closestOf(caption, (each) => headingLevel(each) || roleOf(each) === "link")),
  );
  yield controlsOf(usable);
  yield controlsOf(found);
  if (purpose === "upload" || purpose === "key") yield found;
}

function pressableText(found: Element[], search: Search): Element[] {
  // A form's title is not pressed in place of its button, which is hidden or still to be shown.
  const hasSuchButton = controlsByTier(search)[0]?.some(
    (each) => roleOf(each) === "button" && nameRules(search.words)[0]?.(each),
  );
  const isOnlyTitle = (element: Element) =>
    hasSuchButton && closestOf(element, headingLevel) && !closestOf(element, isPressed);
  return found.filter((element) => !isPartOfName(element) && !isOnlyTitle(element)).map(fieldOfIdleLabel);
}

/** A click on a label that the markup ties to nothing would do nothing. A person means the field that it names. */
function fieldOfIdleLabel(text: Element): Element {
  const label = closestOf(text, (each) => each.localName === "label");
  if (!label || controlOfLabel(label) || closestOf(text, isInteractive) || isClickable(text) || listens(label))
    return text;
  return controlsAfter(label, isKind("text", "picker", "list"), "fill")[0] ?? text;
}

/** Words that run on into others on the same button or link, as in "<b>Delete</b> everything". */
function isPartOfName(element: Element): boolean {
  const parent = parentOf(element);
  if (!parent || styleOf(element).display !== "inline" || isInteractive(element) || !closestOf(element, isPressed))
    return false;
  const pieces = childrenOf(parent).filter((node) => isElement(node) || isTextVisible(node));
  const runsOn = (node: Node) =>
    isElement(node) ? readsAlike(element, node) && onOneLine(element, node) : hasLetter(node.textContent ?? "");
  return [-1, 1]
    .map((side) => pieces[pieces.indexOf(element) + side])
    .filter(isPresent)
    .some(runsOn);
}
