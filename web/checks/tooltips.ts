// Reading the tooltips that are in the page only while the pointer is on their icon. Python moves the pointer.

import { isDialogOrMenu } from "../reader/controls/roles";
import { isDisabled } from "../reader/controls/states";
import { clearCache } from "../reader/dom/cache";
import { unique } from "../reader/dom/collections";
import { heldElement } from "../reader/dom/handles";
import { queryAll } from "../reader/dom/page";
import { innermost, pageRoot } from "../reader/dom/tree";
import { isNameless, markupMentions } from "../reader/explaining/absence";
import { factsOf } from "../reader/explaining/describing";
import { namesOf } from "../reader/names/names";
import { pictureNamesOf, pictureRules, shapeRule } from "../reader/names/pictures";
import { withoutAddition } from "../reader/names/spoken";
import type { TooltipsCommands, TooltipsQuestions } from "../reader/protocol";
import { hasTimerSince, runningAnimations, type TimedLook } from "../reader/settling/settled";
import { sleep } from "../reader/settling/waiting";
import { type Handlers, register } from "../reader/startup/registry";
import { now } from "../reader/startup/time";
import { backdropOver } from "../reader/targets/backdrops";
import { unmarkedIconsIn, wordlessControlsIn } from "../reader/targets/clickable";
import { landingOn, spotsOn } from "../reader/targets/landing";
import { isTooltipOf, TOOLTIPS } from "../reader/targets/shown-tooltips";
import { openPopups } from "../reader/targets/last-action";
import { areaOf } from "../reader/targets/resolve";
import { textOf } from "../reader/text/reading";
import { elementsWithText } from "../reader/text/searching";
import { containsText, hasLetterOrDigit, sameWords } from "../reader/text/words";

const MOST_ICONS = 200;
/** A tooltip comes after a timer or a transition. Without either, the wait is the shortest. */
const [SHORTEST_WAIT_MS, LONGEST_WAIT_MS, POLL_MS] = [150, 2000, 30];
/** How long before this script is called the pointer may have come. */
const ARRIVAL_MS = 500;
/** The tooltip of the icon before may still be fading, so one counts only if it is there this long after. */
const FADING_MS = 400;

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

/** An icon font's word, or a label such as "delete", says what is drawn. The tooltip may say something else. */
function isNamedOnlyByPicture(icon: Element): boolean {
  return isNameless(icon) || (!icon.hasAttribute("title") && namesOf(icon).every((name) => /^[a-z_-]+$/.test(name)));
}

/** How many of the words its name, picture or markup bears out. "Add a flow" is likely to be a plus. */
function likelihoodOf(icon: Element, words: string): number {
  const isBorneOut = (word: string) =>
    markupMentions(icon, word) ||
    [...namesOf(icon), ...pictureNamesOf(icon)].some((name) => containsText(name, word)) ||
    shapeRule(word)?.(icon) ||
    pictureRules(word)
      .slice(0, 2)
      .some((fits) => fits(icon));
  return words.split(" ").filter(isBorneOut).length;
}

const questions: Handlers<TooltipsQuestions, [TimedLook]> = {
  namelessIcons({ target }, look) {
    const words = typeof target.text === "string" ? target.text : "";
    // An icon may be labelled "Save", while its tooltip says "Save query".
    const isNamedInPart = (icon: Element) => namesOf(icon).some((name) => containsText(words, name));
    // The pointer stays in an open menu, which would close without it.
    const menus = (openPopups()[0] ?? []).filter(isDialogOrMenu);
    const area = target.within ? areaOf(target.within, look) : menus.length ? menus : null;
    return innermost(unique([...wordlessControlsIn(area), ...unmarkedIconsIn(area)]))
      .filter((each) => (isNamedOnlyByPicture(each) || isNamedInPart(each)) && spotsOn(each).length)
      .slice(0, MOST_ICONS)
      .filter((each) => !isDisabled(each) && !backdropOver(each) && !landingOn(each).cover)
      .map((icon) => ({ icon, likelihood: likelihoodOf(icon, words) + Number(isNamedInPart(icon)) }))
      .sort((a, b) => b.likelihood - a.likelihood)
      .flatMap(({ icon }) =>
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
    const start = now();
    for (let busyAt = start; now() - busyAt < SHORTEST_WAIT_MS && busyAt - start < LONGEST_WAIT_MS;) {
      const wasBusy = hasTimerSince(start - ARRIVAL_MS) || runningAnimations().length > 0;
      await sleep(POLL_MS);
      clearCache();
      const says = saysWords(icon, words);
      if (says && now() - start > FADING_MS) return true;
      if (!says && declaredTooltipsOf(icon).some((text) => !fading.includes(text))) return false;
      if (says || wasBusy) busyAt = now();
    }
    return declaredTooltipsOf(icon).length ? false : null;
  },
};

register("questions", questions);
register("commands", commands);
