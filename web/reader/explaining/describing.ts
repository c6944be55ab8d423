// How an element goes to Python: for a step to use, or for a message to point at.

import { controlKindOf, radiosOf } from "../controls/kinds";
import { isDialogOrMenu } from "../controls/roles";
import { surfaceOrSelf } from "../controls/surfaces";
import { boxOf, plainBox } from "../dom/boxes";
import { handleFor } from "../dom/handles";
import { queryAll } from "../dom/page";
import { closestOf, pageRoot, parentOf } from "../dom/tree";
import { describe } from "../names/names";
import type { ElementFacts, PlainBox } from "../protocol";
import { fillsViewport } from "../targets/landing";
import { textOf } from "../text/reading";
import { isVisible } from "../visibility/visible";

/** Its description, and where to outline it on the screenshot. */
export function sketchOf(element: Element, label = describe(element)): { label: string; box: PlainBox } {
  return { label, box: plainBox(boxOf(surfaceOrSelf(element))) };
}

export function factsOf(element: Element): ElementFacts {
  return {
    ...sketchOf(element),
    handle: handleFor(element),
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
