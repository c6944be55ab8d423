// One choice from a list that a script draws, from before it opens until it shows what was chosen.

import { choiceBoxOf, isAlwaysOpen, isInPopupOf, popupsOf, saysIsOpen } from "../controls/drawn-lists";
import { controlKindOf, partsOf } from "../controls/kinds";
import { CONTROLS, isOption, isTypedInto } from "../controls/roles";
import { checkedState, isInMultiple, isReadOnly, typedValueOf } from "../controls/states";
import { surfaceOrSelf } from "../controls/surfaces";
import { boxOf, hasArea, overlapOf } from "../dom/boxes";
import { isPresent } from "../dom/collections";
import { queryAll } from "../dom/page";
import { styleOf } from "../dom/styles";
import { closestOf, contains, focusedElement, innermost, pageRoot, parentOf } from "../dom/tree";
import { factsOf } from "../explaining/describing";
import { firstNamed, looseNamesOf, namesOf, placeholderOf } from "../names/names";
import { shownChoice } from "../names/values";
import type { OptionFacts } from "../protocol";
import { nextFrames } from "../settling/waiting";
import { now } from "../startup/time";
import { backdropOver } from "../targets/backdrops";
import { byText } from "../targets/candidates";
import { WHOLE_PAGE } from "../targets/look";
import { firstWordsIn, quotableText, textOf } from "../text/reading";
import { containsText, sameWords } from "../text/words";
import { isVisible } from "../visibility/visible";
import { mentionsOf } from "./mentions";

/** A list that overflows by less has no more options, only padding. */
const LEAST_HIDDEN_OPTION_HEIGHT = 10;
/** How far one turn scrolls a long list, as a share of its height, and how long one call keeps at it. */
const [SCROLL_SHARE, SCROLLING_MS] = [0.9, 200];

export function typedIn(list: Element): string {
  return isTypedInto(list) ? typedValueOf(list) : "";
}

function isMarked(option: Element): boolean {
  return checkedState(closestOf(option, isOption) ?? option) === true;
}

export class ListChoice {
  readonly wasOpen: boolean;
  /** In how many other places the page showed the option's words. */
  readonly mentionsBefore: number;
  /** Whether scrolling may still bring more options. Undefined until it has been tried. */
  hasMore: boolean | undefined;
  /** What showed before the list opened, so that the same words elsewhere are not taken for its option. */
  private readonly before: Set<Element>;
  /** What the list has shown without that being a choice. */
  private readonly shownBefore: string[];
  private readonly wasShown: boolean;
  private readonly focusedBefore: Element | null;
  private wasTyped = false;
  private isScrolling = false;
  private otherNames: string[] = [];
  /** The option that was clicked, if the list takes several. */
  private oneOfSeveral: Element | null = null;

  constructor(
    readonly list: Element,
    wanted: string,
  ) {
    this.wasOpen =
      isAlwaysOpen(list) || (saysIsOpen(list) ?? popupsOf(list).some((popup) => partsOf(popup, "option").length));
    const floats = (element: Element) =>
      closestOf(element, (each) => /absolute|fixed/.test(styleOf(each).position) && !contains(each, list)) !== null;
    const isOwn = (each: Element) =>
      isInPopupOf(list, each) || (this.wasOpen && (floats(each) || contains(parentOf(list), each)));
    const showing = [
      ...[...byText(wanted, WHOLE_PAGE)].flat(),
      ...queryAll(CONTROLS).filter((each) => isOption(each) && isVisible(each)),
    ];
    this.before = new Set(showing.filter((each) => !isOwn(each)));
    this.mentionsBefore = mentionsOf(wanted, popupsOf(list));
    this.shownBefore = [this.shown()];
    this.wasShown = containsText(shownChoice(list), wanted);
    this.focusedBefore = this.wasOpen && isInPopupOf(list, focusedElement()) ? null : focusedElement();
  }

  /** What was typed to narrow the list is not yet a choice. */
  noteTyping(): void {
    this.shownBefore.push(this.shown());
    [this.wasTyped, this.isScrolling] = [true, false];
  }

  offeredOptions(): Element[] {
    const all = queryAll(CONTROLS).filter(
      (each) => isOption(each) && !this.before.has(each) && !each.closest("select") && isVisible(each),
    );
    const own = all.filter((option) => isInPopupOf(this.list, option));
    return own.length ? own : all.filter((option) => !backdropOver(option));
  }

  offeredNames(): string[] {
    const names = this.offeredOptions().map((option) => namesOf(option)[0] ?? "");
    return names.length ? names : popupsOf(this.list).flatMap((popup) => quotableText(popup).split("\n"));
  }

  optionsNamed(wanted: string): Element[] {
    const { list } = this;
    const options = this.offeredOptions();
    const named = innermost(firstNamed(options, wanted, looseNamesOf));
    if (named.length) return named;
    // An option may have no role, or a second line under its name.
    const area = options.length ? options : popupsOf(list).length ? popupsOf(list) : WHOLE_PAGE;
    const isOwnText = (each: Element) =>
      area === WHOLE_PAGE &&
      contains(choiceBoxOf(list), each) &&
      hasArea(overlapOf(boxOf(each), boxOf(surfaceOrSelf(list))));
    // Words that a filter has highlighted inside a longer name are not that name.
    const entryOf = (each: Element) =>
      closestOf(each, (outer) => isOption(outer) || styleOf(outer).display !== "inline") ?? each;
    const isWhole = (each: Element) =>
      textOf(entryOf(each))
        .split("\n")
        .some((line) => sameWords(line, wanted));
    for (const found of byText(wanted, area)) {
      const usable = found.filter(
        (each) => !this.before.has(each) && !isOwnText(each) && !backdropOver(each) && isWhole(each),
      );
      if (usable.length) return usable;
    }
    return [];
  }

  /** A long list draws only the part that is scrolled to. Each call goes on from where the last one stopped. */
  async scrollTo(wanted: string): Promise<Element[]> {
    const scroller = this.scroller();
    for (const start = now(); scroller && now() - start < SCROLLING_MS;) {
      const before = scroller.scrollTop;
      scroller.scrollTo({
        top: this.isScrolling ? before + scroller.clientHeight * SCROLL_SHARE : 0,
        behavior: "instant",
      });
      const isAtEnd = this.isScrolling && scroller.scrollTop === before;
      // At the end it starts again, since a slow page may have skipped some.
      [this.isScrolling, this.hasMore] = [!isAtEnd, !isAtEnd && this.hasMore !== false];
      if (isAtEnd) break;
      await nextFrames(2);
      const found = this.optionsNamed(wanted);
      if (found.length) return found;
    }
    return [];
  }

  /** The focused field, if it narrows this list. One that does not take the focus leaves it in the field filled before. */
  filterField(): Element | null {
    const field = focusedElement();
    const takesText = field && controlKindOf(field) === "text" && !isReadOnly(field);
    return takesText && (contains(choiceBoxOf(this.list), field) || field !== this.focusedBefore) ? field : null;
  }

  /** Where several can be chosen, a click on one that is chosen would take it away. */
  factsOfOption(option: Element): OptionFacts {
    this.otherNames = this.offeredNames().filter(
      (name) => name && !containsText(textOf(closestOf(option, isOption) ?? option), name),
    );
    const isSearching = isTypedInto(focusedElement() ?? pageRoot());
    return {
      ...factsOf(option),
      isChosen: isInMultiple(option) && isMarked(option) && (this.wasShown || isAlwaysOpen(this.list) || !isSearching),
    };
  }

  /** The list shows the choice, or marks the option as chosen, or shows something new, such as "2 selected". */
  showsChoice(wanted: string, option: Element | null): boolean {
    const { list } = this;
    if (option && isVisible(option) && isMarked(option) && (isInMultiple(option) || isAlwaysOpen(list))) return true;
    if (isAlwaysOpen(list)) return false;
    const isAnother = (text: string) =>
      !sameWords(text, wanted) && this.otherNames.some((name) => sameWords(text, name));
    if (isAnother(shownChoice(list)) || isAnother(typedIn(list))) return false;
    if (containsText(shownChoice(list), wanted)) return true;
    // Our own typing proves nothing while the option, perhaps drawn anew, is still on offer.
    if (containsText(typedIn(list), wanted)) return !this.wasTyped || !this.optionsNamed(wanted).length;
    const shown = this.shown();
    return shown !== "" && !this.wasShown && !this.shownBefore.includes(shown) && !isAnother(shown);
  }

  /** A list that adds a row for each choice returns to its prompt. */
  showsAsBefore(): boolean {
    const prompts = [placeholderOf(this.list), ...[...this.list.querySelectorAll("input")].map(placeholderOf)];
    const shown = this.shown();
    return shown === this.shownBefore[0] && (!shown || prompts.some((each) => sameWords(each, shown)));
  }

  noteChosen(option: Element | null): void {
    this.oneOfSeveral = isInMultiple(option) ? option : null;
  }

  staysOpen(): boolean {
    const { list, oneOfSeveral } = this;
    return (
      list.isConnected &&
      !isAlwaysOpen(list) &&
      (saysIsOpen(list) ?? Boolean(oneOfSeveral?.isConnected && isVisible(oneOfSeveral)))
    );
  }

  private shown(): string {
    return shownChoice(this.list) + typedIn(this.list);
  }

  private scroller(): Element | null {
    const inner = this.offeredOptions()[0] ?? popupsOf(this.list).map(firstWordsIn).find(isPresent);
    const scrolls = (each: Element) =>
      each.scrollHeight > each.clientHeight + LEAST_HIDDEN_OPTION_HEIGHT && styleOf(each).overflowY !== "visible";
    return closestOf(
      inner ? parentOf(inner) : null,
      (each) => scrolls(each) && (each === this.list || !contains(each, this.list)),
    );
  }
}
