// An alert that came and went since the last action fails a not_see of its words, unless a step saw it meanwhile.

import { groupBy } from "../dom/collections";
import { Miss, unlessMissed } from "../dom/miss";
import { queryAll } from "../dom/page";
import { contains } from "../dom/tree";
import type { PageTarget, Wanted } from "../protocol";
import { type AlertLine, alertLines, noteAlerts } from "../settling/alerts";
import { actionTime, type TimedLook } from "../settling/settled";
import { ALERTS, knownAlerts } from "../startup/alert-watch";
import { areaOf } from "../targets/resolve";
import { containsText, isWholeText } from "../text/words";

function textOfLines(lines: AlertLine[]): string {
  return lines.map((line) => line.text).join("\n");
}

/** For a check that held: it has seen these words, or these elements. */
export function noteSeen(what: Wanted | Element[]): void {
  const alerts = knownAlerts();
  if (!alerts.length && !alertLines().length) return;
  noteAlerts(alerts);
  const standing = alertLines().filter((line) => !line.isGone);
  for (const [alert, lines] of groupBy(standing, (line) => line.alert)) {
    const isIt = Array.isArray(what)
      ? what.some((element) => contains(alert, element) || contains(element, alert))
      : containsText(textOfLines(lines), what);
    if (isIt) for (const line of lines) line.wasSeen = true;
  }
}

export function requireNoAlertCameAndWent(target: PageTarget, exact: boolean, look: TimedLook): void {
  const { kind, role, text, within } = target;
  if (kind !== "words" && kind !== "text" && role !== "alert") return;
  noteAlerts(queryAll(ALERTS));
  const since = actionTime(look.pace);
  // One that still stands counts at once: it stays, or goes, or is taken away with its page.
  const missed = alertLines().filter((line) => !line.wasSeen && line.cameAt > since);
  for (const lines of groupBy(missed, (line) => line.alert).values()) {
    const said = textOfLines(lines);
    const fits =
      text === null || (exact ? lines.some((line) => isWholeText(line.text, text)) : containsText(said, text));
    if (!fits) continue;
    const area = unlessMissed(() => areaOf(within, look, () => false), []);
    if (!area || area.some((root) => lines[0]?.places.has(root)))
      throw new Miss("came_and_went", {
        target,
        facts: () => ({ line: said, hasGone: lines.every((line) => line.isGone) }),
      });
  }
}
