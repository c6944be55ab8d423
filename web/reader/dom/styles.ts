// Computed styles, and the rules that they come from.

import { cached } from "./cache";

export const styleOf = cached((element: Element) => getComputedStyle(element));

/** Whether it flows with the text around it. */
export function isInline(element: Element): boolean {
  return /^(inline|contents)$/.test(styleOf(element).display);
}

/** Whether a value of `overflow` lets a person scroll. */
export function allowsScrolling(overflow: string): boolean {
  return /auto|scroll/.test(overflow);
}

interface StyleRule {
  selector: string;
  style: CSSStyleDeclaration;
}

/** What the many kinds of rules and sheets have in common, as far as they have it. */
interface RuleGroup {
  cssRules?: Iterable<RuleGroup>;
  style?: CSSStyleDeclaration;
}

/** Each of the document's rules, with nested selectors written out. */
export function* styleRules(
  groups: RuleGroup[] = [...document.styleSheets, ...document.adoptedStyleSheets] as RuleGroup[],
  outer = "",
): Generator<StyleRule> {
  for (const group of groups) {
    let rules;
    try {
      rules = [...(group.cssRules ?? [])];
    } catch {
      continue; // A style sheet from another origin cannot be read.
    }
    for (const rule of rules) {
      const selector =
        rule instanceof CSSStyleRule ? rule.selectorText.replaceAll("&", outer ? `:is(${outer})` : "&") : outer;
      if (selector && rule.style) yield { selector, style: rule.style };
      yield* styleRules([rule], selector);
    }
  }
}

type Rgba = [red: number, green: number, blue: number, alpha: number];

let palette: OffscreenCanvasRenderingContext2D | null = null;

/** A canvas reads every notation of colour that CSS has. Alpha is from 0 to 1. */
export const rgbaOf = cached((colour: string): Rgba => {
  palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!palette) throw new Error("this browser has no canvas");
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = "transparent";
  palette.fillStyle = colour;
  palette.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = palette.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
});
