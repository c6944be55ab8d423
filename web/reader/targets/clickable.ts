// What looks as if it takes a click, whatever its markup says.

import { isPressed } from "../controls/kinds";
import { CONTROLS, isInteractive } from "../controls/roles";
import { queryAll } from "../dom/page";
import { rgbaOf, styleOf } from "../dom/styles";
import { closestOf, innermost } from "../dom/tree";
import { isWordless } from "../names/spoken";
import { isRendered } from "../visibility/painting";
import { type Area, isIn } from "./look";

const ICONS = "i, svg, img, [class*=icon i], [class*=close i], [icon]";

export function isClickable(element: Element): boolean {
  return isPressed(element) || styleOf(element).cursor === "pointer";
}

/** Whether it has a background or a border of its own, as a button or a panel has. */
export function isDrawnAsBox(element: Element): boolean {
  const { backgroundColor, backgroundImage, borderLeftWidth, borderTopWidth, borderTopColor, boxShadow } =
    styleOf(element);
  const hasBorder = parseFloat(borderTopWidth) > 0 && parseFloat(borderLeftWidth) > 0 && rgbaOf(borderTopColor)[3] > 0;
  return hasBorder || boxShadow !== "none" || backgroundImage.includes("gradient") || rgbaOf(backgroundColor)[3] > 0;
}

/** Buttons and links that show only a picture, and bare icons that take a click. */
export function wordlessControlsIn(area: Area): Element[] {
  const controls = queryAll(CONTROLS).filter(
    (each) => isPressed(each) && isIn(area, each) && isRendered(each) && isWordless(each),
  );
  const isBare = (icon: Element) =>
    isIn(area, icon) &&
    styleOf(icon).cursor === "pointer" &&
    isWordless(icon) &&
    !closestOf(icon, (each) => isInteractive(each) || each.localName === "label");
  return [...controls, ...innermost(queryAll(ICONS).filter(isBare))];
}
