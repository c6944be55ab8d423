// Whether the page has finished what the last action set off. Python knows the other half: every request, a moment late.

import { Miss } from "../dom/miss";
import { allRoots } from "../dom/page";
import type { Pace } from "../protocol";
import { activity } from "../startup/activity";
import { now } from "../startup/time";
import type { Look } from "../targets/look";

/** How long nothing must have happened. What one request or timer leads to starts within this. */
const QUIET_MS = 40;
/** How long a page that has just come may stay busy before its first action is sent anyway. */
const STARTING_MS = 1200;
/** How long an action waits for the answer to the one before it. */
const ANSWERING_MS = 500;
/** The page's clock and Python's may disagree by this much about when an action was sent. */
const CLOCK_SLACK_MS = 50;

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

/** Whether it is loading, or has a request or timer that is recent enough to count. */
function isWorking(pace: Pace): boolean {
  const since = now() - pace.settleMs;
  return (
    document.readyState !== "complete" ||
    hasRequestSince(since) ||
    [...activity.timers.values()].some((at) => at > since)
  );
}

export function newLook(pace: Pace): TimedLook {
  const look: TimedLook = {
    pace,
    isSettled() {
      if (pace.overdue) return true;
      look.reliedOnQuiet = true;
      const isQuiet = Math.min(pace.sinceActionMs, now() - activity.lastEnd) >= QUIET_MS;
      return pace.networkIdle && isQuiet && !isWorking(pace) && !runningAnimations().length;
    },
  };
  return look;
}

let hasBeenUsed = false;

export function noteUse(): void {
  hasBeenUsed = true;
}

/** A page that has just come gets time to attach its handlers, and an earlier action a moment to get its answer. */
export function requireReadyForAction({ pace }: TimedLook): void {
  if (pace.overdue) return;
  const isStarting =
    !hasBeenUsed &&
    (pace.loadingCode || document.readyState === "loading" || (pace.sinceActionMs < STARTING_MS && isWorking(pace)));
  const isAnswering =
    pace.sinceActionMs < ANSWERING_MS &&
    (pace.loadingCode || hasRequestSince(now() - pace.sinceActionMs - CLOCK_SLACK_MS));
  if (isStarting || isAnswering) throw new Miss("unsettled");
}
