// The page's half of ticking a box.

import { roleOf } from "../controls/roles";
import { checkedState } from "../controls/states";
import { surfaceOf } from "../controls/surfaces";
import { heldElement } from "../dom/handles";
import { Miss } from "../dom/miss";
import { factsOf } from "../explaining/describing";
import type { Held, PageTarget } from "../protocol";
import { hasRequestSince } from "../settling/settled";
import { requireReadyForAction } from "../settling/turns";
import { sleep } from "../settling/waiting";
import { now } from "../startup/time";
import { backdropOver } from "../targets/backdrops";
import type { Look } from "../targets/look";
import { elementOf, resolve } from "../targets/resolve";
import type { SomeCommands, SomeQuestions } from "./types";

/** A request that began at most this long ago was set off by the tick, and is waited for up to the second time. */
const [TICK_REQUEST_MS, LONGEST_SAVING_MS] = [200, 500];
const SAVING_POLL_MS = 5;
/** The page needs a turn or two after the answer to take a tick back. */
const TURNS_AFTER_SAVING = 2;

/** Null when it is gone, or cannot be told from the one that took its place. */
function findAgain(target: PageTarget | Held, clicked: Element | null, look: Look): Element | null {
  try {
    return "handle" in target || target.nth ? null : resolve(target, "tick", look);
  } catch (miss) {
    if (miss instanceof Miss && miss.reason === "missing") return null;
    // The pointer is on its row now, which may show more boxes.
    if (miss instanceof Miss && clicked && miss.details.matches?.includes(clicked)) return clicked;
    throw miss;
  }
}

export const tickingQuestions: SomeQuestions<"tickState" | "ticked"> = {
  tickState({ target }, look) {
    requireReadyForAction(look);
    const element = elementOf(target, "tick", look);
    const state = checkedState(element);
    if (state === null) throw new Miss("not_tickable", { element });
    return { ...factsOf(element), state, isRadio: roleOf(element) === "radio" };
  },

  // A box that the app drew again is found anew. One that is gone, as a finished task may be, has done its job.
  ticked({ target, clicked, wanted }, look) {
    const held = heldElement(clicked);
    // A list may use a finished task's box for the next task. It is then in plain view, and no longer what was asked for.
    const mayBeReused = held && !("handle" in target) && !target.nth && surfaceOf(held) && !backdropOver(held);
    const element = held && !mayBeReused ? held : findAgain(target, held, look);
    if (element && checkedState(element) !== wanted) throw new Miss("unmet", { element });
  },
};

export const tickingCommands: SomeCommands<"checked"> = {
  // An app may tick a box at once and take that back when its server refuses, so a quick answer is waited for.
  async checked({ handle, waits }) {
    const start = now();
    const isSaving = () => hasRequestSince(start - TICK_REQUEST_MS);
    let turns = waits && isSaving() ? TURNS_AFTER_SAVING : 0;
    while (turns > 0 && now() - start < LONGEST_SAVING_MS) {
      await sleep(SAVING_POLL_MS);
      if (!isSaving()) turns--;
    }
    const element = heldElement(handle);
    return element && checkedState(element);
  },
};
