// The page's half of filling a field: getting it ready, leaving it, and reading it back.

function keepsFocus(element) {
  const isSearch = element.type === "search" || /^(combobox|searchbox)$/.test(roleOf(element)) || element.ariaAutoComplete;
  return Boolean(isSearch || closestOf(element, (each) => roleOf(each) === "search" || roleOf(each) === "combobox"));
}

// The boxes of a code that is typed one character a box.
function boxesOfCode(element) {
  const isBox = (each) => each.localName === "input" && isTypedInto(each) && (each.maxLength === 1 || each.size === 1 || each.autocomplete === "one-time-code");
  if (!isBox(element)) return [];
  const groups = [...ancestorsOf(element)].slice(0, 3).map((area) => [...area.querySelectorAll("input")].filter(isBox));
  return groups.find((boxes) => boxes.length > 2 && boxes[0] === element) ?? [];
}

function startEditing(element, target) {
  const kind = controlKindOf(element);
  if (kind === "text" || kind === "picker") {
    if (element.readOnly || element.ariaReadOnly === "true") {
      element.focus();
      if (element.readOnly || element.ariaReadOnly === "true") throw new Miss("read_only", null, { element });
    }
    element.focus();
    if (!holds(element, focusedElement())) throw new Miss("unfocused", null, { element });
    if (kind === "text") element.select?.();
  }
  return {
    type: element.localName === "input" ? element.type : element.localName,
    // Not found through its group's caption, where "yes" would be the name of an option.
    isNamedRadio: roleOf(element) === "radio" && (target.kind !== "words" || radioNames(element).some((name) => sameWords(name, target.text))),
    rich: isRichText(element),
    secret: isPassword(element),
    isList: kind === "text" && roleOf(element) === "combobox",
    wantsKeys: element.type === "tel" || /numeric|decimal|tel/.test(element.inputMode) || boxesOfCode(element).length > 0 || /_.*_/.test(element.value ?? ""),
  };
}

function isPassword(element) {
  // Lists claim to be new passwords, to keep the browser's own suggestions away.
  return element.type === "password" || (/password/.test(element.autocomplete ?? "") && roleOf(element) !== "combobox") || /disc|circle|square/.test(styleOf(element).webkitTextSecurity);
}

// What a control holds, as a person would read it off.
function valueOf(element) {
  const kind = controlKindOf(element);
  if (element.localName === "label" && element.control) return valueOf(element.control);
  if (element.localName === "select") return [...element.selectedOptions].map((option) => option.label).join(", ");
  if (kind === "radios") return namesOf(radiosOf(element).findLast(checkedState) ?? document.createElement("i"))[0] ?? "";
  if (kind === "tick") return String(checkedState(element));
  if (kind === "file") return [...element.files].map((file) => file.name).join(", ");
  if (kind === "stepper") return element.ariaValueNow ?? textOf(element);
  if (kind === "segments" && element.localName === "input") return segmentsOf(element).map((part) => part.value).join(":");
  if (boxesOfCode(element).length) return boxesOfCode(element).map((box) => box.value).join("");
  if (typeof element.value === "string" && element.matches("input, textarea, output")) {
    return element.value || (roleOf(element) === "combobox" ? shownChoice(element) : "");
  }
  return element.matches("progress, meter") ? String(element.value) : tidy(textOf(element));
}

// Through the prototype's setter, so that a framework that watches the property sees a change.
function setAsBrowser(element, value) {
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(element, value);
  announceChange(element);
}

function announceChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

// A date or time as such a field shows it, in the page's locale, turned into what the field holds.
function asHeld(type, value) {
  const date = type === "date" && /^\d+([./-])\d+\1\d{4}$/.test(value) && value.match(/\d+/g);
  if (date) {
    const order = new Intl.DateTimeFormat().formatToParts(0).map((part) => part.type).filter((unit) => unit !== "literal");
    return ["year", "month", "day"].map((unit) => date[order.indexOf(unit)].padStart(2, "0")).join("-");
  }
  const [, hour, rest, half] = (type === "time" && /^(\d\d?)(:[\d:]+)\s*(?:([ap])m)?$/i.exec(value)) || [];
  if (!hour || (half && hour > 12)) return type === "datetime-local" ? value.replace(" ", "T") : value;
  return String(half ? (hour % 12) + (/p/i.test(half) ? 12 : 0) : hour).padStart(2, "0") + rest;
}

// The value as a date, time, colour or slider would spell it, or null if it would not take it. The real one is not touched.
commands.spelled = ({ handle, value }) => {
  const twin = elementOf({ handle }).cloneNode();
  twin.value = asHeld(twin.type, value.trim());
  const isTaken = { range: value.trim() !== "" && Number(twin.value) === Number(value), color: twin.value === value.trim().toLowerCase() };
  return (isTaken[twin.type] ?? (twin.value !== "" || value === "")) ? twin.value : null;
};

commands.setValue = ({ handle, value }) => setAsBrowser(elementOf({ handle }), value);

// Some sliders take a value only when a key or the pointer lets go. Stops a step short, and gives the key for the rest.
commands.setValueAlmost = ({ handle, value }) => {
  const element = elementOf({ handle });
  const twin = Object.assign(element.cloneNode(), { value });
  if (twin.step !== "any") twin.stepDown();
  if (twin.step !== "any" && twin.value === value) twin.stepUp();
  setAsBrowser(element, twin.value);
  return twin.value === value ? "Shift" : Number(twin.value) < Number(value) ? "ArrowUp" : "ArrowDown";
};

// Leaves the field and reads it. A field that goes away when it is left is read as it was.
commands.leave = async ({ handle }) => {
  const element = heldElement(handle);
  if (!element) return { value: null, isGone: true };
  const before = valueOf(element);
  const last = boxesOfCode(element).length || controlKindOf(element) === "segments" ? focusedElement() : element;
  if (!keepsFocus(element)) last.blur();
  await pause(0);
  forget();
  return { before, value: element.isConnected ? valueOf(element) : before, isGone: !element.isConnected };
};

commands.value = ({ handle }) => (heldElement(handle) ? valueOf(heldElement(handle)) : null);
// An app may tick a box at once and take that back when its server refuses, so a quick answer is waited for.
commands.checked = async ({ handle, waits }) => {
  const start = now();
  const isSaving = () => [...activity.requests].some((request) => request.at > start - 200);
  for (let rounds = waits && isSaving() ? 2 : 0; rounds > 0 && now() - start < 500; rounds -= !isSaving()) await pause(5);
  return heldElement(handle) ? checkedState(heldElement(handle)) : null;
};

// With no handle, only tells of the field that has the focus.
commands.focus = ({ handle }) => {
  const element = handle ? heldElement(handle) : null;
  const arrives = element && !holds(element, focusedElement());
  if (arrives) {
    const part = controlKindOf(element) === "segments" ? segmentsOf(element)[0] : element;
    part.focus();
    if (isRichText(part) && part === element) getSelection().collapse(part, part.childNodes.length);
    else if (part.selectionStart === 0) part.setSelectionRange(part.value.length, part.value.length);
  }
  const focused = focusedElement() ?? pageRoot();
  // A script cannot place the caret in a field for e-mail or numbers.
  return { secret: isPassword(focused), needsEndKey: Boolean(arrives && isTypedInto(focused) && focused.selectionStart === null && focused.value) };
};

// A slider may move only when the page is next drawn.
commands.position = async ({ handle, before }) => {
  const read = () => (heldElement(handle)?.ariaValueNow ? Number(heldElement(handle).ariaValueNow) : null);
  for (let frames = 0; frames < 3 && read() === before; frames++) await frame();
  return read();
};

// The parts of a date or time. With no group around them, the first stands for the unlabelled ones after it.
function segmentsOf(element) {
  if (element.localName !== "input") return inPageOrder(partsOf(element, "spinbutton"));
  const parts = [...element.parentNode.children].filter((each) => each.matches("input[role=spinbutton]"));
  return parts[0] === element && parts.slice(1).every((part) => !labelsOf(part).length) ? parts : [];
}

// What to type into each part. An ISO date is put in the order that the parts stand in.
commands.segments = ({ handle, value }) => {
  const parts = segmentsOf(elementOf({ handle }));
  const typed = value.match(/\d+|[ap](?=\.?m)/gi) ?? [];
  if (typed.length > parts.length) return [];
  const unitOf = (part) => ["year", "month", "day"].findIndex((unit) => `${part.dataset.type ?? ""} ${part.ariaLabel}`.toLowerCase().match(/year|month|day\b/)?.[0] === unit);
  const isIso = /^\d{4}-\d\d-\d\d/.test(value) && parts.slice(0, 3).every((part) => unitOf(part) >= 0);
  return typed.map((text, index) => (isIso && index < 3 ? typed[unitOf(parts[index])] : text));
};

commands.focusSegment = async ({ handle, index }) => {
  segmentsOf(elementOf({ handle }))[index].focus();
  await frame();
};

questions.tickState = ({ target }, look) => {
  waitForTurn(look);
  const element = elementOf(target, "tick", look);
  if (checkedState(element) === null) throw new Miss("not_tickable", null, { element });
  return { ...facts(element), state: checkedState(element), isRadio: roleOf(element) === "radio" };
};

// A box that the app drew again is found anew. One that is gone, as a finished task may be, has done its job.
questions.ticked = ({ target, clicked, wanted }, look) => {
  const held = heldElement(clicked);
  // A list may use a finished task's box for the next task. It is then in plain view, and no longer what was asked for.
  const mayBeReused = held && !target.nth && !target.handle && surfaceOf(held) && !backdropOver(held);
  const element = held && !mayBeReused ? held : findAgain(target, look);
  if (element && checkedState(element) !== wanted) throw new Miss("unmet", null, { element });
};

function findAgain(target, look) {
  try {
    return target.nth || target.handle ? null : resolve(target, "tick", look);
  } catch (miss) {
    if (miss.reason === "missing") return null;
    throw miss;
  }
}
