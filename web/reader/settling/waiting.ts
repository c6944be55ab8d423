// Waiting inside the page, in real time.

import { clearCache } from "../dom/cache";
import { allRoots } from "../dom/page";

/** A tab in the background draws no frames, so a frame is waited for no longer than this. */
const LONGEST_FRAME_MS = 100;

/** In a sandbox that allows no scripts, no timer ever fires. Python then does the waiting. */
export const hasTimers = !matchMedia("(scripting: none)").matches;

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((done) => (hasTimers ? setTimeout(done, milliseconds) : done()));
}

/** Lets the page draw so many frames. */
export async function nextFrames(count = 1): Promise<void> {
  for (let left = count; left > 0; left--)
    await Promise.race([new Promise((done) => requestAnimationFrame(done)), sleep(LONGEST_FRAME_MS)]);
  clearCache();
}

/** Until the page's elements change, or the time is over. */
export function nextChange(milliseconds: number): Promise<void> {
  return new Promise((done) => {
    const finish = () => {
      observer.disconnect();
      clearTimeout(timer);
      done();
    };
    const observer = new MutationObserver(finish);
    const timer = setTimeout(finish, milliseconds);
    for (const root of allRoots())
      observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}
