// The types that tie each answer to its declaration in protocol.ts.

import type { Commands, Questions } from "../protocol";
import type { TimedLook } from "../settling/settled";
import type { Handlers } from "../startup/registry";

/** Some of the declared questions. Each throws a Miss while it does not hold. */
export type SomeQuestions<Names extends keyof Questions> = Handlers<Pick<Questions, Names>, [look: TimedLook]>;
export type SomeCommands<Names extends keyof Commands> = Handlers<Pick<Commands, Names>>;
