// Whether a script has asked to hear of presses on something.

import { activity } from "../startup/activity";

const HANDLERS = ["onclick", "ondblclick", "oncontextmenu", "onmousedown", "onmouseup", "onpointerdown", "onpointerup"];

export function listens(target: object): boolean {
  return activity.pressListeners.has(target) || HANDLERS.some((name) => (target as Record<string, unknown>)[name]);
}
