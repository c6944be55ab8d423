// Captions: plain words that stand for the control after them, or for the area around them.

function headingLevel(element) {
  return roleOf(element) === "heading" ? Number(element.ariaLevel ?? /\d/.exec(element.localName)?.[0] ?? 2) : null;
}

function looksAlike(a, b) {
  return a.localName === b.localName && (a.classList[0] ?? "") === (b.classList[0] ?? "");
}

// One of several like things, such as a card in a list: a sibling has words of its own in the caption's place.
function isRepeated(area, caption) {
  const path = [caption, ...ancestorsOf(caption)];
  const inner = path.slice(0, path.indexOf(area)).reverse();
  const echoes = (element, [step, ...rest]) =>
    step ? [...childrenOf(element)].some((child) => isElement(child) && looksAlike(child, step) && echoes(child, rest)) : Boolean(textOf(element).trim());
  const siblings = [area.previousElementSibling, area.nextElementSibling];
  return siblings.some((sibling) => sibling && looksAlike(sibling, area) && echoes(sibling, inner));
}

function holdsMoreThan(area, caption) {
  return fold(textOf(area)) !== fold(textOf(caption)) || everything(CONTROLS).some((each) => holds(area, each) && !holds(caption, each) && !holds(each, caption) && isInteractive(each));
}

const AREA_ROLES = /^(row|listitem|dialog|alertdialog|form|region|article|group|radiogroup|navigation|complementary|tabpanel|table|figure|main)$/;

// Ever larger areas around a caption, each a list of elements. They end where another caption's area would begin,
// so that a control missing here is never taken from the row or section next door.
function* areasAround(caption) {
  const heading = closestOf(caption, headingLevel);
  const peers = heading ? everything("h1, h2, h3, h4, h5, h6, [role=heading]").filter((each) => each !== heading && headingLevel(each) <= headingLevel(heading) && isVisible(each)) : [];
  let inner = caption;
  yield [caption];
  for (const area of ancestorsOf(caption)) {
    const hasPeer = (element) => peers.some((peer) => holds(element, peer));
    if (hasPeer(area)) {
      const siblings = [...childrenOf(area)].filter(isElement);
      const following = siblings.slice(siblings.indexOf(inner));
      const end = following.findIndex(hasPeer);
      yield end < 0 ? following : following.slice(0, end);
      return;
    }
    yield [area];
    const isCell = /cell|header/.test(roleOf(area) ?? "") || area.localName === "thead";
    if (area === pageRoot() || AREA_ROLES.test(roleOf(area) ?? "")) return;
    if (!isCell && !heading && isRepeated(area, caption) && holdsMoreThan(area, caption)) return;
    inner = area;
  }
}

// The controls that a caption leads to: the nearest after it, unless that one has a caption of its own.
function controlsAfter(caption, suits, purpose) {
  const around = closestOf(caption, suits);
  if (around) return [around];
  const controls = everything(CONTROLS).filter((each) => suits(each) && isShown(each, purpose));
  for (const area of areasAround(caption)) {
    const inside = controls.filter((control) => area.some((root) => holds(root, control)));
    if (!inside.length) continue;
    const ordered = inPageOrder([caption, ...inside]);
    const [before, after] = [ordered.slice(0, ordered.indexOf(caption)), ordered.slice(ordered.indexOf(caption) + 1)];
    // A tick box stands before its words, and so does a field whose label floats over it.
    const previous = before.at(-1);
    if (previous && isBeside(previous, caption) && !(after.length && startsWithCaption(area, ordered, caption))) return [previous];
    // A radio button's own label names an option, and leaves the group to the caption.
    const standsForGroup = after.length && (purpose === "fill" || purpose === "select") && radiosOf(after[0])[0] === after[0];
    if (after.length) return !standsForGroup && belongsToAnother(after[0], caption) ? [] : [after[0]];
  }
  return [];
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

// A visible label of its own means that the caption's control is missing, not that this is it.
function belongsToAnother(control, caption) {
  if (closestOf(caption, (each) => headingLevel(each) || each.localName === "legend") && labelsOf(control).length === 0) return false;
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
