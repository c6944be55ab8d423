// The one answer to "what does it say?": the words that a person reads in an element.

import { type Box, sharesLine } from "../dom/boxes";
import { cached } from "../dom/cache";
import { isPresent } from "../dom/collections";
import { is, isEditable, isElement, isText } from "../dom/nodes";
import { isLargePage, LARGE_AREA, sizeOf } from "../dom/page";
import { isInline, styleOf } from "../dom/styles";
import { childElementsOf, childrenOf } from "../dom/tree";
import { FAINTEST_OPACITY, hasInk, isListBox, isRendered, isTransparent } from "../visibility/painting";
import { cutTexts, isTextVisible, isVisible, partsOfCut, shownLinesOf } from "../visibility/visible";
import { hasLetterOrDigit, tidy } from "./words";

type Side = "::before" | "::after";

/** Words that a style sheet draws before or after an element's own. */
export function generatedText(element: Element, side: Side): string {
  const style = getComputedStyle(element, side);
  const quoted = /^"((?:[^"\\]|\\.)*)"(?: \/ .*)?$/.exec(style.content)?.[1];
  if (!quoted || !hasLetterOrDigit(quoted)) return "";
  const isShown =
    style.display !== "none" &&
    style.visibility === "visible" &&
    Number(style.opacity) > FAINTEST_OPACITY &&
    hasInk(element, style) &&
    style.fontSize !== "0px" &&
    !style.transform.startsWith("matrix(0, 0, 0, 0,");
  return isShown && isVisible(element) ? quoted.replace(/\\(.)/g, "$1") : "";
}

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

function inDrawnCase(text: string, element: Element): string {
  const { textTransform } = styleOf(element);
  if (textTransform === "capitalize") return text.replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());
  return textTransform === "uppercase" ? text.toUpperCase() : textTransform === "lowercase" ? text.toLowerCase() : text;
}

interface ReadingOptions {
  skip?: (element: Element) => boolean;
  /** Read only these of the root's children. */
  only?: Node[];
  /** In the letter case that `text-transform` draws. */
  asStyled?: boolean;
  /** With the `alt` of each picture. */
  withImages?: boolean;
  withoutCutLines?: boolean;
}

/** Two pieces of text on a line are one word when the gap between them, in pixels, is within these bounds. */
const [DEEPEST_KERNING, NARROWEST_SPACE] = [-4, 2];

/** Visible text, a line for each block. Pieces that touch on screen are one word, whatever the tags between them. */
export function readText(
  root: Element,
  { skip, only, asStyled, withImages, withoutCutLines }: ReadingOptions = {},
): string {
  let text = "";
  let last: Box | undefined;
  /** What has begun or ended since the last piece. Cells and buttons never run together, however close they are. */
  let boundary: "cell" | "block" | "" = "";

  const separatorBefore = (first: Box | undefined): string => {
    if (!last || !first) return "\n";
    if (!sharesLine(last, first)) return boundary ? "\n" : "";
    const gap = Math.max(first.left - last.right, last.left - first.right);
    return gap > DEEPEST_KERNING && gap < NARROWEST_SPACE && boundary !== "cell" ? "" : " ";
  };
  const add = (words: string, lines: Box[] = []): void => {
    if (!words) return;
    text += separatorBefore(lines[0]) + words;
    [last, boundary] = [lines.at(-1), ""];
  };
  const visitText = (node: Text, parent: Element): void => {
    if (isTextVisible(node)) {
      const words = withoutCutLines && cutTexts().has(node) ? partsOfCut(node)[1] : node.data;
      add(asStyled ? inDrawnCase(words, parent) : words, shownLinesOf(node));
    } else if (!node.data.trim()) text += " ";
  };
  const visit = (element: Element): void => {
    if (!isRendered(element) || isTransparent(element) || (element !== root && skip?.(element))) return;
    const drawn = withImages && is(element, "img") ? element.alt : drawnText(element);
    if (drawn !== null) return add(drawn && isVisible(element) ? drawn : "");
    const isCell = styleOf(element).display === "table-cell" || element.localName === "button";
    const edge = isCell ? "cell" : element.localName === "br" || !isInline(element) ? "block" : "";
    const crossEdge = () => (boundary = boundary === "cell" ? boundary : edge || boundary);
    crossEdge();
    add(generatedText(element, "::before"));
    for (const child of element === root && only ? only : childrenOf(element)) {
      if (isElement(child)) visit(child);
      else if (isText(child)) visitText(child, element);
    }
    add(generatedText(element, "::after"));
    crossEdge();
  };
  visit(root);
  return text;
}

export const textOf = cached((element: Element) => readText(element));

/** For quoting in a report, so never what was typed into rich text. */
export function quotableText(element: Element, limit = 2000): string {
  if (isEditable(element)) return "";
  let text = "";
  const visit = (part: Element): void => {
    if (text.length > limit) return;
    if (isLargePage() && sizeOf(part) > LARGE_AREA) childElementsOf(part).forEach(visit);
    else text += `${readText(part, { skip: isEditable, withoutCutLines: true }).slice(0, 2 * limit)}\n`;
  };
  visit(element);
  return text.split("\n").map(tidy).filter(isPresent).join("\n").slice(0, limit);
}

/** The element whose own text comes first in this one. */
export function firstWordsIn(element: Element): Element | null {
  for (const child of childrenOf(element)) {
    const found = isElement(child) ? firstWordsIn(child) : isTextVisible(child) ? element : null;
    if (found) return found;
  }
  return null;
}
