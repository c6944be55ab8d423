// The way in from Python: ask a question, and ask again whenever the page changes.

const held = new Map();
let nextHandle = 1;

// Elements cross to Python as numbers. Only the newest few are kept alive.
function hold(element) {
  held.set(nextHandle, element);
  held.delete(nextHandle - 500);
  return `${documentMark}:${nextHandle++}`;
}

const documentMark = Math.random().toString(36).slice(2);

function heldElement(handle) {
  const [mark, number] = handle.split(":");
  const element = mark === documentMark ? held.get(Number(number)) : null;
  return element?.isConnected ? element : null;
}

// In a sandbox that allows no scripts, no timer ever fires. Python then does the waiting.
const hasTimers = !matchMedia("(scripting: none)").matches;
const pause = (milliseconds) => new Promise((done) => (hasTimers ? later(done, milliseconds) : done()));
// A tab in the background draws no frames.
const frame = () => Promise.race([new Promise((done) => nextFrame(done)), pause(100)]);

const QUIET_MS = 40;

function isFiniteMotion(animation) {
  return animation.playState === "running" && Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.timeline === document.timeline;
}

function runningAnimations() {
  return census().roots.flatMap((root) => root.getAnimations()).filter(isFiniteMotion);
}

// What the page is still doing, or null. `pace` says how far back a request or timer counts.
function busyWith(pace, { motion = true } = {}) {
  const since = now() - pace.settleMs;
  if (document.readyState !== "complete") return "the page was still loading";
  if ([...activity.requests].some((request) => request.at > since)) return "a request was still open";
  if ([...activity.timers.values()].some((at) => at > since)) return "a timer was still running";
  if (motion && runningAnimations().length) return "an animation was still running";
  return null;
}

function newLook(pace) {
  const look = {
    pace,
    isSettled() {
      if (pace.overdue) return true;
      look.reliedOnQuiet = true;
      return pace.networkIdle && !busyWith(pace) && Math.min(pace.sinceActionMs, now() - activity.lastEnd) >= QUIET_MS;
    },
  };
  return look;
}

function nextChange(milliseconds) {
  return new Promise((done) => {
    const finish = () => {
      observer.disconnect();
      cancelLater(timer);
      done();
    };
    const observer = new MutationObserver(finish);
    const timer = later(finish, milliseconds);
    for (const root of census().roots) observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

// Answers `{value}` as soon as the question holds, or `{miss}` when `pace.waitMs` is over.
// A question throws a Miss while it does not hold.
async function ask(name, args, pace) {
  const start = now();
  for (let round = 0; ; round++) {
    forget();
    const asked = now();
    const look = newLook({ ...pace, sinceActionMs: pace.sinceActionMs + asked - start, networkIdle: pace.networkIdle && round === 0 });
    try {
      if (asked - activity.leavingAt < 500 && !pace.overdue) throw new Miss("unsettled");
      if (!document.documentElement) throw new Miss("unsettled");
      const value = await questions[name](args, look);
      return { value: value ?? null, reliedOnQuiet: look.reliedOnQuiet, choice: look.choice };
    } catch (miss) {
      if (!(miss instanceof Miss)) throw miss;
      if (pace.explain) return { miss: { ...explainMiss(miss, look), ...miss.facts?.() } };
      if (miss.reason.startsWith("bad_")) return { miss: { reason: miss.reason }, hopeless: true };
      if (!hasTimers) return { miss: { reason: miss.reason }, didNotWait: true };
      const cost = now() - asked;
      // Only Python knows of every request, so a question about settling goes back to it soon.
      const isAboutSettling = miss.reason === "unsettled" || look.reliedOnQuiet;
      await nextChange(isAboutSettling && !look.isSettled() ? 20 : 100);
      if (cost > 8) await pause(Math.min(cost, 200));
      if (now() - start >= (isAboutSettling ? 0 : pace.waitMs)) return { miss: { reason: miss.reason } };
    }
  }
}

commands.ask = ({ name, args, pace }) => ask(name, args, pace);

questions.settled = (args, look) => {
  if (!look.isSettled()) throw new Miss("unsettled");
};
