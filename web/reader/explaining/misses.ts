// Why a question did not hold, in terms that teach. Only asked for once a step has run out of time.

import { Miss, type MissContext } from "../dom/miss";
import type { MissFacts, PageTarget } from "../protocol";
import { backdropOver } from "../targets/backdrops";
import { type Look, WHOLE_PAGE } from "../targets/look";
import { isBlank } from "../targets/text-in-area";
import { sameWords } from "../text/words";
import { whyHidden } from "../visibility/visible";
import { explainNames, explainWords, hiddenHolderOf, isInCanvas } from "./absence";
import { wayToChoose } from "./choices";
import { describeCover, sketchOf } from "./describing";

const CHOICES_SHOWN = 5;
/** Each suggestion is tried against all the matches. Beyond this many of those, only the first match gets one. */
const MANY_MATCHES = 1000;

export function explainMiss({ reason, details }: Miss, look: Look): MissFacts {
  const { target, element, cover, matches, purpose = "look" } = details;
  const about = { reason, depth: target?.depth ?? 0 };
  if (target && matches) {
    const choices = matches.slice(0, CHOICES_SHOWN).map((match, index) => ({
      ...sketchOf(match),
      way: index && matches.length > MANY_MATCHES ? null : wayToChoose(match, target, purpose),
    }));
    return { ...about, count: matches.length, choices };
  }
  if (element) return { ...about, ...sketchOf(element), cover: cover && describeCover(cover), ...details.facts?.() };
  return {
    ...about,
    ...(reason === "table" && { inCanvas: isInCanvas(null, WHOLE_PAGE) }),
    ...(reason === "missing" && target && explainMissing(target, details, look)),
    ...details.facts?.(),
  };
}

function explainMissing(
  target: PageTarget,
  { area = WHOLE_PAGE, purpose = "look" }: MissContext,
  look: Look,
): Partial<MissFacts> {
  const own = (noted: Look["behind"]) =>
    noted && (noted.target === target || target.choices.includes(noted.target)) ? noted.element : null;
  const behind = own(look.behind);
  const backdrop = behind && backdropOver(behind);
  if (behind && backdrop) return { reason: "covered", ...sketchOf(behind), cover: describeCover(backdrop) };
  const hidden =
    own(look.hidden) ??
    (target.kind === "words" || target.kind === "text" ? hiddenHolderOf(target.text, area, sameWords) : null);
  return {
    hidden: hidden && whyHidden(hidden),
    isBlank: isBlank(),
    total: target.nth ? look.total : 0,
    ...explainNames(target, purpose, area),
    ...(typeof target.text === "string" &&
      /^(words|role|text|label)$/.test(target.kind) &&
      explainWords(target, target.text, purpose, area)),
  };
}
