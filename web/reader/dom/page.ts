// Finding and ordering elements across the document and all its open shadow roots.

import { cached } from "./cache";
import { childElementsOf } from "./tree";

const SHOW_ELEMENT = 1;
const DOCUMENT_POSITION_FOLLOWING = 4;

const survey = cached(() => {
  const roots: (Document | ShadowRoot)[] = [document];
  let size = 0;
  for (const root of roots) {
    const walker = document.createTreeWalker(root, SHOW_ELEMENT);
    for (let node; (node = walker.nextNode()); size++) {
      const { shadowRoot } = node as Element;
      if (shadowRoot) roots.push(shadowRoot);
    }
  }
  return { roots, size };
});

/** The document first. */
export function allRoots(): (Document | ShadowRoot)[] {
  return survey().roots;
}

/** Above this many elements, cheap tests on the raw text go before the exact ones. */
export const LARGE_PAGE = 2500;
/** Above this many, guesses that must look at every element are left out. Ordinary apps reach a few thousand. */
const HUGE_PAGE = 15_000;
/** On a large page, an element that holds this many is read in parts. */
export const LARGE_AREA = 300;

export function pageSize(): number {
  return survey().size;
}

export function isLargePage(): boolean {
  return survey().size > LARGE_PAGE;
}

export function isHugePage(): boolean {
  return survey().size > HUGE_PAGE;
}

export function sizeOf(element: Element): number {
  return element.getElementsByTagName("*").length;
}

export const queryAll = cached((selector: string): Element[] =>
  allRoots().flatMap((root) => [...root.querySelectorAll(selector)]),
);

const pageOrder = cached(() => {
  const order = new Map<Element, number>();
  const visit = (element: Element): void => {
    order.set(element, order.size);
    childElementsOf(element).forEach(visit);
  };
  visit(document.documentElement);
  return order;
});

export function placeInPage(element: Element): number {
  return pageOrder().get(element) ?? 0;
}

/** Comparing two elements walks their siblings, so beyond this many it is quicker to number the whole page. */
const MOST_COMPARED = 100;

export function inPageOrder(elements: Iterable<Element>): Element[] {
  const all = [...elements];
  if (allRoots().length > 1 || all.length > MOST_COMPARED) return all.sort((a, b) => placeInPage(a) - placeInPage(b));
  return all.sort((a, b) => (a.compareDocumentPosition(b) & DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}
