// Why a target was not found, in terms that teach. Only asked for once a step has run out of time.

function similarity(a, b) {
  const pairs = (text) => Array.from(` ${text}`, (_, index) => ` ${text} `.slice(index, index + 2));
  const [first, second] = [pairs(a), pairs(b)];
  const total = first.length + second.length;
  const shared = first.filter((pair) => second.includes(pair) && second.splice(second.indexOf(pair), 1)).length;
  return (2 * shared) / total + (a.includes(b) || b.includes(a) ? 0.3 : 0);
}

function nearest(items, wanted, textOfItem, count) {
  const words = typeof wanted === "string" ? fold(wanted).slice(0, 200) : "";
  return items.map((item) => ({ item, score: words ? similarity(fold(textOfItem(item)).slice(0, 200), words) : 0 }))
    .sort((a, b) => b.score - a.score).slice(0, count);
}

function sketch(element, label = describe(element)) {
  return { label, box: plainBox(boxOf(surfaceOf(element) ?? element)) };
}

function nearestNames(target, purpose, area) {
  const suits = target.kind === "role" ? (element) => hasRole(element, target.role) || isInteractive(element)
    : purpose && PURPOSES[purpose].captions ? (element) => PURPOSES[purpose].tiers.some((tier) => tier(element)) : isInteractive;
  const selector = target.kind === "role" ? `${selectorFor(target.role)}, ${CONTROLS}` : CONTROLS;
  const pool = everything(selector).filter((element) => suits(element) && isIn(area, element)).slice(0, 400);
  const nameOf = (element) => namesOf(element)[0] ?? (controlKindOf(element) ? "" : quotableText(element, 200));
  const named = pool.filter((element) => surfaceOf(element) && nameOf(element) && !backdropOver(element));
  const distinct = [...new Map(named.map((element) => [describe(element), element])).values()];
  return nearest(distinct, target.text, nameOf, 5).map(({ item, score }) => ({ ...sketch(item), name: nameOf(item).slice(0, 400), score }));
}

// A control with no words at all, whose markup mentions the wanted ones, and a selector that finds it.
function wordlessControlFor(wanted, area) {
  const words = typeof wanted === "string" ? fold(wanted).match(/[a-z]{3,}/g) : null;
  const isWordless = (each) => isPressed(each) && isIn(area, each) && !/[\p{L}\p{N}]/u.test(namesOf(each).join("")) && isVisible(each) && !backdropOver(each);
  const wordless = everything(CONTROLS).slice(0, 400).filter(isWordless);
  for (const part of wordless.flatMap((control) => [control, ...control.querySelectorAll("*")])) {
    const selectors = [...(part.id ? [`#${CSS.escape(part.id)}`] : []), ...[...part.classList].map((name) => `.${CSS.escape(name)}`)];
    const css = selectors.find((selector) => words?.some((word) => selector.toLowerCase().includes(word)) && everything(selector).filter((each) => isIn(area, each) && isVisible(each)).length === 1);
    if (css) return { css };
  }
  return wordless.length ? {} : null;
}

function linesOf(area) {
  return rootsOf(area).flatMap((root) => quotableText(root, 20000).split("\n")).filter(Boolean).map((line) => line.slice(0, 1000));
}

// An element that holds the words but does not show them. The words themselves are never reported.
function hiddenHolderOf(wanted, area, fits = containsText) {
  if (typeof wanted !== "string") return null;
  const words = fold(wanted);
  const holders = everything("body *:not(script, style, noscript, textarea, option)").slice(0, 5000)
    .filter((element) => element.childElementCount < 4 && element.textContent.length < 2000 && fits(element.textContent, words) && isIn(area, element));
  return innermost(holders).find((element) => !containsText(textOf(element), words)) ?? null;
}

function explainAbsentText(wanted, area) {
  const hidden = hiddenHolderOf(wanted, area);
  const field = everything("input:not([type=password], [type=checkbox], [type=radio]), textarea").find((each) => isVisible(each) && isIn(area, each) && containsText(each.value, wanted));
  const named = everything(CONTROLS).slice(0, 400).find((each) => isIn(area, each) && surfaceOf(each) && namesOf(each).some((name) => containsText(name, wanted)));
  const lines = [...new Set(linesOf(area))];
  return {
    hidden: hidden && whyHidden(hidden),
    field: field && describe(field),
    named: named && !containsText(textOf(named), wanted) && { role: roleOf(named), name: accessibleName(named) },
    nearest: nearest(lines, wanted, (line) => line, 3).filter(({ score }) => score > 0.35).map(({ item }) => item),
    lines: lines.slice(0, 12),
    elsewhere: area !== WHOLE_PAGE && showsText(pageRoot(), wanted),
  };
}

// Ways to say which area an element is in, likeliest first, as they would be written after `in`.
function* areaNamesFor(element) {
  for (const area of ancestorsOf(element)) {
    const role = roleOf(area) ?? "";
    if (!CONTAINERS.test(role) || role === "paragraph") continue;
    if (accessibleName(area)) yield { [role]: accessibleName(area) };
    if (role === "row" || role === "listitem") {
      const parts = [...childrenOf(area)].filter((part) => !holds(part, element));
      for (const part of parts.slice(0, 4)) yield { [role]: tidy(isElement(part) ? quotableText(part, 200).split("\n")[0] : isTextVisible(part) ? part.data : "") };
    }
  }
  for (const area of [...ancestorsOf(element)].slice(0, 5)) {
    const caption = firstWordsIn(area)[0];
    if (caption && !holds(element, caption)) yield quotableText(caption, 200).split("\n")[0];
  }
  const headings = everything("h1, h2, h3, h4, h5, h6").filter(isVisible);
  const ordered = inPageOrder([...headings, element]);
  if (ordered.indexOf(element)) yield quotableText(ordered[ordered.indexOf(element) - 1], 200);
  for (const area of ancestorsOf(element)) if (/^(navigation|main|banner|contentinfo|complementary|dialog|form|menu|table)$/.test(roleOf(area))) yield { role: roleOf(area) };
}

// A target as a file spells it, in the form that the resolver takes.
function asTarget(written, inside = null) {
  const blank = { role: null, text: null, choices: [], nth: null, within: inside && asTarget(inside) };
  if (typeof written === "string") return { ...blank, kind: "words", text: written };
  const { nth = null, ...finder } = written;
  const [[key, value]] = Object.entries(finder);
  if (key === "role") return { ...blank, nth, kind: "role", role: value };
  if (key === "frame" && typeof value !== "string") return { ...blank, nth, kind: key, choices: [asTarget(value)] };
  const isRole = !/^(text|test_id|css|frame)$/.test(key);
  return { ...blank, nth, text: value, ...(isRole ? { kind: "role", role: key } : { kind: key }) };
}

function unlessMissed(find, otherwise) {
  try {
    return find();
  } catch (miss) {
    if (miss instanceof Miss) return otherwise;
    throw miss;
  }
}

function means(target, purpose, element) {
  return unlessMissed(() => resolve(target, purpose, settledLook()) === element, false);
}

// What to add to a target so that it means just this element: `{role}`, `{in}` or `{nth}`. Each is tried first.
function wayToChoose(element, target, purpose, all) {
  const role = roleOf(element);
  if (target.kind === "words" && typeof target.text === "string" && !PURPOSES[purpose].captions && (isInteractive(element) || isNamedArea(element)) && role && means({ ...target, kind: "role", role }, purpose, element)) return { role };
  for (const area of target.within ? [] : areaNamesFor(element)) {
    const name = typeof area === "string" ? area : Object.values(area)[0];
    if (name && name.length < 80 && means({ ...target, within: asTarget(area) }, purpose, element)) return { in: area };
  }
  const nth = all.indexOf(element) + 1;
  if (purpose !== "area" || target.kind !== "words" || isCaptionFor(target, element)) return { nth };
  // Plain words take no nth inside an `in`, so the area is named with its role.
  return { role, nth: matchesOf({ ...target, kind: "role", role }, purpose, settledLook()).indexOf(element) + 1 };
}

function explainWords(target, purpose, area) {
  const line = linesOf(area).find((each) => containsText(each, target.text));
  const isShownWhole = Boolean(line) && [...byText(target.text, area)].flat().length > 0;
  return {
    asText: line,
    isShownWhole,
    needsField: target.kind === "words" && Boolean(PURPOSES[purpose]?.captions),
    isElsewhere: area !== WHOLE_PAGE && showsText(pageRoot(), target.text),
    wordless: !line && purpose === "press" ? wordlessControlFor(target.text, area) : null,
  };
}

function explainMiss(miss, look) {
  const { reason, target } = miss;
  const about = { reason, depth: miss.depth ?? target?.depth ?? 0 };
  if (reason === "ambiguous") {
    const choices = miss.matches.slice(0, 5).map((element) => ({ ...sketch(element), way: wayToChoose(element, target, miss.purpose, miss.all ?? miss.matches) }));
    return { ...about, count: miss.matches.length, choices };
  }
  if (miss.element) return { ...about, ...sketch(miss.element), cover: miss.cover && describeCover(miss.cover) };
  if (reason !== "missing") return about;
  const own = (noted) => (noted && (noted.target === target || target.choices.includes(noted.target)) ? noted.element : null);
  const behind = own(look.behind);
  if (behind) return { ...about, reason: "covered", ...sketch(behind), cover: describeCover(backdropOver(behind)) };
  const hidden = own(look.hidden) ?? (target.kind === "words" || target.kind === "text" ? hiddenHolderOf(target.text, miss.area ?? WHOLE_PAGE, sameWords) : null);
  const area = miss.area ?? WHOLE_PAGE;
  return {
    ...about,
    hidden: hidden && whyHidden(hidden),
    isBlank: isBlank(),
    total: target.nth ? look.total : 0,
    nearest: nearestNames(target, miss.purpose, area),
    ...(typeof target.text === "string" && /^(words|role|text|label)$/.test(target.kind) && explainWords(target, miss.purpose, area)),
  };
}
