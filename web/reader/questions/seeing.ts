// The questions behind see, not_see, see_title and read.

import { reveal } from "../aiming/revealing";
import { isScrollingLocked, isWindowOverflowHidden } from "../aiming/scroll-lock";
import { overflowsDownwards } from "../aiming/scrolling";
import { isField } from "../controls/kinds";
import { isInteractive } from "../controls/roles";
import { isPassword } from "../controls/states";
import { surfaceOrSelf } from "../controls/surfaces";
import { boxOf } from "../dom/boxes";
import { Miss } from "../dom/miss";
import { queryAll } from "../dom/page";
import { allowsScrolling, styleOf } from "../dom/styles";
import { closestOf, pageScroller } from "../dom/tree";
import { explainAbsentText } from "../explaining/absence";
import { sketchOf } from "../explaining/describing";
import { namesOf } from "../names/names";
import { valueOf } from "../names/values";
import type { MissFacts, PageTarget, Wanted } from "../protocol";
import { requireAnswered } from "../settling/answers";
import { windowHeight } from "../startup/natives";
import { performanceEntries } from "../startup/time";
import { backdropOver } from "../targets/backdrops";
import { type Area, type Look, requireSettled, WHOLE_PAGE } from "../targets/look";
import { areaOf, matchesOf, resolve } from "../targets/resolve";
import { areaShows, isBlank, placesOfText } from "../targets/text-in-area";
import { search } from "../text/patterns";
import { quotableText, readingsOf, textOf } from "../text/reading";
import { containsText, normal, tidy } from "../text/words";
import { isUnderPanel } from "../visibility/panels";
import { isVisible } from "../visibility/visible";
import { noteSeen, requireNoAlertCameAndWent } from "./alerts";
import type { SomeQuestions } from "./types";

const LONGEST_TITLE = 2000;
const POPUPS = "dialog, [role$=dialog], [role=menu], [role=listbox]";

function textIsThere({ text, within, nth }: PageTarget, exact: boolean, look: Look): { area: Area; isThere: boolean } {
  const wanted = text ?? "";
  const area = areaOf(within, look, (each) => areaShows(each, wanted, exact));
  return {
    area,
    isThere:
      typeof nth === "number" && nth > 1
        ? placesOfText(area, wanted, exact).length >= nth
        : areaShows(area, wanted, exact),
  };
}

/** Plain words may be any part of the page's text. With a place, they name an element. */
function isAboutText({ kind, places }: PageTarget): boolean {
  return kind === "words" && !places?.length;
}

function matchesSeen(target: PageTarget, exact: boolean, look: Look, mayGuess: boolean): Element[] {
  const { text, kind } = target;
  const isUncovered = (surface: Element) => !isUnderPanel(surface, [boxOf(surface)]);
  const matches = matchesOf(target, "look", look, WHOLE_PAGE, mayGuess).filter((each) =>
    isUncovered(surfaceOrSelf(each)),
  );
  if (!exact || typeof text !== "string" || !/^(role|text|label)$/.test(kind)) return matches;
  return matches.filter((each) =>
    [...namesOf(each), ...readingsOf(each)].some((name) => normal(name) === normal(text)),
  );
}

/** For a `not_see` that failed: where the words are, and their line. */
function explainPresentText(wanted: Wanted, area: Area, exact: boolean): Partial<MissFacts> {
  const [place] = placesOfText(area, wanted, exact);
  if (!place) return {};
  // A report holds no field's value.
  if (isField(place)) return sketchOf(place);
  const lines = quotableText(closestOf(place, (each) => styleOf(each).display !== "inline") ?? place).split("\n");
  return { ...sketchOf(place), line: lines.find((line) => containsText(line, wanted)) ?? lines[0] };
}

/** Controls that all lie beyond a window which cannot be scrolled are not seen, unless a dialog or menu holds it. */
async function requireWithinReach(findPlaces: () => Element[]): Promise<void> {
  if (!isWindowOverflowHidden() || !overflowsDownwards(pageScroller()) || queryAll(POPUPS).some(isVisible)) return;
  const scrolls = (each: Element) => allowsScrolling(styleOf(each).overflowY) && overflowsDownwards(each);
  const isLockedAway = (place: Element) =>
    boxOf(place).top >= windowHeight() &&
    closestOf(place, isInteractive) &&
    !closestOf(place, scrolls) &&
    !backdropOver(place);
  const places = findPlaces();
  if (places.length && places.every(isLockedAway) && (await isScrollingLocked(1)))
    throw new Miss("locked", { element: places[0] });
}

export const seeingQuestions: SomeQuestions<"see" | "notSee" | "title" | "read"> = {
  async see({ target, exact }, look) {
    if (!isAboutText(target)) {
      const matches = matchesSeen(target, exact, look, true);
      if (!matches.length) throw new Miss("missing", { target, area: look.area, purpose: "look" });
      await requireWithinReach(() => matches);
      return noteSeen(matches);
    }
    const { area, isThere } = textIsThere(target, exact, look);
    if (!isThere) throw new Miss("absent", { target, facts: () => explainAbsentText(target.text ?? "", area) });
    await requireWithinReach(() => placesOfText(area, target.text ?? "", exact));
    noteSeen(target.text ?? "");
  },

  async notSee({ target, exact }, look) {
    requireNoAlertCameAndWent(target, exact, look);
    requireAnswered(look);
    requireSettled(look);
    if (await reveal(look, target.text)) throw new Miss("unsettled");
    if (isBlank()) throw new Miss("blank");
    const status =
      (performanceEntries("navigation")[0] as PerformanceNavigationTiming | undefined)?.responseStatus ?? null;
    if (isAboutText(target)) {
      const { area, isThere } = textIsThere(target, exact, look);
      if (isThere)
        throw new Miss("present", { target, facts: () => explainPresentText(target.text ?? "", area, exact) });
      return { status };
    }
    // A dialog that `see` knows only by its looks must not count as gone.
    const [element] = matchesSeen(target, exact, look, target.role === "dialog");
    if (element) throw new Miss("present", { target, element });
    if (await reveal(look, null)) throw new Miss("unsettled");
    return { status, isBehindDialog: Boolean(look.behind) };
  },

  title({ wanted }) {
    if (!containsText(document.title, wanted))
      throw new Miss("title", { facts: () => ({ title: tidy(document.title).slice(0, LONGEST_TITLE) }) });
  },

  read({ target, pattern, limit }, look) {
    requireAnswered(look);
    requireSettled(look);
    const element = resolve(target, "look", look);
    noteSeen([element]);
    const isValue = isField(element) || element.localName === "output";
    const text = tidy(isValue ? valueOf(element) : textOf(element));
    const match = pattern ? (search(pattern, text) ?? search(pattern, normal(text))) : [text];
    const value = match?.[1] ?? match?.[0];
    if (!value || value.length > limit) {
      throw new Miss("unreadable", {
        target,
        element,
        facts: () => ({ length: value?.length ?? 0, shown: isValue ? null : quotableText(element) }),
      });
    }
    return { value, isValue, secret: isPassword(element) };
  },
};
