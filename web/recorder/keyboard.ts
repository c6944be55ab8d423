// Recording what is typed and chosen, and the keys that do more than edit.

import { controlKindOf, isField, isKind, isPressed } from "../reader/controls/kinds";
import { roleOf } from "../reader/controls/roles";
import { is } from "../reader/dom/nodes";
import { pageRoot } from "../reader/dom/tree";
import { tidy } from "../reader/text/words";
import { about, hear, isSecret, noteTyping, tell } from "./messages";
import { messagesForPress } from "./pointer";
import { heldKeys } from "./purposes";

const NEVER_A_STEP = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Tab|Dead|Unidentified|Process|F5|F11|F12)$/;
const BROWSER_SHORTCUT = /^((Ctrl|Meta)\+(Shift\+)?[lnqrtwLNQRTW]|Alt\+Arrow(Left|Right))$/;
const SCROLLING_KEY = /^(Space|Home|End|Page(Up|Down)|Arrow(Up|Down))$/;

/** As `press` spells it. */
function keyName(event: KeyboardEvent): string {
  const { key } = event;
  const held = event.getModifierState("AltGraph") ? [] : heldKeys(event).filter((name) => name !== "Shift");
  return [
    ...held,
    ...(event.shiftKey && (held.length || key.length > 1) ? ["Shift"] : []),
    key === " " ? "Space" : key,
  ].join("+");
}

function meansMoreThanEditing(field: Element, name: string): boolean {
  if (controlKindOf(field) === "stepper") return true;
  if (name === "Enter") return field.localName === "input" || roleOf(field) === "combobox";
  if (/^Arrow(Up|Down)$/.test(name))
    return field.localName !== "select" && (roleOf(field) === "combobox" || Boolean(field.ariaAutoComplete));
  return /^(Escape|(Ctrl|Meta)\+(Enter|[ks]))$/.test(name);
}

export function recordKeys(): void {
  hear("focusin", isSecret);
  hear("input", (element) => {
    if (is(element, "select"))
      tell({
        kind: "select",
        ...about(element, "select"),
        options: [...element.selectedOptions].map((option) => tidy(option.label)),
      });
    else if (isKind("text", "picker")(element)) noteTyping(element);
  });
  hear("keydown", (element, event) => {
    if (event.isComposing || NEVER_A_STEP.test(event.key)) return;
    const key = keyName(event);
    const activates =
      key === "Enter" ? isPressed(element) : key === "Space" && /^(button|checkbox|switch)$/.test(roleOf(element));
    if (activates) return messagesForPress(element).forEach(tell);
    if (BROWSER_SHORTCUT.test(key)) return;
    if (!isField(element) || controlKindOf(element) === "list") {
      if (!(element === pageRoot() && SCROLLING_KEY.test(key))) tell({ kind: "press", key });
    } else if (meansMoreThanEditing(element, key)) {
      tell({ kind: "press", ...about(element, "key"), key });
    }
  });
}
