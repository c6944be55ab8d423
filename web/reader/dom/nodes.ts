// What kind of node something is. `instanceof` would be wrong for one that a page moved over from a frame.

const [ELEMENT_NODE, TEXT_NODE] = [1, 3];
const [HTML_NAMESPACE, SVG_NAMESPACE] = ["http://www.w3.org/1999/xhtml", "http://www.w3.org/2000/svg"];

export function isElement(node: Node): node is Element {
  return node.nodeType === ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return node.nodeType === TEXT_NODE;
}

export function isHtml(element: Element): element is HTMLElement {
  return element.namespaceURI === HTML_NAMESPACE;
}

export function isSvg(element: Element): element is SVGElement {
  return element.namespaceURI === SVG_NAMESPACE;
}

/** Whether it is one of these HTML elements. Narrow with this, never with a cast: a cast member reads as undefined. */
export function is<Tag extends keyof HTMLElementTagNameMap>(
  element: Element,
  ...tags: Tag[]
): element is HTMLElementTagNameMap[Tag] {
  return (tags as string[]).includes(element.localName) && isHtml(element);
}

/** The `type` of an input, and "" for any other element. */
export function inputTypeOf(element: Element): string {
  return is(element, "input") ? element.type : "";
}

export function isEditable(element: Element): boolean {
  return isHtml(element) && element.isContentEditable;
}

export function attributeOf(element: Element, name: string): string {
  return element.getAttribute(name) ?? "";
}

export function datasetOf(element: Element): DOMStringMap {
  return isHtml(element) || isSvg(element) ? element.dataset : {};
}

export function focusOn(element: Element): void {
  if (isHtml(element) || isSvg(element)) element.focus();
}

export function leaveFocus(element: Element | null): void {
  if (element && (isHtml(element) || isSvg(element))) element.blur();
}
