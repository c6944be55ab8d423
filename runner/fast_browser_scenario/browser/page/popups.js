// The page's half of choosing from a list that a script draws: its popup, its options, and the choice that it shows.

// The part of the page that shows a drawn list's choice: as far out as no other field begins.
const frameOf = remembered((list) => {
  let area = surfaceOf(list) ?? list;
  const others = everything(CONTROLS).filter((each) => isField(each) && !holds(each, list) && !holds(area, each) && roleOf(each) !== "listbox");
  for (const outer of [...ancestorsOf(area)].slice(0, 4)) {
    if (outer === pageRoot() || boxOf(outer).height > boxOf(area).height + 40 || others.some((each) => holds(outer, each) && surfaceOf(each))) break;
    area = outer;
  }
  return area;
});

function shownChoice(list) {
  const isLabel = (each) => each.matches("label, legend") || (labellingElements(list).includes(each) && !holds(list, each));
  const skip = (each) => roleOf(each) === "listbox" || popupsOf(list).includes(each) || isIcon(each) || (isLabel(each) && !holds(each, list));
  return tidy(readText(frameOf(list), { skip }));
}

function typedIn(list) {
  return isTypedInto(list) ? (list.value ?? "") : "";
}

// The elements that may say which popup is the list's, and whether it is open.
function speakersFor(list) {
  const around = [...ancestorsOf(list)].slice(0, 3).filter((each) => roleOf(each) === "combobox");
  return [list, ...around, ...(standInFor(list) ?? list).querySelectorAll("[role=combobox], [aria-controls], [aria-owns]")];
}

function saysIsOpen(list) {
  const said = speakersFor(list).map((each) => each.ariaExpanded).find(Boolean);
  return said ? said === "true" : null;
}

const popupsOf = remembered((list) => {
  const named = speakersFor(list).flatMap((each) => [...referencedBy(each, "aria-controls"), ...referencedBy(each, "aria-owns")]);
  // Some name a list that only screen readers get, and draw the real one beside it.
  const drawn = named.filter(isRendered).map((popup) => (hasArea(boxOf(popup)) || !popup.childElementCount ? popup : parentOf(popup)));
  return [...(isAlwaysOpen(list) ? [list] : []), ...new Set(drawn.filter((popup) => !holds(popup, list)))].filter(isVisible);
});

function isAlwaysOpen(list) {
  return roleOf(list) === "listbox" && list.localName !== "select";
}

function isInPopupOf(list, element) {
  return popupsOf(list).some((popup) => holds(popup, element));
}

let choosing = null;

// Notes what shows before the list opens, so that the same words elsewhere are not taken for its option.
function startChoosing(list, wanted) {
  const isOpen = isAlwaysOpen(list) || (saysIsOpen(list) ?? popupsOf(list).some((popup) => partsOf(popup, "option").length));
  const floats = (element) => closestOf(element, (each) => /absolute|fixed/.test(styleOf(each).position) && !holds(each, list));
  const showing = [...[...byText(wanted, WHOLE_PAGE)].flat(), ...everything(CONTROLS).filter((each) => isOption(each) && isVisible(each))];
  const before = showing.filter((each) => !isInPopupOf(list, each) && !(isOpen && (floats(each) || holds(parentOf(list), each))));
  choosing = { list, before: new Set(before), shownBefore: [shownChoice(list) + typedIn(list)], wasShown: containsText(shownChoice(list), wanted) };
  choosing.focusedBefore = isOpen && isInPopupOf(list, focusedElement()) ? null : focusedElement();
  return { isOpen };
}

commands.startChoosing = ({ handle, wanted }) => startChoosing(elementOf({ handle }), wanted);

// What was typed to narrow the list is not yet a choice.
commands.typedToChoose = () => {
  choosing?.shownBefore.push(shownChoice(choosing.list) + typedIn(choosing.list));
  if (choosing) Object.assign(choosing, { typed: true, scrolled: false });
};

function offeredOptions() {
  const all = everything(CONTROLS).filter((each) => isOption(each) && !choosing.before.has(each) && !each.closest("select") && isVisible(each));
  const own = all.filter((option) => isInPopupOf(choosing.list, option));
  return own.length ? own : all.filter((option) => !backdropOver(option));
}

function offeredNames() {
  const names = offeredOptions().map((option) => namesOf(option)[0] ?? "");
  return names.length ? names : popupsOf(choosing.list).flatMap((popup) => quotableText(popup).split("\n"));
}

function scrollerOfOptions() {
  const { list } = choosing;
  const inner = offeredOptions()[0] ?? popupsOf(list).flatMap(firstWordsIn)[0];
  const scrolls = (each) => each.scrollHeight > each.clientHeight + 10 && styleOf(each).overflowY !== "visible";
  return inner && closestOf(parentOf(inner), (each) => scrolls(each) && (each === list || !holds(each, list)));
}

function drawnOption(wanted) {
  const { list, before } = choosing;
  const options = offeredOptions();
  const named = innermost(firstNamed(options, wanted, looseNamesOf));
  if (named.length) return named;
  // An option may have no role, or a second line under its name.
  const area = options.length ? options : popupsOf(list).length ? popupsOf(list) : WHOLE_PAGE;
  const isOwnText = (each) => area === WHOLE_PAGE && holds(frameOf(list), each) && hasArea(overlapOf(boxOf(each), boxOf(surfaceOf(list) ?? list)));
  // Words that a filter has highlighted inside a longer name are not that name.
  const isWhole = (each) => textOf(closestOf(each, (outer) => isOption(outer) || styleOf(outer).display !== "inline")).split("\n").some((line) => sameWords(line, wanted));
  for (const found of byText(wanted, area)) {
    const usable = found.filter((each) => !before.has(each) && !isOwnText(each) && !backdropOver(each) && isWhole(each));
    if (usable.length) return usable;
  }
  return [];
}

// A long list draws only the part that is scrolled to. Each call goes on from where the last one stopped.
async function scrollToOption(wanted) {
  const scroller = scrollerOfOptions();
  for (const start = now(); scroller && now() - start < 200; ) {
    const before = scroller.scrollTop;
    scroller.scrollTo({ top: choosing.scrolled ? before + scroller.clientHeight * 0.9 : 0, behavior: "instant" });
    const isAtEnd = choosing.scrolled && scroller.scrollTop === before;
    // At the end it starts again, since a slow page may have skipped some.
    Object.assign(choosing, { scrolled: !isAtEnd, hasMore: !isAtEnd && choosing.hasMore !== false });
    if (isAtEnd) break;
    await frame();
    await frame();
    forget();
    if (drawnOption(wanted).length) return drawnOption(wanted);
  }
  return [];
}

// With `peek`, answers at once whether the option shows and whether there is a field to type it into.
questions.option = async ({ wanted, peek }, look) => {
  if (!choosing) throw new Miss("gone");
  let found = drawnOption(wanted);
  // The browser draws a datalist's suggestions where nothing can click them.
  if (!peek && [...(choosing.list.list?.options ?? [])].some((option) => option.value === wanted)) return { isSuggestion: true };
  if (peek && !found.length && isFilterOf(choosing.list, focusedElement())) return { canType: true, hasText: Boolean(focusedElement().value) };
  if (!found.length && !look.pace.explain) found = await scrollToOption(wanted);
  if (found.length) choosing.hasMore = false;
  if (found.length === 1) return optionFacts(found[0]);
  throw noSuchOption(wanted, offeredNames(), found.length);
};

// A list that does not take the focus leaves it in the field that was filled before.
function isFilterOf(list, field) {
  return Boolean(field) && controlKindOf(field) === "text" && !field.readOnly && (holds(frameOf(list), field) || field !== choosing.focusedBefore);
}

function isInMultiple(element) {
  return Boolean(element && closestOf(element, (each) => each.ariaMultiSelectable === "true"));
}

function isMarked(option) {
  return checkedState(closestOf(option, isOption) ?? option) === true;
}

// Where several can be chosen, a click on one that is chosen would take it away.
function optionFacts(element) {
  choosing.others = offeredNames().filter((name) => name && !containsText(textOf(closestOf(element, isOption) ?? element), name));
  const isChosen = isInMultiple(element) && isMarked(element) && (choosing.wasShown || isAlwaysOpen(choosing.list) || !isTypedInto(focusedElement()));
  return { ...facts(element), isChosen };
}

// A list may draw its options again at any moment, so the option is found anew for the press.
questions.reachOption = async ({ wanted }, look) => {
  const option = await questions.option({ wanted }, look);
  return questions.reach({ target: option, purpose: "option", grip: "press" }, look);
};

// The list shows the choice, or marks the option as chosen, or shows something new, such as "2 selected".
function showsChoice(wanted, option) {
  const { list, shownBefore, wasShown, typed, others } = choosing;
  const isOffered = Boolean(option) && isVisible(option);
  if (isOffered && isMarked(option) && (isInMultiple(option) || isAlwaysOpen(list))) return true;
  if (isAlwaysOpen(list)) return false;
  const isAnother = (shown) => !sameWords(shown, wanted) && others.some((name) => sameWords(shown, name));
  if (isAnother(shownChoice(list)) || isAnother(typedIn(list))) return false;
  if (containsText(shownChoice(list), wanted)) return true;
  // Our own typing proves nothing while the option, perhaps drawn anew, is still on offer.
  if (containsText(typedIn(list), wanted)) return !typed || !drawnOption(wanted).length;
  const shown = shownChoice(list) + typedIn(list);
  return Boolean(shown) && !wasShown && !shownBefore.includes(shown) && !isAnother(shown);
}

questions.chosen = ({ wanted, option, verify }) => {
  const list = choosing?.list;
  if (!list?.isConnected) return { staysOpen: false };
  const element = heldElement(option);
  if (verify && !showsChoice(wanted, element)) throw new Miss("unmet");
  choosing.isMultiple = isInMultiple(element);
  choosing.option = element;
  return { staysOpen: staysOpen() };
};

function staysOpen() {
  const { list, option, isMultiple } = choosing ?? {};
  return Boolean(list?.isConnected && !isAlwaysOpen(list) && (saysIsOpen(list) ?? (isMultiple && option.isConnected && isVisible(option))));
}

commands.hasMoreOptions = () => Boolean(choosing?.hasMore);
commands.staysOpen = staysOpen;

// Whether a list that was typed into offers just that text, while the next action goes to something else.
commands.isPassedOver = ({ handle, wanted, next }) => {
  const [list, element] = [heldElement(handle), heldElement(next)];
  if (!list || typedIn(list) !== wanted || focusedElement() !== list) return false;
  if (element && (element === list || closestOf(element, isOption) || isInPopupOf(list, element))) return false;
  startChoosing(list, wanted);
  return (offeredOptions().length > 0 || popupsOf(list).length > 0) && drawnOption(wanted).length === 1;
};

commands.blur = ({ handle }) => heldElement(handle)?.blur();
