// The page's half of choosing from a list: native ones, radio groups, and lists that a script draws.

function firstNamed(elements, wanted, names) {
  for (const rule of nameRules(wanted, names, names)) {
    const found = elements.filter(rule);
    if (found.length) return found;
  }
  return [];
}

function noSuchOption(wanted, labels, count = 0) {
  const facts = () => ({ wanted, count, options: nearest(labels.slice(0, 2000), wanted, (label) => label, 8).map(({ item }) => item.slice(0, 400)) });
  return new Miss("no_option", null, { facts });
}

function nativeOptions(select, wanted) {
  const options = [...select.options].filter((option) => !option.hidden);
  return wanted.map((text) => {
    const found = text.trim() ? firstNamed(options, text, (option) => [option.label]) : options.filter((option) => !option.value).slice(0, 1);
    if (new Set(found.map((option) => option.value)).size !== 1) throw noSuchOption(text, options.map((option) => option.label), found.length);
    if (found[0].matches(":disabled")) throw new Miss("disabled", null, { element: found[0] });
    return found[0];
  });
}

// With no `from`, the list is the only one that offers the option, or else the only one there is.
questions.onlyList = ({ wanted, area }, look) => {
  const scope = areasOf(area, look).at(-1);
  const lists = everything(CONTROLS).filter((each) => (PURPOSES.select.tiers[0](each) || controlKindOf(each) === "list") && isIn(scope, each) && surfaceOf(each) && !backdropOver(each));
  const offers = (list) => firstNamed(list.options ? [...list.options] : [...radiosOf(list), ...partsOf(list, "option")], wanted, namesOf).length > 0;
  const offering = lists.filter(offers);
  if (!offering.length && !look.isSettled()) throw new Miss("unsettled");
  const found = offering.length ? offering : lists;
  if (found.length !== 1) throw new Miss("which_list", null, { facts: () => ({ lists: found.slice(0, 5).map(describe) }) });
  return facts(found[0]);
};

questions.nativeOptions = ({ handle, wanted }, look) => {
  const select = elementOf({ handle }, "select", look);
  return { indexes: nativeOptions(select, wanted).map((option) => option.index), multiple: select.multiple };
};

// Recordings from other tools know an option by its value. An option that shows this text still comes first.
commands.optionText = ({ handle, value }) => {
  const options = [...heldElement(handle).options];
  const isShownText = firstNamed(options, value, (option) => [option.label]).length > 0;
  return (!isShownText && value && options.find((option) => option.value === value)?.label) || value;
};

commands.chooseNative = async ({ handle, indexes }) => {
  const select = elementOf({ handle });
  select.focus();
  if (select.multiple) for (const option of select.options) option.selected = indexes.includes(option.index);
  else select.selectedIndex = indexes[0];
  announceChange(select);
  await pause(0);
};

questions.nativeChosen = ({ handle, wanted }) => {
  const select = heldElement(handle);
  if (select && !wanted.every((text) => !text.trim() || firstNamed([...select.selectedOptions], text, (option) => [option.label]).length)) throw new Miss("unmet");
};

questions.radio = ({ handle, wanted }, look) => {
  const radios = radiosOf(elementOf({ handle }, "select", look));
  const found = firstNamed(radios, wanted, radioNames);
  if (found.length !== 1) throw noSuchOption(wanted, radios.map((radio) => radioNames(radio)[0] ?? ""), found.length);
  return facts(found[0]);
};

function radioNames(radio) {
  const next = radio.nextSibling?.data?.trim() || radio.nextElementSibling?.textContent;
  return namesOf(radio).length ? looseNamesOf(radio) : [tidy(next ?? "")];
}

// The part of the page that shows a drawn list's choice: as far out as no other field begins.
function frameOf(list) {
  let area = surfaceOf(list) ?? list;
  for (const outer of [...ancestorsOf(area)].slice(0, 4)) {
    const others = everything(CONTROLS).some((each) => each !== list && isField(each) && holds(outer, each) && !holds(each, list) && !holds(list, each) && roleOf(each) !== "listbox" && isVisible(each));
    if (others || outer === pageRoot() || boxOf(outer).height > boxOf(area).height + 40) break;
    area = outer;
  }
  return area;
}

function shownChoice(list) {
  const isLabel = (each) => each.localName === "label" || each.localName === "legend" || labellingElements(list).includes(each);
  return readText(frameOf(list), { skip: (each) => roleOf(each) === "listbox" || isIcon(each) || (each !== list && isLabel(each) && !holds(each, list)) });
}

function popupsOf(list) {
  const owners = [list, ...[...ancestorsOf(list)].slice(0, 2), ...list.querySelectorAll("[aria-controls], [aria-owns]")];
  const named = owners.flatMap((owner) => [...referencedBy(owner, "aria-controls"), ...referencedBy(owner, "aria-owns")]);
  return [...(roleOf(list) === "listbox" ? [list] : []), ...named].filter(isVisible);
}

let choosing = null;

// Notes what shows before the list opens, so that the same words elsewhere are not taken for its option.
commands.startChoosing = ({ handle, wanted }) => {
  const list = elementOf({ handle });
  const isOpen = roleOf(list) === "listbox" || list.ariaExpanded === "true" || popupsOf(list).some((popup) => partsOf(popup, "option").length);
  const before = isOpen ? [] : [...byText(wanted, WHOLE_PAGE)].flat();
  const options = isOpen ? [] : everything(CONTROLS).filter((each) => isOption(each) && isVisible(each));
  choosing = { list, before: new Set([...before, ...options]), shown: shownChoice(list) + (list.value ?? ""), scrolled: false };
  return { isOpen };
};

function offeredOptions() {
  const popups = popupsOf(choosing.list);
  const all = everything(CONTROLS).filter((each) => isOption(each) && !choosing.before.has(each) && isVisible(each));
  const own = all.filter((option) => popups.some((popup) => holds(popup, option)));
  return own.length ? own : all.filter((option) => !option.closest("select") && !backdropOver(option));
}

function scrollerOfOptions() {
  const inner = offeredOptions()[0] ?? popupsOf(choosing.list)[0];
  const scrolls = (each) => each.scrollHeight > each.clientHeight + 1 && styleOf(each).overflowY !== "visible";
  return inner && closestOf(inner, (each) => scrolls(each) && !holds(each, choosing.list) || (each === choosing.list && scrolls(each)));
}

function drawnOption(wanted) {
  const options = offeredOptions();
  const named = innermost(firstNamed(options, wanted, looseNamesOf));
  if (named.length) return named;
  // An option may have no role, or a second line under its name.
  const isOwnText = (each) => roleOf(choosing.list) !== "listbox" && holds(frameOf(choosing.list), each) && !closestOf(each, isOption) && hasArea(overlapOf(boxOf(each), boxOf(surfaceOf(choosing.list) ?? choosing.list)));
  for (const found of byText(wanted, WHOLE_PAGE)) {
    const fresh = found.filter((each) => !choosing.before.has(each) && !isOwnText(each) && !backdropOver(each));
    // Words that a filter has highlighted inside a longer name are not that name.
    const whole = fresh.filter((each) => !closestOf(each, isOption) || readText(closestOf(each, isOption)).split("\n").some((line) => sameWords(line, wanted)));
    const inOptions = whole.filter((each) => options.some((option) => holds(option, each)));
    const usable = options.length ? inOptions : whole.filter((each) => styleOf(each).display !== "inline" || sameWords(textOf(parentOf(each)), wanted));
    if (usable.length) return usable;
  }
  return [];
}

// With `peek`, answers at once whether the option shows and whether there is a field to type it into.
questions.option = async ({ wanted, peek }, look) => {
  if (!choosing) throw new Miss("gone");
  const found = drawnOption(wanted);
  if (found.length === 1) return optionFacts(found[0]);
  // The browser draws a datalist's suggestions where nothing can click them.
  if (!peek && [...(choosing.list.list?.options ?? [])].some((option) => option.value === wanted)) return { isSuggestion: true };
  const focused = focusedElement();
  const canType = focused && isTypedInto(focused) && !focused.readOnly;
  if (peek && canType && !found.length) return { canType, hasText: Boolean(focused.value) };
  // A long list draws only the part that is scrolled to.
  const scroller = !found.length && scrollerOfOptions();
  for (const start = now(); scroller && !look.pace.explain && now() - start < 200; ) {
    const before = scroller.scrollTop;
    scroller.scrollTo({ top: choosing.scrolled ? before + scroller.clientHeight * 0.9 : 0, behavior: "instant" });
    const isAtEnd = choosing.scrolled && scroller.scrollTop === before;
    choosing.scrolled = true;
    if (isAtEnd) break;
    await frame();
    await frame();
    forget();
    if (drawnOption(wanted).length === 1) return optionFacts(drawnOption(wanted)[0]);
  }
  throw noSuchOption(wanted, offeredOptions().map((option) => namesOf(option)[0] ?? ""), found.length);
};

function isInMultiple(element) {
  return Boolean(element && closestOf(element, (each) => each.ariaMultiSelectable === "true"));
}

// Where several can be chosen, a click on one that is chosen would take it away.
function optionFacts(element) {
  return { ...facts(element), isChosen: isInMultiple(element) && checkedState(closestOf(element, isOption) ?? element) === true };
}

// A list may draw its options again at any moment, so the option is found anew for the press.
questions.reachOption = async ({ wanted }, look) => {
  const option = await questions.option({ wanted }, look);
  return questions.reach({ target: option, purpose: "option", grip: "press" }, look);
};

// What was typed to narrow the list is not yet a choice.
commands.typedToChoose = () => {
  if (choosing) Object.assign(choosing, { shown: shownChoice(choosing.list) + (choosing.list.value ?? ""), scrolled: false });
};

// The list shows the choice, or at least something other than it did, or marks the option as chosen.
questions.chosen = ({ wanted, option, verify }) => {
  const list = choosing?.list;
  if (!list?.isConnected) return { staysOpen: false };
  const element = heldElement(option);
  const shown = shownChoice(list) + (list.value ?? "");
  const isMarked = element && checkedState(closestOf(element, isOption) ?? element) === true && isVisible(element);
  const isMultiple = isInMultiple(element);
  const shows = roleOf(list) !== "listbox" && (containsText(`${shownChoice(list)} ${list.value ?? ""}`, wanted) || (shown !== choosing.shown && shown.trim()));
  if (verify && !shows && !(isMarked && (isMultiple || roleOf(list) === "listbox"))) throw new Miss("unmet");
  return { staysOpen: isMultiple && roleOf(list) !== "listbox" && isVisible(element) && list.ariaExpanded !== "false" };
};
