// The reader's entry point. It runs in every frame before the page's own scripts, so it does as little as it can:
// all but `startup/` is set up on the first call.

import { watchActivity } from "./startup/activity";
import { watchCanvasText } from "./startup/canvas-text";
import { watchAlerts } from "./startup/alert-watch";
import { watchApproaches } from "./startup/approach";
import { watchChannels } from "./startup/channels";
import { limitConsoleChatter } from "./startup/console-limit";
import { keepEvalForPlaywright } from "./startup/keep-eval";
import { listenForPresses } from "./startup/press-guard";
import { watchShadowRoots } from "./startup/shadow-roots";
import { watchValidation, watchValidationIn } from "./startup/validation";
import { skipPrintDialog } from "./startup/print";

/** From the bundler: sets a module up when it is first asked for. */
declare function require(path: "./answer"): typeof import("./answer");
declare function require(path: "./settling/alerts"): typeof import("./settling/alerts");
declare function require(path: "modules-for-extensions"): { modules: Record<string, () => unknown> };
declare const ENTRY_NAME: string;

const watchAlertsIn = watchAlerts((alerts) => require("./settling/alerts").noteAlerts(alerts));
watchShadowRoots(watchAlertsIn, watchValidationIn);
watchActivity();
watchChannels();
watchApproaches();
skipPrintDialog();
listenForPresses();
watchValidation();
limitConsoleChatter();
watchCanvasText();
keepEvalForPlaywright();

const entry = {
  answer: (request: string) => require("./answer").answer(request),
  /** Extensions are bundled without the reader, and get its modules here. */
  module: (path: string) => require("modules-for-extensions").modules[path]?.(),
};
Object.defineProperty(window, ENTRY_NAME, { value: entry });
