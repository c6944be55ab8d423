// What lies on top of what: backdrops, and where on an element a pointer would land.

function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  for (let inner; hit?.shadowRoot && (inner = hit.shadowRoot.elementFromPoint(x, y)) && inner !== hit; ) hit = inner;
  return hit;
}

// From the top down, through the shadow roots that the point is in.
function stackAt(x, y, root = document) {
  return root.elementsFromPoint(x, y).filter((element) => element.getRootNode() === root)
    .flatMap((element) => (element.shadowRoot ? [...stackAt(x, y, element.shadowRoot), element] : [element]));
}

// The part of an element that is on screen now, a box for each of its lines.
function boxesOnScreen(element) {
  let boxes = [...element.getClientRects()].filter(hasArea);
  if (!boxes.length) {
    return [...childrenOf(element)].flatMap((child) => (isElement(child) ? boxesOnScreen(child) : isTextVisible(child) ? textBoxesOf(child) : []));
  }
  for (let at = containerOf(element); at; at = containerOf(at)) {
    const style = styleOf(at);
    if (style.overflow === "visible" || style.display === "inline" || givesOverflowToViewport(at)) continue;
    boxes = boxes.map((box) => overlapOf(box, boxOf(at)));
  }
  return boxes.map((box) => overlapOf(box, viewportBox())).filter(hasArea);
}

const SPOTS = [[0.5, 0.5], [0.25, 0.5], [0.75, 0.5], [0.08, 0.5], [0.92, 0.5], [0.5, 0.2], [0.5, 0.8], [0.1, 0.15], [0.9, 0.85]];

function* spotsOn(element) {
  for (const box of boxesOnScreen(element).slice(0, 3)) {
    for (const [across, down] of SPOTS) {
      yield { x: box.left + (box.right - box.left) * across, y: box.top + (box.bottom - box.top) * down };
    }
  }
}

// Whether a press on `hit` reaches the element: through what it holds, its label, or the drawing that stands for it.
function reaches(hit, element) {
  if (!hit) return false;
  const surface = surfaceOf(element) ?? element;
  if ([element, surface, ...labelsOf(element)].some((part) => holds(part, hit))) return true;
  if (element.localName === "label" && hit === element.control) return true;
  // Slotted text is hit as its host, and text that ignores the pointer as the control around it.
  if (holds(hit, surface)) {
    return Boolean(hit.shadowRoot && surface.querySelector("slot")) || (!isInteractive(element) && hit !== pageRoot() && styleOf(surface).pointerEvents === "none" && styleOf(hit).pointerEvents !== "none" && hit !== document.documentElement);
  }
  const wrapper = parentOf(parentOf(surface) ?? surface);
  // Words that ignore the pointer may be written on a shape beside them, as in a diagram.
  if (!isInteractive(element) && styleOf(surface).pointerEvents === "none" && holds(wrapper, hit) && isDrawnUnder(hit, surface)) return true;
  const input = !isInteractive(element) && holds(parentOf(surface), hit) && (hit.localName === "input" ? hit : hit.querySelector(":scope > input"));
  if (input && isWrittenOn(input, surface)) return true;
  // A placeholder or a tick mark drawn over a field belongs to it.
  const isDecoration = controlKindOf(element) && holds(wrapper, hit) && boxOf(hit).height <= boxOf(surface).height + 24;
  return Boolean(isDecoration) && !closestOf(hit, (each) => isInteractive(each) && !holds(each, surface));
}

function isDrawnUnder(shape, words) {
  return !textOf(shape).trim() && !fillsViewport(shape) && !(styleOf(shape).zIndex > 0) && inPageOrder([shape, words])[0] === shape;
}

// `{x, y}` where a press reaches the element, `{cover}` if none does, or null when it is off screen.
function landingOn(element) {
  const surface = surfaceOf(element) ?? element;
  const places = [...(isRendered(element) && surface !== element ? [element] : []), surface];
  let cover = null;
  let second = null;
  for (const place of places) {
    for (const spot of spotsOn(place)) {
      const hit = elementAt(spot.x, spot.y);
      if (place === element && surface !== element && hit !== element) continue;
      if (!reaches(hit, element)) cover ??= hit;
      // A link inside a label, or a button inside a row, would take the press for itself.
      else if (closestOf(hit, (each) => each !== element && each !== element.control && isInteractive(each) && holds(surface, each) && each !== surface)) second ??= spot;
      else return spot;
    }
  }
  return second ?? (cover && { cover });
}

// What covers the element wherever the page is scrolled to. A bar that it has only slid under does not count.
function lastingCoverOf(element) {
  const cover = landingOn(element)?.cover;
  const bar = cover && closestOf(cover, (each) => /fixed|sticky/.test(styleOf(each).position));
  if (!bar || holds(bar, element) || boxOf(bar).height > innerHeight / 3) return cover;
  const isAtTop = boxOf(bar).top < innerHeight / 2;
  const room = (each) => (isAtTop ? each.scrollTop : each.scrollHeight - each.clientHeight - each.scrollTop);
  const scrolls = (each) => each === document.scrollingElement || /auto|scroll/.test(styleOf(each).overflowY);
  return closestOf(element, (each) => scrolls(each) && room(each) >= boxOf(element).height) ? null : cover;
}

function isDialogOrMenu(element) {
  return hasRole(element, "dialog") || hasRole(element, "menu");
}

function fillsViewport(element) {
  const part = overlapOf(boxOf(element), viewportBox());
  return (part.right - part.left) * (part.bottom - part.top) >= 0.9 * innerWidth * innerHeight && hasArea(part) &&
    /fixed|absolute/.test(styleOf(element).position);
}

const layersInView = remembered(() => {
  const layers = new Set();
  for (const [across, down] of [[0.5, 0.5], [0.03, 0.97]]) {
    stackAt(innerWidth * across, innerHeight * down).filter(fillsViewport).forEach((layer) => layers.add(layer));
  }
  return [...layers];
});

// A backdrop lies over the page's content; a background lies under all of it.
const liesOverContent = remembered((layer) => {
  const shares = [0.02, 0.1, 0.3, 0.5, 0.7, 0.9];
  return shares.some((across) => shares.some((down) => {
    const stack = stackAt(innerWidth * across, innerHeight * down);
    return stack.includes(layer) && stack.slice(stack.indexOf(layer) + 1).some((under) => !holds(under, layer) && !fillsViewport(under));
  }));
});

// The dialog or backdrop that the element lies behind, or null.
function backdropOver(element) {
  const surface = surfaceOf(element) ?? element;
  const modals = everything("dialog:modal");
  if (modals.length) {
    const top = closestOf(elementAt(1, 1) ?? pageRoot(), (each) => modals.includes(each)) ?? modals.at(-1);
    if (!holds(top, surface)) return top;
  }
  // Some libraries draw no backdrop, and turn the pointer off for the page instead.
  const isSwitchedOff = closestOf(surface, (each) => each.inert) ||
    (styleOf(pageRoot()).pointerEvents === "none" && !closestOf(surface, (each) => styleOf(each).pointerEvents !== "none"));
  const open = isSwitchedOff && everything("dialog, [role$=dialog], [role=menu], [role=listbox]").findLast((each) => isRendered(each) && !holds(each, surface));
  if (open) return open;
  const layers = layersInView().filter((layer) => !holds(layer, surface) && !holds(surface, layer));
  if (!layers.length) return null;
  // An element that is scrolled out of view lies where the nearest thing around it lies.
  for (const place of [surface, ...ancestorsOf(surface)]) {
    const spot = spotsOn(place).next().value;
    const stack = spot ? stackAt(spot.x, spot.y) : [];
    if (!stack.includes(place)) continue;
    const above = stack.slice(0, stack.indexOf(place));
    return layers.find((layer) => above.includes(layer) && (!holds(place, layer) || liesOverContent(layer))) ?? null;
  }
  return null;
}

function describeCover(cover) {
  const around = closestOf(cover, isDialogOrMenu);
  if (around) return describe(around);
  if (!fillsViewport(cover)) return describe(closestOf(cover, (each) => each !== pageRoot() && parentOf(each) && textOf(each).trim() && !fillsViewport(each)) ?? cover);
  const open = everything("dialog, [role]").findLast((each) => isDialogOrMenu(each) && isVisible(each));
  return open ? `the backdrop of ${describe(open)}` : `a backdrop over the whole page (${describe(cover)})`;
}
