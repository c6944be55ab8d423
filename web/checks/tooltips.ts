// Reading the tooltips that are in the page only while the pointer is on their icon. Python moves the pointer.

import { isDialogOrMenu } from "../reader/controls/roles";
import { isDisabled } from "../reader/controls/states";
import { boxOf } from "../reader/dom/boxes";
import { clearCache } from "../reader/dom/cache";
import { gapBetween } from "../reader/dom/distances";
import { heldElement } from "../reader/dom/handles";
import { queryAll } from "../reader/dom/page";
import { floats } from "../reader/dom/styles";
import { closestOf, contains, pageRoot } from "../reader/dom/tree";
import { isNameless, markupMentions } from "../reader/explaining/absence";
import { factsOf } from "../reader/explaining/describing";
import { namesOf } from "../reader/names/names";
import { pictureNamesOf } from "../reader/names/pictures";
import { withoutAddition } from "../reader/names/spoken";
import type { TooltipsCommands, TooltipsQuestions } from "../reader/protocol";
import type { TimedLook } from "../reader/settling/settled";
import { sleep } from "../reader/settling/waiting";
import { type Handlers, register } from "../reader/startup/registry";
import { now } from "../reader/startup/time";
import { backdropOver } from "../reader/targets/backdrops";
import { isClickable, wordlessControlsIn } from "../reader/targets/clickable";
import { landingOn, spotsOn } from "../reader/targets/landing";
import { openPopups } from "../reader/targets/last-action";
import { areaOf } from "../reader/targets/resolve";
import { textOf } from "../reader/text/reading";
import { elementsWithText } from "../reader/text/searching";
import { containsText, hasLetterOrDigit, sameWords } from "../reader/text/words";

const MOST_ICONS = 60;
/** Libraries wait up to 700 ms before they show a tooltip. */
const [LONGEST_DELAY_MS, POLL_MS] = [1000, 30];
/** The tooltip of the icon before may still be fading, so one counts only if it is there this long after. */
const FADING_MS = 400;
/** In pixels, from its icon. */
const FURTHEST_TOOLTIP = 48;
const TOOLTIPS = "[role=tooltip], [class*=tooltip i], [data-side], [data-placement]";

function isTooltipOf(icon: Element, words: Element): boolean {
  const box = closestOf(words, (each) => !contains(each, icon) && floats(each));
  return box !== null && !isClickable(words) && gapBetween(boxOf(words), boxOf(icon)) <= FURTHEST_TOOLTIP;
}

function saysWords(icon: Element, words: string): boolean {
  return elementsWithText([pageRoot()], words, (text) => sameWords(withoutAddition(text), words)).some((each) =>
    isTooltipOf(icon, each),
  );
}

function declaredTooltipsOf(icon: Element): string[] {
  return queryAll(TOOLTIPS)
    .filter((each) => isTooltipOf(icon, each))
    .map(textOf)
    .filter(hasLetterOrDigit);
}

const questions: Handlers<TooltipsQuestions, [TimedLook]> = {
  namelessIcons({ target }, look) {
    const words = typeof target.text === "string" ? target.text : "";
    // An icon may be labelled with only its picture, "save", while its tooltip says "Save query".
    const isNamedInPart = (icon: Element) => namesOf(icon).some((name) => containsText(words, name));
    const isMentioned = (icon: Element) => isNamedInPart(icon) || (words !== "" && markupMentions(icon, words));
    // The pointer stays in an open menu, which would close without it.
    const menus = (openPopups()[0] ?? []).filter(isDialogOrMenu);
    const icons = wordlessControlsIn(target.within ? areaOf(target.within, look) : menus.length ? menus : null)
      .filter((each) => (isNameless(each) || isNamedInPart(each)) && spotsOn(each).length)
      .slice(0, MOST_ICONS)
      .filter((each) => !isDisabled(each) && !backdropOver(each) && !landingOn(each).cover);
    return [...icons.filter(isMentioned), ...icons.filter((each) => !isMentioned(each))].flatMap((icon) =>
      spotsOn(icon)
        .slice(0, 1)
        .map((spot) => ({ ...factsOf(icon), ...spot, picture: pictureNamesOf(icon).join() })),
    );
  },
};

const commands: Handlers<TooltipsCommands> = {
  async hasTooltipSaying({ handle, words }) {
    const icon = heldElement(handle);
    if (!icon) return null;
    const fading = declaredTooltipsOf(icon);
    for (const start = now(); now() - start < LONGEST_DELAY_MS;) {
      await sleep(POLL_MS);
      clearCache();
      if (saysWords(icon, words)) {
        if (now() - start > FADING_MS) return true;
      } else if (declaredTooltipsOf(icon).some((text) => !fading.includes(text))) return false;
    }
    return declaredTooltipsOf(icon).length ? false : null;
  },
};

register("questions", questions);
register("commands", commands);
