// The questions behind see, not_see, expect and read.

function isTextTarget(target) {
  return target.kind === "words";
}

function exactTextIn(area, wanted) {
  const same = (text) => (typeof wanted === "string" ? normal(text) === normal(wanted) : fitsPattern(text, { matches: wanted.matches.replace(/^(\(\?[ims]+\))?([^]*)$/, "$1^(?:$2)$") }));
  return elementsWithText(rootsOf(area), wanted, (text, element) => same(text) || same(readText(element, { asStyled: true })));
}

function areaShows(area, wanted, exact) {
  if (exact) return exactTextIn(area, wanted).length > 0;
  const roots = rootsOf(area);
  return roots.length === 1 ? showsText(roots[0], wanted) : containsText(roots.map(textOf).join("\n"), wanted);
}

function placesOfText(area, wanted, exact) {
  return exact ? exactTextIn(area, wanted) : elementsWithText(rootsOf(area), wanted, (text) => containsText(text, wanted));
}

function textIsThere(target, exact, look) {
  const area = areasOf(target.within, look, WHOLE_PAGE, (each) => areaShows(each, target.text, exact)).at(-1);
  const isThere = target.nth > 1 ? placesOfText(area, target.text, exact).length >= target.nth : areaShows(area, target.text, exact);
  return { area, isThere };
}

function withExactName(matches, target, exact) {
  if (!exact || typeof target.text !== "string" || !/^(role|text|label)$/.test(target.kind)) return matches;
  return matches.filter((each) => [...namesOf(each), textOf(each)].some((name) => normal(name) === normal(target.text)));
}

questions.see = ({ target, exact }, look) => {
  if (!isTextTarget(target)) {
    if (withExactName(matchesOf(target, "look", look), target, exact).length) return;
    throw new Miss("missing", target, { area: look.area, purpose: "look" });
  }
  const { area, isThere } = textIsThere(target, exact, look);
  if (!isThere) throw new Miss("absent", target, { facts: () => explainAbsentText(target.text, area) });
};

function isBlank() {
  const pictures = "img, svg, canvas, video, iframe, input, button, select, textarea";
  return !everything(pictures).some(isVisible) && !firstWordsIn(pageRoot()).length;
}

questions.notSee = ({ target, exact }, look) => {
  if (!look.isSettled()) throw new Miss("unsettled");
  if (isBlank()) throw new Miss("blank");
  const status = timings("navigation")[0]?.responseStatus;
  if (isTextTarget(target)) {
    const { area, isThere } = textIsThere(target, exact, look);
    const facts = () => {
      const place = placesOfText(area, target.text, exact)[0];
      const lines = place ? quotableText(closestOf(place, (each) => styleOf(each).display !== "inline") ?? place).split("\n") : [];
      return { ...(place && sketch(place)), line: lines.find((line) => containsText(line, target.text)) ?? lines[0] };
    };
    if (isThere) throw new Miss("present", target, { facts });
    return { status };
  }
  const [element] = withExactName(matchesOf(target, "look", look), target, exact);
  if (element) throw new Miss("present", target, { element });
  return { status, isBehindDialog: Boolean(look.behind) };
};

// A style's value as the browser would compute it, so that "red" is "rgb(255, 0, 0)".
function computedAs(element, property, value) {
  if (!/color$/.test(property)) return property === "font-weight" ? ({ bold: "700", normal: "400" }[value] ?? value) : value;
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  const paint = (color) => {
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data.join();
  };
  const actual = styleOf(element).getPropertyValue(property);
  return CSS.supports("color", value) && paint(value) === paint(actual) ? actual : value;
}

function* comparisons(element, wanted) {
  const same = (actual, value) => actual !== null && (typeof value === "string" ? normal(actual) === normal(value) : fitsPattern(actual, value));
  if (wanted.text !== null) {
    const shown = textOf(element);
    const holdsText = wanted.text === "" ? !tidy(shown) : isWholeText(shown, wanted.text) || (!wanted.exact && containsText(shown, wanted.text));
    yield ["text", holdsText, () => quotableText(element)];
  }
  if (wanted.value !== null) {
    const value = valueOf(element);
    yield ["value", same(value, wanted.value) || (element.localName === "select" && same(element.value, wanted.value)), () => value];
  }
  const states = { checked: checkedState, enabled: (each) => !isDisabled(each), focused: (each) => holds(each, focusedElement()) };
  for (const [name, read] of Object.entries(states)) if (wanted[name] !== null) yield [name, read(element) === wanted[name], () => read(element)];
  for (const [name, value] of Object.entries(wanted.attribute)) yield ["attribute", same(element.getAttribute(name), value), () => element.getAttribute(name), name];
  for (const [name, value] of Object.entries(wanted.style)) {
    const actual = styleOf(element).getPropertyValue(name);
    yield ["style", same(actual, typeof value === "string" ? computedAs(element, name, value) : value), () => actual, name];
  }
}

questions.expect = ({ target, purpose, wanted }, look) => {
  let elements;
  if (wanted.count === null) {
    elements = [resolve(target, purpose, look)];
  } else {
    // A count that is right while rows are still arriving proves nothing.
    if (!look.isSettled()) throw new Miss("unsettled");
    if (wanted.count === 0 && isBlank()) throw new Miss("blank");
    elements = matchesOf(target, purpose, look);
    if (elements.length !== wanted.count) throw new Miss("differs", target, { facts: () => ({ property: "count", actual: elements.length }) });
  }
  for (const element of elements) {
    for (const [property, holdsTrue, actual, name] of comparisons(element, wanted)) {
      if (!holdsTrue) throw new Miss("differs", target, { element, facts: () => ({ property, name, actual: actual(), secret: isPassword(element) }) });
    }
  }
};

questions.read = ({ target, pattern, limit }, look) => {
  if (!look.isSettled()) throw new Miss("unsettled");
  const element = resolve(target, "look", look);
  const isValue = isField(element) || element.localName === "output";
  const text = tidy(isValue ? valueOf(element) : textOf(element));
  const match = pattern ? (regexOf(pattern).exec(text) ?? regexOf(pattern).exec(normal(text))) : [text];
  const value = match?.[1] ?? match?.[0];
  if (!value || value.length > limit) {
    throw new Miss("unreadable", target, { element, facts: () => ({ length: value?.length ?? 0, shown: isValue ? null : quotableText(element) }) });
  }
  return { value, isValue, secret: isPassword(element) };
};

questions.title = ({ wanted }) => {
  if (!containsText(document.title, wanted)) throw new Miss("title", null, { facts: () => ({ title: tidy(document.title).slice(0, 2000) }) });
};

questions.isThere = ({ target }, look) => {
  const bare = { ...target, within: null };
  return (isTextTarget(target) && areaShows(WHOLE_PAGE, target.text)) || matchesOf(bare, "look", look).length > 0;
};
