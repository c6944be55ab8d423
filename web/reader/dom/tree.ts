// The page as it is drawn: shadow roots and slots are followed.

import { isPresent } from "./collections";
import { is, isElement, isText } from "./nodes";

export function parentOf(node: Node): Element | null {
  const slot = isElement(node) || isText(node) ? node.assignedSlot : null;
  return slot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}

export function childrenOf(element: Element): Node[] {
  const assigned = is(element, "slot") ? element.assignedNodes() : [];
  if (assigned.length) return assigned;
  const children: Node[] = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function childElementsOf(element: Element): Element[] {
  return childrenOf(element).filter(isElement);
}

/** Nearest first. */
export function ancestorsOf(node: Node): Element[] {
  const ancestors = [];
  for (let parent = parentOf(node); parent; parent = parentOf(parent)) ancestors.push(parent);
  return ancestors;
}

export function withAncestors(elements: Iterable<Element | null>): Set<Element> {
  const all = new Set<Element>();
  for (let at of elements) for (; at && !all.has(at); at = parentOf(at)) all.add(at);
  return all;
}

/** The node itself or its nearest ancestor that passes the test. */
export function closestOf(node: Node | null, test: (element: Element) => unknown): Element | null {
  for (let at = !node || isElement(node) ? node : parentOf(node); at; at = parentOf(at)) if (test(at)) return at;
  return null;
}

export function contains(outer: Node | null, inner: Node | null): boolean {
  for (let at = inner; at; at = parentOf(at)) if (at === outer) return true;
  return false;
}

/** Those that hold none of the others. */
export function innermost(elements: Element[]): Element[] {
  if (elements.length < 2) return elements;
  const outer = withAncestors(elements.map(parentOf));
  return elements.filter((element) => !outer.has(element));
}

export function pageRoot(): HTMLElement {
  return document.body ?? document.documentElement;
}

export function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** The elements whose ids an attribute such as `aria-controls` lists. */
export function referencedBy(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.isConnected ? (element.getAttribute(attribute)?.split(/\s+/) ?? []) : [];
  return ids.map((id) => root.getElementById(id)).filter(isPresent);
}
