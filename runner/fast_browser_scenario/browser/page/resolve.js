// The one resolver. A target and a purpose give the elements that a person would mean.

const isPressed = (element) => PRESSED.test(roleOf(element) ?? "") && controlKindOf(element) !== "file";
const isKind = (...kinds) => (element) => kinds.includes(controlKindOf(element));
const isField = (element) => controlKindOf(element) !== null;
const isOption = (element) => /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/.test(roleOf(element) ?? "");
const isNamedArea = (element) => CONTAINERS.test(roleOf(element) ?? "") || element.localName === "iframe";

// For each purpose: the controls that suit it, best first, and whether plain text is a caption that leads to one.
const PURPOSES = {
  press: { tiers: [isPressed, isKind("text", "list", "select", "tick", "picker", "stepper", "file")] },
  look: { tiers: [isPressed, isField, isNamedArea, (element) => roleOf(element) === "img"], pool: `${CONTROLS}, ${NAMING_ATTRIBUTES}` },
  fill: { tiers: [isKind("segments"), isKind("text", "select", "picker", "tick", "stepper", "radios"), isKind("list")], captions: true },
  type: { tiers: [isKind("segments"), isKind("text", "picker"), isKind("list", "select", "stepper")], captions: true },
  key: { tiers: [isField, isPressed], captions: true },
  select: {
    tiers: [
      (element) => isKind("select", "radios")(element) || roleOf(element) === "combobox",
      (element) => isKind("list")(element) || element.hasAttribute("aria-haspopup"),
      isKind("text"),
      (element) => roleOf(element) === "radio" || (roleOf(element) === "button" && element.hasAttribute("aria-expanded")),
    ],
    captions: true,
  },
  tick: { tiers: [isKind("tick"), (element) => checkedState(element) !== null && element.localName !== "label"], captions: true },
  upload: { tiers: [isKind("file"), isPressed], captions: true },
  option: { tiers: [isOption] },
  area: { tiers: [isNamedArea], pool: `[role], ${NAMING_ATTRIBUTES}, fieldset, table, figure, details` },
};

class Miss {
  constructor(reason, target, details = {}) {
    Object.assign(this, { reason, target }, details);
  }
}

const WHOLE_PAGE = null;

function isIn(area, element) {
  return area === WHOLE_PAGE || area.some((root) => holds(root, element));
}

function rootsOf(area) {
  return area ?? [pageRoot()].filter(Boolean);
}

// Lists of candidates, one for each rule, in the order that they decide.
function* candidates(target, purpose, area, look) {
  const among = (selector, test) => everything(selector).filter((element) => test(element) && isIn(area, element));
  const byName = function* (pool, ...names) {
    for (const rule of nameRules(target.text, ...names)) yield pool.filter(rule);
  };
  switch (target.kind) {
    case "words":
      return yield* byWords(target, purpose, area, look);
    case "role":
      return yield* byRole(target, purpose, area, look);
    case "text":
      return yield* byText(target.text, area);
    case "label":
      return yield* byName(among(`${CONTROLS}, [aria-label], [aria-labelledby], output, meter, progress`, mayBeNamed(target.text)), labelNamesOf, labelNamesOf);
    case "placeholder":
      return yield* byName(among(CONTROLS, placeholderOf), (each) => [placeholderOf(each)], (each) => [placeholderOf(each)]);
    case "frame": {
      if (target.choices.length) return yield matchesOf(target.choices[0], "look", look, area).filter((each) => each.matches("iframe, frame"));
      const names = (frame) => [frame.title, frame.name, frame.id, frame.ariaLabel].filter(Boolean);
      return yield* byName(among("iframe, frame", Boolean), names, names);
    }
    case "test_id":
      return yield among("[data-testid], [data-test-id], [data-test], [data-cy]", (element) => {
        const id = element.dataset.testid ?? element.dataset.testId ?? element.dataset.test ?? element.dataset.cy;
        return typeof target.text === "string" ? id === target.text : fitsPattern(id, target.text);
      });
    default:
      return yield bySelector(target, area);
  }
}

function bySelector(target, area) {
  try {
    if (target.kind === "css") {
      const scoped = area && /:scope|^\s*>/.test(target.text);
      return scoped ? area.flatMap((root) => [...root.querySelectorAll(target.text.replace(/^\s*>/, ":scope >"))]) : everything(target.text).filter((each) => isIn(area, each));
    }
    const found = (area ?? [document]).flatMap((root) => {
      const result = document.evaluate(target.text, root, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      return Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index));
    });
    return [...new Set(found.map((node) => (isElement(node) ? node : node.parentElement)))].filter((each) => each && isIn(area, each));
  } catch {
    throw new Miss("bad_selector", target);
  }
}

function* byText(wanted, area) {
  yield elementsWithText(rootsOf(area), wanted, (text) => isWholeText(typeof wanted === "string" ? withoutLabelMarks(tidy(text)) : text, typeof wanted === "string" ? withoutLabelMarks(tidy(wanted)) : wanted));
  if (typeof wanted !== "string") return;
  yield elementsWithText(rootsOf(area), wanted, (text, element) => sameWords(text, wanted) || sameWords(labelText(element, (inner) => isIcon(inner) || isInteractive(inner)), wanted));
}

function* byRole(target, purpose, area, look) {
  const { role, text } = target;
  const quick = text === null ? () => true : mayBeNamed(text);
  const pool = (wanted) => everything(selectorFor(wanted)).filter((element) => quick(element) && hasRole(element, wanted) && isIn(area, element));
  if (text === null) return yield pool(role);
  for (const rule of nameRules(text)) yield pool(role).filter(rule);
  if (!CONTAINERS.test(role)) return;
  yield innermost(pool(role).filter((element) => showsText(element, text)));
  // Where there is a table, a row that it lacks is not sought elsewhere.
  if (role !== "row" || everything("tr, [role=row]").some((row) => isIn(area, row) && isVisible(row) && !backdropOver(row))) return;
  if (!look.isSettled()) throw new Miss("unsettled", target);
  if (purpose === "area") return yield linesAround(elementsWithText(rootsOf(area), text, (shown) => containsText(shown, text)));
  // A message that only mentions a row is not that row.
  for (const captions of byText(text, area)) yield linesAround(captions).filter((line) => captions.some((caption) => holds(caption, firstWordsIn(line)[0])));
}

// Words that run on into others on the same button or link, as in "<b>Delete</b> everything".
function isPartOfName(element) {
  if (styleOf(element).display !== "inline" || isInteractive(element) || !closestOf(element, isPressed)) return false;
  const pieces = [...childrenOf(parentOf(element))].filter((node) => isElement(node) || isTextVisible(node));
  const runsOn = (node) => (isElement(node) ? readsAlike(element, node) && onOneLine(element, node) : /\p{L}/u.test(node.data));
  return [-1, 1].map((side) => pieces[pieces.indexOf(element) + side]).some((node) => node && runsOn(node));
}

function* byWords(target, purpose, area, look) {
  const { tiers, captions, pool = CONTROLS } = PURPOSES[purpose];
  const named = everything(pool).filter(mayBeNamed(target.text));
  const suited = tiers.map((suits) => named.filter((element) => suits(element) && isIn(area, element)));
  for (const rule of nameRules(target.text)) for (const tier of suited) yield innermost(tier.filter(rule));
  if (!look.isSettled()) throw new Miss("unsettled", target);
  for (const found of byText(target.text, area)) {
    if (captions) {
      const suits = (element) => tiers.some((tier) => tier(element)) && isIn(area, element) && (purpose !== "upload" || tiers[0](element) || found.some((caption) => holds(element, caption)));
      const usable = found.filter((caption) => !backdropOver(caption));
      // A label or a cell is a likelier caption than a heading or a link with the same words.
      const plain = usable.filter((caption) => !closestOf(caption, (each) => headingLevel(each) || roleOf(each) === "link"));
      for (const group of [plain, usable, found]) yield [...new Set(group.flatMap((caption) => controlsAfter(caption, suits, purpose)))];
      if (purpose === "upload" || purpose === "key") yield found;
    } else if (purpose === "press") {
      // A form's title is not pressed in place of its button, which is hidden or still to be shown.
      const isOnlyTitle = (element) => closestOf(element, headingLevel) && !closestOf(element, isPressed) && suited[0].some((each) => roleOf(each) === "button" && nameRules(target.text)[0](each));
      const whole = found.filter((element) => !isPartOfName(element));
      yield whole.filter((element) => styleOf(element).cursor === "pointer");
      yield whole.filter((element) => !isOnlyTitle(element));
    } else yield found;
  }
  const cells = cellsUnder(target.text, area);
  if (captions) {
    const fields = everything(CONTROLS).filter((element) => isIn(area, element) && tiers.some((tier) => tier(element)));
    const bareWords = (field) => [looseWordsBeside(field)];
    yield fields.filter(nameRules(target.text, bareWords, bareWords).at(-1));
    yield fields.filter((field) => isIn(cells, field));
  } else yield cells;
  // A picture or an icon that says what it is, though it is no control.
  if (purpose === "press" || purpose === "look") {
    const labelled = everything("img, svg, [title], [aria-label]").filter((element) => isIn(area, element));
    for (const rule of nameRules(target.text)) yield innermost(labelled.filter(rule));
  }
}

function isShown(element, purpose) {
  return Boolean(surfaceOf(element)) || (purpose === "upload" && controlKindOf(element) === "file" && isRendered(parentOf(element)));
}

function matchesIn(area, target, purpose, look) {
  if (target.kind === "first_of") {
    const results = target.choices.map((choice) => {
      try {
        return narrowed(matchesOf(choice, purpose, look, area), purpose);
      } catch (miss) {
        if (miss instanceof Miss && !miss.reason.startsWith("bad_") && miss.reason !== "unsettled") return [];
        if (miss.reason === "unsettled") return null;
        throw miss;
      }
    });
    const index = results.findIndex((found) => found?.length === 1);
    // A later choice counts only once the first has had its time.
    if (index !== 0 && !look.isSettled()) throw new Miss("unsettled", target);
    if (index > 0) look.choice = index;
    return results[index] ?? results.find((found) => found?.length) ?? [];
  }
  for (const found of candidates(target, purpose, area, look)) {
    const shown = found.filter((element) => isShown(element, purpose));
    const free = shown.filter((element) => !backdropOver(element));
    if (free.length) return inPageOrder(free);
    if (shown.length) look.behind ??= { target, element: shown[0] };
    else if (found.length) look.hidden ??= { target, element: found[0] };
  }
  return [];
}

// Whether the element is only the words that head an area, and not the area itself.
function isCaptionFor(within, element) {
  if (within.kind === "first_of") return within.choices.some((choice) => isCaptionFor(choice, element) && sameWords(textOf(element), choice.text));
  if (typeof within.text !== "string") return false;
  if (within.kind === "words") return !(isNamedArea(element) && nameRules(within.text).some((rule) => rule(element)));
  return within.kind === "text" || within.role === "heading";
}

// The areas that an `in` may mean: one, or ever larger ones when it is a caption.
function areasOf(within, look, outer = WHOLE_PAGE, holdsMatch = () => true) {
  if (!within) return [outer];
  const found = matchesOf(within, "area", look, outer);
  if (!found.length) throw new Miss("missing", within, { area: outer });
  const isCaption = found.every((element) => isCaptionFor(within, element));
  let choices = found;
  if (isCaption && found.length > 1) {
    const headings = found.filter((caption) => closestOf(caption, (each) => headingLevel(each) || each.matches("legend, caption, summary")));
    const plain = found.filter((caption) => !closestOf(caption, isInteractive));
    choices = [headings, plain, found].find((group) => group.length);
    const fruitful = choices.filter((caption) => [...areasAround(caption)].some(holdsMatch));
    if (fruitful.length) choices = fruitful;
  }
  if (choices.length > 1) throw new Miss("ambiguous", within, { matches: choices, all: found, purpose: "area" });
  if (!isCaption) return [[choices[0]]];
  return [...areasAround(choices[0])].filter((area) => area.every((root) => isIn(outer, root)));
}

// Every match, in page order, with `in` and `nth` applied. Throws a Miss when an `in` cannot be decided.
function matchesOf(target, purpose, look, outer = WHOLE_PAGE) {
  const inArea = (area) => matchesIn(area, target, purpose, look);
  const areas = areasOf(target.within, look, outer, (area) => inArea(area).length > 0);
  look.area = areas.at(-1);
  for (const area of areas) {
    const found = inArea(area);
    look.total = found.length;
    const picked = target.nth ? found.slice(target.nth === "last" ? -1 : target.nth - 1).slice(0, 1) : found;
    if (picked.length) return picked;
  }
  return [];
}

function realAddressOf(element) {
  const written = element.localName === "a" || roleOf(element) === "link" ? element.getAttribute("href")?.trim() : null;
  if (!written || written === "#" || written === "#!" || /^javascript:/i.test(written)) return null;
  // Links to one spot on the page, such as a dialog, may each hand a script something else.
  const handed = /^#[^/!]/.test(written) ? [element.getAttribute("onclick"), ...Object.values(element.dataset).filter(Boolean).sort()] : [];
  return [element.href, ...handed].join(" ");
}

function narrowed(matches, purpose) {
  if (matches.length < 2) return matches;
  const uncovered = matches.filter((element, index) => index > 200 || !lastingCoverOf(element));
  const left = uncovered.length ? uncovered : matches;
  const address = purpose === "press" && realAddressOf(left[0]);
  if (!address || !left.every((element) => realAddressOf(element) === address)) return left;
  return [left.find((element) => landingOn(element)) ?? left[0]];
}

// The one element that a target means. Throws a Miss otherwise.
function resolve(target, purpose, look) {
  const matches = matchesOf(target, purpose, look);
  const found = narrowed(matches, purpose);
  if (found.length > 1) throw new Miss("ambiguous", target, { matches: found, all: matches, purpose });
  if (!found.length) throw new Miss("missing", target, { area: look.area, purpose });
  return (purpose === "press" && entryOver(found[0], target, look)) || found[0];
}

// When an open panel covers the match and has an entry with the same words, a person means that entry.
function entryOver(match, target, look) {
  if (target.within || target.nth || !everything("dialog[open], [role$=dialog], [role=menu]").some(isRendered)) return null;
  const cover = lastingCoverOf(match);
  const panel = cover && closestOf(cover, isDialogOrMenu);
  const entries = panel && !holds(panel, match) ? matchesOf(target, "press", look, [panel]).filter((each) => closestOf(each, isPressed)) : [];
  return entries.length === 1 ? entries[0] : null;
}

// A look at a page that is taken to have settled, for questions that do not wait.
function settledLook() {
  return { isSettled: () => true };
}
