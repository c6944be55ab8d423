// What an icon is a picture of, going by its shape alone. A small convolutional network looks at its silhouette.

import { isPresent } from "../dom/collections";
import { isSvg } from "../dom/nodes";
import { styleOf } from "../dom/styles";
import { parentOf } from "../dom/tree";
import { NETWORK } from "./shape-network";
import { SIDE, silhouetteOf } from "./silhouettes";

type Layer = (typeof NETWORK.layers)[number];

export const SHAPE_NAMES = NETWORK.names.slice(1);

const decoded = new Map<Layer, number[]>();

function weightsOf(layer: Layer): number[] {
  const weights =
    decoded.get(layer) ?? [...atob(layer.weights)].map((byte) => (byte.charCodeAt(0) - 128) * layer.scale);
  decoded.set(layer, weights);
  return weights;
}

/** Both `input` and the result are square planes, one for each channel, one after another. */
function convolve(input: number[], side: number, layer: Layer): { output: number[]; side: number } {
  const [{ kernel, stride, biases }, weights] = [layer, weightsOf(layer)];
  const [channels, outputSide] = [input.length / side ** 2, Math.floor((side - kernel) / stride) + 1];
  const output: number[] = [];
  biases.forEach((bias, filter) => {
    for (let at = 0; at < outputSide ** 2; at++) {
      const corner = (Math.floor(at / outputSide) * side + (at % outputSide)) * stride;
      let [sum, weight] = [bias, filter * channels * kernel ** 2];
      for (let plane = 0; plane < input.length; plane += side * side)
        for (let y = 0; y < kernel; y++)
          for (let x = 0; x < kernel; x++)
            sum += (weights[weight++] ?? 0) * (input[plane + corner + y * side + x] ?? 0);
      output.push(sum);
    }
  });
  return { output, side: outputSide };
}

function nameOfSilhouette(silhouette: number[]): string {
  let [output, side] = [silhouette, SIDE];
  for (const layer of NETWORK.layers)
    ({ output, side } = convolve(
      output.map((each) => Math.max(each, 0)),
      side,
      layer,
    ));
  const best = Math.max(...output);
  const certainty = 1 / output.reduce((sum, score) => sum + Math.exp(score - best), 0);
  return certainty >= NETWORK.leastCertainty ? (SHAPE_NAMES[output.indexOf(best) - 1] ?? "") : "";
}

/** By what decides the drawing. A list repeats its icons in every row, and each look asks again. */
const known = new Map<string, string>();

function nameOfShape(part: Element): string {
  const { content, fontFamily } = getComputedStyle(part, "::before");
  const turns = [part, parentOf(part) ?? part].map((each) => styleOf(each).transform + styleOf(each).rotate);
  const key = [part.outerHTML, content, fontFamily, ...turns, document.fonts.status].join();
  if (!known.has(key)) {
    const silhouette = silhouetteOf(part);
    known.set(key, silhouette ? nameOfSilhouette(silhouette) : "");
  }
  return known.get(key) ?? "";
}

/** Empty unless just one of an icon's parts is a picture that is known. */
export function shapeNameOf(parts: Element[]): string {
  const names = parts
    .filter((part) => (isSvg(part) ? part.localName === "svg" : !part.childElementCount))
    .map(nameOfShape);
  return names.filter(isPresent).length === 1 ? (names.find(isPresent) ?? "") : "";
}
