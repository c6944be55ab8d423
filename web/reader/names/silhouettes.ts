// An icon as a small grey picture, drawn again from its SVG shapes or its font, so that no screenshot is needed.

import { boxOf } from "../dom/boxes";
import { styleOf } from "../dom/styles";
import { isRendered } from "../visibility/painting";

/** The side of a silhouette, and of the canvas that it is first drawn on. */
export const [SIDE, CANVAS] = [20, 64];
const SHAPES = "path, rect, circle, ellipse, line, polyline, polygon";
/** More make a drawing, and not an icon. */
const MOST_SHAPES = 24;
const POINTS_OF_A_SHAPE = 96;
/** Fainter parts are a second tone, or an unseen frame. */
const FAINTEST_INK = 0.4;
/** How many samples, each way, make one pixel of the silhouette. */
const SAMPLES = 3;

type Pen = OffscreenCanvasRenderingContext2D;

function outlineOf(shape: SVGGeometryElement): Path2D {
  if (shape.localName === "path") return new Path2D(shape.getAttribute("d") ?? "");
  const [outline, length] = [new Path2D(), shape.getTotalLength()];
  for (let step = 0; step <= POINTS_OF_A_SHAPE; step++) {
    const { x, y } = shape.getPointAtLength((length * step) / POINTS_OF_A_SHAPE);
    outline.lineTo(x, y);
  }
  return outline;
}

function drawSvg(pen: Pen, svg: Element): void {
  const shapes = [...svg.querySelectorAll<SVGGeometryElement>(SHAPES)].filter(
    (shape) => isRendered(shape) && !shape.closest("defs, clipPath, mask, symbol"),
  );
  const { left, top, width, height } = boxOf(svg);
  const scale = CANVAS / Math.max(width, height);
  for (const shape of shapes.length <= MOST_SHAPES ? shapes : []) {
    const [style, outline] = [styleOf(shape), outlineOf(shape)];
    const paints = (paint: string, opacity: string) =>
      !/^none$|^rgba\(.*, 0\)$/.test(paint) && Number(opacity) * Number(style.opacity) >= FAINTEST_INK;
    const { a = 0, b = 0, c = 0, d = 0, e = 0, f = 0 } = shape.getScreenCTM() ?? {};
    pen.setTransform(a * scale, b * scale, c * scale, d * scale, (e - left) * scale, (f - top) * scale);
    pen.lineWidth = parseFloat(style.strokeWidth);
    pen.lineCap = style.strokeLinecap as CanvasLineCap;
    pen.lineJoin = "round";
    if (paints(style.fill, style.fillOpacity)) pen.fill(outline, style.fillRule as CanvasFillRule);
    if (paints(style.stroke, style.strokeOpacity)) pen.stroke(outline);
  }
}

/** An icon font keeps its pictures at code points that no script uses. */
function drawGlyph(pen: Pen, part: Element): void {
  const [before, own] = [getComputedStyle(part, "::before"), styleOf(part)];
  const drawn = /^"(\p{Co})"/u.exec(before.content)?.[1];
  const glyph = drawn ?? /^\s*(\p{Co})\s*$/u.exec(part.textContent)?.[1];
  // A font's arrow is often turned to point another way.
  if (!glyph || own.transform !== "none" || before.transform !== "none") return;
  const { fontWeight, fontFamily } = drawn ? before : own;
  pen.font = `${fontWeight} ${CANVAS * 0.7}px ${fontFamily}`;
  pen.textAlign = "center";
  pen.fillText(glyph, CANVAS / 2, CANVAS * 0.75);
}

/** The ink, cut to its own edges and centred in a square. */
function fitted(pen: Pen): number[] | null {
  const { data } = pen.getImageData(0, 0, CANVAS, CANVAS);
  const inkAt = (x: number, y: number) => (x < 0 || x >= CANVAS ? 0 : (data[(y * CANVAS + x) * 4 + 3] ?? 0) / 255);
  let [left, top, right, bottom] = [CANVAS, CANVAS, 0, 0];
  for (let y = 0; y < CANVAS; y++)
    for (let x = 0; x < CANVAS; x++)
      if (inkAt(x, y) > FAINTEST_INK)
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  if (!right) return null;
  const step = Math.max(right - left, bottom - top) / (SIDE * SAMPLES);
  const along = (from: number, to: number, sample: number) =>
    Math.floor((from + to) / 2 + (sample + 0.5 - (SIDE * SAMPLES) / 2) * step);
  return Array.from({ length: SIDE * SIDE }, (_, pixel) => {
    const [x, y] = [(pixel % SIDE) * SAMPLES, Math.floor(pixel / SIDE) * SAMPLES];
    let sum = 0;
    for (let down = 0; down < SAMPLES; down++)
      for (let across = 0; across < SAMPLES; across++)
        sum += inkAt(along(left, right, x + across), along(top, bottom, y + down));
    return sum / SAMPLES ** 2;
  });
}

/** Row by row, from 0 for no ink to 1. Null when the element is neither an SVG nor a font's picture. */
export function silhouetteOf(part: Element): number[] | null {
  const pen = new OffscreenCanvas(CANVAS, CANVAS).getContext("2d", { willReadFrequently: true });
  if (!pen) return null;
  (part.localName === "svg" ? drawSvg : drawGlyph)(pen, part);
  return fitted(pen);
}
