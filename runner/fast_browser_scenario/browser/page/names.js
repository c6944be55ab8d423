// What an element may be called: its accessible name, its visible words, its labels, its placeholder and its title.

// `element.labels` walks the whole page each time it is asked.
const labelsByControl = remembered(() => Map.groupBy(everything("label"), (label) => label.control ?? referencedBy(label, "for")[0]));

function labelsOf(element) {
  return labelsByControl().get(element) ?? [];
}

// Text as a screen reader gets it: with alternative texts and hidden labels, without decoration.
function spokenText(node, owner, evenHidden) {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? node.data : "";
  if (node !== owner) {
    const isHidden = node.ariaHidden === "true" || !isRendered(node) || styleOf(node).visibility !== "visible";
    if ((isHidden && !evenHidden) || node.matches("script, style, select, textarea, input, [role=listbox]")) return "";
    const own = node.getAttribute("aria-label") || alternativeText(node);
    if (own) return ` ${own} `;
  }
  const inner = [...childrenOf(node)].filter((child) => child !== owner).map((child) => spokenText(child, owner, evenHidden));
  const text = generatedText(node, "::before") + inner.join("") + generatedText(node, "::after");
  const spoken = text.trim() || node === owner ? text : (node.getAttribute("title") ?? text);
  return node.localName === "br" || !/^(inline|contents)$/.test(styleOf(node).display) ? ` ${spoken} ` : spoken;
}

function alternativeText(element) {
  if (element.localName === "svg") return element.querySelector(":scope > title")?.textContent ?? "";
  return element.matches("img, area, input[type=image]") ? element.alt : "";
}

function labellingElements(element) {
  return element.hasAttribute("aria-labelledby") ? referencedBy(element, "aria-labelledby") : (element.ariaLabelledByElements ?? []);
}

function captionElementOf(element) {
  const tag = { fieldset: "legend", table: "caption", figure: "figcaption", details: "summary" }[element.localName];
  return tag ? element.querySelector(`:scope > ${tag}`) : null;
}

function isNamedByContent(element) {
  const role = roleOf(element) ?? "";
  return PRESSED.test(role) || TICKED.test(role) || /^(heading|cell|gridcell|columnheader|rowheader|tooltip|term|definition|caption|code|strong|emphasis|mark|time)$/.test(role);
}

const accessibleName = remembered((element) => {
  const spoken = (source) => spokenText(source, element, !isRendered(source));
  const sources = [
    () => labellingElements(element).map(spoken).join(" "),
    () => element.getAttribute("aria-label"),
    () => labelsOf(element).map(spoken).join(" "),
    () => alternativeText(element) || (element.matches("input, option") ? drawnText(element) : ""),
    () => captionElementOf(element) && spoken(captionElementOf(element)),
    () => isNamedByContent(element) && spoken(element),
    () => element.getAttribute("title") || element.getAttribute("placeholder"),
  ];
  for (const source of sources) {
    const name = tidy(source() || "");
    if (name) return name;
  }
  return "";
});

// An icon font draws a picture for a word such as "delete".
function isIcon(element) {
  // An open popup has whole parts of the page hidden from screen readers, and those are no icons.
  const isDecoration = element.ariaHidden === "true" && !element.childElementCount;
  return element.localName === "svg" || isDecoration || roleOf(element) === "img" ||
    /icon|symbols|awesome/i.test(styleOf(element).fontFamily.split(",")[0]);
}

// What stands beside a name without being a part of it: an icon, a keyboard shortcut, or a count on a badge.
function isOrnament(element) {
  const isBadge = () => /^\s*\d+\+?\s*$/.test(element.textContent) && styleOf(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  return isIcon(element) || element.localName === "kbd" || isBadge();
}

// Libraries that draw their own tooltips keep the title in a data attribute.
function tooltipsOf(element) {
  return Object.entries(element.dataset ?? {}).filter(([key]) => /(title|tip|tooltipContent)$/i.test(key)).map(([, words]) => words);
}

// A label's own words: not those of the control that it wraps.
function labelText(label, alsoSkip = () => false) {
  return readText(label, { skip: (inner) => alsoSkip(inner) || (controlKindOf(inner) ?? "tick") !== "tick" });
}

const labelNamesOf = remembered((element) => {
  const labels = [...labelsOf(element), ...labellingElements(element).filter((label) => label !== element)];
  const spoken = labels.map((label) => spokenText(label, element, !isRendered(label)));
  return [...labels.map((label) => labelText(label)), ...spoken, element.getAttribute("aria-label") ?? ""].map(tidy).filter(Boolean);
});

function placeholderOf(element) {
  return element.getAttribute("placeholder") ?? element.ariaPlaceholder ?? element.dataset?.placeholder ?? "";
}

// What was typed into a field is its value, not its name.
function showsOwnName(element) {
  return isNamedByContent(element) || (controlKindOf(element) === "list" && roleOf(element) !== "listbox");
}

const namesOf = remembered((element) => {
  const own = showsOwnName(element) ? textOf(element) : "";
  const names = [accessibleName(element), own, ...labelNamesOf(element), placeholderOf(element), element.getAttribute("title") ?? ""];
  return [...new Set(names.map(tidy).filter(Boolean))];
});

const looseNamesOf = remembered((element) => {
  const sources = [...(showsOwnName(element) ? [element] : []), ...labelsOf(element)];
  const plain = sources.filter((source) => source.childElementCount || source.shadowRoot).flatMap((source) => [labelText(source, isIcon), labelText(source, isOrnament)]);
  return [...namesOf(element), ...plain, ...(namesOf(element).length ? [] : tooltipsOf(element))];
});

// The first two rules for a name: as written, then ignoring case and symbols. A pattern has only the first.
function nameRules(wanted, names = namesOf, looseNames = looseNamesOf) {
  if (typeof wanted !== "string") return [(element) => names(element).some((name) => fitsPattern(name, wanted))];
  const exact = withoutLabelMarks(normal(wanted));
  return [
    (element) => names(element).some((name) => withoutLabelMarks(normal(name)) === exact),
    (element) => looseNames(element).some((name) => sameWords(name, wanted)),
  ];
}

const NAMING_ATTRIBUTES = "[aria-label], [aria-labelledby], [title], [alt], [placeholder], input";

const namedByAttribute = remembered(() => addWithAncestors(new Set(labelsByControl().keys()), everything(NAMING_ATTRIBUTES)));

// A quick test that is only ever false for an element that cannot have the wanted name.
function mayBeNamed(wanted) {
  const shows = mayShow(wanted);
  return (element) => shows(element) || namedByAttribute().has(element) || !element.textContent.trim();
}

// How a message speaks of an element.
function describe(element) {
  const role = roleOf(element);
  const name = accessibleName(element) || (controlKindOf(element) ? "" : quotableText(element, 400).split("\n")[0]);
  if (name) return `${role && role !== "paragraph" ? role : "text"} "${name.slice(0, 400)}"`;
  const mark = element.id ? `#${element.id}` : element.classList[0] ? `.${element.classList[0]}` : "";
  return role ? `an unnamed ${role}` : `<${element.localName}${mark.slice(0, 200)}>`;
}
