// Where a person clicks to close a list: on bare background, in the same dialog or panel.

import { isInteractive } from "../controls/roles";
import { surfaceOrSelf } from "../controls/surfaces";
import { boxOf, elementAt } from "../dom/boxes";
import { styleOf } from "../dom/styles";
import { ancestorsOf, closestOf } from "../dom/tree";
import type { Point } from "../protocol";
import { isClickable } from "../targets/clickable";
import { fillsViewport, spotsOn } from "../targets/landing";

/** In pixels: a spot this near to the list's own box may be a part of its drawing. */
const CLEARANCE = 8;

export function blankSpotBeside(list: Element): Point | undefined {
  const surface = surfaceOrSelf(list);
  const own = boxOf(surface);
  const isClear = ({ x, y }: Point) =>
    x < own.left - CLEARANCE || x > own.right + CLEARANCE || y < own.top - CLEARANCE || y > own.bottom + CLEARANCE;
  const takesClick = (each: Element) =>
    isClickable(each) || isInteractive(each) || each.matches("label, [onclick]:not(body)");
  for (const box of ancestorsOf(surface)) {
    const floats = /absolute|fixed/.test(styleOf(box).position);
    if (floats && fillsViewport(box)) break; // A click on a backdrop would close the dialog.
    const spot = closestOf(box, takesClick)
      ? undefined
      : spotsOn(box).find((each) => isClear(each) && elementAt(each.x, each.y) === box);
    if (spot || floats) return spot;
  }
  return undefined;
}
