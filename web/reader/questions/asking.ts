// Asks a question, and again whenever the page changes.

import { animationsOf } from "../aiming/motion";
import { reveal } from "../aiming/revealing";
import { clearCache } from "../dom/cache";
import { Miss } from "../dom/miss";
import { isLargePage, pageSize, queryAll } from "../dom/page";
import { explainMiss } from "../explaining/misses";
import type { Asked, Commands } from "../protocol";
import { newLook, runningAnimations, type TimedLook } from "../settling/settled";
import { hasTimers, nextChange, sleep } from "../settling/waiting";
import { isLeaving } from "../startup/activity";
import { registry } from "../startup/registry";
import { now } from "../startup/time";

/** How long to wait for a change before looking again anyway. Settling depends on time, so it looks sooner. */
const [POLL_MS, SETTLING_POLL_MS, SHORTEST_POLL_MS] = [100, 20, 8];
/** After a look that took longer than the first, the page gets as long for itself, up to the second. */
const [SLOW_LOOK_MS, LONGEST_REST_MS] = [8, 200];

/** About the most that a look costs for each element of the page. */
const LOOK_MS_AN_ELEMENT = 0.05;

/** Whether what is missing was in a section that fades in when it is scrolled to, and now shows. */
async function showsOnScrolling({ reason, details }: Miss, look: TimedLook): Promise<boolean> {
  if (reason === "table") return reveal(look, null, queryAll("table, [role=table], [role=grid]"));
  return (reason === "missing" || reason === "absent") && reveal(look, details.target?.text);
}

/** The end of an animation changes no element, so the next look is timed for it. */
function pauseAfter({ reason, details }: Miss, look: TimedLook, isWaiting: boolean): number {
  const untilEndOf = (animations: Animation[], least: number) =>
    Math.min(POLL_MS, Math.max(least, ...animations.map(timeLeftOf)));
  if (look.reliedOnQuiet && !look.isSettled()) return untilEndOf(runningAnimations(), SETTLING_POLL_MS);
  if (isWaiting) return SETTLING_POLL_MS;
  const moving = reason === "moving" && details.element ? animationsOf(details.element) : [];
  return moving.length ? untilEndOf(moving, SHORTEST_POLL_MS) : POLL_MS;
}

function timeLeftOf({ effect, currentTime, playbackRate }: Animation): number {
  return (Number(effect?.getComputedTiming().endTime) - Number(currentTime)) / playbackRate || 0;
}

/** Gives the value as soon as the question holds, or the miss when `pace.waitMs` is over. */
export async function ask({ name, args, pace }: Commands["ask"]["request"]): Promise<Asked> {
  const question = registry.questions.get(name) as (request: unknown, look: TimedLook) => unknown;
  const start = now();
  for (let round = 0; ; round++) {
    clearCache();
    const asked = now();
    if (pace.warnsIfLarge && round === 0 && isLargePage()) return { lookMs: pageSize() * LOOK_MS_AN_ELEMENT };
    const look = newLook({
      ...pace,
      sinceActionMs: pace.sinceActionMs + asked - start,
      networkIdle: pace.networkIdle && round === 0,
    });
    try {
      if ((isLeaving() && !pace.overdue) || !document.firstElementChild) throw new Miss("unsettled");
      const value = await question(args, look);
      return { value, reliedOnQuiet: look.reliedOnQuiet, choice: look.choice };
    } catch (miss) {
      if (!(miss instanceof Miss)) throw miss;
      if (pace.explain) return { miss: explainMiss(miss, look) };
      if (await showsOnScrolling(miss, look)) return { miss: { reason: "unsettled" } };
      const cost = now() - asked;
      const bare = { miss: { reason: miss.reason }, lookMs: cost };
      if (miss.isHopeless) return { ...bare, hopeless: true };
      if (!hasTimers) return { ...bare, didNotWait: true };
      // Only Python knows of every request, so a question about settling goes back to it soon.
      const isWaiting = miss.reason === "unsettled" || miss.reason === "starting";
      const isAboutSettling = isWaiting || look.reliedOnQuiet;
      await nextChange(pauseAfter(miss, look, isWaiting));
      if (cost > SLOW_LOOK_MS) await sleep(Math.min(cost, LONGEST_REST_MS));
      if (isAboutSettling || now() - start >= pace.waitMs) return bare;
    }
  }
}
