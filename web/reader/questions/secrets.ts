// Covering secrets for a screenshot. The page's text goes out to be searched; no secret comes in.

import { type Box, boxOf, contentsOf, textBoxesOf } from "../dom/boxes";
import { isPresent } from "../dom/collections";
import { is, isElement, isText } from "../dom/nodes";
import { isLargePage } from "../dom/page";
import { childrenOf } from "../dom/tree";
import { windowHeight, windowScrollX, windowScrollY } from "../startup/natives";
import { drawnText, generatedAt } from "../text/generated";
import { isRendered } from "../visibility/painting";
import type { SomeCommands } from "./types";

/** In pixels, so that no edge of a letter shows. */
const COVER_MARGIN = 2;

/** Where each part of the text that went out came from. */
let pieces: { node: Text | Element; start: number; end: number }[] = [];
let covers: Element[] = [];

/** The words that an element draws itself, whether or not they count as page text. */
function ownDrawnWords(element: Element): string {
  const own = is(element, "input", "textarea")
    ? [element.type === "password" ? "" : element.value, element.placeholder]
    : [is(element, "select") ? drawnText(element) : element.getAttribute("alt")];
  const generated = isLargePage()
    ? []
    : [generatedAt(element, "::before")?.text, generatedAt(element, "::after")?.text];
  return [...own, ...generated].filter(isPresent).join(" ");
}

function boxesOfSpan([from, to]: [number, number]): DOMRect[] {
  return pieces
    .filter(({ start, end }) => start < to && end > from)
    .flatMap(({ node, start, end }) => {
      if (isElement(node)) return [boxOf(node)];
      const range = contentsOf(node);
      range.setStart(node, Math.min(node.data.length, Math.max(from, start) - start));
      range.setEnd(node, Math.min(node.data.length, Math.min(to, end) - start));
      return [...range.getClientRects()];
    });
}

function coverBox(box: DOMRect): Element {
  const cover = document.createElement("div");
  cover.popover = "manual"; // The top layer lies above every dialog.
  const declarations = [
    "all: initial",
    "position: absolute",
    "display: block",
    "background: #222",
    "pointer-events: none",
    `left: ${box.left + windowScrollX() - COVER_MARGIN}px`,
    `top: ${box.top + windowScrollY() - COVER_MARGIN}px`,
    `width: ${box.width + 2 * COVER_MARGIN}px`,
    `height: ${box.height + 2 * COVER_MARGIN}px`,
  ];
  cover.style.cssText = declarations.map((declaration) => `${declaration} !important`).join(";");
  document.documentElement.append(cover);
  cover.showPopover();
  return cover;
}

export const secretCommands: SomeCommands<"shownText" | "cover" | "uncover"> = {
  shownText({ fullPage, limit }) {
    pieces = [];
    let text = "";
    const isInPicture = (box: Box) => fullPage || (box.bottom >= 0 && box.top <= windowHeight());
    const add = (node: Text | Element, words: string): void => {
      pieces.push({ node, start: text.length, end: text.length + words.length });
      text += words;
    };
    const visit = (node: Node): void => {
      if (text.length > limit) return;
      if (isText(node) && (!node.data.trim() || textBoxesOf(node).some(isInPicture)))
        add(node, node.data.slice(0, limit + 1));
      if (!isElement(node) || !isRendered(node) || /^(script|style)$/.test(node.localName)) return;
      const words = ownDrawnWords(node);
      if (words && isInPicture(boxOf(node))) add(node, ` ${words} `);
      const isRowOutOfView =
        node.localName === "tr" && isLargePage() && boxOf(node).height > 0 && !isInPicture(boxOf(node));
      if (!isRowOutOfView && !node.matches("input, textarea, select")) childrenOf(node).forEach(visit);
    };
    visit(document.documentElement);
    return text.length > limit ? null : text;
  },

  cover({ spans }) {
    covers.push(...spans.flatMap(boxesOfSpan).map(coverBox));
  },

  uncover() {
    for (const cover of covers) cover.remove();
    [covers, pieces] = [[], []];
  },
};
