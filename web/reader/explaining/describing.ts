// How an element goes to Python: for a step to use, or for a message to point at.

import { controlKindOf, radiosOf } from "../controls/kinds";
import { HEADINGS, isDialogOrMenu, roleOf } from "../controls/roles";
import { surfaceOrSelf } from "../controls/surfaces";
import { boxOf, plainBox } from "../dom/boxes";
import { handleFor } from "../dom/handles";
import { queryAll } from "../dom/page";
import { closestOf, pageRoot, parentOf } from "../dom/tree";
import { accessibleName } from "../names/accessible-name";
import { describe } from "../names/names";
import type { ElementFacts, PlainBox } from "../protocol";
import { fillsViewport } from "../targets/landing";
import { firstWordsIn, quotableText, textOf } from "../text/reading";
import { firstLine } from "../text/words";
import { isVisible } from "../visibility/visible";

/** Its description, and where to outline it on the screenshot. */
export function sketchOf(element: Element, label = describe(element)): { label: string; box: PlainBox } {
  return { label, box: plainBox(boxOf(surfaceOrSelf(element))) };
}

const TELLING_AREAS =
  /^(row|form|dialog|alertdialog|menu|navigation|region|group|radiogroup|search|toolbar|banner|contentinfo|complementary)$/;
const AREA_WORDS: Record<string, string> = {
  banner: "header",
  contentinfo: "footer",
  complementary: "sidebar",
  alertdialog: "dialog",
  radiogroup: "group",
};
const LONGEST_AREA_NAME = 60;

/** Where it is, so that a reader can tell it from others of its name: `the form "Account"`. */
function areaAround(element: Element): string | null {
  const area = closestOf(parentOf(element), (each) => TELLING_AREAS.test(roleOf(each)));
  if (!area) return null;
  const role = roleOf(area);
  const title = role === "row" ? firstWordsIn(area) : [...area.querySelectorAll(`${HEADINGS}, legend`)].find(isVisible);
  const name = accessibleName(area) || (title ? firstLine(quotableText(title, LONGEST_AREA_NAME)) : "");
  // A name is dropped rather than cut, since half a secret would not be recognised.
  return `the ${AREA_WORDS[role] ?? role}${name && name.length < LONGEST_AREA_NAME ? ` "${name}"` : ""}`;
}

export function factsOf(element: Element): ElementFacts {
  return {
    ...sketchOf(element),
    handle: handleFor(element),
    where: areaAround(element),
    kind: controlKindOf(element),
    radios: radiosOf(element).length,
  };
}

export function describeCover(cover: Element): string {
  const around = closestOf(cover, isDialogOrMenu);
  if (around) return describe(around);
  if (!fillsViewport(cover)) {
    const hasWords = (each: Element) =>
      each !== pageRoot() && parentOf(each) && textOf(each).trim() && !fillsViewport(each);
    return describe(closestOf(cover, hasWords) ?? cover);
  }
  const open = queryAll("dialog, [role]").findLast((each) => isDialogOrMenu(each) && isVisible(each));
  return open ? `the backdrop of ${describe(open)}` : `a backdrop over the whole page (${describe(cover)})`;
}
