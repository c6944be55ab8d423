// The one resolver. A target and a purpose give the elements that a person would mean.

import { isField, isKind, isPressed } from "../controls/kinds";
import { CONTROLS, hasRole, isDialogOrMenu, isInteractive, roleOf } from "../controls/roles";
import { unique } from "../dom/collections";
import { requireHeld } from "../dom/handles";
import { Miss } from "../dom/miss";
import { inPageOrder, isHugePage, queryAll } from "../dom/page";
import { floats } from "../dom/styles";
import { closestOf, contains, parentOf } from "../dom/tree";
import { isWordless, spokenNamesOf } from "../names/spoken";
import type { Held, PageTarget, Purpose, Wanted } from "../protocol";
import { textOf } from "../text/reading";
import { sameWords } from "../text/words";
import { isRendered } from "../visibility/painting";
import { areasNamedBy, holdsMoreThan, isTitle } from "./areas";
import { backdropOver } from "./backdrops";
import { byText } from "./candidates";
import { controlsAfter } from "./captions";
import { isClickable, isDrawnAsBox } from "./clickable";
import { drawnTableOf, isSetInColumns } from "./drawn-tables";
import { landingOn, lastingCoverOf } from "./landing";
import { formJustFilled, mayBeOpening, newPanelsWithFrame, openPopups } from "./last-action";
import {
  type Anchor,
  type Area,
  isIn,
  type Look,
  type Places,
  requireSettled,
  type Search,
  settledLook,
  WHOLE_PAGE,
} from "./look";
import { anchorAt, anchorsOfWords, nearestAt } from "./places";
import { isNamedArea, isShown, suitsPurpose } from "./purposes";
import { gather, weigh } from "./ranking";
import { iconWithTooltip } from "./shown-tooltips";
import { lineOfTree, wholeRowOf } from "./split-rows";
import { cellsOf } from "./tables";
import { placesOfText } from "./text-in-area";

interface Found {
  /** In page order, with `nth` applied. */
  matches: Element[];
  search: Search;
}

function placesOf(target: PageTarget, area: Area, look: Look): Places {
  return (target.places ?? []).map(({ side, anchor }) => {
    const anchorsIn = (scope: Area) => {
      const written = isPlainWords(anchor) ? anchorsOfWords(anchor.text, scope) : [];
      if (written.length) return written;
      const { matches, search } = find(anchor, "look", look, scope, true);
      return weigh(matches, search).map(anchorAt);
    };
    // The name of a column stands outside the row that `in` names.
    const inside = anchorsIn(area);
    const whole = inside.length || !area ? inside : anchorsIn(WHOLE_PAGE);
    const anchors = whole.length ? whole : anchorInLine(anchor, area, look);
    if (!anchors.length) throw new Miss("missing", { target: anchor, purpose: "look" });
    return { side, anchors };
  });
}

/** Where a line wraps, a part of it looks like a text of its own. Only words that stand in one place will do. */
function anchorInLine(anchor: PageTarget, area: Area, look: Look): Anchor[] {
  if (!isPlainWords(anchor) || look.mayGuess === false) return [];
  requireSettled(look, anchor);
  const holders = placesOfText(area, anchor.text).filter((each) => !backdropOver(each));
  return holders.length === 1 ? holders.map(anchorAt) : [];
}

/** Whether `in`, `nth` or a place says which match is meant. */
function isNarrowed(target: PageTarget): boolean {
  return Boolean(target.within || target.nth || target.places?.length);
}

function isPlainWords(target: PageTarget): target is PageTarget & { text: string } {
  return target.kind === "words" && typeof target.text === "string" && !isNarrowed(target);
}

function firstOf({ target, purpose, area, look }: Search, guesses: boolean): Element[] {
  const results = target.choices.map((choice) => {
    try {
      const { matches, search } = find(choice, purpose, look, area, guesses);
      return weigh(matches, search);
    } catch (miss) {
      if (miss instanceof Miss && !miss.isHopeless) return [];
      throw miss;
    }
  });
  const index = results.findIndex((found) => found.length === 1);
  // A later choice counts only once the first has had its time.
  if (index !== 0) requireSettled(look, target);
  if (index > 0) look.choice = index;
  return results[index] ?? results.find((found) => found.length) ?? [];
}

/** What the strongest rule to find any finds, leaving out what is hidden or behind a backdrop. */
function matchesIn(search: Search, guesses: boolean): Element[] {
  const { target, purpose, area, look } = search;
  if (target.kind === "first_of") return firstOf(search, guesses);
  const [inner] = target.choices;
  const lists = inner
    ? [matchesOf(inner, "look", look, area).filter((each) => each.matches("iframe, frame"))]
    : gather(search, guesses);
  for (const found of lists) {
    const shown = found.filter((element) => isShown(element, purpose));
    const free = shown.filter((element) => !backdropOver(element));
    if (free.length) return inPageOrder(unique(free));
    if (guesses) continue; // A message must not blame what was only guessed at.
    if (shown[0]) look.behind ??= { target, element: shown[0] };
    else if (found[0]) look.hidden ??= { target, element: found[0] };
  }
  return [];
}

function find(target: PageTarget, purpose: Purpose, look: Look, outer: Area, mayGuess: boolean): Found {
  const searchIn = (area: Area): Search => ({ target, words: target.text ?? "", purpose, area, places: [], look });
  const passes = mayGuess && look.mayGuess !== false ? [false, true] : [false];
  const areas = areasOf(target.within, look, outer, (area) =>
    passes.some((guesses) => matchesIn(searchIn(area), guesses).length > 0),
  );
  const places = placesOf(target, areas.at(-1) ?? outer, look);
  look.area = areas.at(-1);
  for (const guesses of passes) {
    for (const area of areas) {
      const search = { ...searchIn(area), places };
      const found = matchesIn(search, guesses);
      if (found.length || !guesses) look.total = found.length;
      const matches = target.nth ? found.slice(target.nth === "last" ? -1 : target.nth - 1).slice(0, 1) : found;
      if (matches.length) return { matches, search };
    }
    if (look.total) break; // Too few for `nth` is no reason to guess.
  }
  return { matches: [], search: searchIn(outer) };
}

/** Every match, in page order, with `in` and `nth` applied. Throws a Miss when an `in` cannot be decided. */
export function matchesOf(
  target: PageTarget,
  purpose: Purpose,
  look: Look,
  outer: Area = WHOLE_PAGE,
  mayGuess = false,
): Element[] {
  return find(target, purpose, look, outer, mayGuess).matches;
}

/** Whether the element is only the words that head an area, and not the area itself. */
export function isCaptionFor(within: PageTarget, element: Element): boolean {
  if (within.kind === "first_of")
    return within.choices.some(
      (choice) => isCaptionFor(choice, element) && sameWords(textOf(element), choice.text as string),
    );
  if (typeof within.text !== "string") return false;
  if (within.kind === "words")
    return !(isNamedArea(element) && spokenNamesOf(element).some((name) => sameWords(name, within.text as string)));
  return (
    within.kind === "text" ||
    within.kind === "placeholder" ||
    within.role === "heading" ||
    (within.role !== null && within.role !== "row" && !hasRole(element, within.role))
  );
}

/** The element that an `in` names: an area, or its caption. Throws a Miss unless there is just one. */
export function namedByIn(
  within: PageTarget,
  look: Look,
  outer: Area = WHOLE_PAGE,
  holdsMatch: (area: Area) => boolean = () => true,
): Element {
  const { matches, search } = find(within, "area", look, outer, true);
  const found = nearestAt(search.places, matches);
  const areCaptions = found.every((element) => isCaptionFor(within, element));
  const choices =
    found.length < 2 ? found : areCaptions ? likeliestCaptions(found, holdsMatch) : likeliestAreas(found, search.words);
  if (!choices[0]) throw new Miss("missing", { target: within, area: outer, purpose: "area" });
  if (choices.length > 1) throw new Miss("ambiguous", { target: within, matches: choices, purpose: "area" });
  return choices[0];
}

/** The areas that an `in` may mean: one, or ever larger ones when it is a caption. */
export function areasOf(
  within: PageTarget | null,
  look: Look,
  outer: Area = WHOLE_PAGE,
  holdsMatch?: (area: Area) => boolean,
): Area[] {
  if (!within) return [outer];
  const named = namedByIn(within, look, outer, holdsMatch);
  if (within.role === "row" && roleOf(named) === "treeitem") return [lineOfTree(named)];
  return isCaptionFor(within, named)
    ? areasOfCaption(named).filter((area) => area.every((root) => isIn(outer, root)))
    : [wholeRowOf(named), ...(within.role === "row" ? rowAroundLayout(named) : [])];
}

/** A cell may lay out its picture and words with a table of one row. To the eye, the row is the one around that. */
function rowAroundLayout(row: Element): Element[][] {
  const table = row.closest("table");
  if (table?.rows.length !== 1) return [];
  const outer = closestOf(parentOf(table), (each) => roleOf(each) === "row" || drawnTableOf(each));
  return outer && isSetInColumns(outer) ? [[outer]] : [];
}

/** A caption that heads nothing else names the field that it leads to. */
function areasOfCaption(caption: Element): Element[][] {
  const areas = areasNamedBy(caption);
  const [last, ...more] = areas.at(-1) ?? [];
  if (!last || more.length || isField(caption) || holdsMoreThan(last, caption)) return areas;
  const fields = controlsAfter(caption, isField, "fill");
  return fields.length ? [...areas, [last, ...fields]] : areas;
}

/** The largest area that an `in` may mean. */
export function areaOf(within: PageTarget | null, look: Look, holdsMatch?: (area: Area) => boolean): Area {
  return areasOf(within, look, WHOLE_PAGE, holdsMatch).at(-1) ?? WHOLE_PAGE;
}

/** Headings before plain words before controls; of those, the ones whose area holds what is sought. */
function likeliestCaptions(captions: Element[], holdsMatch: (area: Area) => boolean): Element[] {
  const headings = captions.filter((caption) => closestOf(caption, isTitle));
  const plain = captions.filter((caption) => !closestOf(caption, isInteractive));
  const best = [headings, plain].find((group) => group.length) ?? captions;
  const fruitful = best.filter((caption) => areasNamedBy(caption).some(holdsMatch));
  return fruitful.length ? fruitful : best;
}

/** A row that has a cell with just these words comes before one that only mentions them. */
function likeliestAreas(areas: Element[], words: Wanted): Element[] {
  if (typeof words !== "string" || !words) return areas;
  const byCell = areas.filter(
    (area) => roleOf(area) === "row" && cellsOf(area).some((cell) => sameWords(textOf(cell), words)),
  );
  const byLine = areas.filter((area) => [...byText(words, [area])].flat().length);
  return [byCell, byLine].find((group) => group.length) ?? areas;
}

/** What was just opened or filled comes before the rest of the page, even where that has the name more exactly. */
function justUsed(target: PageTarget, purpose: Purpose, look: Look): Found | undefined {
  if (isNarrowed(target) || purpose === "look" || !/^(words|role|text|label)$/.test(target.kind)) return undefined;
  const findIn = (area: Area, sought = target) => find(sought, purpose, settledLook(), area, false);
  const needsField = /^(fill|type|select|tick)$/.test(purpose) && target.kind === "words";
  for (const popups of openPopups()) {
    if (needsField && !queryAll(CONTROLS).some((each) => isIn(popups, each) && suitsPurpose(each, purpose))) continue;
    const found = findIn(popups);
    // A popup's title, its search field or a tooltip is not an entry.
    const matches = found.matches.filter(
      (each) =>
        purpose !== "press" ||
        (!isKind("text")(each) && closestOf(each, (outer) => isClickable(outer) || isInteractive(outer))),
    );
    if (matches.length) return { matches, search: { ...found.search, look } };
  }
  if (purpose !== "press" || typeof target.text !== "string") return undefined;
  if (mayBeOpening(target.text)) requireSettled(look, target);
  const form = target.kind === "words" && formJustFilled();
  const found = form && findIn([form], { ...target, kind: "role", role: "button" });
  const matches = found ? found.matches.filter((each) => !isWordless(each) && !lastingCoverOf(each)) : [];
  return found && matches.length ? { matches, search: { ...found.search, look } } : undefined;
}

/** "The field" is the one in the panel that has just opened, so its frame is asked before the page behind it. */
function yieldsToFrame(matches: Element[], { target, purpose, look }: Search): boolean {
  const isBare = target.kind === "role" && target.text === null && !isNarrowed(target);
  if (!isBare || purpose === "look" || look.mayGuess !== false) return false;
  requireSettled(look, target); // A frame is often shown only once it has loaded.
  const panels = newPanelsWithFrame();
  return panels.length > 0 && !matches.some((each) => isIn(panels, each));
}

/** The one element that a target means. Throws a Miss otherwise. */
export function resolve(target: PageTarget, purpose: Purpose, look: Look): Element {
  const { matches, search } = justUsed(target, purpose, look) ?? find(target, purpose, look, WHOLE_PAGE, true);
  const best = yieldsToFrame(matches, search) ? [] : weigh(matches, search);
  if (best.length > 1) throw new Miss("ambiguous", { target, matches: best, purpose });
  if (!best[0]) throw new Miss("missing", { target, area: look.area, purpose });
  if (purpose === "upload") return fileFieldOver(best[0]) ?? best[0];
  return (purpose === "press" ? (entryOver(best[0], target, look) ?? iconWithTooltip(best[0])) : undefined) ?? best[0];
}

/** The element that a step means, by its target or because the page found it earlier. */
export function elementOf(subject: PageTarget | Held, purpose: Purpose, look: Look): Element {
  return "handle" in subject ? requireHeld(subject.handle) : resolve(subject, purpose, look);
}

/** When an open panel covers the match and has an entry with the same words, a person means that entry. */
function entryOver(match: Element, target: PageTarget, look: Look): Element | undefined {
  // On a huge page, what the last action opened is known only if it has a role.
  const mayBeOpen = isHugePage() || queryAll("dialog[open], [role$=dialog], [role=menu]").some(isRendered);
  if (target.within || target.nth || !mayBeOpen) return undefined;
  const cover = lastingCoverOf(match);
  const panel = closestOf(cover, isDialogOrMenu) ?? closestOf(cover, (each) => floats(each) && isDrawnAsBox(each));
  const entries =
    panel && !contains(panel, match)
      ? matchesOf(target, "press", look, [panel]).filter((each) => closestOf(each, isPressed))
      : [];
  return entries.length === 1 ? entries[0] : undefined;
}

/** A transparent file field may lie over the button that a person sees, and take its click. */
function fileFieldOver(button: Element): Element | undefined {
  const cover = isKind("file")(button) ? null : landingOn(button).cover;
  return cover && isKind("file")(cover) ? cover : undefined;
}
