// Getting an element ready for a person's hand: enabled, in view, at rest and not covered.

const COSMETIC = /^(offset|computedOffset|easing|composite)$|color|shadow|outline|background|fill|stroke|decoration/i;

function isInMotion(element) {
  return runningAnimations().some(({ effect }) => !effect.pseudoElement && effect.target && holds(effect.target, element) &&
    effect.getKeyframes().some((keyframe) => Object.keys(keyframe).some((property) => !COSMETIC.test(property))));
}

// Scripts move things by changing styles, so only after such a change is it worth watching a frame go by.
let lastRestyle = now();
const noteRestyle = () => (lastRestyle = now());
new MutationObserver(noteRestyle).observe(document, { subtree: true, attributeFilter: ["style", "class"] });
addEventListener("scroll", noteRestyle, { capture: true, passive: true });

async function staysPut(element) {
  if (now() - lastRestyle > 60 || !closestOf(element, (each) => each.style?.length || each.scrollTop)) return true;
  const before = JSON.stringify(element.getBoundingClientRect());
  await frame();
  await frame();
  forget();
  return element.isConnected && JSON.stringify(element.getBoundingClientRect()) === before;
}

// A page that has just come gets time to attach its handlers, and an earlier action a moment to get its answer.
let hasBeenUsed = false;

function waitForTurn(look) {
  const { pace } = look;
  if (pace.overdue) return;
  const isStarting = !hasBeenUsed && (pace.loadingCode || document.readyState === "loading" || (pace.sinceActionMs < 1200 && busyWith(pace, { motion: false })));
  const isAnswering = pace.sinceActionMs < 500 && (pace.loadingCode || [...activity.requests].some((request) => request.at > now() - pace.sinceActionMs - 50));
  if (isStarting || isAnswering) throw new Miss("unsettled");
}

function scrollTo(element, block) {
  element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  forget();
}

async function aimAt(element, look, { evenDisabled, always } = {}) {
  const refuse = (reason, details) => new Miss(reason, null, { element, ...details });
  if (!evenDisabled && isDisabled(element)) throw refuse("disabled");
  const surface = surfaceOf(element);
  if (!surface) throw refuse("vanished");
  if (!look.pace.overdue && (isInMotion(surface) || !(await staysPut(surface)))) throw refuse("moving");
  if (always) scrollTo(surface, "nearest");
  let landing = landingOn(element);
  // Each way of scrolling gets it out from under another sticky bar.
  for (const block of ["center", "end", "start"]) {
    if (landing && !landing.cover) break;
    scrollTo(surface, block);
    landing = landingOn(element);
  }
  if (!landing) throw refuse("out_of_reach");
  if (landing.cover) throw refuse("covered", { cover: landing.cover });
  return landing;
}

function arm(accepts) {
  listenForPresses(); // document.open() drops a window's listeners
  activity.guard = { accepts };
}

function facts(element) {
  return { handle: hold(element), label: describe(element), kind: controlKindOf(element), radios: radiosOf(element).length, box: plainBox(boxOf(surfaceOf(element) ?? element)) };
}

function elementOf(subject, purpose, look) {
  if (!subject.handle) return resolve(subject, purpose, look);
  const element = heldElement(subject.handle);
  if (!element) throw new Miss("gone");
  return element;
}

questions.find = ({ target, purpose }, look) => facts(elementOf(target, purpose, look));

// `grip` is "press" when a press follows, which is then guarded.
questions.reach = async ({ target, purpose, grip }, look) => {
  waitForTurn(look);
  const element = elementOf(target, purpose, look);
  const isHiddenFile = controlKindOf(element) === "file" && purpose === "upload" && !isDisabled(element);
  const spot = isHiddenFile ? {} : await aimAt(element, look, { evenDisabled: grip === "hover", always: window !== top });
  if (grip === "press") {
    arm((hit) => {
      forget();
      return reaches(hit, element);
    });
  }
  hasBeenUsed = true;
  return { ...facts(element), ...spot, ...(grip === "edit" ? startEditing(element, target) : {}) };
};

// A point inside a frame, in the page that holds the frame.
questions.throughFrame = async ({ handle, x, y, guarded }, look) => {
  const frameElement = elementOf({ handle }, "look", look);
  if (!look.pace.overdue && isInMotion(frameElement)) throw new Miss("moving", null, { element: frameElement });
  const place = () => {
    const origin = originOfFrame(frameElement);
    return { x: origin.x + x * origin.scale, y: origin.y + y * origin.scale };
  };
  if (guarded === null) return place();
  for (const block of [null, "nearest", "center", "end", "start"]) {
    if (block) scrollTo(frameElement, block);
    const spot = place();
    if (elementAt(spot.x, spot.y) !== frameElement) continue;
    // Presses are routed to frames by what was last drawn.
    await frame();
    await frame();
    forget();
    if (JSON.stringify(place()) !== JSON.stringify(spot)) throw new Miss("moving", null, { element: frameElement });
    if (guarded) arm(() => false);
    return spot;
  }
  const cover = elementAt(place().x, place().y);
  throw new Miss(cover ? "covered" : "out_of_reach", null, { element: frameElement, cover });
};

// After an action: whether a guarded press landed, and whether the page is on its way to another.
commands.aftermath = async () => {
  const guard = activity.guard;
  activity.guard = null;
  await pause(0); // a form is submitted in a task of its own
  return { verdict: guard ? (guard.verdict ?? "unseen") : null, leaving: now() - activity.leavingAt < 500 };
};

commands.bringNearIfLazy = ({ handle }) => {
  const frameElement = elementOf({ handle });
  if (frameElement.loading === "lazy") scrollTo(frameElement, "nearest");
  return frameElement.loading === "lazy";
};

commands.element = ({ handle }) => heldElement(handle);

// What scrolls: the page, or in an app that fills the window, its largest scrolling part.
function mainScroller() {
  const page = document.scrollingElement ?? document.documentElement;
  const scrolls = (element) => element.scrollHeight > element.clientHeight + 1;
  const parts = everything("*").filter((each) => scrolls(each) && /auto|scroll/.test(styleOf(each).overflowY) && !givesOverflowToViewport(each) && isVisible(each) && !backdropOver(each));
  const largest = parts.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0];
  const isBehindDialog = largest && closestOf(largest, (each) => hasRole(each, "dialog"));
  return scrolls(page) && !isBehindDialog ? page : (largest ?? page);
}

questions.scroll = async ({ target, area, by }, look) => {
  waitForTurn(look);
  if (target) {
    scrollTo(surfaceOf(resolve(target, "look", look)), "center");
  } else {
    const roots = area ? areasOf(area, look).flat() : [];
    const scrolls = (each) => each.scrollHeight > each.clientHeight + 1 && styleOf(each).overflowY !== "visible";
    const own = roots.find(scrolls) ?? everything("*").find((each) => roots.some((root) => holds(root, each)) && scrolls(each));
    const scroller = own ?? (roots.length && closestOf(roots[0], scrolls)) ?? mainScroller();
    (scroller || mainScroller()).scrollBy({ top: by, behavior: "instant" });
  }
  await frame();
  await frame();
};

// On a board, a column is called by its heading, and takes things in the list below that.
function listUnder(words) {
  const heading = closestOf(words, headingLevel);
  const next = heading && !heading.ondrop && heading.nextElementSibling;
  return next && /^(list|listbox)$/.test(roleOf(next)) && isVisible(next) ? next : null;
}

// Where to let go of something that is being dragged. What is dragged may cover it, so cover does not count.
questions.dropSpot = ({ target, goal }, look) => {
  const named = heldElement(goal) ?? resolve(target, "look", look);
  const element = (target.kind === "words" && listUnder(named)) || named;
  if (!boxesOnScreen(element).length) scrollTo(element, "center");
  const spot = spotsOn(element).next().value;
  if (!spot) throw new Miss("out_of_reach", null, { element });
  return { ...facts(element), ...spot };
};
