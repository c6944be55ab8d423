// Finds the banners under `whenever`, and the button in each. Only a run that has some gets this.

import { isField } from "../reader/controls/kinds";
import { clearCache } from "../reader/dom/cache";
import { heldElement } from "../reader/dom/handles";
import { Miss } from "../reader/dom/miss";
import { focusOn } from "../reader/dom/nodes";
import { allRoots } from "../reader/dom/page";
import { styleOf } from "../reader/dom/styles";
import { ancestorsOf, contains, focusedElement } from "../reader/dom/tree";
import { factsOf } from "../reader/explaining/describing";
import type { BannersCommands, BannersQuestions, PageBanner, PageTarget } from "../reader/protocol";
import { type Handlers, register } from "../reader/startup/registry";
import { lastingCoverOf } from "../reader/targets/landing";
import { settledLook } from "../reader/targets/look";
import { areaOf, matchesOf } from "../reader/targets/resolve";
import { areaShows, placesOfText } from "../reader/targets/text-in-area";
import { isVisible } from "../reader/visibility/visible";

let focused: Element | null = null;
/** The button that is being clicked, until it has gone. */
let clicked: Element | null = null;

/** The banner may be back before Python asks. */
const observer = new MutationObserver(hasButtonGone);

function hasButtonGone(): boolean {
  clearCache();
  if (clicked?.isConnected && isVisible(clicked)) return false;
  clicked = null;
  observer.disconnect();
  return true;
}

function placesOf(see: PageTarget): Element[] {
  if (see.kind !== "words") return matchesOf(see, "look", settledLook());
  const [area, words] = [areaOf(see.within, settledLook()), see.text ?? ""];
  return areaShows(area, words) ? placesOfText(area, words) : [];
}

/** The match that is nearest to the banner's words. The page behind a floating banner may have a "Close" of its own. */
function buttonNear(place: Element, click: PageTarget): Element | undefined {
  const around = [place, ...ancestorsOf(place)];
  const edge = around.findIndex((each) => styleOf(each).position === "fixed" || each.matches("dialog, [role$=dialog]"));
  const boxes = edge < 0 ? around : around.slice(0, edge + 1);
  const matches = matchesOf(click, "press", settledLook(), click.within ? null : boxes.slice(-1));
  const nearest = boxes.map((box) => matches.find((match) => contains(box, match))).find(Boolean);
  return nearest ?? matches[0];
}

/** Undefined when the banner does not show, and null when it has no button that can be clicked now. */
function buttonOf({ see, click }: PageBanner): Element | null | undefined {
  let places: Element[] = [];
  try {
    places = document.firstElementChild ? placesOf(see) : [];
    for (const place of places) {
      const button = buttonNear(place, click);
      if (button && !lastingCoverOf(button)) return button;
    }
  } catch (miss) {
    if (!(miss instanceof Miss)) throw miss;
  }
  return places.length ? null : undefined;
}

const commands: Handlers<BannersCommands> = {
  shownBanners: ({ banners }) =>
    banners
      .map(buttonOf)
      .flatMap((button, index) => (button === undefined ? [] : [{ index, button: button && factsOf(button) }])),

  watchButton({ handle }) {
    [focused, clicked] = [focusedElement(), heldElement(handle)];
    for (const root of allRoots()) observer.observe(root, { subtree: true, childList: true, attributes: true });
  },

  hasButtonGone,

  giveFocusBack() {
    if (focused?.isConnected && isField(focused) && isVisible(focused)) focusOn(focused);
  },
};

const questions: Handlers<BannersQuestions> = {
  bannerButton({ target, click }) {
    const button = buttonOf({ see: target, click });
    if (!button) throw new Miss("absent");
    return factsOf(button);
  },
};

register("commands", commands);
register("questions", questions);
