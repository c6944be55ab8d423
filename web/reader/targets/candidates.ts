// The elements that a target may mean, a list for each rule, in the order that the rules decide.

import { controlKindOf, isPressed } from "../controls/kinds";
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
import { isIcon, labelNamesOf, labelText, mayBeNamed, nameRules, type NamesOf, placeholderOf } from "../names/names";
import type { PageTarget, Purpose, Wanted } from "../protocol";
import { firstWordsIn } from "../text/reading";
import { elementsWithText, showsText } from "../text/searching";
import { containsText, fitsPattern, hasLetter, isWholeText, sameWords, tidy, withoutLabelMarks } from "../text/words";
import { isTextVisible, isVisible } from "../visibility/visible";
import { linesAround, readsAlike } from "./areas";
import { backdropOver } from "./backdrops";
import { controlsAfter, looseWordsBeside } from "./captions";
import { type Area, isIn, type Look, requireSettled, rootsOf } from "./look";
import { PURPOSES, suitsPurpose } from "./purposes";
import { cellsUnder } from "./tables";

type Candidates = Generator<Element[]>;

const TEST_ID_ATTRIBUTES = ["data-testid", "data-test-id", "data-test", "data-cy"];
const ORDERED_NODE_SNAPSHOT_TYPE = 7;

export function* candidates(target: PageTarget, purpose: Purpose, area: Area, look: Look): Candidates {
  const text = target.text ?? "";
  const among = (selector: string, test: (element: Element) => unknown = Boolean) =>
    queryAll(selector).filter((element) => test(element) && isIn(area, element));
  const byName = function* (pool: Element[], names: NamesOf<Element>): Candidates {
    for (const rule of nameRules(text, names, names)) yield pool.filter(rule);
  };
  switch (target.kind) {
    case "words":
      return yield* byWords(target, text, purpose, area, look);
    case "role":
      return yield* byRole(target, purpose, area, look);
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

function* byRole(target: PageTarget, purpose: Purpose, area: Area, look: Look): Candidates {
  const [role, text] = [target.role ?? "", target.text];
  const mayFit = text === null ? () => true : mayBeNamed(text);
  const pool = queryAll(selectorFor(role)).filter(
    (element) => mayFit(element) && hasRole(element, role) && isIn(area, element),
  );
  if (text === null) return yield pool;
  for (const rule of nameRules(text)) yield pool.filter(rule);
  if (!CONTAINER_ROLES.test(role)) return;
  yield innermost(pool.filter((element) => showsText(element, text)));
  // Where there is a table, a row that it lacks is not sought elsewhere.
  if (
    role !== "row" ||
    queryAll("tr, [role=row]").some((row) => isIn(area, row) && isVisible(row) && !backdropOver(row))
  )
    return;
  requireSettled(look, target);
  if (purpose === "area")
    return yield linesAround(elementsWithText(rootsOf(area), text, (shown) => containsText(shown, text)));
  // A message that only mentions a row is not that row.
  for (const captions of byText(text, area))
    yield linesAround(captions).filter((line) => captions.some((caption) => contains(caption, firstWordsIn(line))));
}

function* byWords(target: PageTarget, text: Wanted, purpose: Purpose, area: Area, look: Look): Candidates {
  const { tiers, captions, pool = CONTROLS } = PURPOSES[purpose];
  const named = queryAll(pool).filter(mayBeNamed(text));
  const suited = tiers.map((suits) => named.filter((element) => suits(element) && isIn(area, element)));
  for (const rule of nameRules(text)) for (const tier of suited) yield innermost(tier.filter(rule));
  requireSettled(look, target);
  for (const found of byText(text, area)) {
    if (captions) yield* byCaptions(found, purpose, area);
    else if (purpose === "press") yield* pressableText(found, text, suited[0] ?? []);
    else yield found;
  }
  const cells = cellsUnder(text, area);
  if (captions) {
    const fields = queryAll(CONTROLS).filter((element) => isIn(area, element) && suitsPurpose(element, purpose));
    yield fields.filter((field) =>
      typeof text === "string" ? sameWords(looseWordsBeside(field), text) : fitsPattern(looseWordsBeside(field), text),
    );
    yield fields.filter((field) => isIn(cells, field));
  } else yield cells;
  // A picture or an icon that says what it is, though it is no control.
  if (purpose === "press" || purpose === "look") {
    const labelled = queryAll("img, svg, [title], [aria-label]").filter((element) => isIn(area, element));
    for (const rule of nameRules(text)) yield innermost(labelled.filter(rule));
  }
}

function* byCaptions(found: Element[], purpose: Purpose, area: Area): Candidates {
  // An upload goes to a button only when the words are on it.
  const mayTakeUpload = (element: Element) =>
    controlKindOf(element) === "file" || found.some((caption) => contains(element, caption));
  const suits = (element: Element) =>
    suitsPurpose(element, purpose) && isIn(area, element) && (purpose !== "upload" || mayTakeUpload(element));
  const usable = found.filter((caption) => !backdropOver(caption));
  // A label or a cell is a likelier caption than a heading or a link with the same words.
  const plain = usable.filter(
    (caption) => !closestOf(caption, (each) => headingLevel(each) || roleOf(each) === "link"),
  );
  for (const group of [plain, usable, found])
    yield unique(group.flatMap((caption) => controlsAfter(caption, suits, purpose)));
  if (purpose === "upload" || purpose === "key") yield found;
}

function* pressableText(found: Element[], text: Wanted, pressed: Element[]): Candidates {
  const whole = found.filter((element) => !isPartOfName(element));
  yield whole.filter((element) => styleOf(element).cursor === "pointer");
  // A form's title is not pressed in place of its button, which is hidden or still to be shown.
  const hasSuchButton = pressed.some((each) => roleOf(each) === "button" && nameRules(text)[0]?.(each));
  yield whole.filter(
    (element) => !(hasSuchButton && closestOf(element, headingLevel) && !closestOf(element, isPressed)),
  );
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
