// The name that a screen reader gives an element. A test holds it to Chromium's own accessibility tree.

import { declaredLabelsOf, labellingElements } from "../controls/labels";
import { PRESSED_ROLES, roleOf, TICKED_ROLES } from "../controls/roles";
import { cached } from "../dom/cache";
import { attributeOf, is, isElement, isText } from "../dom/nodes";
import { isInline } from "../dom/styles";
import { childrenOf } from "../dom/tree";
import { drawnText, generatedText } from "../text/generated";
import { tidy } from "../text/words";
import { isHiddenByStyle, isRendered } from "../visibility/painting";

const CAPTION_TAGS: Record<string, string> = {
  fieldset: "legend",
  table: "caption",
  figure: "figcaption",
  details: "summary",
};
const OTHER_ROLES_NAMED_BY_CONTENT =
  /^(heading|cell|gridcell|columnheader|rowheader|tooltip|term|definition|caption|code|strong|emphasis|mark|time)$/;

export function isNamedByContent(element: Element): boolean {
  return [PRESSED_ROLES, TICKED_ROLES, OTHER_ROLES_NAMED_BY_CONTENT].some((roles) => roles.test(roleOf(element)));
}

function alternativeText(element: Element): string {
  if (element.localName === "svg") return element.querySelector(":scope > title")?.textContent ?? "";
  return element.matches("img, area, input[type=image]") ? attributeOf(element, "alt") : "";
}

interface Naming {
  /** The element whose name is being worked out. */
  owner: Element;
  /** A label that is hidden as a whole still counts, with all that it holds. */
  evenHidden: boolean;
  /** `aria-labelledby` is followed once, and never from an element that it led to. */
  isReferenced: boolean;
}

function referencedName(element: Element, owner: Element): string {
  const nameOf = (source: Element) =>
    source === owner
      ? nameWithoutReferences(source)
      : spokenText(source, { owner, evenHidden: isUnspoken(source), isReferenced: true });
  return labellingElements(element).map(nameOf).join(" ").trim();
}

function isUnspoken(element: Element): boolean {
  return element.ariaHidden === "true" || isHiddenByStyle(element);
}

/** Text as a screen reader gets it: with alternative texts and hidden labels, without decoration. */
function spokenText(node: Node, naming: Naming): string {
  if (!isElement(node)) return isText(node) ? node.data : "";
  const { owner, evenHidden, isReferenced } = naming;
  if (node !== owner) {
    if ((!evenHidden && isUnspoken(node)) || node.matches("script, style, select, textarea, input, [role=listbox]"))
      return "";
    const own =
      (isReferenced ? "" : referencedName(node, owner)) ||
      attributeOf(node, "aria-label").trim() ||
      alternativeText(node);
    if (own) return ` ${own} `;
  }
  const inner = childrenOf(node)
    .filter((child) => child !== owner)
    .map((child) => spokenText(child, naming));
  const text = generatedText(node, "::before") + inner.join("") + generatedText(node, "::after");
  const spoken = text.trim() || node === owner ? text : (node.getAttribute("title") ?? text);
  return node.localName === "br" || !isInline(node) ? ` ${spoken} ` : spoken;
}

/** What a label, a caption or the owner's own content says of the owner. */
export function spokenFor(owner: Element, source: Element): string {
  return spokenText(source, { owner, evenHidden: !isRendered(source), isReferenced: false });
}

function captionText(element: Element): string {
  const tag = CAPTION_TAGS[element.localName];
  const caption = tag && element.querySelector(`:scope > ${tag}`);
  return caption ? spokenFor(element, caption) : "";
}

/** After `aria-labelledby`, the first of these that gives any words is the name. */
const NAME_SOURCES: ((element: Element) => string)[] = [
  (element) => attributeOf(element, "aria-label"),
  (element) =>
    declaredLabelsOf(element)
      .map((label) => spokenFor(element, label))
      .join(" "),
  alternativeText,
  (element) => (is(element, "input", "option") ? (drawnText(element) ?? "") : ""),
  captionText,
  (element) =>
    isNamedByContent(element)
      ? spokenText(element, {
          owner: element,
          evenHidden: !isRendered(element),
          isReferenced: labellingElements(element).includes(element),
        })
      : "",
  (element) => attributeOf(element, "title"),
  (element) => attributeOf(element, "placeholder"),
];

function nameWithoutReferences(element: Element): string {
  for (const source of NAME_SOURCES) {
    const name = tidy(source(element));
    if (name) return name;
  }
  return "";
}

export const accessibleName = cached(
  (element: Element): string => tidy(referencedName(element, element)) || nameWithoutReferences(element),
);
