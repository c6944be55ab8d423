// Visible: rendered, not transparent, not clipped away, and reachable by scrolling.

const opacityOf = remembered((element) => {
  const parent = isOnTopLayer(element) ? null : parentOf(element);
  const { opacity, filter } = styleOf(element);
  return Number(opacity) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1) * (parent ? opacityOf(parent) : 1);
});

function isOnTopLayer(element) {
  return styleOf(element).position !== "static" && element.matches(":modal, :popover-open");
}

const isRendered = remembered((element) => {
  if (styleOf(element).display === "contents") return isRendered(parentOf(element) ?? document.documentElement);
  const list = element.localName === "option" && element.closest("select");
  return list ? isListBox(list) && !element.hidden && isRendered(list) : element.checkVisibility();
});

function isListBox(select) {
  return select.multiple || select.size > 1;
}

function isPainted(element) {
  return isRendered(element) && styleOf(element).visibility === "visible" && opacityOf(element) > 0.05 && !isFacingAway(element);
}

function turnOf(element) {
  const { rotate, transform } = styleOf(element);
  const axis = /^([xy]) (.*)/.exec(rotate);
  return new DOMMatrix(axis ? `rotate${axis[1]}(${axis[2]})` : "").multiply(new DOMMatrix(transform));
}

// The side of a card that is turned over. What it holds is turned with it, unless that has a depth of its own.
const isFacingAway = remembered((element) => {
  const parent = parentOf(element);
  const keepsDepth = (each) => each && (styleOf(each).transformStyle === "preserve-3d" || styleOf(each).display === "contents");
  if (styleOf(element).backfaceVisibility === "hidden") {
    let turned = turnOf(element);
    for (let at = parent; keepsDepth(at); at = parentOf(at)) turned = turnOf(at).multiply(turned);
    if (turned.inverse().m33 < 0) return true;
  }
  return Boolean(parent) && isFacingAway(parent) && !(keepsDepth(parent) && styleOf(element).transform !== "none");
});

function anchorsFixed(style) {
  return (
    [style.transform, style.translate, style.scale, style.rotate, style.perspective, style.filter, style.backdropFilter]
      .some((value) => value && value !== "none") ||
    /paint|layout|strict|content/.test(style.contain) ||
    /transform|perspective|filter/.test(style.willChange)
  );
}

// The ancestor whose overflow can cut the element off. null means the viewport.
const containerOf = remembered((element) => {
  if (isOnTopLayer(element)) return null;
  const { position } = styleOf(element);
  for (const ancestor of ancestorsOf(element)) {
    const style = styleOf(ancestor);
    if (style.display === "contents") continue;
    if (position === "fixed" ? anchorsFixed(style) : position !== "absolute" || style.position !== "static" || anchorsFixed(style)) {
      return ancestor;
    }
  }
  return position === "fixed" || element === document.documentElement ? null : document.documentElement;
});

function overlapOf(a, b) {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

// One pixel is how text for screen readers is hidden.
function hasArea(box) {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  return width > 0.5 && height > 0.5 && (width > 1.5 || height > 1.5);
}

function viewportBox() {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

// What `clip` and `clip-path: inset()` leave of an element, or null when it has neither.
const cutoutOf = remembered((element) => {
  const style = styleOf(element);
  const clip = /absolute|fixed/.test(style.position) && /^rect\((.*)\)/.exec(style.clip);
  const inset = /^inset\(([^()]*?)(?: round [^()]*)?\)/.exec(style.clipPath);
  const shut = /^(circle|ellipse)\(0(px|%)?[ )]|^polygon\((0(px|%)?[ ,]*)+\)/.test(style.clipPath);
  if (!clip && !inset && !shut) return null;
  const box = boxOf(element);
  if (shut) return { left: 0, top: 0, right: 0, bottom: 0 };
  if (clip) {
    const whole = [0, box.width, box.height, 0];
    const [top, right, bottom, left] = clip[1].split(",").map((edge, i) => (/auto/.test(edge) ? whole[i] : parseFloat(edge)));
    return { left: box.left + left, top: box.top + top, right: box.left + right, bottom: box.top + bottom };
  }
  const [top, right = top, bottom = top, left = right] = inset[1].split(" ");
  const length = (edge, whole) => parseFloat(edge) * (edge.endsWith("%") ? whole / 100 : 1);
  return {
    left: box.left + length(left, box.width),
    top: box.top + length(top, box.height),
    right: box.right - length(right, box.width),
    bottom: box.bottom - length(bottom, box.height),
  };
});

// Where a box inside `scroller` can be brought by scrolling it, or null.
function afterScrolling(box, scroller, frame, [alongX, alongY]) {
  const style = styleOf(scroller);
  const result = { ...overlapOf(box, box) };
  const isUpsideDown = style.transform.startsWith("matrix(1, 0, 0, -1,"); // as some chats are, to start at the bottom
  const axes = [
    [alongX, "left", "right", scroller.scrollLeft, scroller.scrollWidth, scroller.clientWidth, style.direction === "rtl" || style.flexDirection === "row-reverse"],
    [alongY, "top", "bottom", scroller.scrollTop, scroller.scrollHeight, scroller.clientHeight, style.flexDirection === "column-reverse" || isUpsideDown],
  ];
  for (const [overflow, start, end, scrolled, total, shown, backwards] of axes) {
    if (overflow === "visible") continue;
    const spare = /auto|scroll/.test(overflow) ? Math.max(0, total - shown) : 0;
    const behind = spare && (backwards ? spare - Math.abs(scrolled) : scrolled);
    const from = Math.max(box[start], frame[start] - behind);
    const to = Math.min(box[end], frame[end] + spare - behind);
    if (to <= from) return null;
    const size = Math.min(to - from, frame[end] - frame[start]);
    result[start] = Math.min(Math.max(from, frame[start]), frame[end] - size);
    result[end] = result[start] + size;
  }
  return result;
}

// The body's overflow belongs to the viewport unless the root has its own.
function givesOverflowToViewport(element) {
  const root = document.documentElement;
  return element === root || (element === document.body && styleOf(root).overflow === "visible" && styleOf(element).contain === "none");
}

function growsWithContent(element) {
  const declared = element.computedStyleMap();
  return `${declared.get("height")} ${declared.get("max-height")}` === "auto none" && !/auto|scroll/.test(styleOf(element).overflowY);
}

function canBeReached(start, inside) {
  let box = start;
  let isSkipped = false;
  let outermost = inside;
  for (let at = inside; at && box; at = containerOf(at)) {
    const style = styleOf(at);
    outermost = at;
    // The browser skips such a section until it is near, and meanwhile gives it only a guessed height, or none.
    if (style.contentVisibility === "auto" && (boxOf(at).top > innerHeight || boxOf(at).bottom < 0)) {
      const { left, top, right } = boxOf(at);
      [box, isSkipped] = [{ left, right, top: top - 2, bottom: top + 2 }, true];
    }
    if (isSkipped && growsWithContent(at)) continue;
    if (/paint|strict|content/.test(style.contain) && style.overflow === "visible" && style.overflowClipMargin === "0px" && !/^(inline|contents|table-row.*)$/.test(style.display)) {
      box = overlapOf(box, boxOf(at));
    }
    if (cutoutOf(at)) box = overlapOf(box, cutoutOf(at));
    if (style.overflow !== "visible" && !/^(inline|contents)$/.test(style.display) && !givesOverflowToViewport(at)) {
      box = afterScrolling(box, at, boxOf(at), [style.overflowX, style.overflowY]);
    }
  }
  if (!box || !hasArea(box)) return false;
  if (hasArea(overlapOf(box, viewportBox()))) return true;
  if (outermost !== document.documentElement) return false;
  // A page locks its own scrolling while a dialog is open, so up and down always count.
  const sideways = [document.documentElement, pageRoot()].some((root) => /hidden|clip/.test(styleOf(root).overflowX));
  const scroller = document.scrollingElement ?? document.documentElement;
  return afterScrolling(box, scroller, viewportBox(), [sideways ? "hidden" : "auto", "auto"]) !== null;
}

const isVisible = remembered((element) => {
  if (!isRendered(element) || opacityOf(element) <= 0.05) return false;
  const box = boxOf(element);
  if (isPainted(element) && hasArea(box) && canBeReached(box, element)) return true;
  // A box with no size of its own is seen through what it holds.
  if (hasArea(box) || styleOf(element).overflow !== "visible") return false;
  return [...childrenOf(element)].some((child) => (isElement(child) ? isVisible(child) : isTextVisible(child)));
});

const textBoxesOf = remembered((node) => [...contentsOf(node).getClientRects()]);

function hasInk(element, style = styleOf(element)) {
  const isDrawing = element instanceof SVGElement && element.localName !== "foreignObject";
  if (isDrawing && element.closest("defs, symbol, clipPath, mask")) return false;
  if (isDrawing && (style.fill === "none" || style.fillOpacity === "0")) return style.stroke !== "none";
  const fill = isDrawing ? style.fill : style.webkitTextFillColor;
  if (!/^rgba\(.*, 0\)$|\/ 0\)$/.test(fill)) return true;
  const showsBackground = closestOf(element, (each) => styleOf(each).backgroundClip.includes("text"));
  return Boolean(showsBackground) || style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0;
}

function isTextVisible(node) {
  const parent = parentOf(node);
  if (node.nodeType !== Node.TEXT_NODE || !parent || !node.data.trim() || !isPainted(parent) || !hasInk(parent)) return false;
  if (styleOf(parent).contentVisibility === "hidden" || (parent.localName === "details" && !parent.open)) return false;
  return shownLinesOf(node).length > 0;
}

const shownLinesOf = remembered((node) => {
  const lines = textBoxesOf(node).filter(hasArea);
  // A line's box is taller than its letters, and the first line that is cut off may still peep in by that much.
  const letters = ({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 });
  const shown = lines.filter((line) => canBeReached(lines.length > 1 ? letters(line) : line, parentOf(node)));
  if (shown.length && shown.length < lines.length && styleOf(parentOf(node)).writingMode === "horizontal-tb") cutTexts().add(node);
  return shown;
});

const cutTexts = remembered(() => new Set());

// A text whose lines are partly cut off, as under a "Read more": what comes before, what shows, and what comes after.
function partsOfCut(node) {
  const lines = shownLinesOf(node);
  const firstOffsetBelow = (y) => {
    let [low, high] = [0, node.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      contentsOf(node).setStart(node, middle);
      const next = [...sharedRange.getClientRects()].find(hasArea);
      [low, high] = !next || next.top + next.height / 2 > y ? [low, middle] : [middle + 1, high];
    }
    return low;
  };
  const [from, to] = [firstOffsetBelow(lines[0].top), firstOffsetBelow(lines.at(-1).bottom)];
  return [node.data.slice(0, from), node.data.slice(from, to), node.data.slice(to)];
}

// What a person sees and points at for this control: itself, or what is drawn in place of a hidden input.
const surfaceOf = remembered((element) => {
  if (standInFor(element)) return standInFor(element);
  if (isVisible(element)) return element;
  if (!element.matches("input:not([type=hidden]), select")) return null;
  const isDrawn = element.matches("[type=checkbox], [type=radio], [type=file]");
  const label = isDrawn && labelsOf(element).find(isVisible);
  const drawing = element.nextElementSibling;
  // A switch may be drawn apart from its label.
  if (label) return !holds(parentOf(element), label) && !holds(label, element) && drawing && styleOf(drawing).cursor === "pointer" && isVisible(drawing) ? drawing : label;
  if (!isDrawn && !element.matches("select, [type=range], [role=combobox], [autocomplete=one-time-code]")) return null;
  // Some are only there to be sent with the form, beside the control that a person uses.
  const isCopy = element.tabIndex < 0 && element.type !== "file" && (element.matches("select") ? element.closest("[aria-hidden=true]") : element.ariaHidden === "true" && element.previousElementSibling?.role);
  return isRendered(element) && styleOf(element).visibility === "visible" && !isCopy ? drawnAround(element) : null;
});

// The box that is drawn around a hidden input, past any wrappers that only hide it.
function drawnAround(input) {
  let box = parentOf(input);
  for (let depth = 0; box && depth < 2 && !isVisible(box) && box.children.length === 1 && !box.textContent.trim(); depth++) box = parentOf(box);
  if (!box || box === document.body || !isVisible(box) || boxOf(box).height >= 160) return null;
  const labels = labelsOf(input).filter((label) => holds(box, label));
  const holdsOnlyLabel = labels.length && !labels.includes(box) && ![...box.children].some((child) => !labels.includes(child) && isVisible(child));
  return holdsOnlyLabel ? null : box;
}

// A list that a script draws right after the real one, which it hides.
const standInFor = remembered((select) => {
  const next = select.localName === "select" && select.nextElementSibling;
  if (!next || (isRendered(select) && boxOf(select).width > 2 && !cutoutOf(select))) return null;
  const chosen = fold(select.selectedOptions[0]?.label ?? "");
  const opener = "[role=combobox], [aria-haspopup]";
  const isStandIn = isVisible(next) && !next.matches(FIELDS) && !next.querySelector("select") &&
    (next.matches(opener) || next.querySelector(opener) || (chosen && fold(textOf(next)) === chosen));
  return isStandIn ? next : null;
});

function whyHidden(element) {
  if (!isRendered(element) || styleOf(element).visibility !== "visible") return "hidden";
  return opacityOf(element) <= 0.05 || !hasInk(element) ? "transparent" : "cut off or outside the page";
}
