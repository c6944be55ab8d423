// The words that a person reads on the page.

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
    if (isLargePage() && node.childElementCount && sizeOf(node) > LARGE_AREA) {
      for (const child of childrenOf(node)) if (isElement(child)) visit(child);
      return;
    }
    parts.push(readText(node, { skip: (each) => each.isContentEditable, withoutCutLines: true }).slice(0, 2 * limit));
    size += parts.at(-1).length;
  };
  visit(element);
  return parts.join("\n").split("\n").map(tidy).filter(Boolean).join("\n").slice(0, limit);
}
