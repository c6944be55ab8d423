// A picture of the page, with boxes on it that are given in the page's own pixels.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlainBox } from "../protocol";

export interface Size {
  width: number;
  height: number;
}

export function placed({ x, y, width, height }: PlainBox, size: Size): Record<string, string> {
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return {
    left: share(x, size.width),
    top: share(y, size.height),
    width: share(width, size.width),
    height: share(height, size.height),
  };
}

interface Props {
  address: string;
  description: string;
  boxes: { box: PlainBox; tone: string; label?: string }[];
  children?: (size: Size) => ComponentChildren;
}

export function Picture({ address, description, boxes, children }: Props) {
  const [size, setSize] = useState<Size>();
  const measure = ({ naturalWidth: width, naturalHeight: height }: HTMLImageElement) => {
    if (width !== size?.width || height !== size.height) setSize({ width, height });
  };
  return (
    <div class="shot" style={size && { "--width": size.width, "--height": size.height }}>
      <img src={address} alt={description} draggable={false} onLoad={(event) => measure(event.currentTarget)} />
      <div class="boxes">
        {size &&
          boxes.map(({ box, tone, label }) => (
            <span class={`box ${tone}`} style={placed(box, size)}>
              {label && <span class="number">{label}</span>}
            </span>
          ))}
      </div>
      {size && children?.(size)}
    </div>
  );
}
