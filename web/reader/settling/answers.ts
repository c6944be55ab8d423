// A check that something is absent or unchanged would hold merely because the answer has not come. It waits for that.

import { Miss } from "../dom/miss";
import { allRoots, queryAll } from "../dom/page";
import type { Pace } from "../protocol";
import { activity, isDrawingFrames } from "../startup/activity";
import { type Channel, channels } from "../startup/channels";
import { now } from "../startup/time";
import { isVisible } from "../visibility/visible";
import { actionTime, isWorking, QUIET_MS, type TimedLook } from "./settled";
import { awaitsGreeting, awaitsSlowRequest, requireScripts } from "./turns";

/** How long something that need not answer at all gets to: a worker, or a stream after a request. */
const MAY_ANSWER_MS = 1000;
/** A first message is often only a receipt, or the first piece. The next gets this long. */
const NEXT_MESSAGE_MS = 400;
/** The longest pause in a text that has been seen to grow. */
const PAUSE_MS = 1000;
/** A ticker that came with the page and is slower than this is a clock. */
const SLOWEST_TYPING_MS = 250;
/** What a tick sets off may be drawn this much later. */
const DRAWING_MS = 100;

/** Whether the last action sent a request that has just ended, and whose news may come another way. */
function awaitsPush(since: number, heardAt: number): boolean {
  const { at, endedAt } = activity.lastRequest;
  return since > 0 && at > since && heardAt < at && now() - endedAt < MAY_ANSWER_MS;
}

function isInvolved({ kind, createdAt, askedAt }: Channel, since: number): boolean {
  return Math.max(createdAt, askedAt, kind === "worker" ? -Infinity : activity.lastRequest.at) > since;
}

/** A message that changed nothing was not the answer, and a slow sender's next piece takes as long as its last. */
function timeForNextMessage({ createdAt, askedAt, heardAt, pause }: Channel, since: number): number {
  const isConversation = Math.max(askedAt, createdAt) > since && since > 0;
  if (!isConversation) return NEXT_MESSAGE_MS;
  if (activity.changedAt < heardAt - DRAWING_MS) return MAY_ANSWER_MS;
  return Math.max(NEXT_MESSAGE_MS, 1.5 * Math.min(pause, PAUSE_MS));
}

function awaitsMessage(channel: Channel, pace: Pace, since: number): boolean {
  const { kind, createdAt, openedAt, askedAt, heardAt } = channel;
  if (kind === "worker") return heardAt < askedAt ? now() - askedAt < MAY_ANSWER_MS : now() - heardAt < QUIET_MS;
  return (
    (openedAt === Infinity && now() - createdAt < pace.settleMs) ||
    (heardAt < askedAt && now() - askedAt < pace.settleMs) ||
    awaitsGreeting(channel) ||
    awaitsPush(since, heardAt) ||
    (isInvolved(channel, since) && now() - heardAt < timeForNextMessage(channel, since))
  );
}

function awaitsAnswer(pace: Pace, since: number): boolean {
  return (
    !pace.networkIdle ||
    isWorking(pace) ||
    now() - activity.lastEnd < QUIET_MS ||
    [...channels.values()].some((channel) => awaitsMessage(channel, pace, since)) ||
    (pace.hasEventStream && awaitsPush(since, -Infinity)) ||
    queryAll("[aria-busy=true]").some(isVisible)
  );
}

const text = { length: 0, watchedSince: -Infinity, grewAt: -Infinity };

/** Measures the page's text, and says since when it has not grown. The watch begins anew after each action. */
function textUnchangedSince(since: number): number {
  const length = allRoots().reduce(
    (sum, root) => sum + ((root === document ? document.body : root)?.textContent?.length ?? 0),
    0,
  );
  if (text.watchedSince <= since) Object.assign(text, { watchedSince: now(), grewAt: -Infinity });
  else if (length > text.length) text.grewAt = now();
  text.length = length;
  return Math.max(text.watchedSince, text.grewAt);
}

/** Whether something that the last action set off is still running, and has not yet shown that it brings no text. */
function isTextArriving(pace: Pace): boolean {
  const since = actionTime(pace);
  const tickers = [...activity.tickers.values(), ...(isDrawingFrames() ? [activity.frames] : [])].filter(
    (ticker) => ticker.since > since && (since > 0 || ticker.period <= SLOWEST_TYPING_MS),
  );
  const isStreaming =
    pace.isAnswerArriving ||
    [...channels.values()].some((channel) => isInvolved(channel, since) && now() - channel.heardAt < PAUSE_MS);
  if (!tickers.length && !isStreaming && !activity.timers.size) return false;
  const quietFor = now() - textUnchangedSince(since);
  const hasGrown = text.grewAt > since;
  return (
    tickers.some(({ period, tickedAt }) => quietFor < 1.5 * period + DRAWING_MS || now() - tickedAt > quietFor) ||
    (isStreaming && pace.overdue && quietFor < (hasGrown ? PAUSE_MS : NEXT_MESSAGE_MS)) ||
    (hasGrown && activity.timers.size > 0 && quietFor < PAUSE_MS)
  );
}

/** A text that keeps growing is followed beyond the time to settle, for as long as one step may take. */
export function requireAnswered(look: TimedLook): void {
  const { pace } = look;
  requireScripts(pace);
  if (pace.isLastChance) return;
  if (isTextArriving(pace) && now() - text.watchedSince < pace.stepMs) throw new Miss("unsettled");
  if (awaitsSlowRequest(pace)) throw new Miss("unsettled");
  if (pace.overdue) return;
  look.reliedOnQuiet = true;
  if (awaitsAnswer(pace, actionTime(pace))) throw new Miss("unsettled");
}
