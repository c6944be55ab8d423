// When the page is ready for the next action: it has started, and the action before has had its answer.

import { isTypedInto } from "../controls/roles";
import { Miss } from "../dom/miss";
import { attributeOf } from "../dom/nodes";
import { focusedElement } from "../dom/tree";
import type { Pace } from "../protocol";
import { activity, hasLoadHandler, type Ticker } from "../startup/activity";
import { type Channel, channels } from "../startup/channels";
import { now } from "../startup/time";
import {
  actionTime,
  hasRequestSince,
  hasTimerSince,
  isWorking,
  QUIET_MS,
  runningAnimations,
  type TimedLook,
} from "./settled";

/** How long a page that has its scripts may stay busy before its first action is sent anyway. */
const STARTING_MS = 1200;
/** A timer that is set this soon after a script has come belongs to the page's start. */
const READY_HANDLER_MS = 200;
/** How long a socket gets to connect, to say its first word, and to answer before keys are sent. */
const GREETING_MS = 1000;
/** How long a click waits for the answer to the action before it. */
const ANSWERING_MS = 500;

/** A request that starts later than this after an action or a load may be a poll, and not what that set off. */
const OWN_REQUEST_MS = 1000;
/** How long a page gets to act on a slow request's answer. */
const ACTING_MS = 400;

/** An interval that is no longer than this draws an animation. */
const LONGEST_FRAME_MS = 40;

let hasBeenUsed = false;

export function isUnused(): boolean {
  return !hasBeenUsed;
}

export function noteUse(): void {
  hasBeenUsed = true;
}

/** The time that this takes is the navigation's and not the step's, which the reason "starting" tells Python. */
export function requireScripts(pace: Pace): void {
  if (hasBeenUsed || !pace.isPageNew) return;
  const awaitsLoad = pace.ownFiles !== null && document.readyState !== "complete" && hasLoadHandler();
  if (!activity.isReady || pace.ownFiles === "code" || awaitsLoad) throw new Miss("starting");
}

export function awaitsGreeting({ createdAt, openedAt, heardAt }: Channel): boolean {
  return heardAt < 0 && now() - (openedAt === Infinity ? createdAt : openedAt) < GREETING_MS;
}

function isAboutToRefresh(): boolean {
  const refresh = document.querySelector("meta[http-equiv=refresh i]");
  return refresh !== null && /^\s*[01]\s*[;,]/.test(attributeOf(refresh, "content"));
}

function isStarting(pace: Pace): boolean {
  if (hasBeenUsed || pace.isLastChance) return false;
  const hasReadyTimer = [...activity.timers.values()].some((at) => at < activity.startedAt + READY_HANDLER_MS);
  if (hasReadyTimer && pace.isPageNew) return true;
  if (pace.overdue) return false;
  const sockets = [...channels.values()].filter((channel) => channel.kind === "socket");
  const isJoining = sockets.some((socket) => awaitsGreeting(socket) || now() - socket.heardAt < QUIET_MS);
  const isYoung = Math.min(pace.sinceActionMs, now() - activity.startedAt) < STARTING_MS;
  return (
    pace.loadingCode ||
    isAboutToRefresh() ||
    sockets.some(awaitsGreeting) ||
    (isYoung && (isJoining || isWorking(pace)))
  );
}

/** A page that changes in place may show its new part before the script for it has come. */
function requireAddedScripts(look: TimedLook): void {
  if (!hasBeenUsed || look.pace.overdue) return;
  if ([...document.querySelectorAll("script[src]")].every((script) => activity.loadedScripts.has(script))) return;
  // Only Python knows whether such a script is on its way, or was never asked for.
  look.reliedOnQuiet = true;
  if (look.pace.loadingCode && look.pace.ownFiles === "code") throw new Miss("unsettled");
}

/** A page that has just come gets time to attach its handlers, and an earlier action a moment to get its answer. */
export function requireReadyForAction(look: TimedLook): void {
  const { pace } = look;
  requireScripts(pace);
  requireAddedScripts(look);
  const isAnswering = pace.sinceActionMs < ANSWERING_MS && (pace.loadingCode || hasRequestSince(actionTime(pace)));
  if (isStarting(pace) || (isAnswering && !pace.overdue)) throw new Miss("unsettled");
}

/** A person's hand takes longer from the keys to a button than an app waits for the typing to pause. */
export function requireTypingTaken({ pace }: TimedLook): void {
  if (!pace.overdue && activity.typingTimers.size) throw new Miss("unsettled");
}

/** Older libraries animate with a quick interval, and ignore what is asked of them until it has ended. */
export function requireAnimationOver({ pace }: TimedLook): void {
  const isOwn = ({ since, period }: Ticker) => since >= actionTime(pace) && period <= LONGEST_FRAME_MS;
  if (!pace.overdue && pace.sinceActionMs < ANSWERING_MS && [...activity.tickers.values()].some(isOwn))
    throw new Miss("unsettled");
}

/** A form may be shown before its saved values have come, and those would overwrite what is typed. */
export function requireFormData({ pace }: TimedLook): void {
  if (!pace.overdue && isAsking(pace)) throw new Miss("unsettled");
}

function isFieldFocused(): boolean {
  const focused = focusedElement();
  return focused !== null && isTypedInto(focused);
}

/**
 * Whether a timer that the last action set could take the page elsewhere. After a key or a click into a field it is
 * rather the time limit for the next key, as in a shortcut of two keys, and must not be waited out.
 */
function mayTimerNavigate(): boolean {
  const { key } = activity.lastInput;
  return hasBeenUsed && (key === "Enter" || (key === "" && !isFieldFocused()));
}

/** After the time to settle, the last action's or load's own request is still waited for, as long as a step may take. */
export function awaitsSlowRequest(pace: Pace): boolean {
  if (!pace.overdue || pace.isLastChance || pace.sinceActionMs > pace.stepMs) return false;
  const since = actionTime(pace);
  const isOwn = ({ at }: { at: number }) =>
    at > since && at < (since > 0 ? since : activity.startedAt) + OWN_REQUEST_MS;
  const { lastRequest, requests } = activity;
  return [...requests].some(isOwn) || (isOwn(lastRequest) && now() - lastRequest.endedAt < ACTING_MS);
}

function awaitsReply({ kind, askedAt, heardAt }: Channel, since: number): boolean {
  if (kind !== "socket" || askedAt <= since) return false;
  return heardAt < askedAt ? now() - askedAt < GREETING_MS : now() - heardAt < QUIET_MS;
}

/** Whether a request of the last action is open, or its answer is still arriving or has only just come. */
function isAsking(pace: Pace): boolean {
  const since = actionTime(pace);
  const { at, endedAt } = activity.lastRequest;
  return hasRequestSince(since) || pace.isAnswerArriving || (at > since && now() - endedAt < QUIET_MS);
}

/** Holds once nothing that the last action set off is open, so that a page which it leads to is on its way. */
export function requireNothingUnderWay({ pace }: TimedLook): void {
  if (hasBeenUsed && awaitsSlowRequest(pace)) throw new Miss("unsettled");
  if (pace.overdue) return;
  const since = actionTime(pace);
  const isWaiting = hasTimerSince(since) || [...channels.values()].some((channel) => awaitsReply(channel, since));
  if (isAsking(pace) || (mayTimerNavigate() && isWaiting)) throw new Miss("unsettled");
}

/** Keys go wherever the focus is, so they wait for what may still move it. */
export function requireReadyForKeys(look: TimedLook): void {
  requireReadyForAction(look);
  if (hasBeenUsed) requireNothingUnderWay(look);
  const isSlidingIn = !look.pace.overdue && activity.lastInput.key === "" && !isFieldFocused();
  if (hasBeenUsed && isSlidingIn && runningAnimations().length) throw new Miss("unsettled");
}

/** The requests of a page that has only been loaded are mostly for its content, so they get less time. */
export function requireReadyToLeave(look: TimedLook): void {
  if (hasBeenUsed || look.pace.sinceActionMs < STARTING_MS) requireNothingUnderWay(look);
}
