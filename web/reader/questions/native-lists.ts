// The page's half of choosing from the browser's own kind of list, and from radio buttons.

import { controlKindOf, partsOf, radiosOf } from "../controls/kinds";
import { CONTROLS } from "../controls/roles";
import { checkedState } from "../controls/states";
import { drawnBefore, surfaceOf } from "../controls/surfaces";
import { unique } from "../dom/collections";
import { heldElement, requireHeld, requireHeldTag } from "../dom/handles";
import { Miss } from "../dom/miss";
import { is } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { factsOf } from "../explaining/describing";
import { nearest } from "../explaining/similarity";
import { describe, firstNamed, LONGEST_QUOTE, namesOf, radioNames } from "../names/names";
import { sleep } from "../settling/waiting";
import { backdropOver } from "../targets/backdrops";
import { companionOf, listBefore } from "../targets/beside";
import { isIn, requireSettled } from "../targets/look";
import { isChosenFrom } from "../targets/purposes";
import { areaOf } from "../targets/resolve";
import { mentionsOf } from "./mentions";
import { announceChange } from "./pickers";
import type { SomeCommands, SomeQuestions } from "./types";

/** For the message only. */
const [MOST_OPTIONS_COMPARED, OPTIONS_SHOWN, LISTS_SHOWN] = [2000, 8, 5];

/** How often the page showed the last choice's words, if that was made in a list that stood at its first option. */
let mentionsBefore = Infinity;

export function noSuchOption(wanted: string, labels: string[], count: number): Miss {
  const options = () =>
    nearest(labels.slice(0, MOST_OPTIONS_COMPARED), wanted, (label) => label, OPTIONS_SHOWN).map(({ item }) =>
      item.slice(0, LONGEST_QUOTE),
    );
  return new Miss("no_option", { facts: () => ({ wanted, count, options: options() }) });
}

function optionsNamed(options: Iterable<HTMLOptionElement>, text: string): HTMLOptionElement[] {
  return firstNamed([...options], text, (option) => [option.label]);
}

function nativeOption(select: HTMLSelectElement, text: string): HTMLOptionElement {
  const options = [...select.options].filter((option) => !option.hidden);
  const found = text.trim() ? optionsNamed(options, text) : options.filter((option) => !option.value);
  const [first] = found;
  if (!first || found.some((option) => option.value !== first.value))
    throw noSuchOption(
      text,
      options.map((option) => option.label),
      found.length,
    );
  if (first.matches(":disabled")) throw new Miss("disabled", { element: first });
  return first;
}

export const nativeListQuestions: SomeQuestions<"onlyList" | "nativeOptions" | "nativeChosen" | "radio"> = {
  onlyList({ wanted, area }, look) {
    const scope = areaOf(area, look);
    const lists = queryAll(CONTROLS).filter(
      (each) =>
        (isChosenFrom(each) || controlKindOf(each) === "list") &&
        isIn(scope, each) &&
        surfaceOf(each) &&
        !backdropOver(each),
    );
    const optionsOf = (list: Element) =>
      is(list, "select") ? [...list.options] : [...radiosOf(list), ...partsOf(list, "option")];
    const offering = lists.filter((list) => firstNamed(optionsOf(list), wanted, namesOf).length > 0);
    if (!offering.length) requireSettled(look);
    const found = offering.length ? offering : lists;
    if (!found[0] || found.length > 1)
      throw new Miss("which_list", { facts: () => ({ lists: found.slice(0, LISTS_SHOWN).map(describe) }) });
    return factsOf(found[0]);
  },

  nativeOptions({ handle, wanted }) {
    const select = requireHeldTag(handle, "select");
    return { indexes: wanted.map((text) => nativeOption(select, text).index), multiple: select.multiple };
  },

  nativeChosen({ handle, wanted }) {
    const select = heldElement(handle);
    if (!select || !is(select, "select")) return;
    const isShown = (text: string) => !text.trim() || optionsNamed(select.selectedOptions, text).length > 0;
    // A list such as "Add a filter" returns to its prompt, and adds a row with the option's words.
    const isAdded = (text: string) => select.selectedIndex === 0 && mentionsOf(text, [select]) > mentionsBefore;
    if (!wanted.every((text) => isShown(text) || isAdded(text))) throw new Miss("unmet");
  },

  radio({ handle, wanted }) {
    const radios = radiosOf(requireHeld(handle));
    const names = radios.map((radio) => radioNames(radio)[0] ?? "");
    // Stars have no names that tell them apart, so they are counted.
    const areAlike = radios.length > 1 && unique(names).length === 1;
    const found = areAlike
      ? radios.filter((_, index) => String(index + 1) === wanted)
      : firstNamed(radios, wanted, radioNames);
    const [radio] = found;
    if (!radio || found.length > 1) throw noSuchOption(wanted, names, found.length);
    // Every star up to the chosen one may call itself checked.
    return { ...factsOf(radio), isPassed: checkedState(radio) === true && radios.findLast(checkedState) !== radio };
  },
};

export const nativeListCommands: SomeCommands<"companion" | "hasRadio" | "optionText" | "chooseNative"> = {
  companion({ handle, option }) {
    const field = heldElement(handle);
    const offers = (list: Element) => is(list, "select") && optionsNamed(list.options, option).length > 0;
    // What a drawn list offers is known only when it has a real one behind it.
    const mayOffer = (each: Element) => (is(each, "select") ? offers(each) : controlKindOf(each) !== "text");
    if (!field || (option && mayOffer(field))) return null;
    const other = [companionOf(field), option ? listBefore(field) : null].find(
      (each) => each && (!option || offers(each)),
    );
    return other ? factsOf(other) : null;
  },

  hasRadio: ({ handle, wanted }) => firstNamed(radiosOf(requireHeld(handle)), wanted, radioNames).length > 0,

  // Recordings from other tools know an option by its value.
  optionText({ handle, value }) {
    const options = [...requireHeldTag(handle, "select").options];
    if (!value || optionsNamed(options, value).length) return value;
    const byValue = options.find((option) => option.value === value);
    return byValue?.label ? byValue.label : null;
  },

  async chooseNative({ handle, indexes }) {
    const select = requireHeldTag(handle, "select");
    const words = select.selectedIndex === 0 && !select.multiple && select.options[indexes[0] ?? 0]?.label.trim();
    mentionsBefore = words ? mentionsOf(words, [select]) : Infinity;
    // A hidden one would hand the focus to the list that is drawn for it, which would then open.
    if (!drawnBefore(select)) select.focus();
    if (select.multiple) for (const option of select.options) option.selected = indexes.includes(option.index);
    else select.selectedIndex = indexes[0] ?? -1;
    announceChange(select);
    await sleep(0);
  },
};
