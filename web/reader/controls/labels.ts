// The elements that the markup names as a control's labels.

import { cached } from "../dom/cache";
import { groupBy } from "../dom/collections";
import { is } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { referencedBy } from "../dom/tree";

// `element.labels` walks the whole page each time it is asked.
export const labelsByControl = cached(() =>
  groupBy(queryAll("label"), (label) => controlOfLabel(label) ?? referencedBy(label, "for")[0] ?? null),
);

/** Null for what is no label, or labels nothing. */
export function controlOfLabel(element: Element): Element | null {
  return is(element, "label") ? element.control : null;
}

export function labelsOf(element: Element): Element[] {
  return labelsByControl().get(element) ?? [];
}

/** Those of `aria-labelledby`, which a script may also set as elements. */
export function labellingElements(element: Element): readonly Element[] {
  return element.hasAttribute("aria-labelledby")
    ? referencedBy(element, "aria-labelledby")
    : (element.ariaLabelledByElements ?? []);
}
