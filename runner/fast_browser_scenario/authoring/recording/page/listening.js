// Hears what the person does, and tells Python. An element is named before the page can react and change.

const send = (message) => window.fastBrowserRecorded(message);
const LARGEST_UPLOAD = 10_000_000;

const marks = new WeakMap();
const everSecret = new WeakSet();
let press = null;
let typing = null;
let dragged = null;
let chooser = null;

function markOf(element) {
  if (!marks.has(element)) marks.set(element, Math.random().toString(36).slice(2));
  return marks.get(element);
}

// A "show password" button makes it a plain field, and it is still a password.
function isSecret(element) {
  if (element.localName === "input" && isPassword(element)) everSecret.add(element);
  return everSecret.has(element);
}

function tell(message) {
  flushTyping();
  send(message);
}

function about(element, purpose) {
  return { element: markOf(element), ...spotFor(element, purpose) };
}

function tellOf(kind, element, purpose, details = {}) {
  tell({ kind, ...about(element, purpose), ...details });
}

// The value is read after the page's own handlers, which may reformat it.
function flushTyping() {
  if (!typing?.changed) return;
  typing.changed = false;
  const { field, spot } = typing;
  const value = isRichText(field) ? field.innerText.trim() : field.value;
  send({ kind: "fill", ...spot, value, secret: isSecret(field) });
}

function hear(type, listener) {
  const guarded = (event) => {
    forget();
    try {
      if (event.isTrusted && isElement(event.composedPath()[0])) listener(event.composedPath()[0], event);
    } catch (error) {
      send({ kind: "lost" });
      throw error;
    }
  };
  window.addEventListener(type, guarded, true);
}

const isNativeTick = (element) => element.matches("input[type=checkbox], input[type=radio]");
const reportsItself = (element) => isNativeTick(element) || isKind("select", "picker", "file")(element);
const hasPointer = (element) => styleOf(element).cursor === "pointer";

function pressedBy(hit) {
  const control = closestOf(hit, (each) => isInteractive(each) || each.matches("label, select, input"));
  if (control) return control.control ?? control;
  const outermost = closestOf(hit, (each) => hasPointer(each) && !(parentOf(each) && hasPointer(parentOf(each))));
  return (tidy(textOf(hit)) ? hit : outermost) ?? hit;
}

// A click on bare background matters only when it closes something.
function isIdle(element) {
  if (isInteractive(element) || hasPointer(element) || element.matches("img, canvas, video, svg *, svg")) return false;
  if (firstWordsIn(element)[0] === element) return false;
  return !everything("[role=menu], [role=listbox], [role=dialog]").some((each) => isVisible(each) && !holds(each, element));
}

function messagesForPress(element) {
  if (isDisabled(element) || reportsItself(element) || element.closest("select") || isIdle(element)) return [];
  const hover = hoverBefore(element);
  if (controlKindOf(element) === "tick" && !/^menuitem/.test(roleOf(element))) {
    return [...hover, { kind: "tick", ...about(element, "tick"), on: roleOf(element) === "radio" || checkedState(element) !== true }];
  }
  const combobox = roleOf(element) === "combobox" ? about(element, "select") : null;
  const isSingleChoice = roleOf(element) === "option" && !closestOf(element, (each) => each.ariaMultiSelectable === "true");
  return [...hover, { kind: "click", ...about(element, "press"), combobox, option: isSingleChoice ? wordsFor(element)[0] : null }];
}

function hoverBefore(element) {
  const revealer = revealerOf(element);
  return revealer ? [{ kind: "hover", ...about(revealer, "press") }] : [];
}

// Menus open, and rows vanish, on the way down. So the press is named then, and told once it proves to be a click.
hear("pointerdown", (hit, event) => {
  flushTyping();
  typing = null;
  const element = pressedBy(hit);
  const isOnScrollbar = hit.clientWidth > 0 && event.offsetX > hit.clientWidth + hit.clientLeft * 2;
  const messages = event.button === 0 && !isOnScrollbar ? messagesForPress(element) : [];
  press = { element, messages, earlier: press?.element === element ? press.messages : [], x: event.clientX, y: event.clientY };
});

hear("pointerup", (hit, event) => {
  if (!press || event.button !== 0) return;
  const isStill = Math.hypot(event.clientX - press.x, event.clientY - press.y) < 8;
  if (isStill || (isInteractive(press.element) && holds(press.element, hit))) press.messages.forEach(tell);
});

hear("dblclick", () => {
  const first = press?.earlier.at(-1);
  if (first?.kind === "click" && !isTypedInto(press.element)) tell({ ...first, kind: "double_click" });
});

// A label, the space bar and the arrow keys all end in a click on the box itself.
hear("click", (element) => {
  if (isNativeTick(element)) tellOf("tick", element, "tick", { on: element.checked });
});

// Only a menu of the page's own is worth replaying.
hear("contextmenu", (hit, event) => {
  const message = { kind: "right_click", ...about(pressedBy(hit), "press") };
  setTimeout(() => event.defaultPrevented && tell(message));
});

hear("focusin", isSecret);

hear("input", (element) => {
  if (element.localName === "select") {
    const labels = [...element.selectedOptions].map((option) => tidy(option.label));
    tellOf("select", element, "select", { options: labels });
  } else if (isKind("text", "picker")(element)) {
    if (typing?.field !== element) {
      flushTyping();
      typing = { field: element, spot: about(element, "fill") };
    }
    typing.changed = true;
    setTimeout(flushTyping);
  }
});

hear("keydown", (element, event) => {
  const { key } = event;
  if (bar.pointing && key === "Escape") {
    event.preventDefault();
    event.stopImmediatePropagation();
    return tell({ kind: "pointing", on: false });
  }
  if (event.isComposing || /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Tab|Dead|Unidentified|Process|F5|F11|F12)$/.test(key)) return;
  const held = event.getModifierState("AltGraph") ? [] : [event.ctrlKey && "Ctrl", event.altKey && "Alt", event.metaKey && "Meta"].filter(Boolean);
  const name = [...held, ...(event.shiftKey && (held.length || key.length > 1) ? ["Shift"] : []), key === " " ? "Space" : key].join("+");
  const activates = name === "Enter" ? isPressed(element) : name === "Space" && /^(button|checkbox|switch)$/.test(roleOf(element) ?? "");
  if (activates) return messagesForPress(element).forEach(tell);
  if (BROWSER_SHORTCUT.test(name)) return;
  if (!isField(element) || controlKindOf(element) === "list") {
    if (!(element === pageRoot() && SCROLLING_KEY.test(name))) tell({ kind: "press", key: name });
  } else if (meansMoreThanEditing(element, name)) {
    tellOf("press", element, "key", { key: name });
  }
});

const BROWSER_SHORTCUT = /^((Ctrl|Meta)\+(Shift\+)?[lnqrtwLNQRTW]|Alt\+Arrow(Left|Right))$/;
const SCROLLING_KEY = /^(Space|Home|End|Page(Up|Down)|Arrow(Up|Down))$/;

function meansMoreThanEditing(field, name) {
  if (controlKindOf(field) === "stepper") return true;
  if (name === "Enter") return field.localName === "input" || roleOf(field) === "combobox";
  if (/^Arrow(Up|Down)$/.test(name)) return field.localName !== "select" && (roleOf(field) === "combobox" || Boolean(field.ariaAutoComplete));
  return /^(Escape|(Ctrl|Meta)\+(Enter|[ks]))$/.test(name);
}

hear("dragstart", (hit) => (dragged = about(hit, "press")));
hear("drop", (hit, event) => {
  if (!dragged && event.dataTransfer.files.length && hit.type !== "file") tell({ kind: "lost" });
  if (dragged) tell({ kind: "drag", ...dragged, to: about(hit, "look") });
  dragged = null;
});

// A page often hides its file input, or never adds it to the page at all, and clicks it from a button.
HTMLInputElement.prototype.click = new Proxy(HTMLElement.prototype.click, {
  apply(native, input) {
    if (input.type === "file" && press?.messages.length) {
      chooser = { input, spot: press.messages.at(-1) };
      if (!input.isConnected) input.addEventListener("change", () => tellOfUpload(input), { once: true });
    }
    return native.call(input);
  },
});

hear("change", (element) => element.type === "file" && tellOfUpload(element));

// A page is never told where a file came from, so the scenario gets a copy.
function tellOfUpload(input) {
  const spot = chooser?.input === input ? chooser.spot : about(input, "upload");
  const files = [...input.files];
  if (!files.length) return;
  const upload = Math.random().toString(36).slice(2);
  tell({ ...spot, kind: "upload", upload, names: files.map((file) => file.name) });
  files.forEach(async (file, index) => {
    if (file.size <= LARGEST_UPLOAD) send({ kind: "file", upload, index, content: new Uint8Array(await file.arrayBuffer()).toBase64() });
  });
}

window.navigation?.addEventListener("navigate", ({ navigationType, userInitiated, destination }) => {
  if (window !== top || navigationType !== "traverse" || !userInitiated) return;
  const distance = destination.index - navigation.currentEntry.index;
  for (let step = 0; step < Math.abs(distance); step++) tell({ kind: distance < 0 ? "back" : "forward" });
});

// A window that a script closes needs no step.
window.close = new Proxy(window.close, {
  apply(native) {
    tell({ kind: "closing" });
    return native.call(window);
  },
});

window.fastBrowserRecorder = { showState, frameTarget };
