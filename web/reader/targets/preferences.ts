// What tells apart candidates that are named equally well. ranking.ts puts these in order.

import { realAddressOf } from "../controls/addresses";
import { isKind, isPressed } from "../controls/kinds";
import { roleOf } from "../controls/roles";
import { standInFor, surfaceOrSelf } from "../controls/surfaces";
import { unique } from "../dom/collections";
import { is } from "../dom/nodes";
import { childElementsOf, contains } from "../dom/tree";
import { isWordless } from "../names/spoken";
import { textOf } from "../text/reading";
import { containsText } from "../text/words";
import { boxesOnScreen } from "../visibility/visible";
import { leavesMark } from "./clickable";
import { lastingCoverOf } from "./landing";
import { formJustFilled, isBeingAimedAt, openPopups } from "./last-action";
import { isIn, requireSettled, type Search } from "./look";

/** Beyond this many matches, it is not worth asking of each whether it is covered: the target is ambiguous anyway. */
const MOST_COVER_TESTS = 200;

export function uncovered(matches: Element[]): Element[] {
  return matches.filter((element, index) => index > MOST_COVER_TESTS || !lastingCoverOf(element));
}

/** Controls of several kinds may share a name. An option is for the list, and any text but yes or no for the field. */
export function ableToTakeValue(matches: Element[], { purpose, look }: Search): Element[] {
  if (look.skipsTicks) return matches.filter((each) => !isKind("tick")(each) || roleOf(each) === "radio");
  return purpose === "select" ? matches.filter(isKind("select", "list")) : [];
}

export function inOpenPopup(matches: Element[], { purpose }: Search): Element[] {
  const groups = purpose === "look" ? [] : openPopups().map((popups) => matches.filter((each) => isIn(popups, each)));
  return groups.find((group) => group.length) ?? [];
}

export function buttonsOfFilledForm(matches: Element[], { purpose }: Search): Element[] {
  const form = purpose === "press" ? formJustFilled() : null;
  return matches.filter(
    (each) =>
      form &&
      roleOf(each) === "button" &&
      (contains(form, each) || (is(each, "button", "input") && each.form === form)),
  );
}

/** Those that have the words written on them, when the others are icons or have the words only as a tooltip. */
export function writtenOut(matches: Element[], { target, purpose, look }: Search): Element[] {
  const { text } = target;
  const isPress = purpose === "press" || (purpose === "upload" && matches.every(isPressed));
  const worded = isPress && text !== null ? matches.filter((each) => !isWordless(each)) : [];
  const showing = worded.filter((each) => text !== null && (containsText(textOf(each), text) || is(each, "input")));
  const written = showing.length ? showing : worded;
  if (written.length && written.length < matches.length) requireSettled(look, target);
  return written;
}

/** One of them, when they are links to one address, or a hidden list and the one that is drawn for it. */
export function oneOfTheSame(matches: Element[], { purpose }: Search): Element[] {
  const list = matches.find(standInFor);
  if (list && matches.every((each) => each === list || contains(standInFor(list), each))) return [list];
  const addresses = purpose === "press" ? unique(matches.map(realAddressOf)) : [];
  if (addresses.length !== 1 || addresses[0] === null) return [];
  const inView = matches.find((element) => boxesOnScreen(surfaceOrSelf(element)).length);
  return inView ? [inView] : matches.slice(0, 1);
}

/** A link around a button and nothing else is that button, and so is any other such wrapper. */
export function withoutWrappers(matches: Element[], { purpose }: Search): Element[] {
  const wrapsAnother = (outer: Element): boolean => {
    const [only, ...others] = childElementsOf(outer);
    if (!only || others.length || textOf(only).trim() !== textOf(outer).trim()) return false;
    return matches.includes(only) || wrapsAnother(only);
  };
  return purpose === "press" ? matches.filter((each) => !wrapsAnother(each)) : [];
}

/** Nobody means a box or an icon that is colourless until the pointer comes, when another one shows. */
export function drawn(matches: Element[], { target }: Search): Element[] {
  if (!/^(words|role|any)$/.test(target.kind)) return [];
  return matches.filter((each, index) => index > MOST_COVER_TESTS || leavesMark(surfaceOrSelf(each)));
}

/** The pointer's coming may show another match, such as a row's tools. A second aim stays with the first one's element. */
export function alreadyAimedAt(matches: Element[]): Element[] {
  return matches.filter(isBeingAimedAt);
}
