// Takes a call from Python to the function that answers it.

import { clearCache } from "./dom/cache";
import { Miss } from "./dom/miss";
import { COMMANDS, QUESTIONS } from "./questions/all";
import { register, registry } from "./startup/registry";

register("questions", QUESTIONS);
register("commands", COMMANDS);

/** The reply as JSON text, or null when the call belongs to an extension that this page does not have yet. */
export async function answer(request: string): Promise<unknown> {
  const [name, args, asElement] = JSON.parse(request) as [string, { name: string }, boolean];
  const command = registry.commands.get(name);
  if (!command || (name === "ask" && !registry.questions.has(args.name))) return null;
  clearCache();
  try {
    const reply = await command(args as never);
    return asElement ? reply : asJson([reply]);
  } catch (error) {
    throw error instanceof Miss && error.reason === "gone" ? new Error("the element is detached") : error;
  }
}

/** Each value is read from its holder, since some old libraries give every array a `toJSON`. */
function asJson(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key) {
    return this[key] ?? null;
  });
}
