// Where a link, or a button that acts as one, leads.

import { isPresent } from "../dom/collections";
import { attributeOf, datasetOf, is } from "../dom/nodes";
import { roleOf } from "./roles";

/** Null for a link that only a script gives a meaning. */
export function realAddressOf(element: Element): string | null {
  const written = element.localName === "a" || roleOf(element) === "link" ? attributeOf(element, "href").trim() : "";
  if (!written || written === "#" || written === "#!" || /^javascript:/i.test(written))
    return scriptedAddressOf(element);
  // Links to one spot on the page, such as a dialog, may each hand a script something else.
  const handed = /^#[^/!]/.test(written)
    ? [attributeOf(element, "onclick"), ...Object.values(datasetOf(element)).filter(isPresent).sort()]
    : [];
  return [is(element, "a", "area") ? element.href : written, ...handed].join(" ");
}

/** Where a button leads whose whole handler is to go there. */
function scriptedAddressOf(element: Element): string | null {
  const written = /^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(['"])([^'"]+)\1[;\s]*$/.exec(
    attributeOf(element, "onclick"),
  )?.[2];
  if (!written) return null;
  const link = document.createElement("a");
  link.href = written;
  return link.href;
}
