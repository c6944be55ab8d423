// An empty ::before or ::after that is stretched over its element, and opaque, is a panel too.

import { cached } from "../dom/cache";
import { rgbaOf, styleOf } from "../dom/styles";

export const LEAST_OPAQUE = 0.98;
const MUST_BE_NONE = ["transform", "scale", "translate", "rotate", "clip-path", "mask-image"];

function fillsItsHost(style: CSSStyleDeclaration): boolean {
  const sides = ["top", "right", "bottom", "left"];
  return (
    style.position === "absolute" &&
    sides.every((side) => parseFloat(style.getPropertyValue(side)) <= 0) &&
    sides.every((side) => parseFloat(style.getPropertyValue(`margin-${side}`)) <= 0) &&
    MUST_BE_NONE.every((name) => style.getPropertyValue(name) === "none")
  );
}

export function isOpaque(style: CSSStyleDeclaration): boolean {
  return (
    style.visibility === "visible" &&
    style.mixBlendMode === "normal" &&
    rgbaOf(style.backgroundColor)[3] * Number(style.opacity) >= LEAST_OPAQUE
  );
}

/** The z-index of the element's cover, or null if it has none. A ::before lies under what is level with it. */
export const levelOfDrawnCover = cached((host: Element): number | null => {
  if (styleOf(host).position === "static") return null;
  for (const side of ["::after", "::before"]) {
    const style = getComputedStyle(host, side);
    if (style.content !== '""' || style.display === "none" || !fillsItsHost(style) || !isOpaque(style)) continue;
    // It scrolls away with what it lies on.
    if (host.scrollHeight > host.clientHeight + 1) return null;
    return (Number(style.zIndex) || 0) + (side === "::after" ? 0.25 : -0.25);
  }
  return null;
});
