// How a question says that it does not hold.

import type { MissFacts, MissReason, PageTarget, Purpose } from "../protocol";

export interface MissContext {
  target?: PageTarget;
  /** The element that it is about, when one was found. */
  element?: Element;
  cover?: Element | null;
  /** Where the target was sought, or null for the whole page. */
  area?: Element[] | null;
  purpose?: Purpose;
  /** For `ambiguous`: the elements that it could mean. */
  matches?: Element[];
  /** More for the message. It is called only when the step's time is over, so it may be slow. */
  facts?: () => Partial<MissFacts>;
}

/** Thrown often while a step waits, so it is no Error: those cost a stack trace. */
export class Miss {
  constructor(
    readonly reason: MissReason,
    readonly details: MissContext = {},
  ) {}

  /** Whether waiting cannot help. */
  get isHopeless(): boolean {
    return this.reason === "bad_selector" || this.reason === "bad_pattern" || this.reason === "came_and_went";
  }
}

export function unlessMissed<Found, Otherwise>(find: () => Found, otherwise: Otherwise): Found | Otherwise {
  try {
    return find();
  } catch (miss) {
    if (miss instanceof Miss) return otherwise;
    throw miss;
  }
}
