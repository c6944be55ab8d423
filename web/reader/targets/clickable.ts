// What looks as if it takes a click, whatever its markup says.

import { isPressed } from "../controls/kinds";
import { listens } from "../controls/listeners";
import { CONTROLS, isInteractive, roleOf } from "../controls/roles";
import { boxOf } from "../dom/boxes";
import { isSvg, isText } from "../dom/nodes";
import { isHugePage, queryAll } from "../dom/page";
import { rgbaOf, styleOf } from "../dom/styles";
import { childElementsOf, childrenOf, closestOf, innermost, parentOf } from "../dom/tree";
import { isFontPicture } from "../names/names";
import { pictureRules } from "../names/pictures";
import { isWordless } from "../names/spoken";
import { hasInk, isRendered } from "../visibility/painting";
import { isVisible } from "../visibility/visible";
import { type Area, isIn } from "./look";

const ICONS = "i, svg, img, [class*=icon i], [class*=close i], [icon]";
const SHAPES = "path, rect, circle, ellipse, line, polyline, polygon, use, image";
/** In pixels. */
const LARGEST_ICON = 64;
const FEWEST_MARKS_OF_A_RATING = 3;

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

/** The boxes with a picture that are joined to the end of a field, such as a calendar's. No cursor need mark them. */
export function iconsOnFields(area: Area): Element[] {
  return queryAll("input + div, input + span").filter(
    (box) =>
      isIn(area, box) &&
      box.querySelector(ICONS) &&
      !box.querySelector(CONTROLS) &&
      isDrawnAsBox(box) &&
      isWordless(box) &&
      !wordlessControlsIn([box]).length,
  );
}

/** Small pictures with no sign of an icon in their markup, but a tooltip, a listener or a pointing cursor. */
export function unmarkedIconsIn(area: Area, needsSign = true): Element[] {
  const isSmall = (each: Element) => Math.max(boxOf(each).width, boxOf(each).height) <= LARGEST_ICON;
  const isPicture = (each: Element) =>
    each.matches(ICONS) ||
    isFontPicture(each) ||
    each.querySelector(ICONS) ||
    styleOf(each).backgroundImage.includes("url(") ||
    getComputedStyle(each, "::before").content !== "none";
  const isBarePointer = (each: Element) =>
    !each.firstElementChild && !isHugePage() && styleOf(each).cursor === "pointer";
  return queryAll(`a, div, span, li, td, ${ICONS}`).filter(
    (each) =>
      (!needsSign || each.hasAttribute("title") || listens(each) || isBarePointer(each)) &&
      isIn(area, each) &&
      isSmall(each) &&
      isPicture(each) &&
      (!each.firstChild || isWordless(each)) &&
      !closestOf(each, (outer) => isInteractive(outer) && roleOf(outer) !== "treeitem"),
  );
}

/** The stars of a rating, which often take clicks with no pointing cursor to show that. */
export function ratingMarksIn(area: Area): Element[] {
  const isInRow = (mark: Element) =>
    childElementsOf(parentOf(mark) ?? mark).filter((each) => each.localName === mark.localName && isWordless(each))
      .length >= FEWEST_MARKS_OF_A_RATING;
  return queryAll(`${ICONS}, [class*=star i]`).filter(
    (mark) =>
      isIn(area, mark) &&
      isWordless(mark) &&
      pictureRules("star")[0]?.(mark) &&
      isInRow(mark) &&
      !closestOf(mark, isInteractive),
  );
}

/** False for what takes up room but draws nothing, as an icon that is colourless until the pointer comes. */
export function leavesMark(element: Element): boolean {
  if (!isRendered(element)) return false;
  const { backgroundImage, maskImage } = styleOf(element);
  const isWritten = () =>
    (isSvg(element) && element.matches(SHAPES)) ||
    childrenOf(element).some((child) => isText(child) && child.data.trim());
  const drawsItself = () =>
    element.matches("input, select, textarea, img, canvas") ||
    isDrawnAsBox(element) ||
    backgroundImage + maskImage !== "nonenone" ||
    ["::before", "::after"].some((side) => getComputedStyle(element, side).content !== "none") ||
    (isWritten() && hasInk(element));
  return (isVisible(element) && drawsItself()) || childElementsOf(element).some(leavesMark);
}
