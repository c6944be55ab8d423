// The one resolver. A target and a purpose give the elements that a person would mean.

import { isPressed } from "../controls/kinds";
import { headingLevel, isDialogOrMenu, isInteractive, roleOf } from "../controls/roles";
import { surfaceOrSelf } from "../controls/surfaces";
import { isPresent, unique } from "../dom/collections";
import { requireHeld } from "../dom/handles";
import { Miss } from "../dom/miss";
import { attributeOf, datasetOf, is } from "../dom/nodes";
import { inPageOrder, queryAll } from "../dom/page";
import { closestOf, contains } from "../dom/tree";
import { nameRules } from "../names/names";
import type { Held, PageTarget, Purpose } from "../protocol";
import { textOf } from "../text/reading";
import { sameWords } from "../text/words";
import { isRendered } from "../visibility/painting";
import { boxesOnScreen } from "../visibility/visible";
import { areasAround } from "./areas";
import { backdropOver } from "./backdrops";
import { candidates } from "./candidates";
import { lastingCoverOf } from "./landing";
import { type Area, isIn, type Look, requireSettled, WHOLE_PAGE } from "./look";
import { isNamedArea, isShown } from "./purposes";

/** Beyond this many matches, it is not worth asking of each whether it is covered: the target is ambiguous anyway. */
const MOST_COVER_TESTS = 200;

function firstOf(target: PageTarget, purpose: Purpose, area: Area, look: Look): Element[] {
  const results = target.choices.map((choice) => {
    try {
      return narrowed(matchesOf(choice, purpose, look, area), purpose);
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

function matchesIn(area: Area, target: PageTarget, purpose: Purpose, look: Look): Element[] {
  if (target.kind === "first_of") return firstOf(target, purpose, area, look);
  const [inner] = target.choices;
  const lists = inner
    ? [matchesOf(inner, "look", look, area).filter((each) => each.matches("iframe, frame"))]
    : candidates(target, purpose, area, look);
  for (const found of lists) {
    const shown = found.filter((element) => isShown(element, purpose));
    const free = shown.filter((element) => !backdropOver(element));
    if (free.length) return inPageOrder(free);
    if (shown[0]) look.behind ??= { target, element: shown[0] };
    else if (found[0]) look.hidden ??= { target, element: found[0] };
  }
  return [];
}

/** Whether the element is only the words that head an area, and not the area itself. */
export function isCaptionFor(within: PageTarget, element: Element): boolean {
  if (within.kind === "first_of")
    return within.choices.some(
      (choice) => isCaptionFor(choice, element) && sameWords(textOf(element), choice.text as string),
    );
  if (typeof within.text !== "string") return false;
  if (within.kind === "words") return !(isNamedArea(element) && nameRules(within.text).some((rule) => rule(element)));
  return within.kind === "text" || within.role === "heading";
}

/** The areas that an `in` may mean: one, or ever larger ones when it is a caption. */
export function areasOf(
  within: PageTarget | null,
  look: Look,
  outer: Area = WHOLE_PAGE,
  holdsMatch: (area: Area) => boolean = () => true,
): Area[] {
  if (!within) return [outer];
  const found = matchesOf(within, "area", look, outer);
  const isCaption = found.every((element) => isCaptionFor(within, element));
  const choices = isCaption && found.length > 1 ? likeliestCaptions(found, holdsMatch) : found;
  const [chosen] = choices;
  if (!chosen) throw new Miss("missing", { target: within, area: outer });
  if (choices.length > 1)
    throw new Miss("ambiguous", { target: within, matches: choices, all: found, purpose: "area" });
  return isCaption ? [...areasAround(chosen)].filter((area) => area.every((root) => isIn(outer, root))) : [[chosen]];
}

/** The largest area that an `in` may mean. */
export function areaOf(within: PageTarget | null, look: Look, holdsMatch?: (area: Area) => boolean): Area {
  return areasOf(within, look, WHOLE_PAGE, holdsMatch).at(-1) ?? WHOLE_PAGE;
}

/** Headings before plain words before controls; of those, the ones whose area holds what is sought. */
function likeliestCaptions(captions: Element[], holdsMatch: (area: Area) => boolean): Element[] {
  const headings = captions.filter((caption) =>
    closestOf(caption, (each) => headingLevel(each) || each.matches("legend, caption, summary")),
  );
  const plain = captions.filter((caption) => !closestOf(caption, isInteractive));
  const best = [headings, plain].find((group) => group.length) ?? captions;
  const fruitful = best.filter((caption) => [...areasAround(caption)].some(holdsMatch));
  return fruitful.length ? fruitful : best;
}

/** Every match, in page order, with `in` and `nth` applied. Throws a Miss when an `in` cannot be decided. */
export function matchesOf(target: PageTarget, purpose: Purpose, look: Look, outer: Area = WHOLE_PAGE): Element[] {
  const inArea = (area: Area) => matchesIn(area, target, purpose, look);
  const areas = areasOf(target.within, look, outer, (area) => inArea(area).length > 0);
  look.area = areas.at(-1);
  for (const area of areas) {
    const found = inArea(area);
    look.total = found.length;
    const picked = target.nth ? found.slice(target.nth === "last" ? -1 : target.nth - 1).slice(0, 1) : found;
    if (picked.length) return picked;
  }
  return [];
}

/** Where a link leads, or null for one that only a script gives a meaning. */
export function realAddressOf(element: Element): string | null {
  const written = element.localName === "a" || roleOf(element) === "link" ? attributeOf(element, "href").trim() : "";
  if (!written || written === "#" || written === "#!" || /^javascript:/i.test(written)) return null;
  // Links to one spot on the page, such as a dialog, may each hand a script something else.
  const handed = /^#[^/!]/.test(written)
    ? [attributeOf(element, "onclick"), ...Object.values(datasetOf(element)).filter(isPresent).sort()]
    : [];
  return [is(element, "a", "area") ? element.href : written, ...handed].join(" ");
}

/** Without the covered ones, while another remains. Links to one address count as one. */
function narrowed(matches: Element[], purpose: Purpose): Element[] {
  if (matches.length < 2) return matches;
  const uncovered = matches.filter((element, index) => index > MOST_COVER_TESTS || !lastingCoverOf(element));
  const left = uncovered.length ? uncovered : matches;
  const addresses = purpose === "press" ? unique(left.map(realAddressOf)) : [];
  if (addresses.length !== 1 || addresses[0] === null) return left;
  const inView = left.find((element) => boxesOnScreen(surfaceOrSelf(element)).length);
  return inView ? [inView] : left.slice(0, 1);
}

/** The one element that a target means. Throws a Miss otherwise. */
export function resolve(target: PageTarget, purpose: Purpose, look: Look): Element {
  const matches = matchesOf(target, purpose, look);
  const found = narrowed(matches, purpose);
  if (found.length > 1) throw new Miss("ambiguous", { target, matches: found, all: matches, purpose });
  if (!found[0]) throw new Miss("missing", { target, area: look.area, purpose });
  return (purpose === "press" ? entryOver(found[0], target, look) : undefined) ?? found[0];
}

/** The element that a step means, by its target or because the page found it earlier. */
export function elementOf(subject: PageTarget | Held, purpose: Purpose, look: Look): Element {
  return "handle" in subject ? requireHeld(subject.handle) : resolve(subject, purpose, look);
}

/** When an open panel covers the match and has an entry with the same words, a person means that entry. */
function entryOver(match: Element, target: PageTarget, look: Look): Element | undefined {
  if (target.within || target.nth || !queryAll("dialog[open], [role$=dialog], [role=menu]").some(isRendered))
    return undefined;
  const panel = closestOf(lastingCoverOf(match), isDialogOrMenu);
  const entries =
    panel && !contains(panel, match)
      ? matchesOf(target, "press", look, [panel]).filter((each) => closestOf(each, isPressed))
      : [];
  return entries.length === 1 ? entries[0] : undefined;
}
