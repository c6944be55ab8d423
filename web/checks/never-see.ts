// Watches one document for the words under never_see. Only a run that has some gets this, in every frame.

import { isField } from "../reader/controls/kinds";
import { clearCache } from "../reader/dom/cache";
import { Miss, unlessMissed } from "../reader/dom/miss";
import { allRoots } from "../reader/dom/page";
import { styleOf } from "../reader/dom/styles";
import { closestOf } from "../reader/dom/tree";
import type { NeverSeeCommands, Sighting, Wanted } from "../reader/protocol";
import { listen } from "../reader/startup/natives";
import { type Handlers, register } from "../reader/startup/registry";
import { now } from "../reader/startup/time";
import { WHOLE_PAGE } from "../reader/targets/look";
import { areaShows, placesOfText } from "../reader/targets/text-in-area";
import { lettersOfText } from "../reader/text/excerpts";
import { quotableText } from "../reader/text/reading";
import { containsText, fitsPattern } from "../reader/text/words";

/** From Python. It answers false while this document is in a frame that is hidden. */
declare const fastBrowserSaw: (index: number, line: string | null) => Promise<boolean>;

/** Words can fade in, or be uncovered, with no change to the page's elements. So it is also looked at this often. */
const POLL_MS = 50;
/** After a look, the page gets so many times as long for itself, unless a change holds the words. */
const REST_PER_LOOK = 8;
const HIDDEN_FRAME_POLL_MS = 100;
const CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };

let forbidden: Wanted[] = [];
let sighting: Sighting | null = null;
/** Until its styles have come, a page shows nothing, and its hidden parts would seem to show. */
let wasDrawn = false;
let isLookDue = false;
let restsUntil = 0;
let poll: ReturnType<typeof setTimeout> | undefined;

function lineWith(words: Wanted): string {
  const [place] = placesOfText(WHOLE_PAGE, words);
  if (!place || isField(place)) return ""; // A report holds no field's value.
  const lines = quotableText(closestOf(place, (each) => styleOf(each).display !== "inline") ?? place).split("\n");
  return lines.find((line) => containsText(line, words)) ?? "";
}

function shownNow(): Sighting | null {
  if (!document.firstElementChild || !(wasDrawn || document.readyState === "complete")) return null;
  for (const [index, words] of forbidden.entries()) {
    try {
      if (areaShows(WHOLE_PAGE, words)) return { index, line: lineWith(words) };
    } catch (miss) {
      if (!(miss instanceof Miss)) throw miss;
      return { index, line: null };
    }
  }
  return null;
}

/** A change to such a node is worth a look in the very next frame, however costly looks are on this page. */
function holdsWords(node: Node | null): boolean {
  const text = node?.textContent ?? "";
  return forbidden.some((words) =>
    typeof words === "string"
      ? lettersOfText(text).includes(lettersOfText(words))
      : unlessMissed(() => fitsPattern(text, words), false),
  );
}

const observer = new MutationObserver((changes) => {
  const changed = ({ type, target, addedNodes }: MutationRecord) => (type === "childList" ? [...addedNodes] : [target]);
  if (!isLookDue && (now() >= restsUntil || changes.flatMap(changed).some(holdsWords))) lookWhenDrawn();
});

function pollSoon(): void {
  poll = setTimeout(() => {
    const movesWords = (each: Animation) =>
      each.playState === "running" && holdsWords((each.effect as KeyframeEffect | null)?.target ?? null);
    if (now() >= restsUntil || document.getAnimations().some(movesWords)) lookWhenDrawn();
    else pollSoon();
  }, POLL_MS);
}

function lookWhenDrawn(): void {
  if (isLookDue) return;
  isLookDue = true;
  // A tab in the background draws no frames.
  if (document.hidden) return void setTimeout(look, POLL_MS);
  requestAnimationFrame(() => {
    wasDrawn = true;
    look();
  });
}

function look(): void {
  const start = now();
  clearCache();
  clearTimeout(poll);
  sighting = shownNow();
  if (sighting) return void callOut(sighting);
  for (const root of allRoots()) observer.observe(root, CHANGES);
  clearCache();
  [isLookDue, restsUntil] = [false, now() + (now() - start) * REST_PER_LOOK];
  pollSoon();
}

async function callOut({ index, line }: Sighting): Promise<void> {
  const counts = await fastBrowserSaw(index, line).catch(() => true);
  if (counts) observer.disconnect();
  else poll = setTimeout(look, HIDDEN_FRAME_POLL_MS);
}

const clicksForTabs: Event[] = [];

function noteClickForTab(event: Event): void {
  const isForTab = (each: EventTarget) =>
    (each as Partial<Element>).matches?.("a[href][target=_blank]:not([download])");
  if (event.composedPath().some(isForTab)) clicksForTabs.push(event);
}

const commands: Handlers<NeverSeeCommands> = {
  watchForWords({ words }) {
    forbidden = words;
    observer.observe(document, CHANGES);
    listen("click", noteClickForTab, true);
    lookWhenDrawn();
  },
  tabsAskedFor: () => clicksForTabs.filter((click) => !click.defaultPrevented).length,
  lookForWords: () => sighting ?? shownNow(),
};

register("commands", commands);
