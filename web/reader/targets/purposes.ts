// What a step wants an element for, and which controls suit that.

import { controlKindOf, isField, isKind, isPressed } from "../controls/kinds";
import { labelsOf } from "../controls/labels";
import { CONTAINER_ROLES, CONTROLS, isOption, roleOf } from "../controls/roles";
import { checkedState } from "../controls/states";
import { surfaceOf } from "../controls/surfaces";
import { is } from "../dom/nodes";
import { contains, parentOf } from "../dom/tree";
import { NAMING_ATTRIBUTES } from "../names/names";
import type { Purpose } from "../protocol";
import { isRendered } from "../visibility/painting";

interface Suitability {
  /** The controls that suit, best first. */
  tiers: ((element: Element) => boolean)[];
  /** Whether plain text is a caption that leads to such a control. */
  captions?: boolean;
  /** A selector for all that may suit. By default, the controls. */
  pool?: string;
}

export function isNamedArea(element: Element): boolean {
  return CONTAINER_ROLES.test(roleOf(element)) || element.localName === "iframe";
}

export function isChosenFrom(element: Element): boolean {
  return isKind("select", "radios")(element) || roleOf(element) === "combobox";
}

/** A button that has a label, as fields do, shows a choice. */
function isLabelledButton(element: Element): boolean {
  return (
    is(element, "button") && element.type === "button" && labelsOf(element).some((each) => !contains(each, element))
  );
}

export const PURPOSES: Record<Purpose, Suitability> = {
  press: { tiers: [isPressed, isKind("text", "list", "select", "tick", "picker", "stepper", "file")] },
  look: {
    tiers: [isPressed, isField, isNamedArea, (element) => roleOf(element) === "img"],
    pool: `${CONTROLS}, ${NAMING_ATTRIBUTES}`,
  },
  fill: {
    tiers: [isKind("segments"), isKind("text", "select", "picker", "tick", "stepper", "radios"), isKind("list")],
    captions: true,
  },
  type: { tiers: [isKind("segments"), isKind("text", "picker"), isKind("list", "select", "stepper")], captions: true },
  key: { tiers: [isField, isPressed], captions: true },
  select: {
    tiers: [
      isChosenFrom,
      (element) => isKind("list")(element) || element.hasAttribute("aria-haspopup") || isLabelledButton(element),
      isKind("text"),
      (element) =>
        roleOf(element) === "radio" || (roleOf(element) === "button" && element.hasAttribute("aria-expanded")),
    ],
    captions: true,
  },
  tick: {
    tiers: [isKind("tick"), (element) => checkedState(element) !== null && element.localName !== "label"],
    captions: true,
  },
  upload: { tiers: [isKind("file"), isPressed], captions: true },
  option: { tiers: [isOption] },
  area: { tiers: [isNamedArea], pool: `[role], ${NAMING_ATTRIBUTES}, fieldset, table, figure, details` },
};

export function suitsPurpose(element: Element, purpose: Purpose): boolean {
  return PURPOSES[purpose].tiers.some((suits) => suits(element));
}

/** A hidden file field counts for an upload, since a page's own button opens it. */
export function isShown(element: Element, purpose: Purpose): boolean {
  const parent = parentOf(element);
  return (
    surfaceOf(element) !== null ||
    (purpose === "upload" && controlKindOf(element) === "file" && parent !== null && isRendered(parent))
  );
}
