// For an ambiguous target: what to add so that it means just one of its matches.

import { CONTAINER_ROLES, isInteractive, roleOf } from "../controls/roles";
import { unlessMissed } from "../dom/miss";
import { isElement } from "../dom/nodes";
import { inPageOrder, queryAll } from "../dom/page";
import { ancestorsOf, childrenOf, contains } from "../dom/tree";
import { accessibleName } from "../names/accessible-name";
import type { Choice, PageTarget, Purpose } from "../protocol";
import { now } from "../startup/time";
import { settledLook, WHOLE_PAGE } from "../targets/look";
import { isNamedArea, PURPOSES } from "../targets/purposes";
import { isCaptionFor, matchesOf } from "../targets/resolve";
import { asTarget, LONGEST_NAME, tryTarget } from "../targets/written";
import { firstWordsIn, quotableText } from "../text/reading";
import { firstLine, tidy } from "../text/words";
import { isTextVisible, isVisible } from "../visibility/visible";
import { LONGEST_COMPARED } from "./similarity";
import { leadsTo, triedWording } from "./wordings";

/** How many of a row's cells, and of an element's ancestors, are tried for words that name its area. */
const [CELLS_TRIED, ANCESTORS_TRIED] = [4, 5];

/** A message has several suggestions, and the step is over its time already. */
const LONGEST_SUGGESTING_MS = 250;

function firstQuotableLine(element: Element): string {
  return firstLine(quotableText(element, LONGEST_COMPARED));
}

/** Ways to say which area an element is in, likeliest first, as they would be written after `in`. */
function* areaNamesFor(element: Element): Generator<string | Record<string, string>, void, void> {
  for (const area of ancestorsOf(element)) {
    const role = roleOf(area);
    if (!CONTAINER_ROLES.test(role) || role === "paragraph") continue;
    if (accessibleName(area)) yield { [role]: accessibleName(area) };
    if (role !== "row" && role !== "listitem") continue;
    for (const part of childrenOf(area)
      .filter((child) => !contains(child, element))
      .slice(0, CELLS_TRIED)) {
      yield {
        [role]: tidy(isElement(part) ? firstQuotableLine(part) : isTextVisible(part) ? (part.textContent ?? "") : ""),
      };
    }
  }
  for (const area of ancestorsOf(element).slice(0, ANCESTORS_TRIED)) {
    const caption = firstWordsIn(area);
    if (caption && !contains(element, caption)) yield firstQuotableLine(caption);
  }
  const ordered = inPageOrder([...queryAll("h1, h2, h3, h4, h5, h6").filter(isVisible), element]);
  const heading = ordered[ordered.indexOf(element) - 1];
  if (heading) yield quotableText(heading, LONGEST_COMPARED);
  for (const role of ancestorsOf(element).map(roleOf))
    if (/^(navigation|main|banner|contentinfo|complementary|dialog|form|menu|table)$/.test(role)) yield { role };
}

/** `{role}`, `{in}`, `{nth}`, or a whole other `{target}`. Each is tried against the page. Null when none works. */
export function wayToChoose(element: Element, target: PageTarget, purpose: Purpose): Choice["way"] {
  const role = roleOf(element);
  const withRole = { ...target, kind: "role", role };
  const roleMayTell =
    target.kind === "words" &&
    typeof target.text === "string" &&
    !PURPOSES[purpose].captions &&
    (isInteractive(element) || isNamedArea(element));
  if (roleMayTell && role && tryTarget(withRole, purpose) === element) return { role };
  const deadline = now() + LONGEST_SUGGESTING_MS;
  for (const area of target.within ? [] : areaNamesFor(element)) {
    if (now() > deadline) break;
    const name = typeof area === "string" ? area : Object.values(area)[0];
    if (name && name.length < LONGEST_NAME && tryTarget({ ...target, within: asTarget(area) }, purpose) === element)
      return { in: area };
  }
  // Plain words take no nth inside an `in`, so the area is named as text or with its role.
  const isBare = purpose === "area" && target.kind === "words";
  const counted = !isBare ? target : isCaptionFor(target, element) ? { ...target, kind: "text" } : withRole;
  const nth = unlessMissed(() => matchesOf(counted, purpose, settledLook(), WHOLE_PAGE, true).indexOf(element) + 1, 0);
  if (nth && tryTarget({ ...counted, nth }, purpose) === element) return counted === withRole ? { role, nth } : { nth };
  return otherTargetFor(element, purpose, target.within);
}

/** A whole target for the element, as a file spells it, that works under the step's own `in`. */
export function otherTargetFor(element: Element, purpose: Purpose, within: PageTarget | null): Choice["way"] {
  const wording = triedWording(element, purpose, within, LONGEST_SUGGESTING_MS);
  if (!wording?.inside) return wording ? { target: wording.target } : null;
  // To hold an `in`, plain words must become a mapping.
  const { target, inside } = wording;
  const spellings = typeof target === "string" ? [{ [roleOf(element) || "text"]: target }, { text: target }] : [target];
  const found = spellings.find((each) => leadsTo(element, purpose, { target: each, inside }, within));
  return found ? { target: { ...found, in: inside } } : null;
}
