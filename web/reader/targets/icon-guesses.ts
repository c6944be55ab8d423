// The guesses at an icon, once nothing has the words as its name.

import { isPresent } from "../dom/collections";
import { isHugePage, queryAll } from "../dom/page";
import { innermost, parentOf } from "../dom/tree";
import { tooltipsOf } from "../names/names";
import { pictureRules, shapeRule } from "../names/pictures";
import { isWordless } from "../names/spoken";
import { sameWords } from "../text/words";
import { isRendered } from "../visibility/painting";
import { isVisible } from "../visibility/visible";
import type { Candidates } from "./candidates";
import { iconsOnFields, isClickable, ratingMarksIn, unmarkedIconsIn, wordlessControlsIn } from "./clickable";
import { type Area, isIn, type Search } from "./look";

/** A picture that only a pointing cursor shows to be a button, by the tooltip that a script draws for it. */
export function* picturesByTooltip({ words, purpose, area }: Search): Candidates {
  if (typeof words !== "string" || purpose !== "press" || isHugePage()) return;
  yield queryAll("div, span, i")
    .filter((each) => tooltipsOf(each).some((tooltip) => sameWords(tooltip, words)) && isIn(area, each))
    .map((each) => (isRendered(each) && !isVisible(each) ? parentOf(each) : each))
    .filter(isPresent)
    .filter((each) => isClickable(each) && isWordless(each));
}

function mayMeanIcon({ target, words, purpose }: Search): boolean {
  return (
    words !== "" && /^(press|look|upload)$/.test(purpose) && /^(button|link|img|image)$/.test(target.role ?? "button")
  );
}

/** Words and a place together say enough, so there a picture need show no sign that it takes a click. */
function pictures({ places, purpose }: Search): (area: Area) => Element[] {
  return (area) => unmarkedIconsIn(area, !places.length || purpose === "look" || isHugePage());
}

export function* iconsByPicture(search: Search): Candidates {
  const { words, area } = search;
  if (typeof words !== "string" || !mayMeanIcon(search)) return;
  for (const iconsIn of [wordlessControlsIn, iconsOnFields, pictures(search), ratingMarksIn]) {
    const pool = iconsIn(area);
    for (const rule of pictureRules(words)) yield innermost(pool.filter(rule));
  }
}

/** For `{role: button}` with a place, a small picture there is the button. */
export function* iconsByPlace({ target, purpose, places, area }: Search): Candidates {
  if (target.role === "button" && target.text === null && purpose === "press" && places.length)
    yield innermost(unmarkedIconsIn(area));
}

/** A shape can be mistaken, so no check passes on one. */
export function* iconsByShape(search: Search): Candidates {
  const { words, purpose, area } = search;
  const fits = typeof words === "string" && mayMeanIcon(search) && purpose !== "look" && shapeRule(words);
  if (fits) for (const iconsIn of [wordlessControlsIn, pictures(search)]) yield innermost(iconsIn(area).filter(fits));
}
