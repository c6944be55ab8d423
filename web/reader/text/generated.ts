// Text that is in no text node: what a style sheet or a control draws.

import { cached } from "../dom/cache";
import { attributeOf, is } from "../dom/nodes";
import { mayBeStyled, styleOf } from "../dom/styles";
import { childElementsOf, focusedElement } from "../dom/tree";
import { wasReportedInvalid } from "../startup/validation";
import { FAINTEST_OPACITY, hasInk, isListBox } from "../visibility/painting";
import { isVisible } from "../visibility/visible";
import { counterValues, type Side, spelledCount } from "./counters";
import { hasLetterOrDigit } from "./words";

const CONTENT_PARTS =
  /url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|counters?\(([\w-]+)(?:, "([^"]*)")?(?:, ([\w-]+))?\)|(?<!no-)(open|close)-quote|\/.*/g;
/** A smaller gap between two pieces of text, in pixels, does not break a word. */
export const NARROWEST_SPACE = 2;
/** Icon fonts keep their pictures at these code points. */
const PRIVATE_USE = /\p{Co}/gu;

interface Generated {
  text: string;
  /** Whether it is one plain string with a letter or digit, and so a part of the element's name. */
  isWords: boolean;
  /** Whether nothing separates it from the element's own text. */
  touches: boolean;
}

function unescaped(text: string): string {
  return text.replace(/\\(?:([0-9a-f]{1,6}) ?|(.))/gi, (_, code: string | undefined, sign: string) =>
    code ? String.fromCodePoint(Number(`0x${code}`)) : sign,
  );
}

/** Where the style sheet names no marks, these stand for those of the page's language. */
const QUOTE_MARKS = ["“", "”", "‘", "’"];

function quoteMark(element: Element, closes: boolean): string {
  const { quotes } = styleOf(element);
  const named = [...quotes.matchAll(/"((?:[^"\\]|\\.)*)"/g)].map(([, mark]) => unescaped(mark ?? ""));
  const marks = quotes === "auto" ? QUOTE_MARKS : named;
  const isNested = marks.length > 2 && element.parentElement?.closest("q");
  return marks[(isNested ? 2 : 0) + Number(closes)] ?? "";
}

function contentOf(element: Element, side: Side, content: string): string {
  const parts = [...content.matchAll(CONTENT_PARTS)].map(
    ([, quoted, attribute, counter, separator, listStyle, quote]) => {
      if (quote) return quoteMark(element, quote === "close");
      if (counter === undefined) return attribute ? attributeOf(element, attribute) : unescaped(quoted ?? "");
      const values = counterValues(element, side, counter).map((value) => spelledCount(value, listStyle));
      return separator === undefined ? values.at(-1) : values.join(separator);
    },
  );
  return parts.join("");
}

const generatedBefore = cached((element: Element) => readGenerated(element, "::before"));
const generatedAfter = cached((element: Element) => readGenerated(element, "::after"));

/** What a style sheet draws before or after an element's own text, or null. */
export function generatedAt(element: Element, side: Side): Generated | null {
  return side === "::before" ? generatedBefore(element) : generatedAfter(element);
}

function readGenerated(element: Element, side: Side): Generated | null {
  const style = getComputedStyle(element, side);
  const { content } = style;
  if (content === "none" || content === '""') return null;
  const text = contentOf(element, side, content);
  if (!text.replace(PRIVATE_USE, "").trim()) return null;
  const isShown =
    style.display !== "none" &&
    style.visibility === "visible" &&
    Number(style.opacity) > FAINTEST_OPACITY &&
    hasInk(element, style) &&
    style.fontSize !== "0px" &&
    !style.transform.startsWith("matrix(0, 0, 0, 0,");
  if (!isShown || !isVisible(element)) return null;
  const edge = side === "::before" ? "right" : "left";
  const gap =
    parseFloat(style.getPropertyValue(`margin-${edge}`)) + parseFloat(style.getPropertyValue(`padding-${edge}`));
  const isWords = hasLetterOrDigit(text) && /^"(?:[^"\\]|\\.)*"(?: \/ .*)?$/.test(content);
  return { text, isWords, touches: style.display === "inline" && gap < NARROWEST_SPACE };
}

export function generatedText(element: Element, side: Side): string {
  const generated = generatedAt(element, side);
  return generated?.isWords ? generated.text : "";
}

/** The elements that may have generated text or a number. */
export const mayGenerateText = cached(() =>
  mayBeStyled(
    (style) => !/^(""|none|normal)?$/.test(style.content) || /\bdecimal|roman|alpha|latin/.test(style.listStyleType),
    "ol, li[style], [style*=list-style]",
  ).flatMap((element) => (is(element, "ol", "ul") ? [element, ...childElementsOf(element)] : [element])),
);

const DEFAULT_BUTTON_WORDS: Record<string, string> = { submit: "Submit", reset: "Reset", button: "" };

/** What a control draws in place of children, or null if it draws those. What is typed into a field is not page text. */
export function drawnText(element: Element): string | null {
  if (is(element, "select")) {
    const shown = [...(isListBox(element) ? element.options : element.selectedOptions)];
    return shown
      .filter((option) => !option.hidden)
      .map((option) => option.label)
      .join("\n");
  }
  if (is(element, "option")) return element.label;
  if (!is(element, "input"))
    return /^(textarea|iframe|script|style|video|audio|canvas)$/.test(element.localName) ? "" : null;
  const standard = DEFAULT_BUTTON_WORDS[element.type];
  return standard === undefined ? "" : element.value || standard;
}

/** What a field shows that no person can have typed: its value when it is locked, and the browser's own complaint. */
export function fieldOutput(element: Element): string {
  if (!is(element, "input", "textarea", "select")) return "";
  const complaint = isComplainedAbout(element) ? element.validationMessage : "";
  if (
    is(element, "select") ||
    /^(password|hidden|checkbox|radio|range|color|file|submit|reset|button|image)$/.test(element.type)
  )
    return complaint;
  const isMasked = /disc|circle|square/.test(styleOf(element).getPropertyValue("-webkit-text-security"));
  const isLocked = element.readOnly || element.matches(":disabled");
  return isLocked && !isMasked && hasInk(element) ? element.value : complaint;
}

function isComplainedAbout(field: Element): boolean {
  return field === focusedElement() && wasReportedInvalid(field);
}
