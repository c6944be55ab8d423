// Whether the page has finished what the last action set off. Python knows the other half: every request, a moment late.

import { allRoots } from "../dom/page";
import type { Pace } from "../protocol";
import { activity } from "../startup/activity";
import { now } from "../startup/time";
import type { Look } from "../targets/look";

/** How long nothing must have happened. What one request or timer leads to starts within this. */
export const QUIET_MS = 40;
/** The page's clock and Python's may disagree by this much about when an action was sent. */
const CLOCK_SLACK_MS = 50;
/** On a busy machine they may disagree by this much, so the page goes by a press that it heard itself. */
const SAME_ACTION_MS = 500;

export interface TimedLook extends Look {
  pace: Pace;
  /** Whether the answer would have been another on a busy page. Python then checks its own half. */
  reliedOnQuiet?: boolean;
}

export function allAnimations(): Animation[] {
  return allRoots().flatMap((root) => root.getAnimations());
}

export function isFiniteMotion(animation: Animation): boolean {
  return (
    animation.playState === "running" &&
    Number.isFinite(animation.effect?.getComputedTiming().endTime) &&
    animation.timeline === document.timeline
  );
}

export function runningAnimations(): Animation[] {
  return allAnimations().filter(isFiniteMotion);
}

export function hasRequestSince(time: number): boolean {
  return [...activity.requests].some((request) => request.at > time);
}

export function hasTimerSince(time: number): boolean {
  return [...activity.timers.values()].some((at) => at > time);
}

/** When the last action reached this page, on the page's own clock. All that a page does follows from loading it. */
export function actionTime(pace: Pace): number {
  const [heard, told] = [activity.lastInput.at, now() - pace.sinceActionMs];
  return pace.isAfterLoad || heard > told - SAME_ACTION_MS ? heard : told - CLOCK_SLACK_MS;
}

/** Whether it is loading, or has a request or timer that is recent enough to count. */
export function isWorking(pace: Pace): boolean {
  const since = now() - pace.settleMs;
  return document.readyState !== "complete" || hasRequestSince(since) || hasTimerSince(since);
}

export function newLook(pace: Pace): TimedLook {
  const look: TimedLook = {
    pace,
    mayGuess: pace.mayGuess,
    isSettled() {
      if (pace.overdue) return true;
      look.reliedOnQuiet = true;
      const isQuiet = Math.min(pace.sinceActionMs, now() - activity.lastEnd) >= QUIET_MS;
      return pace.networkIdle && isQuiet && !isWorking(pace) && !runningAnimations().length;
    },
  };
  return look;
}
