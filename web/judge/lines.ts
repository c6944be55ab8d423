// The lines of text that are drawn in a part of the page.

import { boxOf, textBoxesOf } from "../reader/dom/boxes";
import { cached } from "../reader/dom/cache";
import { is } from "../reader/dom/nodes";
import { styleOf } from "../reader/dom/styles";
import { closestOf, parentOf } from "../reader/dom/tree";
import { labelNamesOf } from "../reader/names/names";
import type { PlainBox } from "../reader/protocol";
import { allAnimations } from "../reader/settling/settled";
import { windowScrollX, windowScrollY } from "../reader/startup/natives";
import { walk } from "../reader/text/pieces";
import { hasLetterOrDigit } from "../reader/text/words";
import { hasInk, isPainted } from "../reader/visibility/painting";
import { isTextPainted } from "../reader/visibility/visible";

const MOST_LINES = 3000;
/** Anything lower is a speck, not a line. */
const LOWEST_LINE = 3;
/** A line's box is taller than its letters, and the boxes of tightly set lines do overlap. These are shares of its height. */
const [LETTERS_ABOVE_MIDDLE, LETTERS_HEIGHT] = [0.25, 0.55];
/** Pixels between a field's border and its text. */
const FIELD_PADDING = 4;
const FIELDS_WITH_TEXT =
  "textarea, select:not([multiple], [size]), input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=image])";

/** Boxes are in the page's coordinates, so that they hold while it is scrolled. */
export interface Line {
  /** The element that has a box for it. */
  element: Element;
  /** Its text node, or the field itself. */
  source: Text | Element;
  text: string;
  box: PlainBox;
}

export function onPage({ x, y, width, height }: PlainBox): PlainBox {
  return { x: x + windowScrollX(), y: y + windowScrollY(), width, height };
}

export function sharedPart(a: PlainBox, b: PlainBox): PlainBox | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function tagOf(element: Element): string {
  return `<${element.localName}${element.id ? ` id=${element.id}` : element.classList[0] ? ` class=${element.classList[0]}` : ""}>`;
}

function lettersIn(box: PlainBox, height = box.height): PlainBox {
  return { ...box, y: box.y + box.height / 2 - height * LETTERS_ABOVE_MIDDLE, height: height * LETTERS_HEIGHT };
}

function linesOfText(node: Text): Line[] {
  const element = closestOf(node, (each) => styleOf(each).display !== "contents");
  if (!element || element.matches("textarea, option") || !isTextPainted(node)) return [];
  return textBoxesOf(node).map((box) => ({ element, source: node, text: node.data, box: lettersIn(onPage(box)) }));
}

/** What a field holds may be private, so it goes by its label. */
function linesOfField(field: Element): Line[] {
  if (
    !is(field, "input", "textarea", "select") ||
    !field.matches(FIELDS_WITH_TEXT) ||
    !field.value ||
    !isPainted(field) ||
    !hasInk(field)
  )
    return [];
  const box = onPage(boxOf(field));
  const inside = { ...box, x: box.x + field.clientLeft + FIELD_PADDING, width: field.clientWidth - 2 * FIELD_PADDING };
  const text = labelNamesOf(field)[0] ?? (field.name || tagOf(field));
  return [{ element: field, source: field, text, box: lettersIn(inside, parseFloat(styleOf(field).fontSize)) }];
}

/** Each cut to the area. */
export function linesIn(area: PlainBox, isMasked: (box: PlainBox) => boolean): Line[] {
  const lines: Line[] = [];
  const add = (line: Line): void => {
    const box = sharedPart(line.box, area);
    if (box && box.height >= LOWEST_LINE && !isMasked(box) && lines.length < MOST_LINES) lines.push({ ...line, box });
  };
  walk(document.documentElement, {
    enter(element) {
      linesOfField(element).forEach(add);
      return styleOf(element).display !== "none";
    },
    text: (node) => linesOfText(node).forEach(add),
    leave: () => undefined,
  });
  return lines;
}

/** Makes a test that holds for an element when the given one holds for it or for any ancestor. */
export function anywhereAbove(
  test: (element: Element, style: CSSStyleDeclaration) => boolean,
): (element: Element | null) => boolean {
  const applies = cached(
    (element: Element | null): boolean =>
      element !== null && (test(element, styleOf(element)) || applies(parentOf(element))),
  );
  return applies;
}

const animated = cached(
  () =>
    new Set(
      allAnimations()
        .filter((each) => each.playState === "running")
        .map((each) => (each.effect as KeyframeEffect | null)?.target),
    ),
);
const isDecorationOrMoving = anywhereAbove((element) => element.ariaHidden === "true" || animated().has(element));

/** Whether a person is meant to read it. */
export function isWords(line: Line): boolean {
  return hasLetterOrDigit(line.text) && !isDecorationOrMoving(line.element);
}
