// Covering secrets for a screenshot. The page's text goes out to be searched; no secret comes in.

let pieces = [];
let covers = [];

commands.shownText = ({ fullPage, limit }) => {
  pieces = [];
  let text = "";
  const isInPicture = (box) => fullPage || (box.bottom >= 0 && box.top <= innerHeight);
  const add = (node, words) => {
    pieces.push({ node, start: text.length, end: text.length + words.length });
    text += words;
  };
  const visit = (node) => {
    if (text.length > limit) return;
    if (!isElement(node)) {
      if (node.nodeType === Node.TEXT_NODE && (!node.data.trim() || textBoxesOf(node).some(isInPicture))) add(node, node.data.slice(0, limit + 1));
      return;
    }
    if (!isRendered(node) || /^(script|style)$/.test(node.localName)) return;
    const isBlock = styleOf(node).display !== "inline";
    const generated = ["::before", "::after"].map((side) => (isLargePage() ? "" : generatedText(node, side)));
    const own = node.matches("input, textarea") ? [node.type === "password" ? "" : node.value, node.placeholder] : [node.matches("select") ? drawnText(node) : node.alt];
    const whole = [...own, ...generated].filter(Boolean).join(" ");
    if (whole && isInPicture(boxOf(node))) add(node, ` ${whole} `);
    if (node.matches("input, textarea, select") || (isBlock && isLargePage() && boxOf(node).height > 0 && node.localName === "tr" && !isInPicture(boxOf(node)))) return;
    for (const child of childrenOf(node)) visit(child);
  };
  visit(document.documentElement);
  return text.length > limit ? null : text;
};

// Spans count in UTF-16 units of the text that shownText gave.
commands.cover = ({ spans }) => {
  const boxes = spans.flatMap(([from, to]) => pieces.filter(({ start, end }) => start < to && end > from).flatMap(({ node, start, end }) => {
    if (isElement(node)) return [boxOf(node)];
    const range = document.createRange();
    range.setStart(node, Math.min(node.length, Math.max(from, start) - start));
    range.setEnd(node, Math.min(node.length, Math.min(to, end) - start));
    return [...range.getClientRects()];
  }));
  for (const box of boxes) {
    const cover = document.createElement("div");
    cover.popover = "manual"; // the top layer lies above every dialog
    cover.style.cssText = `all: initial !important; position: absolute !important; display: block !important; background: #222 !important;
      left: ${box.left + scrollX - 2}px !important; top: ${box.top + scrollY - 2}px !important;
      width: ${box.width + 4}px !important; height: ${box.height + 4}px !important; pointer-events: none !important`;
    document.documentElement.append(cover);
    cover.showPopover();
    covers.push(cover);
  }
};

commands.uncover = () => {
  for (const cover of covers) cover.remove();
  [covers, pieces] = [[], []];
};
