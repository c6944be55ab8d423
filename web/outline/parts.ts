// A page as a list of its areas, words and controls, for someone who cannot look at it.

import { controlKindOf } from "../reader/controls/kinds";
import { controlOfLabel } from "../reader/controls/labels";
import { CONTROLS, HEADINGS, isInteractive, roleOf } from "../reader/controls/roles";
import { checkedState, isDisabled, isPassword, isReadOnly } from "../reader/controls/states";
import { surfaceOf } from "../reader/controls/surfaces";
import { isPresent } from "../reader/dom/collections";
import { attributeOf, is, isElement, isText } from "../reader/dom/nodes";
import { queryAll } from "../reader/dom/page";
import { styleOf } from "../reader/dom/styles";
import { childElementsOf, childrenOf, focusedElement, pageRoot, withAncestors } from "../reader/dom/tree";
import { factsOf } from "../reader/explaining/describing";
import { accessibleName } from "../reader/names/accessible-name";
import { valueOf } from "../reader/names/values";
import type { OutlinePart } from "../reader/protocol";
import { backdropOver } from "../reader/targets/backdrops";
import { readText, textOf } from "../reader/text/reading";
import { tidy } from "../reader/text/words";
import { isRendered } from "../reader/visibility/painting";
import { isTextVisible, isVisible } from "../reader/visibility/visible";
import { purposeOf, startsPointer } from "../recorder/purposes";

const AREAS =
  /^(dialog|alertdialog|alert|status|navigation|banner|contentinfo|complementary|search|form|table|grid|treegrid|tree|menu|listbox|tablist|toolbar|group|radiogroup)$/;
const FRAMES = "iframe, frame";
const VERBS: Record<string, OutlinePart["kind"]> = { tick: "check", select: "select", fill: "fill" };
const BLANK = { role: "", text: "", value: "", states: [], options: [], frame: null };

export interface Listed {
  part: OutlinePart;
  element: Element;
}

/** An open list is told as its options, which are what one clicks. */
function isControl(element: Element): boolean {
  if (roleOf(element) === "listbox") return is(element, "select");
  return isInteractive(element) || element.matches("input:not([type=hidden])");
}

function statesOf(control: Element): string[] {
  const checked = checkedState(control);
  const words = controlKindOf(control) === "tick" ? ["checked", "unchecked"] : ["selected", ""];
  return [
    isPassword(control) && "password",
    checked === "mixed" ? checked : checked !== null && words[checked ? 0 : 1],
    control.ariaExpanded && (control.ariaExpanded === "true" ? "expanded" : "collapsed"),
    control.matches("[required], [aria-required=true]") && "required",
    control.ariaInvalid === "true" && "invalid",
    isReadOnly(control) && "read-only",
    isDisabled(control) && "disabled",
    controlKindOf(control) === "text" && focusedElement() === control && "focused",
  ].filter(isPresent);
}

function describeControl(control: Element): Partial<OutlinePart> & Pick<OutlinePart, "kind"> {
  const kind = controlKindOf(control) === "file" ? "upload" : (VERBS[purposeOf(control)] ?? "click");
  const holdsValue = kind !== "click" && kind !== "check";
  return {
    kind,
    role: controlKindOf(control) === "picker" ? attributeOf(control, "type") : roleOf(control),
    text: (!holdsValue && tidy(textOf(control))) || accessibleName(control),
    value: holdsValue && !isPassword(control) ? valueOf(control) : "",
    states: statesOf(control),
    options: is(control, "select") ? [...control.options].map((option) => tidy(option.label)).filter(isPresent) : [],
  };
}

/** What lies behind a dialog is left out, since it cannot be used. It stops a little after `limit` parts. */
export function listParts(limit: number): Listed[] {
  const listed: Listed[] = [];
  const landmarks = queryAll(`${CONTROLS}, ${HEADINGS}, ${FRAMES}, label, tr, dialog`);
  const holdsMoreThanText = withAncestors([...landmarks, ...queryAll("*").filter(startsPointer)]);
  const holdsControl = withAncestors(landmarks.filter(isControl));
  const drawings = new Set(landmarks.filter(isControl).map(surfaceOf));
  let depth = 0;
  let isInRow = false;
  let line: { text: string; element: Element } | null = null;

  const add = (element: Element, part: Partial<OutlinePart> & Pick<OutlinePart, "kind">): void => {
    if (!backdropOver(element)) listed.push({ element, part: { ...BLANK, depth, ...part } });
  };
  const addText = (element: Element, text: string): void => {
    if (!isInRow && (line || text.trim()))
      line = { element: line?.element ?? element, text: (line?.text ?? "") + text };
  };
  const endLine = (): void => {
    for (const text of line?.text.split("\n").map(tidy).filter(isMoreThanSeparator) ?? [])
      if (line) add(line.element, { kind: "text", text });
    line = null;
  };
  const visitChildren = (element: Element): void => {
    for (const child of childrenOf(element)) {
      if (isElement(child)) visit(child);
      else if (isText(child)) addText(element, isTextVisible(child) ? child.data.replace(/\s+/g, " ") : " ");
    }
  };
  /** An area with nothing in it is left out. */
  const visitInside = (element: Element, part: Partial<OutlinePart> & Pick<OutlinePart, "kind">): void => {
    const [start, wasInRow] = [listed.length, isInRow];
    depth++;
    isInRow ||= part.kind === "row";
    visitChildren(element);
    endLine();
    depth--;
    isInRow = wasInRow;
    if (listed.length > start) listed.splice(start, 0, { element, part: { ...BLANK, depth, ...part } });
    else if (part.kind !== "area") add(element, part);
  };

  function visit(element: Element): void {
    const isShownControl = isControl(element) && surfaceOf(element) !== null;
    if (listed.length > limit || (!isShownControl && !isRendered(element))) return;
    const role = roleOf(element);
    const isInline = styleOf(element).display.startsWith("inline") && !is(element, "br");
    const labelled = is(element, "label") && controlOfLabel(element);
    // A control's own line has its label, and what is drawn for it.
    const isToldByControl = labelled ? surfaceOf(labelled) !== null : drawings.has(element) && !isControl(element);
    if (isToldByControl && !holdsControl.has(element)) return;
    if (!isInline || holdsMoreThanText.has(element)) endLine();

    if (element.matches(FRAMES)) {
      if (isVisible(element)) add(element, { kind: "frame", frame: factsOf(element) });
    } else if (isShownControl) {
      const holdsOthers = !is(element, "select") && childElementsOf(element).some((each) => holdsControl.has(each));
      if (holdsOthers) visitInside(element, describeControl(element));
      else add(element, describeControl(element));
    } else if (isControl(element)) {
      return;
    } else if (isToldByControl) {
      controlsIn(element).forEach(visit);
    } else if (role === "row" && !element.querySelector("tr, [role=row]")) {
      const cells = childElementsOf(element).map((cell) => tidy(readText(cell, { skip: isButton })));
      if (isVisible(element)) visitInside(element, { kind: "row", text: cells.filter(isPresent).join(" | ") });
    } else if (startsPointer(element) && !holdsControl.has(element) && !isInRow) {
      if (isVisible(element)) add(element, describeControl(element));
    } else if (role === "heading") {
      const text = tidy(textOf(element));
      if (text) add(element, { kind: "heading", text });
      controlsIn(element).forEach(visit);
    } else if (AREAS.test(role)) {
      visitInside(element, { kind: "area", role, text: accessibleName(element) });
    } else if (holdsMoreThanText.has(element)) {
      visitChildren(element);
    } else {
      addText(element, textOf(element));
    }
    if (!isInline) endLine();
  }

  /** Only the outermost. */
  function controlsIn(element: Element): Element[] {
    return childElementsOf(element).flatMap((child) =>
      isControl(child) ? [child] : holdsControl.has(child) ? controlsIn(child) : [],
    );
  }

  visitChildren(pageRoot());
  endLine();
  return listed;
}

function isButton(element: Element): boolean {
  return roleOf(element) === "button";
}

function isMoreThanSeparator(text: string): boolean {
  return !/^[\s/|›»>·•,.:()[\]-]*$/.test(text);
}
