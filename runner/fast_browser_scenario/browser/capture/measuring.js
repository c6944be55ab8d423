// What `capture` and `see_layout` measure: boxes, overflow and clipping, on a page that is held still.

const LANDMARK_ROLES = /^(banner|navigation|main|complementary|contentinfo|search|form|region|dialog|alertdialog)$/;
const SOLID = "input, select, textarea, svg, iframe, video, canvas, object";

function isLandmark(element) {
  const role = roleOf(element) ?? "";
  return LANDMARK_ROLES.test(role) && (!/^(form|region)$/.test(role) || Boolean(accessibleName(element)));
}

function around(boxes) {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left), top: Math.min(a.top, b.top), right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom),
  }), { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity });
}

// A font may be taller than its line, and that is no overflow.
function withinLine(box, element) {
  const spare = Math.max(0, box.height - (parseFloat(styleOf(element).lineHeight) || box.height)) / 2;
  return { left: box.left, right: box.right, top: box.top + spare, bottom: box.bottom - spare };
}

// Nor is a negative margin: grids use one to cancel their cells' padding.
function withinMargins(box, element) {
  const pull = (side) => Math.min(0, parseFloat(styleOf(element)[`margin${side}`]) || 0);
  return { left: box.left - pull("Left"), right: box.right + pull("Right"), top: box.top - pull("Top"), bottom: box.bottom + pull("Bottom") };
}

// The room that an element's content takes. Unlike scrollWidth, it counts every side and no hidden menu.
const reachOf = remembered((element) => {
  if (element.matches(SOLID) || styleOf(element).contentVisibility === "hidden") return around([]);
  return around([...childrenOf(element)].flatMap((child) => {
    if (!isElement(child)) {
      const shows = child.nodeType === Node.TEXT_NODE && child.data.trim() && isPainted(element) && !element.matches("details:not([open])");
      return shows ? textBoxesOf(child).map((box) => withinLine(box, element)) : [];
    }
    const style = styleOf(child);
    if (!isPainted(child) || cutoutOf(child) || style.position === "fixed" || isOnTopLayer(child)) return [];
    if (style.position === "absolute" && !isVisible(child)) return [];
    const flows = /^(inline|contents)$/.test(style.display) && !child.matches(`img, ${SOLID}`);
    const own = flows || !hasArea(boxOf(child)) ? [] : [withinMargins(boxOf(child), child)];
    const inner = { ...reachOf(child) };
    if (!flows && style.overflowX !== "visible") Object.assign(inner, { left: Infinity, right: -Infinity });
    if (!flows && style.overflowY !== "visible") Object.assign(inner, { top: Infinity, bottom: -Infinity });
    return [...own, inner];
  }));
});

function pageOverflow() {
  const page = document.scrollingElement ?? document.documentElement;
  return { x: Math.max(0, page.scrollWidth - page.clientWidth), y: Math.max(0, page.scrollHeight - page.clientHeight) };
}

function overflowOf(element) {
  if (element === document.documentElement || element === document.body) return { x: pageOverflow().x, y: 0 };
  const [box, reach, style] = [boxOf(element), reachOf(element), styleOf(element)];
  const beyond = (overflow, start, end) => {
    const amount = Math.max(0, box[start] - reach[start]) + Math.max(0, reach[end] - box[end]);
    // Glyphs are placed on whole pixels.
    return /auto|scroll/.test(overflow) || amount <= 1 ? 0 : Math.round(amount);
  };
  return { x: beyond(style.overflowX, "left", "right"), y: beyond(style.overflowY, "top", "bottom") };
}

// Cut off for good: what a person can scroll to is not.
function isClipped(element) {
  const box = styleOf(element).display === "inline" ? withinLine(boxOf(element), element) : boxOf(element);
  return [["overflowX", "left", "right"], ["overflowY", "top", "bottom"]].some(([axis, start, end]) => {
    for (let at = containerOf(element); at; at = containerOf(at)) {
      const overflow = styleOf(at)[axis];
      const isViewport = givesOverflowToViewport(at);
      if (overflow === "visible" || styleOf(at).display === "inline") continue;
      // A page locks its own scrolling while a dialog is open.
      if (/auto|scroll/.test(overflow) || (isViewport && axis === "overflowY")) return false;
      const frame = isViewport ? viewportBox() : boxOf(at);
      if (box[start] < frame[start] - 1 || box[end] > frame[end] + 1) return true;
    }
    return false;
  });
}

// Words that the page chose. Whatever a person may have typed or picked is left out.
function ownWords(element) {
  const holdsValues = (each) => each.matches(FIELDS) || /^(textbox|searchbox|combobox|spinbutton|slider)$/.test(roleOf(each) ?? "");
  if (closestOf(element, (each) => each.isContentEditable)) return "";
  if (holdsValues(element)) return roleOf(element) === "button" ? accessibleName(element) : (labelNamesOf(element)[0] ?? "");
  return readText(element, { skip: holdsValues });
}

function measured(element) {
  const surface = surfaceOf(element) ?? element;
  const landmark = [...ancestorsOf(element)].find(isLandmark);
  return {
    state: "found",
    box: plainBox(boxOf(surface)),
    role: roleOf(element),
    landmark: landmark ? roleOf(landmark) : null,
    overflow: overflowOf(surface),
    clipped: isClipped(surface),
    order: pageOrder().get(element) ?? 0,
    test_id: element.getAttribute("data-testid"),
    element_id: element.getAttribute("id"),
    text: ownWords(element).trim().slice(0, 5000) || null,
  };
}

// With no targets named: the page's landmarks, headings and controls.
commands.outline = ({ masks, limit }) => {
  const masked = masks.map(heldElement).filter(Boolean);
  const counts = (element) => isLandmark(element) || roleOf(element) === "heading" || isInteractive(element);
  const shown = everything(`${CONTROLS}, header, nav, main, aside, footer, search, form, section, dialog, h1, h2, h3, h4, h5, h6`)
    .filter((each) => counts(each) && surfaceOf(each) && !masked.some((mask) => mask !== each && holds(mask, each)));
  return inPageOrder(shown).slice(0, limit + 1).map((element) => {
    const label = isLandmark(element) ? accessibleName(element) : ownWords(element).trim() || element.ariaLabel || element.getAttribute("title");
    return { ...measured(element), label: masked.includes(element) ? "" : (label ?? "").slice(0, 5000) };
  });
};

function scrollPosition() {
  const scroller = mainScroller();
  if (scroller === (document.scrollingElement ?? document.documentElement)) return { element: "page", x: scrollX, y: scrollY };
  return { element: roleOf(scroller) ?? scroller.localName, x: scrollX + scroller.scrollLeft, y: scrollY + scroller.scrollTop };
}

questions.measure = ({ target }, look) => measured(resolve(target, "look", look));

// Every match, also behind a backdrop, through which it still shows.
questions.masks = ({ target }, look) => {
  const matches = matchesOf(target, "look", look);
  const behind = matches.length || !look.behind ? [] : [...candidates(target, "look", look.area, look)].find((found) => found.includes(look.behind.element));
  return [...matches, ...(behind ?? []).filter(isVisible)].map((element) => ({ handle: hold(element), box: plainBox(boxOf(surfaceOf(element) ?? element)) }));
};

commands.frameOrigin = ({ handle }) => {
  const element = elementOf({ handle });
  return { ...originOfFrame(element), order: pageOrder().get(element) ?? 0 };
};

commands.pageFacts = () => ({
  theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
  viewport: { width: innerWidth, height: innerHeight },
  scroll: scrollPosition(),
  window_scroll: { x: scrollX, y: scrollY },
  overflow: pageOverflow(),
});

let stilled = [];

// Endless animations go back to their start and others to their end, so boxes and picture agree.
commands.holdStill = async ({ fullPage, waitMs }) => {
  const images = everything("img").filter((image) => isRendered(image) && (fullPage || boxOf(image).top < innerHeight));
  if (fullPage) for (const image of images) if (image.loading === "lazy") image.loading = "eager";
  const loading = images.filter((image) => image.loading !== "lazy" || isVisible(image)).map((image) => image.decode());
  await Promise.race([Promise.allSettled([document.fonts.ready, ...loading]), pause(waitMs)]);
  for (const animation of census().roots.flatMap((root) => root.getAnimations())) {
    if (animation.playState !== "running" || animation.timeline !== document.timeline || !animation.playbackRate) continue;
    if (isFiniteMotion(animation)) {
      animation.finish();
    } else {
      animation.cancel();
      stilled.push(animation);
    }
  }
  return { fontsLoaded: document.fonts.status === "loaded" };
};

commands.letGo = () => {
  for (const animation of stilled.splice(0)) animation.play();
};
