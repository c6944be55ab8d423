// The words that a person reads on the page, and how they are compared with what a scenario says.

function tidy(text) {
  return text.replace(/[\u00ad\u200b-\u200f\u2060\u202a-\u202e\u2066-\u2069\ufeff]/g, "").replace(/\s+/g, " ").trim();
}

function normal(text) {
  return tidy(text).normalize("NFC").replace(/[‘’‚‛ʼ]/g, "'").replace(/[“”„‟]/g, '"').replace(/…/g, "...").replace(/[‐‑]/g, "-");
}

// Through upper case first, so that ß is ss and every sigma is one.
function fold(text) {
  return normal(text).toUpperCase().toLowerCase().replace(/ς/g, "σ").replace(/\u0307|\ufe0f/g, "");
}

function withoutLabelMarks(text) {
  return text.replace(/(?<=[^\s:*：＊])[\s:*：＊]+$/, "");
}

// The same words, whatever their letter case and the symbols around them. "C++" is still not "C", nor "Qty +" "Qty -".
function sameWords(shown, wanted) {
  const text = fold(shown);
  const words = withoutLabelMarks(fold(wanted)).replace(/^[^\p{L}\p{N}]+ (?=.)|(?<=.) [^\p{L}\p{N}]+$|(?<=\p{L})\.{3}$/gu, "");
  const at = text.indexOf(words);
  if (at < 0 || !/[\p{L}\p{N}]/u.test(words)) return withoutLabelMarks(text) === words;
  const [before, after] = [text.slice(0, at), text.slice(at + words.length)];
  const [ours, theirs] = [fold(wanted).replace(words, ""), before + after].map((rest) => rest.replace(/[−–]/g, "-").match(/[-+%\p{Sc}]/gu)?.join(""));
  const changesMeaning = /^\p{N}/u.test(words) && /[-−.,]$/.test(before) || /^[+#]/.test(after) || (ours && theirs && ours !== theirs);
  return !/[\p{L}\p{N}]/u.test(before + after) && !changesMeaning;
}

const regexOf = remembered((source) => {
  const [, flags = "", rest] = /^(?:\(\?([ims]+)\))?([^]*)$/.exec(source);
  const translated = rest.replace(/\\.|\(\?P</g, (sign) => ({ "\\A": "^", "\\Z": "$", "(?P<": "(?<" })[sign] ?? sign);
  try {
    return new RegExp(translated, flags);
  } catch {
    throw new Miss("bad_pattern");
  }
});

function fitsPattern(text, wanted) {
  return regexOf(wanted.matches).test(tidy(text)) || regexOf(wanted.matches).test(normal(text));
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}ー]/u;
let segmenter;

function isWordBoundary(text, at) {
  if (at === 0 || at === text.length || text[at - 1] === " " || text[at] === " ") return true;
  if (UNSPACED.test(text.slice(at - 1, at + 1))) return true;
  const from = Math.max(0, at - 24);
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  return segmenter.segment(text.slice(from, at + 24)).containing(at - from).index === at - from;
}

// As `see` reads: ignoring case, at word boundaries.
function containsText(shown, wanted) {
  if (typeof wanted !== "string") return fitsPattern(shown, wanted);
  const [text, words] = [fold(shown), fold(wanted)];
  for (let at = text.indexOf(words); words && at >= 0; at = text.indexOf(words, at + 1)) {
    if (isWordBoundary(text, at) && isWordBoundary(text, at + words.length)) return true;
  }
  return false;
}

function isWholeText(shown, wanted) {
  return typeof wanted === "string" ? fold(shown) === fold(wanted) : fitsPattern(shown, wanted);
}

function generatedText(element, side) {
  const style = getComputedStyle(element, side);
  const quoted = /^"((?:[^"\\]|\\.)*)"(?: \/ .*)?$/.exec(style.content);
  const isShown = quoted && style.display !== "none" && style.visibility === "visible" && style.opacity > 0.05 &&
    hasInk(element, style) && style.fontSize !== "0px" && !/^matrix\(0, 0, 0, 0,/.test(style.transform);
  return isShown && /[\p{L}\p{N}]/u.test(quoted[1]) && isVisible(element) ? quoted[1].replace(/\\(.)/g, "$1") : "";
}

// What a control draws in place of children. A text field's value is not part of the page's words.
function drawnText(element) {
  if (element.localName === "select") {
    return [...(isListBox(element) ? element.options : element.selectedOptions)].filter((option) => !option.hidden).map((option) => option.label).join("\n");
  }
  if (element.localName === "option") return element.label;
  if (element.localName !== "input") return /^(textarea|iframe|script|style|video|audio|canvas)$/.test(element.localName) ? "" : null;
  return /^(submit|reset|button)$/.test(element.type) ? element.value || { submit: "Submit", reset: "Reset" }[element.type] || "" : "";
}

function transformed(text, element) {
  const { textTransform } = styleOf(element);
  if (textTransform === "capitalize") return text.replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());
  return textTransform === "uppercase" ? text.toUpperCase() : textTransform === "lowercase" ? text.toLowerCase() : text;
}

// Visible text, a line for each block. Pieces that touch on screen are one word, whatever the tags between them.
function readText(root, { skip, only, asStyled, withImages, withoutCutLines } = {}) {
  let text = "";
  let last = null;
  let boundary = "";
  const add = (words, boxes) => {
    const first = boxes?.[0];
    const sameLine = last && first && Math.min(last.bottom, first.bottom) - Math.max(last.top, first.top) > 1;
    const gap = sameLine && Math.max(first.left - last.right, last.left - first.right);
    const touches = sameLine && gap < 2 && gap > -4;
    text += (touches && boundary !== "cell" ? "" : sameLine ? " " : boundary || !first || !last ? "\n" : "") + words;
    [last, boundary] = [boxes?.at(-1), ""];
  };
  const visit = (node) => {
    if (!isElement(node)) {
      if (isTextVisible(node)) {
        const words = withoutCutLines && cutTexts().has(node) ? partsOfCut(node)[1] : node.data;
        add(asStyled ? transformed(words, parentOf(node)) : words, shownLinesOf(node));
      } else if (node.nodeType === Node.TEXT_NODE && !node.data.trim()) text += " ";
      return;
    }
    if (!isRendered(node) || opacityOf(node) <= 0.05 || (node !== root && skip?.(node))) return;
    const drawn = withImages && node.localName === "img" ? node.alt : drawnText(node);
    if (drawn !== null) return void (drawn && isVisible(node) && add(drawn));
    const { display } = styleOf(node);
    const edge = display === "table-cell" || node.localName === "button" ? "cell" : node.localName === "br" || !/^(inline|contents)$/.test(display) ? "block" : "";
    const addGenerated = (side) => {
      const words = generatedText(node, side);
      if (words) add(words);
    };
    boundary = boundary === "cell" ? boundary : edge || boundary;
    addGenerated("::before");
    for (const child of (node === root && only) || childrenOf(node)) visit(child);
    addGenerated("::after");
    boundary = boundary === "cell" ? boundary : edge || boundary;
  };
  visit(root);
  return text;
}

const textOf = remembered((element) => readText(element));

// For quoting in a report: never what was typed into rich text.
function quotableText(element, limit = 2000) {
  if (element.isContentEditable) return "";
  const parts = [];
  let size = 0;
  const visit = (node) => {
    if (size > limit) return;
    if (isLargePage() && node.childElementCount && node.getElementsByTagName("*").length > 300) {
      for (const child of childrenOf(node)) if (isElement(child)) visit(child);
      return;
    }
    parts.push(readText(node, { skip: (each) => each.isContentEditable, withoutCutLines: true }).slice(0, 2 * limit));
    size += parts.at(-1).length;
  };
  visit(element);
  return parts.join("\n").split("\n").map(tidy).filter(Boolean).join("\n").slice(0, limit);
}

// A quick test that is only ever false for an element that cannot show the wanted words.
function mayShow(wanted) {
  if (typeof wanted !== "string" || !isLargePage()) return () => true;
  // Folding can make these letters out of others, such as ss out of ß, which the raw text would not match.
  const words = (fold(wanted).match(/[a-z0-9]+/g) ?? []).filter((word) => !word.includes("ss"));
  const patterns = words.map((word) => new RegExp([...word].join("[\u00ad\u200b]?"), "i"));
  return (element) => {
    const text = element.textContent;
    return patterns.every((pattern) => pattern.test(text)) || drawsOwnText().has(element);
  };
}

// Found through the style sheets, since asking every element for its ::before and ::after is slow.
function mayGenerateText() {
  const rules = [...styleRules()].filter((rule) => /"[^"]*[\p{L}\p{N}]|attr\(|var\(/u.test(rule.style.content));
  const owners = rules.map((rule) => rule.selector.replace(/::(before|after)/g, ""));
  return owners.length ? everything(`:is(${owners})`) : [];
}

// The elements whose raw text does not hold all that they show.
const drawsOwnText = remembered(() => {
  const special = [...census().roots.slice(1).map((root) => root.host), ...everything("slot, input[type=submit], input[type=button]"), ...mayGenerateText()];
  const holders = new Set();
  for (let at of special) for (; at && !holders.has(at); at = parentOf(at)) holders.add(at);
  return holders;
});

// The parts of a large area that are worth reading for these words.
function stretchesOf(root, wanted) {
  const worthReading = mayShow(wanted);
  if (typeof wanted !== "string" || !isLargePage()) return [root];
  const visit = (element) => {
    if (!worthReading(element)) return [];
    const children = [...childrenOf(element)];
    const hasOwnText = children.some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
    if (hasOwnText || element.getElementsByTagName("*").length < 300) return [element];
    const inner = children.filter(isElement).flatMap(visit);
    // Words that no one child holds all of may run from one child into the next.
    return inner.length || element.getElementsByTagName("*").length > 2500 ? inner : [element];
  };
  return visit(root);
}

// In an area that is too large to read whole, words may still run from one child into the next few.
function runsAcrossChildren(root, wanted) {
  const worthReading = mayShow(wanted);
  const isLarge = (element) => element.getElementsByTagName("*").length >= 300;
  const visit = (element) => {
    if (!isLarge(element) || !worthReading(element)) return false;
    // Rows follow each other by the thousand, and nobody reads from one into the next.
    const children = [...childrenOf(element)].filter((child) => isElement(child) && !/^(tr|li|option)$/.test(child.localName));
    const texts = children.map((child) => (isLarge(child) ? "" : child.textContent));
    const runs = children.map((_, index) => index).filter((index) => worthReading({ textContent: texts.slice(index, index + 6).join("") }));
    const reads = (index) => containsText(readText(element, { only: children.slice(index, index + 6).filter((child) => !isLarge(child)) }), wanted);
    return runs.slice(0, 50).some(reads) || children.some(visit);
  };
  return visit(root);
}

// A shortened title is seen by its start. Words that lie wholly in lines that are cut off are not seen.
function showsSomeOf(element, wanted) {
  if (!containsText(textOf(element), wanted)) return false;
  const hides = (node) => holds(element, node) && partsOfCut(node).some((part, index) => index !== 1 && containsText(part, wanted));
  return ![...cutTexts()].some(hides) || containsText(readText(element, { withoutCutLines: true }), wanted);
}

function showsText(root, wanted) {
  return stretchesOf(root, wanted).some((stretch) => showsSomeOf(stretch, wanted)) ||
    (typeof wanted === "string" && isLargePage() && runsAcrossChildren(root, wanted));
}

// The innermost elements whose whole visible text passes the test.
function elementsWithText(roots, wanted, test) {
  const letters = typeof wanted === "string" && fold(wanted).replace(/[^\p{L}\p{N}]/gu, "");
  const couldHold = (text) => !letters || fold(text).replace(/[^\p{L}\p{N}]/gu, "").includes(letters);
  const visit = (element) => {
    const text = textOf(element);
    if (!text || !couldHold(text)) return [];
    const inner = element.localName === "select" && !isListBox(element) ? [] : [...childrenOf(element)].filter(isElement).flatMap(visit);
    return inner.length ? inner : test(text, element) ? [element] : [];
  };
  // A slot has no box; the element that shows its text is the one around it.
  const drawn = (element) => closestOf(element, (each) => each.localName !== "slot");
  return roots.flatMap((root) => stretchesOf(root, wanted)).flatMap(visit).map(drawn);
}
