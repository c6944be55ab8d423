// The questions behind choosing from a list that a script draws.

import { blankSpotBeside } from "../aiming/blank-spot";
import { isInPopupOf, popupsOf } from "../controls/drawn-lists";
import { isOption } from "../controls/roles";
import { typedValueOf } from "../controls/states";
import { heldElement, requireHeld } from "../dom/handles";
import { Miss } from "../dom/miss";
import { is } from "../dom/nodes";
import { closestOf, focusedElement } from "../dom/tree";
import { factsOf } from "../explaining/describing";
import { shownChoice } from "../names/values";
import type { OptionFacts } from "../protocol";
import type { TimedLook } from "../settling/settled";
import { containsText } from "../text/words";
import { ListChoice, typedIn } from "./list-choice";
import { mentionsOf } from "./mentions";
import { noSuchOption } from "./native-lists";
import { pointingQuestions } from "./pointing";
import type { SomeCommands, SomeQuestions } from "./types";

/** The choice that is under way. */
let current: ListChoice | undefined;
/** For each option that was picked and is not shown yet: how often the page showed its words before. */
const mentionsBefore = new Map<string, number>();

async function findOption(
  choice: ListChoice,
  wanted: string,
  look: TimedLook,
  showing = choice.optionsNamed(wanted),
): Promise<OptionFacts> {
  const found = showing.length || look.pace.explain ? showing : await choice.scrollTo(wanted);
  if (found.length) choice.hasMore = false;
  if (!found[0] || found.length > 1) throw noSuchOption(wanted, choice.offeredNames(), found.length);
  return choice.factsOfOption(found[0]);
}

function requireChoice(): ListChoice {
  if (!current) throw new Miss("gone");
  return current;
}

export const drawnListQuestions: SomeQuestions<"option" | "reachOption" | "chosen" | "blankSpot" | "shownOnceClosed"> =
  {
    option({ wanted, peek }, look) {
      const choice = requireChoice();
      const suggestions = is(choice.list, "input") ? (choice.list.list?.options ?? []) : [];
      if (!peek && [...suggestions].some((option) => option.value === wanted)) return { isSuggestion: true };
      const showing = choice.optionsNamed(wanted);
      const field = peek && !showing.length && choice.filterField();
      return field ? { canType: true, hasText: typedValueOf(field) !== "" } : findOption(choice, wanted, look, showing);
    },

    // A list may draw its options again at any moment, so the option is found anew for the press.
    async reachOption({ wanted }, look) {
      const { handle } = await findOption(requireChoice(), wanted, look);
      return pointingQuestions.reach({ target: { handle }, purpose: "option", grip: "press" }, look);
    },

    chosen({ wanted, option, verify }, look) {
      if (!current?.list.isConnected) return { staysOpen: false, isShown: true };
      const isShown = !verify || current.showsChoice(wanted, heldElement(option));
      current.noteChosen(heldElement(option));
      if (!isShown && !((current.staysOpen() || current.showsAsBefore()) && look.isSettled())) throw new Miss("unmet");
      if (!isShown) mentionsBefore.set(wanted, current.mentionsBefore);
      return { staysOpen: current.staysOpen(), isShown };
    },

    blankSpot({ handle }) {
      const list = requireHeld(handle);
      const spot = blankSpotBeside(list);
      if (!spot) throw new Miss("out_of_reach", { element: list });
      return { ...factsOf(list), ...spot };
    },

    shownOnceClosed({ handle, wanted }) {
      const list = heldElement(handle);
      const isMentioned = mentionsOf(wanted, list ? popupsOf(list) : []) > (mentionsBefore.get(wanted) ?? Infinity);
      if (requireChoice().staysOpen() || !(isMentioned || (list && containsText(shownChoice(list), wanted))))
        throw new Miss("unmet");
    },
  };

export const drawnListCommands: SomeCommands<
  "startChoosing" | "typedToChoose" | "hasMoreOptions" | "staysOpen" | "isPassedOver"
> = {
  startChoosing({ handle, wanted }) {
    current = new ListChoice(requireHeld(handle), wanted);
    return { isOpen: current.wasOpen };
  },

  typedToChoose: () => current?.noteTyping(),
  hasMoreOptions: () => current?.hasMore ?? false,
  staysOpen: () => current?.staysOpen() ?? false,

  isPassedOver({ handle, wanted, next }) {
    const [list, element] = [heldElement(handle), heldElement(next)];
    if (!list || typedIn(list) !== wanted || focusedElement() !== list) return false;
    if (element && (element === list || closestOf(element, isOption) || isInPopupOf(list, element))) return false;
    current = new ListChoice(list, wanted);
    return (
      (current.offeredOptions().length > 0 || popupsOf(list).length > 0) && current.optionsNamed(wanted).length === 1
    );
  },
};
