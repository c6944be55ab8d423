// Computed styles, and the rules that they come from.

import { cached } from "./cache";
import { allRoots, isLargePage, queryAll } from "./page";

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
  /** Of an `@import`. */
  styleSheet?: RuleGroup | null;
}

/** Each of the document's rules, with nested selectors written out. */
export function* styleRules(
  groups: RuleGroup[] = [...document.styleSheets, ...document.adoptedStyleSheets] as RuleGroup[],
  outer = "",
  onUnreadable?: () => void,
): Generator<StyleRule> {
  for (const group of groups) {
    let rules;
    try {
      rules = [...(group.cssRules ?? [])];
    } catch {
      onUnreadable?.(); // A style sheet from another origin cannot be read.
      continue;
    }
    for (const rule of rules) {
      const selector =
        rule instanceof CSSStyleRule ? rule.selectorText.replaceAll("&", outer ? `:is(${outer})` : "&") : outer;
      if (selector && rule.style) yield { selector, style: rule.style };
      yield* styleRules([rule.styleSheet ?? rule], selector, onUnreadable);
    }
  }
}

export type Rgba = [red: number, green: number, blue: number, alpha: number];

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

/** Null when a style sheet cannot be read, as one from another origin. */
const allStyleRules = cached((): StyleRule[] | null => {
  const sheets = allRoots().flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets]);
  let isWhole = true;
  const rules = [...styleRules(sheets as RuleGroup[], "", () => (isWhole = false))];
  return isWhole ? rules : null;
});

/**
 * At least every element to which, or to whose ::before or ::after, a rule that passes the test applies, and those of
 * the selector `also`. On a large page the rules are far fewer than the elements.
 */
export function mayBeStyled(test: (style: CSSStyleDeclaration) => boolean, also: string): Element[] {
  const selectors =
    isLargePage() &&
    allStyleRules()
      ?.filter((rule) => test(rule.style))
      .map((rule) => rule.selector);
  // These select across a shadow root's edge, where a query does not follow.
  if (!selectors || selectors.some((selector) => /:host|::slotted|::part|:scope|&/.test(selector)))
    return queryAll("*");
  const owners = selectors.map((selector) =>
    selector.replace(/(^|[\s>+~,])::(before|after|marker)/g, "$1*").replace(/::(before|after|marker)/g, ""),
  );
  return queryAll(`:is(${[also, ...owners].join()})`);
}

/** Whether it is laid over the page, outside the flow of its text. */
export function floats(element: Element): boolean {
  return /absolute|fixed/.test(styleOf(element).position);
}

export function hasIconFont({ fontFamily }: Pick<CSSStyleDeclaration, "fontFamily">): boolean {
  return /^[^,]*(icon|symbols|awesome)/i.test(fontFamily);
}
