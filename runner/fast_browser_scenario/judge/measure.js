// Describes what is drawn in the viewport, or on the whole page, for measure.py to judge.
// It all happens in one task, so the page never sees the scrolling and the style that hit testing needs.
({ fullPage, masks }) => {
  const MOST_LINES = 3000;
  const MOST_OVERLAPS = 50;
  const MEDIA = "img, svg, canvas, video, iframe, object, embed";
  const root = document.documentElement;
  const scroller = document.scrollingElement ?? root;
  const start = { left: scrollX, top: scrollY };
  const area = fullPage
    ? { ...fullPage }
    : { x: scrollX + visualViewport.offsetLeft, y: scrollY + visualViewport.offsetTop, width: visualViewport.width, height: visualViewport.height };
  // A right-to-left page grows to the left, where coordinates are negative.
  if (fullPage && getComputedStyle(document.body ?? root).direction === "rtl") area.x = scroller.clientWidth - scroller.scrollWidth;

  const remembered = (compute) => {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
  };
  const styleOf = remembered((element) => getComputedStyle(element));
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const lineage = (element) => (element ? [element, ...lineage(parentOf(element))] : []);
  const anywhereAbove = (test) => {
    const applies = remembered((element) => !!element && (test(element, styleOf(element)) || applies(parentOf(element))));
    return applies;
  };
  const opacityOf = remembered((element) => (element ? styleOf(element).opacity * opacityOf(parentOf(element)) : 1));
  const isDrawn = (element) => element.checkVisibility({ visibilityProperty: true }) && opacityOf(element) > 0.02;

  // A canvas reads every notation of colour that CSS has.
  const palette = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const rgba = remembered((colour) => {
    palette.clearRect(0, 0, 1, 1);
    palette.fillStyle = "transparent";
    palette.fillStyle = colour;
    palette.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = palette.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
  });

  const animated = new Set(
    document.getAnimations().filter((one) => one.playState === "running").map((one) => one.effect?.target),
  );
  const isMoving = anywhereAbove((element) => animated.has(element));
  const isDecoration = anywhereAbove((element) => element.ariaHidden === "true");
  const isDisabled = anywhereAbove(
    (element) => element.matches(":disabled, [aria-disabled=true]") || !!element.control?.matches?.(":disabled"),
  );
  const isRecoloured = anywhereAbove((_, style) => style.filter !== "none" || style.mixBlendMode !== "normal");
  const hasPaintedLetters = anywhereAbove((_, style) => style.backgroundClip.includes("text"));
  const isTurned = anywhereAbove(
    (element, style) =>
      style.writingMode !== "horizontal-tb" ||
      style.rotate !== "none" ||
      Math.abs((element.getCTM?.() ?? new DOMMatrix(style.transform)).b) > 0.01,
  );

  const onPage = ({ x, y, width, height }) => ({ x: x + start.left, y: y + start.top, width, height });
  const shared = (a, b) => {
    const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
    const width = Math.min(a.x + a.width, b.x + b.width) - x;
    const height = Math.min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : null;
  };
  const inPicture = (box) => ({ ...box, x: box.x - area.x, y: box.y - area.y });
  const isMasked = (box) => masks.some((mask) => shared(mask, inPicture(box)));
  // A line's box is taller than its letters, and the boxes of tightly set lines do overlap.
  const letters = (box, height = box.height) => ({ ...box, y: box.y + box.height / 2 - height * 0.25, height: height * 0.55 });
  const nameOf = (element) =>
    `<${element.localName}${element.id ? ` id=${element.id}` : element.classList[0] ? ` class=${element.classList[0]}` : ""}>`;

  const elements = [];
  const lines = [];
  const addLine = (element, source, text, box) => {
    const shown = shared(box, area);
    if (shown && shown.height >= 3 && !isMasked(shown) && lines.length < MOST_LINES) lines.push({ element, source, text, box: shown });
  };
  const addText = (node) => {
    let element = parentOf(node);
    const painter = element;
    while (styleOf(element).display === "contents") element = parentOf(element);
    if (!isDrawn(element) || styleOf(painter).visibility !== "visible") return;
    if (element.matches("details:not([open]), textarea, option")) return;
    const range = new Range();
    range.selectNodeContents(node);
    for (const rect of range.getClientRects()) addLine(element, node, node.data, letters(onPage(rect)));
  };
  // What a field holds may be private, so it goes by its label.
  const addField = (field) => {
    const [style, box] = [styleOf(field), onPage(field.getBoundingClientRect())];
    const size = parseFloat(style.fontSize);
    const inside = { ...box, x: box.x + field.clientLeft + 4, width: field.clientWidth - 8 };
    const label = field.labels?.[0]?.firstChild?.textContent.trim() || field.ariaLabel || field.name;
    addLine(field, field, label || nameOf(field), letters(inside, size));
  };
  const walk = (parent) => {
    for (const node of parent.childNodes) {
      if (node.nodeType === Node.TEXT_NODE && node.data.trim()) addText(node);
      if (node.nodeType !== Node.ELEMENT_NODE || styleOf(node).display === "none") continue;
      elements.push(node);
      const isField = node.matches(
        "textarea, select:not([multiple], [size]), input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=image])",
      );
      if (isField && node.value && isDrawn(node)) addField(node);
      if (node.shadowRoot) walk(node.shadowRoot);
      walk(node);
    }
  };

  const paints = (style) =>
    rgba(style.backgroundColor)[3] > 0.2 || style.backgroundImage !== "none" || style.backdropFilter !== "none";
  const hidesWhatIsBehind = remembered((element) => {
    const layers = ["::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo));
    const sheets = layers.filter((layer) => layer.content !== "none" && ["absolute", "fixed"].includes(layer.position));
    const isSolid = element.matches("img, canvas, video, iframe") || [styleOf(element), ...sheets].some(paints);
    return isSolid && opacityOf(element) > 0.2;
  });
  const holds = (element, x, y) => shared(element.getBoundingClientRect(), { x, y, width: 0.1, height: 0.1 });
  // Hit testing does not place text that has run out of its element's box.
  const spillsOver = (element, stack, x, y) => {
    const family = lineage(element);
    const cuts = (one) => !one.matches("html, body") && (styleOf(one).overflow !== "visible" || styleOf(one).clipPath !== "none");
    const floats = (one) => lineage(one).some((above) => !family.includes(above) && styleOf(above).position !== "static");
    return (
      stack.length > 0 &&
      !family.some((one) => cuts(one) && !holds(one, x, y)) &&
      !stack.some((one) => one.matches(":modal") ? !family.includes(one) : hidesWhatIsBehind(one) && floats(one))
    );
  };
  const scrollBack = () => scrollTo({ ...start, behavior: "instant" });
  const showsAt = (element, x, y) => {
    const isWithin = (left, top) => x >= left && x < left + innerWidth && y >= top && y < top + innerHeight;
    if (isWithin(start.left, start.top)) {
      if (scrollX !== start.left || scrollY !== start.top) scrollBack();
    } else if (Math.abs(y - scrollY - innerHeight / 2) > innerHeight / 4 || !isWithin(scrollX, scrollY)) {
      // To the middle, clear of bars that stick to the edges.
      scrollTo({ left: x - innerWidth / 2, top: y - innerHeight / 2, behavior: "instant" });
    }
    const stack = element.getRootNode().elementsFromPoint(x - scrollX, y - scrollY);
    if (!holds(element, x - scrollX, y - scrollY)) return spillsOver(element, stack, x - scrollX, y - scrollY);
    const depth = stack.indexOf(element);
    return depth >= 0 && !stack.slice(0, depth).some(hidesWhatIsBehind);
  };
  const shows = (element, box) =>
    showsAt(element, box.x + 1, box.y + 1) && showsAt(element, box.x + box.width - 1, box.y + box.height - 1);

  const isWords = (line) => /[\p{L}\p{N}]/u.test(line.text) && !isDecoration(line.element) && !isMoving(line.element);
  const inkOf = ({ element, source }) => {
    const style = styleOf(source === element ? element : parentOf(source));
    const [red, green, blue, alpha] = rgba(element instanceof SVGElement ? style.fill : style.webkitTextFillColor);
    return [red, green, blue, alpha * opacityOf(element)];
  };
  const hasInk = (line) => inkOf(line)[3] > 0.02 || hasPaintedLetters(line.element);

  // Both ends of each line, since a background may change along it.
  const patchesOf = (line) => {
    const width = Math.min(line.box.width, line.box.height * 8);
    const ends = line.box.width > width * 2 ? [line.box.x, line.box.x + line.box.width - width] : [line.box.x];
    return ends
      .map((x) => ({ ...line.box, x, width }))
      .filter((box) => box.width >= 3 && shows(line.element, box))
      .map((box) => ({
        text: line.text,
        in_field: line.source === line.element,
        box: inPicture(box),
        ink: isRecoloured(line.element) || hasPaintedLetters(line.element) ? null : inkOf(line),
        must_be_legible: isWords(line) && !isDisabled(line.element),
      }));
  };

  const collide = (a, b) => {
    const both = shared(a.box, b.box);
    const size = Math.min(a.box.height, b.box.height);
    if (!both || both.height < size * 0.3 || both.width < size * 0.7) return false;
    // A shortened line is reported twice, and a shadow or an outline is often a second copy.
    const isCopy = a.text === b.text && Math.abs(a.box.x - b.box.x) < 4 && Math.abs(a.box.y - b.box.y) < 4;
    if (isCopy && (a.source !== b.source || styleOf(a.element).lineHeight !== "0px")) return false;
    const [x, y] = [both.x + both.width / 2, both.y + both.height / 2];
    return showsAt(a.element, x, y) && showsAt(b.element, x, y);
  };
  const findOverlaps = (inked) => {
    const sorted = inked
      .filter((line) => line.source !== line.element && isWords(line) && !isTurned(line.element))
      .sort((a, b) => a.box.y - b.box.y);
    const pairs = [];
    for (const [index, a] of sorted.entries()) {
      for (let next = index + 1; sorted[next]?.box.y < a.box.y + a.box.height && pairs.length < MOST_OVERLAPS; next++) {
        if (collide(a, sorted[next])) pairs.push([a.text, sorted[next].text]);
      }
    }
    return pairs;
  };

  const findOverflow = () => {
    const rule = styleOf(root).overflowX === "visible" && document.body ? styleOf(document.body) : styleOf(root);
    const pixels = scroller.scrollWidth - scroller.clientWidth;
    if (pixels <= 1 || ["hidden", "clip"].includes(rule.overflowX)) return null;
    const isClipped = anywhereAbove((element, style) => !element.matches("html, body") && style.overflowX !== "visible");
    const culprit = elements.find((element) => {
      const box = onPage(element.getBoundingClientRect());
      return (box.x + box.width > scroller.clientWidth + 1 || (box.x < -1 && box.x >= -pixels - 1)) && !isClipped(parentOf(element));
    });
    return { pixels, element: culprit ? nameOf(culprit) : null };
  };

  walk(document);
  const pictures = elements
    .filter((element) => element.matches(MEDIA) || styleOf(element).backgroundImage.includes("url("))
    .filter(isDrawn)
    .map((element) => ({ element, box: onPage(element.getBoundingClientRect()) }));
  const facts = {
    // A phone zooms out of a page that is too wide for it, and the picture shrinks with it.
    scale: fullPage ? 1 : visualViewport.scale,
    overflow: findOverflow(),
    pictures: pictures.map(({ box }) => shared(box, area)).filter(Boolean).map(inPicture),
    broken_images: pictures
      .filter(({ element, box }) => element.matches("img") && box.width > 2 && box.height > 2 && !isMasked(box))
      .filter(({ element }) => element.complete && !element.naturalWidth && (element.currentSrc || element.getAttribute("src")))
      .map(({ element }) => element.alt || (element.currentSrc || element.src).replace(/^(data:[^,]*).*|[?#].*/s, "$1")),
  };

  const touchable = new CSSStyleSheet();
  touchable.replaceSync("* { pointer-events: auto !important; scroll-snap-type: none !important }");
  document.adoptedStyleSheets.push(touchable);
  try {
    const inked = lines.filter(hasInk);
    return { ...facts, patches: inked.flatMap(patchesOf), overlaps: findOverlaps(inked) };
  } finally {
    scrollBack();
    document.adoptedStyleSheets.pop();
  }
}
