// The elements that the markup names as a control's labels.

import { cached } from "../dom/cache";
import { groupBy } from "../dom/collections";
import { is } from "../dom/nodes";
import { queryAll } from "../dom/page";
import { referencedBy } from "../dom/tree";

/** Tick boxes are left out, since a click on a label that points elsewhere does tick the wrong one. */
const VALUE_FIELDS =
  "input:not([type=hidden], [type=checkbox], [type=radio], [type=submit], [type=button]), select, textarea";

function declaredControlOf(label: Element): Element | null {
  return controlOfLabel(label) ?? referencedBy(label, "for")[0] ?? null;
}

// `element.labels` walks the whole page each time it is asked.
const declaredLabels = cached(() => groupBy(queryAll("label"), declaredControlOf));

/** As the browser has them, for the accessible name. */
export function declaredLabelsOf(element: Element): Element[] {
  return declaredLabels().get(element) ?? [];
}

/** As a person sees them. */
export const labelsByControl = cached(() => {
  const isShared = (control: Element | null) => control?.matches(VALUE_FIELDS) && declaredLabelsOf(control).length > 1;
  if (![...declaredLabels().keys()].some(isShared)) return declaredLabels();
  return groupBy(queryAll("label"), (label) => {
    const control = declaredControlOf(label);
    const neighbour = isShared(control) ? onlyFieldWith(label) : null;
    return neighbour && !declaredLabels().has(neighbour) ? neighbour : control;
  });
});

/** A line of a form that was copied from another may still point at that one's field. A person sees its own. */
function onlyFieldWith(label: Element): Element | null {
  const parent = label.parentElement;
  const line = [parent, parent?.parentElement].find((each) => each?.querySelector(VALUE_FIELDS));
  const [field, other] = line?.querySelectorAll(VALUE_FIELDS) ?? [];
  return field?.checkVisibility() && !other && line?.querySelectorAll("label").length === 1 ? field : null;
}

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
