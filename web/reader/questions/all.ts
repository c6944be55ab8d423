// Every call that protocol.ts declares for the reader. `tsc` fails when one has no answer here.

import type { Commands, Questions } from "../protocol";
import { requireNothingUnderWay, requireReadyToLeave, requireScripts } from "../settling/turns";
import { sharedWorkerScripts } from "../startup/channels";
import { requireSettled } from "../targets/look";
import { unfinishedPattern } from "../text/patterns";
import { ask } from "./asking";
import { draggingCommands } from "./dragging";
import { drawnListCommands, drawnListQuestions } from "./drawn-lists";
import { editingCommands } from "./editing";
import { expectingQuestions } from "./expecting";
import { keyCommands, keyQuestions } from "./keys";
import { nativeListCommands, nativeListQuestions } from "./native-lists";
import { pickerCommands } from "./pickers";
import { pointingCommands, pointingQuestions } from "./pointing";
import { secretCommands } from "./secrets";
import { seeingQuestions } from "./seeing";
import { tableQuestions } from "./table-rows";
import { tickingCommands, tickingQuestions } from "./ticking";
import type { SomeCommands, SomeQuestions } from "./types";

export const QUESTIONS: SomeQuestions<keyof Questions> = {
  settled: (_, look) => requireSettled(look),
  readyToLeave: (_, look) => requireReadyToLeave(look),
  staysHere(_, look) {
    requireScripts(look.pace);
    requireNothingUnderWay(look);
  },
  ...keyQuestions,
  ...pointingQuestions,
  ...seeingQuestions,
  ...expectingQuestions,
  ...tableQuestions,
  ...tickingQuestions,
  ...nativeListQuestions,
  ...drawnListQuestions,
};

export const COMMANDS: SomeCommands<keyof Commands> = {
  ask: async (request) => ({ ...(await ask(request)), sharedWorkerScripts: [...sharedWorkerScripts] }),
  unfinishedPattern,
  ...pointingCommands,
  ...draggingCommands,
  ...keyCommands,
  ...editingCommands,
  ...pickerCommands,
  ...tickingCommands,
  ...nativeListCommands,
  ...drawnListCommands,
  ...secretCommands,
};
