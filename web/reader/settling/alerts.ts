// The alerts that the page has shown. One that came and went by itself was still on the screen.

import { clearCache } from "../dom/cache";
import { withAncestors } from "../dom/tree";
import { now } from "../startup/time";
import { textOf } from "../text/reading";
import { tidy } from "../text/words";

const KEPT_LINES = 200;
const NO_ALERT = "[role=status], [role=progressbar], [role=timer], [role=log], [aria-busy=true]";
/** "Saving…" tells of progress, whatever its role. */
const PROGRESS = /(…|\.\.\.)$|^((up|down)?loading|saving|sending|processing|connecting|searching|please wait)\b/i;
/** Unless it tells of trouble too, as "Saving failed" and "Something went wrong…" do. */
const TROUBLE =
  /fail|error|wrong|problem|denied|refused|invalid|unable|lost|sorry|oops|timed out|stopped|not\b|n['’]t\b/i;

/** Lines are kept apart, since a new message often joins older ones in the same element. */
export interface AlertLine {
  text: string;
  alert: Element;
  /** The alert and all around it, at the time. */
  places: Set<Element>;
  cameAt: number;
  isGone: boolean;
  wasSeen: boolean;
}

let lines: AlertLine[] = [];

function linesOf(alert: Element): string[] {
  if (!alert.isConnected || alert.matches(NO_ALERT)) return [];
  return textOf(alert)
    .split("\n")
    .map(tidy)
    .filter((text) => text && (!PROGRESS.test(text) || TROUBLE.test(text)));
}

export function noteAlerts(alerts: Element[]): void {
  clearCache();
  const standing = lines.filter((line) => !line.isGone);
  const shown = new Map<string, Element>();
  for (const alert of [...standing.map((line) => line.alert), ...alerts])
    for (const text of linesOf(alert)) shown.set(text, alert);
  for (const line of standing) line.isGone = !shown.has(line.text);
  for (const [text, alert] of shown) {
    const known = standing.find((line) => line.text === text);
    if (known) known.alert = alert;
    else lines.push({ text, alert, places: withAncestors([alert]), cameAt: now(), isGone: false, wasSeen: false });
  }
  lines = lines.slice(-KEPT_LINES);
}

/** In the order that they came. */
export function alertLines(): AlertLine[] {
  return lines;
}
