// The page's half of `type` and `press`: when keys may be sent, and whether they landed in a field.

import { isTypedInto, roleOf } from "../controls/roles";
import { isDisabled, isInert, isReadOnly } from "../controls/states";
import { clearCache } from "../dom/cache";
import { is } from "../dom/nodes";
import { focusedElement, pageRoot } from "../dom/tree";
import { sketchOf } from "../explaining/describing";
import { valueOf } from "../names/values";
import type { LostKeys } from "../protocol";
import { noteUse, requireReadyForAction, requireReadyForKeys } from "../settling/turns";
import { nextFrames } from "../settling/waiting";
import { InputEvent, KeyboardEvent, listen } from "../startup/natives";
import type { SomeCommands, SomeQuestions } from "./types";

/** These take keys too, when the focus moves on to them. A list's own field may well be read-only. */
const TAKES_KEYS = /^(combobox|listbox|spinbutton)$/;

/** With fewer, a field for one character could not be told from one that locks. */
const FEWEST_KEYS_TO_TELL_A_LOCK = 3;

interface Typing {
  field: Element;
  label: string;
  /** Each key that landed, with what the field held before it. */
  landed: { key: string; before: string }[];
  why: LostKeys["why"] | null;
}

let typing: Typing | null = null;

function whyLocked(element: Element): LostKeys["why"] | null {
  if (isDisabled(element) || isInert(element)) return "disabled";
  if (TAKES_KEYS.test(roleOf(element)) && (element !== typing?.field || !isReadOnly(element))) return null;
  return isReadOnly(element) ? "read_only" : isTypedInto(element) ? null : "unfocused";
}

function countKey(event: KeyboardEvent): void {
  if (!typing || typing.why) return;
  clearCache();
  const why = whyLocked(event.composedPath()[0] as Element);
  if (why) typing.why = whyLocked(typing.field) ?? why;
  else typing.landed.push({ key: event.key, before: valueOf(typing.field) });
}

/** A field may refuse letters, or digits. One that took a letter and then no other, or a digit, has locked. */
function tookOnlyOneKey({ field, landed }: Typing): boolean {
  const [first, ...rest] = landed;
  const held = valueOf(field);
  if (!first || landed.length < FEWEST_KEYS_TO_TELL_A_LOCK || focusedElement() !== field) return false;
  const kind = [/\d/, /\p{Ll}/u, /\p{L}/u].find((each) => each.test(first.key));
  return (
    !field.hasAttribute("maxlength") &&
    held === first.before + first.key &&
    rest.every(({ before }) => before === held) &&
    rest.some(({ key }) => key !== first.key && key.length === 1 && kind?.test(key))
  );
}

export const keyQuestions: SomeQuestions<"readyForKeys"> = {
  async readyForKeys({ isUrgent }, look) {
    if (isUrgent) requireReadyForAction(look);
    else requireReadyForKeys(look);
    // The browser gives `autofocus` its due when it next draws.
    if (focusedElement() === pageRoot() && document.querySelector("[autofocus]")) await nextFrames(2);
    noteUse();
  },
};

export const keyCommands: SomeCommands<"countKeys" | "lostKeys" | "announceKey" | "insertText"> = {
  countKeys() {
    const field = focusedElement();
    typing = field && isTypedInto(field) ? { field, label: sketchOf(field).label, landed: [], why: null } : null;
    listen("keydown", countKey, true);
    return typing !== null;
  },

  lostKeys({ sent }) {
    const counted = typing;
    typing = null;
    if (!counted) return null;
    if (counted.landed.length >= sent)
      return tookOnlyOneKey(counted) ? { label: counted.label, landed: 1, why: "refusing" } : null;
    // Keys that went to another frame, or another tab, were not heard here.
    const hasGoneElsewhere = !document.hasFocus() || is(focusedElement() ?? pageRoot(), "iframe");
    const why = counted.why ?? (hasGoneElsewhere ? null : whyLocked(counted.field));
    return why && { label: counted.label, landed: counted.landed.length, why };
  },

  announceKey({ type, key, held }) {
    const [altKey, ctrlKey, metaKey, shiftKey] = ["Alt", "Control", "Meta", "Shift"].map((name) => held.includes(name));
    const charCode = type === "keypress" ? key.charCodeAt(0) : 0;
    const details = {
      key,
      charCode,
      altKey,
      ctrlKey,
      metaKey,
      shiftKey,
      bubbles: true,
      cancelable: true,
      composed: true,
    };
    return (focusedElement() ?? pageRoot()).dispatchEvent(new KeyboardEvent(type, details));
  },

  insertText({ text }) {
    const details = { inputType: "insertText", data: text, bubbles: true, cancelable: true, composed: true };
    // The command edits as a key does, but announces nothing first. An editor may want to do the work itself.
    const isLeftToUs = (focusedElement() ?? pageRoot()).dispatchEvent(new InputEvent("beforeinput", details));
    if (isLeftToUs) document.execCommand("insertText", false, text);
  },
};
