// What tells apart candidates that are named equally well. ranking.ts puts these in order.

import { isKind } from "../controls/kinds";
import { roleOf } from "../controls/roles";
import { standInFor, surfaceOrSelf } from "../controls/surfaces";
import { isPresent, unique } from "../dom/collections";
import { attributeOf, datasetOf, is } from "../dom/nodes";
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

/** One caption may serve a list and a radio button or a text field. To choose an option, a person means the list. */
export function listsBeforeOthers(matches: Element[], { purpose }: Search): Element[] {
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
  const worded = purpose === "press" && text !== null ? matches.filter((each) => !isWordless(each)) : [];
  const showing = worded.filter((each) => text !== null && (containsText(textOf(each), text) || is(each, "input")));
  const written = showing.length ? showing : worded;
  if (written.length && written.length < matches.length) requireSettled(look, target);
  return written;
}

/** Where a link leads, or null for one that only a script gives a meaning. */
export function realAddressOf(element: Element): string | null {
  const written = element.localName === "a" || roleOf(element) === "link" ? attributeOf(element, "href").trim() : "";
  if (!written || written === "#" || written === "#!" || /^javascript:/i.test(written)) return null;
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

/** One of them, when they are links to one address, or a hidden list and the one that is drawn for it. */
export function oneOfTheSame(matches: Element[], { purpose }: Search): Element[] {
  const list = matches.find(standInFor);
  if (list && matches.every((each) => each === list || contains(standInFor(list), each))) return [list];
  const addresses =
    purpose === "press" ? unique(matches.map((each) => realAddressOf(each) ?? scriptedAddressOf(each))) : [];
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
