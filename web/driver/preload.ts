// Runs in Playwright's driver, before the driver's own code.
//
// Playwright turns on Chromium's Runtime domain, and V8 then records a deep stack for every Error that a page makes,
// thrown or not. A development build of React makes one for each element. Only the session that turned this on can
// shorten them, and Playwright lets no caller use that session, so the command is added on its way to the browser.

import childProcess from "node:child_process";
import type { Writable } from "node:stream";

/** Playwright ignores any reply with this id. */
const IGNORED_ID = -9999;
/** Chromium reads commands from this descriptor, each ended by a NUL. */
const COMMANDS = 3;
/** The first frame says which script wrote a console message. The `stack` of an Error is not affected. */
const FRAMES = 1;

function shortenStacks(pipe: Writable): void {
  const write = pipe.write.bind(pipe);
  pipe.write = (text: unknown): boolean => {
    if (typeof text !== "string" || !/^\{"id":\d+,"method":"Runtime\.enable"/.test(text)) return write(text);
    const { sessionId } = JSON.parse(text) as { sessionId?: string };
    const command = {
      id: IGNORED_ID,
      sessionId,
      method: "Runtime.setMaxCallStackSizeToCapture",
      params: { size: FRAMES },
    };
    return write(`${text}\0${JSON.stringify(command)}`);
  };
}

childProcess.spawn = new Proxy(childProcess.spawn, {
  apply(spawn, self, values: unknown[]) {
    const child = Reflect.apply(spawn, self, values) as childProcess.ChildProcess;
    if (child.spawnargs.includes("--remote-debugging-pipe")) shortenStacks(child.stdio[COMMANDS] as Writable);
    return child;
  },
});
