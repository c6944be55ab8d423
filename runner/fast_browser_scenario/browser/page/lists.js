// The page's half of choosing from a list: the browser's own kind, and radio groups.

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
  // Stars have no names that tell them apart, so they are counted.
  const areAlike = radios.length > 1 && new Set(radios.map((radio) => radioNames(radio)[0])).size === 1;
  const found = areAlike ? radios.filter((radio, index) => String(index + 1) === wanted) : firstNamed(radios, wanted, radioNames);
  if (found.length !== 1) throw noSuchOption(wanted, radios.map((radio) => radioNames(radio)[0] ?? ""), found.length);
  // Every star up to the chosen one may call itself checked.
  return { ...facts(found[0]), isPassed: checkedState(found[0]) === true && radios.findLast(checkedState) !== found[0] };
};

function radioNames(radio) {
  const next = radio.nextSibling?.data?.trim() || radio.nextElementSibling?.textContent;
  return namesOf(radio).length ? looseNamesOf(radio) : [tidy(next ?? "")];
}
