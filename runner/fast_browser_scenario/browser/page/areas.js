// Captions: plain words that stand for the control after them, or for the area around them.

function headingLevel(element) {
  return roleOf(element) === "heading" ? Number(element.ariaLevel ?? /\d/.exec(element.localName)?.[0] ?? 2) : null;
}

function looksAlike(a, b) {
  return a.localName === b.localName && (a.classList[0] ?? "") === (b.classList[0] ?? "");
}

function readsAlike(a, b) {
  return looksAlike(a, b) && ["fontSize", "fontWeight", "color"].every((property) => styleOf(a)[property] === styleOf(b)[property]) && /\p{L}/u.test(textOf(b));
}

function standsOut(caption) {
  return styleOf(caption).fontWeight >= 600 || parseFloat(styleOf(caption).fontSize) > parseFloat(styleOf(pageRoot()).fontSize);
}

function onOneLine(a, b) {
  return Math.min(boxOf(a).bottom, boxOf(b).bottom) - Math.max(boxOf(a).top, boxOf(b).top) > 1;
}

// The words that stand in another element where the caption stands in its area.
function echoIn(element, [step, ...rest]) {
  if (!step) return textOf(element).trim() ? element : null;
  return [...childrenOf(element)].filter((child) => isElement(child) && looksAlike(child, step)).map((child) => echoIn(child, rest)).find(Boolean);
}

// One of several like things, such as a card in a list: a neighbour has words of its own in the caption's place.
function isRepeated(area, caption) {
  const chain = [caption, ...ancestorsOf(caption)];
  const path = chain.slice(0, chain.indexOf(area)).reverse();
  const [before, after] = [area.previousElementSibling, area.nextElementSibling];
  return [before, after, before?.previousElementSibling, after?.nextElementSibling].some((other) => {
    const echo = other?.localName === area.localName && echoIn(other, path);
    if (!echo || (!path.length && firstWordsIn(other)[0] !== other)) return false;
    const [isAlike, isFull] = [looksAlike(other, area), holdsMoreThan(area, caption)];
    if (isAlike && isFull) return true;
    // An area that has lost all but its caption, or is of another make, is told from a mere part of one by its words.
    if (!readsAlike(caption, echo) || !holdsMoreThan(other, echo)) return false;
    const isTitled = standsOut(caption) && holds(echo, firstWordsIn(other)[0]);
    return isFull ? isTitled : isAlike && area.classList.length > 0 && (isTitled || !onOneLine(area, other));
  });
}

function holdsMoreThan(area, caption) {
  return fold(textOf(area)) !== fold(textOf(caption)) || everything(CONTROLS).some((each) => holds(area, each) && !holds(each, caption) && isInteractive(each));
}

// The headings at which this one's section ends.
function peersOf(heading) {
  return everything("h1, h2, h3, h4, h5, h6, [role=heading]").filter((each) => each !== heading && headingLevel(each) <= headingLevel(heading) && isVisible(each));
}

const AREA_ROLES = /^(row|listitem|dialog|alertdialog|form|region|article|group|radiogroup|navigation|complementary|tabpanel|table|figure|main)$/;

// Ever larger areas around a caption, each a list of elements. They end where another caption's area would begin,
// so that a control missing here is never taken from the row or section next door.
function* areasAround(caption) {
  const tab = closestOf(caption, (each) => roleOf(each) === "tab" && each.hasAttribute("aria-controls"));
  if (tab) return yield* [[caption], [tab, ...(tab.ariaSelected === "false" ? [] : referencedBy(tab, "aria-controls"))]];
  const heading = closestOf(caption, headingLevel);
  const peers = heading ? peersOf(heading) : [];
  const hasPeer = (element) => peers.some((peer) => holds(element, peer));
  let inner = null;
  for (const area of [caption, ...ancestorsOf(caption)]) {
    if (inner && hasPeer(area)) {
      // In one of a set of cards, a heading in the body does not end what the card's header names.
      const isCardHeader = inner !== heading && fold(textOf(inner)) === fold(textOf(heading)) && !isRepeated(inner, caption) && isRepeated(area, caption);
      if (isCardHeader && peers.every((peer) => !holds(area, peer) || !looksAlike(parentOf(peer), parentOf(heading)))) return yield [area];
      const siblings = [...childrenOf(area)].filter(isElement);
      const following = siblings.slice(siblings.indexOf(inner));
      const end = following.findIndex(hasPeer);
      return yield end < 0 ? following : following.slice(0, end);
    }
    yield [area];
    if (area === pageRoot() || AREA_ROLES.test(roleOf(area) ?? "")) return;
    const isCell = /cell|header/.test(roleOf(area) ?? "") || area.localName === "thead";
    if (!isCell && !heading && isRepeated(area, caption)) return;
    inner = area;
  }
}

// To a person, a line in a list or one of a set of cards is a row too.
function linesAround(captions) {
  const lines = captions.map((caption) => closestOf(caption, (each) => roleOf(each) === "listitem" || isRepeated(each, caption)));
  return [...new Set(lines)].filter((line) => line && !closestOf(line, (each) => roleOf(each) === "navigation"));
}

// The controls that a caption leads to: the nearest after it, unless that one has a caption of its own.
function controlsAfter(caption, suits, purpose) {
  const around = closestOf(caption, suits);
  if (around) return [around];
  const controls = everything(CONTROLS).filter((each) => suits(each) && isShown(each, purpose));
  const under = controls.find((control) => isWrittenOn(control, caption));
  if (under) return [under];
  for (const area of areasAround(caption)) {
    const inside = controls.filter((control) => area.some((root) => holds(root, control)));
    if (!inside.length) continue;
    const ordered = inPageOrder([caption, ...inside]);
    const [before, after] = [ordered.slice(0, ordered.indexOf(caption)), ordered.slice(ordered.indexOf(caption) + 1)];
    // A tick box stands before its words, and so does a field whose label floats over it.
    const previous = before.at(-1);
    if (previous && isBeside(previous, caption) && !isAnothersTick(previous, caption) && !(after.length && startsWithCaption(area, ordered, caption))) return [previous];
    // A radio button's own label names an option, and leaves the group to the caption.
    const standsForGroup = after.length && (purpose === "fill" || purpose === "select") && radiosOf(after[0])[0] === after[0];
    if (after.length) return !standsForGroup && belongsToAnother(after[0], caption) ? [] : [after[0]];
  }
  return [];
}

// A drawn list shows its placeholder or its choice as plain text, over or under its input.
function isWrittenOn(control, words) {
  const surface = roleOf(control) === "combobox" && surfaceOf(control);
  if (!surface || !(holds(surface, words) || (hasArea(overlapOf(boxOf(surface), boxOf(words))) && holds(frameOf(control), words)))) return false;
  // A box that holds other fields holds their captions too.
  return !everything(FIELDS).some((each) => each !== control && holds(surface, each) && isVisible(each));
}

// Bare words with no element of their own: after a tick box, and before any other field.
function looseWordsBeside(control) {
  const side = controlKindOf(control) === "tick" ? "nextSibling" : "previousSibling";
  let node = control[side];
  while (node && (isElement(node) ? node.localName === "br" : !node.data.trim())) node = node[side];
  return node && !isElement(node) && isTextVisible(node) ? node.data : "";
}

function startsWithCaption(area, ordered, caption) {
  return ordered[0] === caption || !isBeside(ordered[0], area.flatMap(firstWordsIn)[0] ?? caption) ||
    inPageOrder([ordered[0], area.flatMap(firstWordsIn)[0] ?? caption])[0] !== ordered[0];
}

function firstWordsIn(element) {
  for (const child of childrenOf(element)) {
    const found = isElement(child) ? firstWordsIn(child) : isTextVisible(child) ? [element] : [];
    if (found.length) return found;
  }
  return [];
}

function isBeside(control, caption) {
  const [a, b] = [boxOf(surfaceOf(control) ?? control), boxOf(caption)];
  const sameLine = Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  return sameLine && (controlKindOf(control) === "tick" || hasArea(overlapOf(a, b)));
}

function isAnothersTick(control, caption) {
  return controlKindOf(control) === "tick" && belongsToAnother(control, caption);
}

// Between a caption and a control, a few words like the caption's own, on another line, are the control's caption.
function hasNearerCaption(control, caption) {
  const isCaption = (each) => each !== caption && !holds(each, control) && !holds(control, each) && !holds(each, caption) && isVisible(each) && readsAlike(caption, each) &&
    !onOneLine(caption, each) && (/^(\S+ )?\S*[^\s.)]$|:$/.test(tidy(textOf(each))) || sameWords(accessibleName(control), textOf(each)));
  const ordered = inPageOrder([caption, control, ...everything(CSS.escape(caption.localName)).filter((each) => each !== caption && each !== control && looksAlike(caption, each))]);
  return ordered.slice(ordered.indexOf(caption), ordered.indexOf(control)).some(isCaption);
}

// A visible label of its own means that the caption's control is missing, not that this is it.
function belongsToAnother(control, caption) {
  if (closestOf(caption, (each) => headingLevel(each) || each.localName === "legend") && labelsOf(control).length === 0) return false;
  const hasOwnWords = /^(checkbox|radio)$/.test(roleOf(control)) && /\p{L}/u.test(labelText(control, isIcon));
  const hasBareCaption = !holds(caption, control) && looseWordsBeside(control).trim().endsWith(":") && /\p{L}/u.test(looseWordsBeside(control));
  if (hasOwnWords || hasBareCaption || hasNearerCaption(control, caption)) return true;
  return [...labelsOf(control), ...labellingElements(control)].some(
    (label) => label !== control && !holds(label, caption) && !holds(control, label) && isVisible(label) && /[\p{L}\p{N}]/u.test(labelText(label)) && controlKindOf(control) !== "file",
  );
}

// Radio buttons with no group around them: the first one stands for all that share its name.
function radiosOf(element) {
  if (controlKindOf(element) === "radios") return partsOf(element, "radio");
  if (roleOf(element) !== "radio") return [];
  const group = closestOf(element, (each) => roleOf(each) === "radiogroup") ??
    (element.localName !== "input" && [...ancestorsOf(element)].slice(0, 3).find((each) => partsOf(each, "radio").length > 1));
  if (group) return partsOf(group, "radio");
  return everything("input[type=radio]").filter((each) => each === element || (each.name && each.name === element.name && each.form === element.form));
}
