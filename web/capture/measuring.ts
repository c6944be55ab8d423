// What `capture` and `see_layout` measure, on a page that is held still.

import { mainScroller } from "../reader/aiming/scrolling";
import { CONTROLS, FIELDS, HEADINGS, isInteractive, roleOf } from "../reader/controls/roles";
import { surfaceOf, surfaceOrSelf } from "../reader/controls/surfaces";
import { boxOf, originOfFrame, plainBox } from "../reader/dom/boxes";
import { isPresent } from "../reader/dom/collections";
import { handleFor, heldElement, requireHeld } from "../reader/dom/handles";
import { attributeOf, is, isEditable } from "../reader/dom/nodes";
import { inPageOrder, placeInPage, queryAll } from "../reader/dom/page";
import { ancestorsOf, closestOf, contains, pageScroller } from "../reader/dom/tree";
import { accessibleName } from "../reader/names/accessible-name";
import { labelNamesOf } from "../reader/names/names";
import type { Measured, MeasuringCommands, MeasuringQuestions, ScrollPosition } from "../reader/protocol";
import { allAnimations, isFiniteMotion } from "../reader/settling/settled";
import { sleep } from "../reader/settling/waiting";
import { windowHeight, windowScrollX, windowScrollY, windowWidth } from "../reader/startup/natives";
import { type Handlers, register } from "../reader/startup/registry";
import type { Look, Search } from "../reader/targets/look";
import { gather } from "../reader/targets/ranking";
import { matchesOf, resolve } from "../reader/targets/resolve";
import { readText } from "../reader/text/reading";
import { isRendered } from "../reader/visibility/painting";
import { isVisible } from "../reader/visibility/visible";
import { isClipped, overflowOf, pageOverflow } from "./overflow";
import { visitLazyPictures } from "./lazy-pictures";

const LANDMARK_ROLES = /^(banner|navigation|main|complementary|contentinfo|search|form|region|dialog|alertdialog)$/;
const LONGEST_MEASURED_TEXT = 5000;

function isLandmark(element: Element): boolean {
  const role = roleOf(element);
  return LANDMARK_ROLES.test(role) && (!/^(form|region)$/.test(role) || accessibleName(element) !== "");
}

/** Words that the page chose. Whatever a person may have typed or picked is left out. */
function ownWords(element: Element): string {
  const holdsValues = (each: Element) =>
    each.matches(FIELDS) || /^(textbox|searchbox|combobox|spinbutton|slider)$/.test(roleOf(each));
  if (closestOf(element, isEditable)) return "";
  if (holdsValues(element))
    return roleOf(element) === "button" ? accessibleName(element) : (labelNamesOf(element)[0] ?? "");
  return readText(element, { skip: holdsValues, breakAtMarkup: true }).trim();
}

function measured(element: Element): Measured {
  const surface = surfaceOrSelf(element);
  const landmark = ancestorsOf(element).find(isLandmark);
  return {
    state: "found",
    box: plainBox(boxOf(surface)),
    role: roleOf(element) || null,
    landmark: landmark ? roleOf(landmark) : null,
    overflow: overflowOf(surface),
    clipped: isClipped(surface),
    order: placeInPage(element),
    test_id: element.getAttribute("data-testid"),
    element_id: element.getAttribute("id"),
    text: ownWords(element).slice(0, LONGEST_MEASURED_TEXT) || null,
  };
}

function scrollPosition(): ScrollPosition {
  const [scroller, x, y] = [mainScroller(), windowScrollX(), windowScrollY()];
  if (scroller === pageScroller()) return { element: "page", x, y };
  return { element: roleOf(scroller) || scroller.localName, x: x + scroller.scrollLeft, y: y + scroller.scrollTop };
}

const measuringQuestions: Handlers<MeasuringQuestions, [look: Look]> = {
  measure: ({ target }, look) => measured(resolve(target, "look", look)),

  // What lies behind a backdrop still shows through it.
  masks({ target }, look) {
    const matches = matchesOf(target, "look", look);
    const covered = matches.length ? undefined : look.behind?.element;
    const search: Search = {
      target,
      words: target.text ?? "",
      purpose: "look",
      area: look.area ?? null,
      places: [],
      look,
    };
    const behind = covered && [...gather(search)].find((found) => found.includes(covered));
    return [...matches, ...(behind ?? []).filter(isVisible)].map((element) => ({
      handle: handleFor(element),
      box: plainBox(boxOf(surfaceOrSelf(element))),
    }));
  },
};

const stopped: Animation[] = [];

const measuringCommands: Handlers<MeasuringCommands> = {
  outline({ masks, limit }) {
    const masked = masks.map(heldElement).filter(isPresent);
    const counts = (element: Element) => isLandmark(element) || roleOf(element) === "heading" || isInteractive(element);
    const shown = queryAll(
      `${CONTROLS}, header, nav, main, aside, footer, search, form, section, dialog, ${HEADINGS}`,
    ).filter(
      (each) => counts(each) && surfaceOf(each) && !masked.some((mask) => mask !== each && contains(mask, each)),
    );
    return inPageOrder(shown)
      .slice(0, limit + 1)
      .map((element) => {
        const label = isLandmark(element)
          ? accessibleName(element)
          : ownWords(element) || attributeOf(element, "aria-label") || attributeOf(element, "title");
        return { ...measured(element), label: masked.includes(element) ? "" : label.slice(0, LONGEST_MEASURED_TEXT) };
      });
  },

  frameOrigin({ handle }) {
    const frame = requireHeld(handle);
    return { ...originOfFrame(frame), order: placeInPage(frame) };
  },

  pageFacts: () => ({
    theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
    viewport: { width: windowWidth(), height: windowHeight() },
    scroll: scrollPosition(),
    window_scroll: { x: windowScrollX(), y: windowScrollY() },
    overflow: pageOverflow(),
  }),

  // Endless animations go back to their start and others to their end, so boxes and picture agree.
  async holdStill({ fullPage, waitMs }) {
    const images = queryAll("img")
      .filter((each) => is(each, "img"))
      .filter((image) => isRendered(image) && (fullPage || boxOf(image).top < windowHeight()));
    if (fullPage) for (const image of images) if (image.loading === "lazy") image.loading = "eager";
    const loading = images
      .filter((image) => image.loading !== "lazy" || isVisible(image))
      .map((image) => image.decode());
    await Promise.race([Promise.allSettled([document.fonts.ready, ...loading]), sleep(waitMs)]);
    for (const animation of allAnimations()) {
      if (animation.playState !== "running" || animation.timeline !== document.timeline || !animation.playbackRate)
        continue;
      if (isFiniteMotion(animation)) {
        animation.finish();
      } else {
        animation.cancel();
        stopped.push(animation);
      }
    }
    return { fontsLoaded: document.fonts.status === "loaded" };
  },

  visitLazyPictures,

  letGo() {
    for (const animation of stopped.splice(0)) animation.play();
  },
};

register("questions", measuringQuestions);
register("commands", measuringCommands);
