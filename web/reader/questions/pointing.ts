// The questions behind clicking, hovering, dragging and scrolling.

import { aimAt, aimThroughFrame, outsideFrame } from "../aiming/aim";
import { isAnimated } from "../aiming/motion";
import { largestScrollingPart, scrollAsAPerson, scrollerOf, scrollIntoView } from "../aiming/scrolling";
import { controlKindOf } from "../controls/kinds";
import { roleOf } from "../controls/roles";
import { isDisabled } from "../controls/states";
import { surfaceOrSelf } from "../controls/surfaces";
import { elementAt } from "../dom/boxes";
import { clearCache } from "../dom/cache";
import { heldElement, requireHeld } from "../dom/handles";
import { Miss } from "../dom/miss";
import { is } from "../dom/nodes";
import { factsOf } from "../explaining/describing";
import {
  noteUse,
  requireAnimationOver,
  requireFormData,
  requireReadyForAction,
  requireTypingTaken,
} from "../settling/turns";
import { nextFrames, sleep } from "../settling/waiting";
import { requireImportsRun, requireWired } from "../settling/wiring";
import { activity, isLeaving } from "../startup/activity";
import { armGuard, disarmGuard } from "../startup/press-guard";
import { dropZoneFor } from "../targets/dropping";
import { reaches, spotsOn } from "../targets/landing";
import { cameWithLastAction, noteAction, notePressLanded } from "../targets/last-action";
import { rootsOf } from "../targets/look";
import { areasOf, elementOf, resolve } from "../targets/resolve";
import { boxesOnScreen } from "../visibility/visible";
import { startEditing } from "./editing";
import type { SomeCommands, SomeQuestions } from "./types";

export const pointingQuestions: SomeQuestions<"find" | "reach" | "throughFrame" | "scroll" | "dropSpot"> = {
  find: ({ target, purpose }, look) => factsOf(elementOf(target, purpose, look)),

  async reach({ target, purpose, grip, skipsTicks }, look) {
    requireReadyForAction(look);
    if ((purpose === "press" || purpose === "tick") && grip === "press") requireTypingTaken(look);
    look.skipsTicks = skipsTicks;
    const element = elementOf(target, purpose, look);
    requireImportsRun(element, look.pace);
    if (grip === "press") requireWired(element, look.pace);
    // A context menu may have been waiting outside the window, where it counts as shown.
    if (cameWithLastAction(element) || activity.lastInput.isRightClick)
      (grip === "edit" ? requireFormData : requireAnimationOver)(look);
    const needsNoPoint = controlKindOf(element) === "file" && purpose === "upload" && !isDisabled(element);
    // A dialog may clear its form once it has opened.
    if (needsNoPoint && !look.pace.overdue && isAnimated(element)) throw new Miss("moving", { element });
    const spot = needsNoPoint ? null : await aimAt(element, look, { evenDisabled: grip === "hover" });
    if (grip === "press") {
      const accepts = (hit: Element | null) => {
        clearCache();
        return reaches(hit, element);
      };
      const needsWholeClick = spot && /^(button|link|checkbox|radio)$/.test(roleOf(element));
      armGuard(accepts, needsWholeClick ? () => accepts(elementAt(spot.x, spot.y)) : undefined);
    }
    noteUse();
    noteAction(element, purpose, grip);
    return { ...factsOf(element), ...spot, ...(grip === "edit" ? startEditing(element, target) : {}) };
  },

  async throughFrame({ handle, x, y, guarded }, look) {
    const frame = requireHeld(handle);
    if (!look.pace.overdue && isAnimated(frame)) throw new Miss("moving", { element: frame });
    if (guarded === null) return outsideFrame(frame, { x, y });
    const spot = await aimThroughFrame(frame, { x, y });
    // A press that this page hears has missed the frame.
    if (guarded) armGuard(() => false);
    return spot;
  },

  async scroll({ target, area, by }, look) {
    requireReadyForAction(look);
    if (target) {
      const element = surfaceOrSelf(resolve(target, "look", look));
      const canScroll = await scrollAsAPerson(() => scrollIntoView(element, "center"));
      if (!canScroll && !boxesOnScreen(element).length) throw new Miss("locked", { element });
    } else {
      const scroll = (scroller: Element) => scroller.scrollBy({ top: by, behavior: "instant" });
      const scroller = scrollerOf(area ? areasOf(area, look).flatMap(rootsOf) : []);
      if (!(await scrollAsAPerson(() => scroll(scroller)))) {
        const part = largestScrollingPart();
        if (!part) throw new Miss("locked");
        scroll(part);
      }
    }
    await nextFrames(2);
  },

  // What is dragged may cover the goal, so cover does not count.
  dropSpot({ target, goal }, look) {
    const named = heldElement(goal) ?? resolve(target, "look", look);
    const element = target.kind === "words" ? dropZoneFor(named) : named;
    if (!boxesOnScreen(element).length) scrollIntoView(element, "center");
    const [spot] = spotsOn(element);
    if (!spot) throw new Miss("out_of_reach", { element });
    return { ...factsOf(element), ...spot };
  },
};

export const pointingCommands: SomeCommands<"aftermath" | "bringNearIfLazy" | "element"> = {
  async aftermath() {
    const verdict = disarmGuard();
    notePressLanded(verdict !== "missed");
    await sleep(0); // A form is submitted in a task of its own.
    return { verdict, leaving: isLeaving() };
  },

  bringNearIfLazy({ handle }) {
    const frame = requireHeld(handle);
    const isLazy = is(frame, "iframe") && frame.loading === "lazy";
    if (isLazy) scrollIntoView(frame, "nearest");
    return isLazy;
  },

  element: ({ handle }) => heldElement(handle),
};
