// The one ranking: all the evidence that a person goes by, strongest first. docs/targets.md explains it to users.
//
// Candidates are gathered rule by rule, and the first rule that finds a visible one gives the matches. The
// preferences then weigh those against each other. resolve.ts decides: more than one left is too close to call.

import {
  anythingThatSuits,
  byColumnInRow,
  byMapping,
  byRoleAndName,
  bySpokenName,
  byWholeText,
  controlsBeforeProse,
  controlsByName,
  fieldsByBareWords,
  fileFieldsBeforeLinks,
  labelledPictures,
  textUnderPointer,
} from "./candidates";
import { byCaptionOnScreen, listsByLooks } from "./caption-guesses";
import {
  areasByTitle,
  byLooksOfRole,
  fieldsByContent,
  linesOfControls,
  rowsByLooks,
  searchBoxes,
  ticksByLooks,
  titlesWithoutCount,
  wordsSetApart,
  wordsWithoutRemark,
} from "./guesses";
import { iconsByPicture, iconsByPlace, iconsByShape, picturesByTooltip } from "./icon-guesses";
import { requireSettled, type Search } from "./look";
import { liesAt, nearestAt } from "./places";
import {
  ableToTakeValue,
  alreadyAimedAt,
  buttonsOfFilledForm,
  drawn,
  inOpenPopup,
  oneOfTheSame,
  uncovered,
  withoutWrappers,
  writtenOut,
} from "./preferences";

interface Rule {
  /** Lists of candidates, best first. */
  gather: (search: Search) => Iterable<Element[]>;
  /** The kinds of target that it is for. */
  kinds: RegExp;
  /** It waits until the page has settled, so that it cannot win a race against a stronger rule. */
  isWeak?: boolean;
  /** It is tried only when a step needs one element and all else has failed, so it changes no count. */
  isGuess?: boolean;
}

const [WORDS, ROLE, NAMED] = [/^words$/, /^role$/, /^(words|role|label)$/];

const RULES: Rule[] = [
  { gather: byMapping, kinds: /^(text|label|placeholder|frame|test_id|css|xpath)$/ },
  { gather: anythingThatSuits, kinds: /^any$/ },
  { gather: byRoleAndName, kinds: ROLE },
  { gather: fileFieldsBeforeLinks, kinds: WORDS },
  { gather: controlsByName, kinds: WORDS },
  { gather: textUnderPointer, kinds: WORDS, isWeak: true },
  { gather: controlsBeforeProse, kinds: WORDS, isWeak: true },
  { gather: byWholeText, kinds: WORDS, isWeak: true },
  { gather: fieldsByBareWords, kinds: WORDS, isWeak: true },
  { gather: byColumnInRow, kinds: WORDS, isWeak: true },
  { gather: labelledPictures, kinds: WORDS, isWeak: true },
  { gather: bySpokenName, kinds: NAMED, isWeak: true },
  { gather: byCaptionOnScreen, kinds: NAMED, isWeak: true, isGuess: true },
  { gather: listsByLooks, kinds: WORDS, isWeak: true, isGuess: true },
  { gather: ticksByLooks, kinds: /^(words|role|label|any)$/, isWeak: true, isGuess: true },
  { gather: titlesWithoutCount, kinds: /^(words|role)$/, isWeak: true, isGuess: true },
  { gather: wordsWithoutRemark, kinds: WORDS, isWeak: true, isGuess: true },
  { gather: linesOfControls, kinds: /^(words|text)$/, isWeak: true, isGuess: true },
  { gather: wordsSetApart, kinds: WORDS, isWeak: true, isGuess: true },
  { gather: areasByTitle, kinds: ROLE, isWeak: true, isGuess: true },
  { gather: rowsByLooks, kinds: ROLE, isWeak: true, isGuess: true },
  { gather: byLooksOfRole, kinds: ROLE, isWeak: true, isGuess: true },
  { gather: fieldsByContent, kinds: /^(words|role|placeholder)$/, isWeak: true, isGuess: true },
  { gather: searchBoxes, kinds: /^(words|role)$/, isWeak: true, isGuess: true },
  { gather: picturesByTooltip, kinds: WORDS, isWeak: true, isGuess: true },
  { gather: iconsByPicture, kinds: /^(words|role)$/, isWeak: true, isGuess: true },
  { gather: iconsByPlace, kinds: ROLE, isWeak: true, isGuess: true },
  { gather: iconsByShape, kinds: /^(words|role)$/, isWeak: true, isGuess: true },
];

/** Each keeps the matches that it speaks for. One that speaks for none is passed over. */
const PREFERENCES: ((matches: Element[], search: Search) => Element[])[] = [
  uncovered,
  (matches, { places }) => nearestAt(places, matches),
  ableToTakeValue,
  inOpenPopup,
  buttonsOfFilledForm,
  writtenOut,
  oneOfTheSame,
  withoutWrappers,
  drawn,
  alreadyAimedAt,
];

/** The candidates of the sure rules, or else of the guesses. They may be hidden, or behind a dialog. */
export function* gather(search: Search, guesses = false): Generator<Element[], void, void> {
  for (const rule of RULES) {
    if (!rule.kinds.test(search.target.kind) || Boolean(rule.isGuess) !== guesses) continue;
    if (rule.isWeak) requireSettled(search.look, search.target);
    for (const found of rule.gather(search)) yield found.filter((element) => liesAt(search.places, element));
  }
}

/** The matches that no evidence tells apart. */
export function weigh(matches: Element[], search: Search): Element[] {
  let best = matches;
  for (const prefer of PREFERENCES) {
    const preferred = best.length > 1 ? prefer(best, search) : best;
    if (preferred.length) best = preferred;
  }
  return best;
}
