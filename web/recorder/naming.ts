// What the recorder writes for a frame, for some words to see, and for what a hover reveals.

import { clearCache } from "../reader/dom/cache";
import { unlessMissed } from "../reader/dom/miss";
import { attributeOf } from "../reader/dom/nodes";
import { styleRules } from "../reader/dom/styles";
import { contains } from "../reader/dom/tree";
import {
  areasFor,
  leadsTo,
  numbered,
  selectorsFor,
  triedWording,
  usable,
  type Wording,
} from "../reader/explaining/wordings";
import type { Purpose } from "../reader/protocol";
import { isIn, settledLook, WHOLE_PAGE } from "../reader/targets/look";
import { areaOf } from "../reader/targets/resolve";
import { areaShows, placesOfText } from "../reader/targets/text-in-area";
import { asTarget, LONGEST_NAME, type Written } from "../reader/targets/written";
import { firstWordsIn, textOf } from "../reader/text/reading";
import { firstLine, tidy } from "../reader/text/words";

/** When nothing else tells it from its like, it is counted. */
export function wordingFor(element: Element, purpose: Purpose): Wording {
  clearCache();
  return (
    triedWording(element, purpose) ?? { target: numbered({ css: selectorsFor(element)[0] ?? "*" }, element, purpose) }
  );
}

export function frameTarget(frame: Element): Record<string, Written> {
  clearCache();
  const finders = [
    ...usable(["title", "name", "id"].map((name) => attributeOf(frame, name))),
    ...selectorsFor(frame).map((css) => ({ css })),
  ];
  return {
    frame:
      finders.find((finder) => leadsTo(frame, "area", { target: { frame: finder } })) ??
      numbered({ css: frame.localName }, frame, "look"),
  };
}

/** For `see`: the words at this element, with their row when other rows say the same. Null when there are none. */
export function wordingToSee(element: Element): Wording | null {
  clearCache();
  const line = tidy(firstLine(textOf(element)));
  const text = line.length > LONGEST_NAME ? line.slice(0, LONGEST_NAME).replace(/\s\S*$/, "") : line;
  if (!text || !areaShows(WHOLE_PAGE, text)) return null;
  if (placesOfText(WHOLE_PAGE, text).length < 2) return { target: text };
  const holdsIt = (inside: Written) =>
    unlessMissed(() => isIn(areaOf(asTarget(inside), settledLook()), element), false);
  return {
    target: text,
    inside: [...areasFor(element)].find((inside) => asTarget(inside).text !== text && holdsIt(inside)),
  };
}

/** The element that a style rule wants the pointer on before it shows this one, or null. */
export function revealerOf(element: Element): Element | null {
  for (const rule of styleRules()) {
    const { display, visibility, opacity } = rule.style;
    const reveals = (display !== "" && display !== "none") || visibility === "visible" || opacity === "1";
    if (!reveals || !rule.selector.includes(":hover")) continue;
    for (const selector of rule.selector.split(/,(?![^(]*\))/)) {
      const hovered = /^([^()]*?[^\s>+~]):hover[\s>+~]+\S[^()]*$/.exec(selector)?.[1];
      const shown = hovered ? element.closest(selector) : null;
      const revealer =
        shown && [...document.querySelectorAll(`${hovered}:hover`)].find((each) => !contains(shown, each));
      if (revealer) return contains(shown, firstWordsIn(revealer)) ? revealer : (firstWordsIn(revealer) ?? revealer);
    }
  }
  return null;
}
