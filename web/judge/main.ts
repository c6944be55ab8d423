// Describes what is drawn in the window, or on the whole page, for judge/measure.py to judge.

import { isDisabled } from "../reader/controls/states";
import { boxOf } from "../reader/dom/boxes";
import { isPresent } from "../reader/dom/collections";
import { attributeOf, is, isElement, isSvg } from "../reader/dom/nodes";
import { queryAll } from "../reader/dom/page";
import { type Rgba, rgbaOf, styleOf } from "../reader/dom/styles";
import { pageRoot, pageScroller, parentOf } from "../reader/dom/tree";
import type { Drawn, Framing, PlainBox, SidewaysOverflow } from "../reader/protocol";
import { zoomedViewport } from "../reader/startup/natives";
import { register } from "../reader/startup/registry";
import { isPainted, opacityOf } from "../reader/visibility/painting";
import { anywhereAbove, isWords, type Line, linesIn, onPage, sharedPart, tagOf } from "./lines";
import { overlapsAmong } from "./overlaps";
import { type PixelTest, withPixelTest } from "./pixels";

const MEDIA = "img, svg, canvas, video, iframe, object, embed";
/** A patch is at most so many times as wide as it is high, and at least so many pixels wide. */
const [WIDEST_PATCH, NARROWEST_PATCH] = [8, 3];
/** A smaller picture is a spacer or a counter, which nobody misses. */
const SMALLEST_PICTURE = 2;

const hasUnknownInk = anywhereAbove(
  (_, style) => style.filter !== "none" || style.mixBlendMode !== "normal" || style.backgroundClip.includes("text"),
);
const isClippedInside = anywhereAbove(
  (element, style) => !element.matches("html, body") && style.overflowX !== "visible",
);

function inkOf({ element, source }: Line): Rgba {
  const style = styleOf(isElement(source) ? source : (parentOf(source) ?? element));
  const [red, green, blue, alpha] = rgbaOf(
    isSvg(element) ? style.fill : style.getPropertyValue("-webkit-text-fill-color"),
  );
  return [red, green, blue, alpha * opacityOf(element)];
}

/** Both ends of a line, since a background may change along it. */
function patchesOf({ element, box }: Line, showsAt: PixelTest): PlainBox[] {
  const width = Math.min(box.width, box.height * WIDEST_PATCH);
  const ends = box.width > width * 2 ? [box.x, box.x + box.width - width] : [box.x];
  const shows = (x: number) =>
    showsAt(element, { x: x + 1, y: box.y + 1 }) && showsAt(element, { x: x + width - 1, y: box.y + box.height - 1 });
  return width < NARROWEST_PATCH ? [] : ends.filter(shows).map((x) => ({ ...box, x, width }));
}

function sidewaysOverflow(): SidewaysOverflow | null {
  const { scrollWidth, clientWidth } = pageScroller();
  const root = styleOf(document.documentElement).overflowX === "visible" ? pageRoot() : document.documentElement;
  const pixels = scrollWidth - clientWidth;
  if (pixels <= 1 || /hidden|clip/.test(styleOf(root).overflowX)) return null;
  const culprit = queryAll("*").find((element) => {
    const { x, width } = onPage(boxOf(element));
    return (x + width > clientWidth + 1 || (x < -1 && x >= -pixels - 1)) && !isClippedInside(parentOf(element));
  });
  return { pixels, element: culprit ? tagOf(culprit) : null };
}

/** Its `alt`, or its address without anything private. "" for a picture that has loaded, or is none. */
function brokenImageName(element: Element): string {
  if (
    !is(element, "img") ||
    !element.complete ||
    element.naturalWidth ||
    !(element.currentSrc || attributeOf(element, "src"))
  )
    return "";
  return element.alt || (element.currentSrc || element.src).replace(/^(data:[^,]*).*|[?#].*/s, "$1");
}

/** The part of the page that the picture shows. */
function pictured(fullPage: PlainBox | null): PlainBox {
  // A right-to-left page grows to the left, where coordinates are negative.
  if (fullPage)
    return styleOf(pageRoot()).direction === "rtl"
      ? { ...fullPage, x: pageScroller().clientWidth - pageScroller().scrollWidth }
      : fullPage;
  const { offsetLeft, offsetTop, width, height } = zoomedViewport();
  return onPage({ x: offsetLeft, y: offsetTop, width, height });
}

function drawn({ full_page: fullPage, masks }: Framing): Drawn {
  const area = pictured(fullPage);
  const inPicture = (box: PlainBox) => ({ ...box, x: box.x - area.x, y: box.y - area.y });
  const isMasked = (box: PlainBox) => masks.some((mask) => sharedPart(mask, inPicture(box)));
  const lines = linesIn(area, isMasked);
  const pictures = queryAll("*")
    .filter((each) => (each.matches(MEDIA) || styleOf(each).backgroundImage.includes("url(")) && isPainted(each))
    .map((element) => ({ element, box: onPage(boxOf(element)) }));
  const noticeable = pictures.filter(
    ({ box }) => box.width > SMALLEST_PICTURE && box.height > SMALLEST_PICTURE && !isMasked(box),
  );
  const overflow = sidewaysOverflow();
  return withPixelTest((showsAt) => ({
    // A phone zooms out of a page that is too wide for it, and the picture shrinks with it.
    scale: fullPage ? 1 : zoomedViewport().scale,
    overflow,
    pictures: pictures
      .map(({ box }) => sharedPart(box, area))
      .filter(isPresent)
      .map(inPicture),
    broken_images: noticeable.map(({ element }) => brokenImageName(element)).filter(isPresent),
    patches: lines.flatMap((line) =>
      patchesOf(line, showsAt).map((box) => ({
        text: line.text,
        in_field: line.source === line.element,
        box: inPicture(box),
        ink: hasUnknownInk(line.element) ? null : inkOf(line),
        must_be_legible: isWords(line) && !isDisabled(line.element),
      })),
    ),
    overlaps: overlapsAmong(lines, showsAt),
  }));
}

register("commands", { drawn });
