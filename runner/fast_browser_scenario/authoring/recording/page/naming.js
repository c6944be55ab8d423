// From an element to what a person would write for it. Each wording is tried on the resolver that will replay it.

const LONGEST_NAME = 80;

function leadsTo(element, purpose, { target, inside }) {
  const found = unlessMissed(() => resolve(asTarget(target, inside), purpose, settledLook()), null);
  if (!found || purpose !== "press") return found === element;
  const pressesIt = holds(element, found) && closestOf(found, (each) => each === element || isInteractive(each)) === element;
  return pressesIt || (realAddressOf(found) !== null && realAddressOf(found) === realAddressOf(element));
}

function usable(texts) {
  const tidied = texts.map((text) => withoutLabelMarks(tidy(text)));
  return [...new Set(tidied)].filter((text) => text && text.length <= LONGEST_NAME);
}

// The pieces of text in an element, as they are laid out.
function phrasesIn(element, skip = () => false) {
  const inner = (node) => {
    if (!isElement(node) || skip(node) || isField(node) || !isRendered(node)) return [];
    const children = [...childrenOf(node)];
    return children.some((child) => !isElement(child) && child.nodeType === Node.TEXT_NODE && tidy(child.data))
      ? textOf(node).split("\n")
      : children.flatMap(inner);
  };
  return usable(inner(element)).slice(0, 8);
}

// What is written on or beside it comes before what only a screen reader hears. A field's content is not its name.
function wordsFor(element) {
  if (isField(element)) {
    const captions = [...ancestorsOf(element)].slice(0, 3).flatMap((area) => phrasesIn(area).slice(0, 2));
    const names = usable([...labelNamesOf(element), placeholderOf(element), element.title]);
    return names.length ? names : usable([accessibleName(element), ...captions]);
  }
  const shown = usable([labelText(element, isIcon)]).filter((text) => /[\p{L}\p{N}]/u.test(text) && !textOf(element).trim().includes("\n"));
  return usable([...shown, ...namesOf(element), ...phrasesIn(element).slice(0, 2)]);
}

// Ways to say where it is, nearest first.
function* areasFor(element) {
  for (const area of ancestorsOf(element)) {
    const role = roleOf(area) ?? "";
    if (/^(row|listitem|article)$/.test(role) || (!/cell|header/.test(role) && isRepeated(area, element))) {
      const phrases = phrasesIn(area, (each) => each === element || roleOf(each) === "button");
      // Numbers in a row are mostly ids, dates and amounts, which change.
      const steadyFirst = phrases.sort((a, b) => /\d/.test(a) - /\d/.test(b));
      yield* steadyFirst.map((phrase) => (role === "row" ? { row: phrase } : phrase));
    } else if (CONTAINERS.test(role)) {
      const title = everything("h1, h2, h3, h4, legend, caption").find((each) => holds(area, each) && isVisible(each));
      yield* usable([accessibleName(area), title ? textOf(title) : ""]).map((name) => ({ [role]: name }));
      if (/^(dialog|alertdialog|navigation|main|banner|contentinfo|search|menu|listbox|form)$/.test(role)) yield { role };
    }
  }
}

function* wordings(element, purpose) {
  const words = wordsFor(element);
  const role = (isInteractive(element) || /^(heading|img|cell)$/.test(roleOf(element))) && roleOf(element);
  const typed = words.map((name) => (role ? { [role]: name } : { text: name }));
  const areas = function* (targets) {
    for (const inside of areasFor(element)) for (const target of targets) yield { target, inside };
  };
  for (const target of [...words.slice(0, 1), ...typed.slice(0, 1), ...words.slice(1)]) yield { target };
  yield* areas([...words.slice(0, 2), ...typed.slice(0, 1)]);
  if (element.dataset?.testid) yield { target: { test_id: element.dataset.testid } };
  if (role) yield* areas([{ role }]);
  for (const target of typed.slice(0, 1)) yield { target: numbered(target, element, purpose) };
  for (const css of selectorsFor(element)) yield { target: { css } };
  yield* areas([...selectorsFor(element)].slice(0, 2).map((css) => ({ css })));
}

function numbered(target, element, purpose) {
  const place = unlessMissed(() => matchesOf(asTarget(target), purpose, settledLook()), []).indexOf(element);
  return place < 0 ? target : { ...target, nth: place + 1 };
}

// Build tools and frameworks make up ids and classes, which differ next time.
const isChosenByHand = (name) => /^[a-z][\w-]*$/i.test(name) && !/\d{2}|^(css|sc|jsx|mui|radix|ember)-?\w*\d|^(css|sc)-/i.test(name);

function* selectorsFor(element) {
  const tag = CSS.escape(element.localName);
  if (isChosenByHand(element.getAttribute("id") ?? "")) yield `#${element.getAttribute("id")}`;
  if (element.getAttribute("name")) yield `${tag}[name=${JSON.stringify(element.getAttribute("name"))}]`;
  for (const name of [...element.classList].filter(isChosenByHand).slice(0, 3)) yield `${tag}.${name}`;
  yield tag;
}

// `{target, inside}`. When nothing else tells it from its like, it is counted.
function spotFor(element, purpose) {
  forget();
  // The person is waiting for the page to answer, so a very large page gets fewer tries.
  const deadline = performance.now() + 2000;
  for (const spot of wordings(element, purpose)) {
    if (leadsTo(element, purpose, spot)) return spot;
    if (performance.now() > deadline) break;
  }
  return { target: numbered({ css: selectorsFor(element).next().value }, element, purpose) };
}

function frameTarget(frame) {
  forget();
  const finders = [...usable([frame.title, frame.name, frame.id]), ...[...selectorsFor(frame)].map((css) => ({ css }))];
  const unique = finders.find((finder) => leadsTo(frame, "area", { target: { frame: finder } }));
  return { frame: unique ?? numbered({ css: frame.localName }, frame, "look") };
}

// For `see`: the words at this element, with their row when other rows say the same. Null when there are none.
function sightOf(element) {
  forget();
  const line = tidy(textOf(element).trim().split("\n")[0]);
  const text = line.length > LONGEST_NAME ? line.slice(0, LONGEST_NAME).replace(/\s\S*$/, "") : line;
  if (!text || !areaShows(WHOLE_PAGE, text)) return null;
  if (placesOfText(WHOLE_PAGE, text).length < 2) return { target: text };
  const holdsIt = (inside) => unlessMissed(() => isIn(areasOf(asTarget(inside), settledLook()).at(-1), element), false);
  return { target: text, inside: [...areasFor(element)].find((inside) => asTarget(inside).text !== text && holdsIt(inside)) };
}

// The element that a style rule wants the pointer on before it shows this one, or null.
function revealerOf(element) {
  for (const rule of styleRules()) {
    const { display, visibility, opacity } = rule.style;
    if (!rule.selector.includes(":hover")) continue;
    if (!((display && display !== "none") || visibility === "visible" || opacity === "1")) continue;
    for (const selector of rule.selector.split(/,(?![^(]*\))/)) {
      const [, hovered] = /^([^()]*?[^\s>+~]):hover[\s>+~]+\S[^()]*$/.exec(selector) ?? [];
      const shown = hovered && element.closest(selector);
      const revealer = shown && [...document.querySelectorAll(`${hovered}:hover`)].find((each) => !holds(shown, each));
      if (revealer) return firstWordsIn(revealer).find((words) => !holds(shown, words)) ?? revealer;
    }
  }
  return null;
}
