// What an icon is a picture of, going by the name that its font, sprite or file gives it.

import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { attributeOf } from "../dom/nodes";
import { styleOf } from "../dom/styles";
import { childElementsOf } from "../dom/tree";
import { fold } from "../text/words";
import { isRendered } from "../visibility/painting";
import { SHAPE_NAMES, shapeNameOf } from "./shapes";
import { spokenNamesOf } from "./spoken";

const FONT_CLASS = /^(?:fa|bi|mdi|lucide|feather|ti|ri|pi|ph|bxs?|la|ion|uil|gg|oi|ico|fi|fe|zmdi|typcn|cil)-(.+)/;
/** Where a class has a picture's name: after an icon font's prefix, or beside a word such as "icon". */
const ICON_CLASSES = [FONT_CLASS, /(?:icons?|image|glyph)[-_]+(.+)/i, /(.+?)[-_]*icon$/i, /(?:^|-)i-(.+)/];
/** Words that say how a picture is drawn, and not what it shows. */
const STYLE_WORDS =
  /^(\d+x?|\d*px|xs|sm|md|lg|xl|fw|o|alt|small|large|solid|regular|light|dark|white|black|empty|fill|filled|line|outlined?|rounded|sharp|circle|square|svg|ic|icon|icons|btn|button)$/;
/** After a picture's name, these make it a variant of that picture. "Off" or "restore" would make it another. */
const VARIANT = /^( (up|down|asc|desc|ascending|descending|alpha|numeric|amount|by|wide|short|v|h|lines?|plain))+$/;
/** An icon is one of the first few elements in its control. */
const MOST_PARTS = 12;
/** A shorter word, such as "x", counts only as a picture's whole name. */
const SHORTEST_WORD = 3;

/** Each line is one picture, in the words of people and of the common icon sets. */
const SAME_PICTURE = [
  "trash|trash can|trashcan|bin|delete|delete forever|del|remove|garbage|🗑",
  "pencil|pen|edit|pen to|edit note|rename|modify|✎|✏",
  "cog|cogs|gear|gears|settings|options|preferences|config|configure|⚙",
  "x|cross|close|times|xmark|clear|remove|cancel|dismiss|×|✕|✖|⨯",
  "plus|add|add box|new|create|+|＋",
  "minus|dash|remove|−",
  "magnifier|magnify|magnifying glass|search|find|🔍",
  "menu|hamburger|bars|☰|≡",
  "more|dots|three dots|ellipsis|kebab|overflow|actions|⋮|⋯|…",
  "tick|check|checkmark|done|ok|confirm|✓|✔",
  "refresh|reload|sync|autorenew|arrow clockwise|arrow repeat|arrows rotate|refresh cw|↻|⟳",
  "send|paper plane",
  "save|floppy|floppy disk|disk",
  "copy|content copy|clone|duplicate",
  "eye|visibility|view|show|preview",
  "filter|funnel|filter list",
  "user|person|account|profile|avatar",
  "bell|notifications",
  "home|house",
  "star|star border|favorite|favourite|★|☆",
  "help|question|question mark|?",
  "info|information",
  "play|run|trigger|execute|play arrow|▶",
  "back|arrow left|arrow back|arrow back ios|left arrow|←",
  "next|forward|arrow right|arrow forward|right arrow|chevron right|→",
  "previous|prev|chevron left|navigate before",
  "lock|padlock|private",
  "pin|thumbtack|thumb tack|pushpin",
  "paperclip|attach|attach file|attachment",
  "down|arrow down|down arrow|chevron down|caret down|angle down|expand more|arrow drop down|dropdown|caret|▼|▾|↓",
  "up|arrow up|up arrow|chevron up|caret up|angle up|expand less|arrow drop up|▲|▴|↑",
  "sort|unfold more|swap vert|arrow down up|arrow up down|↕|⇅",
  "pause|⏸",
  "print|printer",
  "calendar|event|date|date range",
  "mail|email|envelope|✉",
  "comment|chat|message|speech bubble",
  "heart|like|favorite|favourite|♥|♡",
  "tag|tags|label",
  "link|chain",
  "logout|log out|sign out|exit to app|box arrow right|right from bracket",
].map((line) => line.split("|"));

/** "DeleteOutlined", "trash-2" and "trash icon" as plain words. */
function asWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z\d])/g, "$1 $2")
    .toLowerCase()
    .replace(/\ufe0f/g, "")
    .split(/[\s_:-]+/)
    .filter(isPresent);
  // Three dots are one picture, whichever way they stand.
  return words
    .filter((word) => !STYLE_WORDS.test(word))
    .join(" ")
    .replace(/ sign$/, "")
    .replace(/^(more|dots|three dots|ellipsis|kebab) (v|h|vert\w*|horiz\w*)$/, "$1");
}

function namesInClasses(part: Element): string[] {
  const classes = [...part.classList];
  if (classes.includes("icon")) classes.push(...classes.map((name) => `icon-${name}`));
  return classes.map((name) => ICON_CLASSES.map((pattern) => pattern.exec(name)?.[1]).find(isPresent) ?? "");
}

function namesOfPart(part: Element): string[] {
  const addresses = [attributeOf(part, "src"), styleOf(part).backgroundImage, styleOf(part).maskImage].filter(
    (each) => !each.includes("data:"),
  );
  const sprite = part.localName === "use" ? attributeOf(part, "href") || attributeOf(part, "xlink:href") : "";
  return [
    ...namesInClasses(part),
    ...addresses.map((address) => /([\w-]+)\.(?:svg|png|gif|webp)/.exec(address)?.[1] ?? ""),
    // A picture may be described by a sign alone, as a tree's "[+]" is.
    /^\W{1,3}$/.test(attributeOf(part, "alt")) ? attributeOf(part, "alt").replace(/[[\]()]/g, "") : "",
    sprite.replace(/.*#(?:.*icons?[-_])?/, ""),
    ...["data-icon", "data-lucide", "icon"].map((name) => attributeOf(part, name).replace(/.*:/, "")),
    part.localName.endsWith("-icon") ? attributeOf(part, "name") : "",
    part.localName === "svg" ? attributeOf(part, "data-testid") : "",
    part.role === "img" && /^[a-z]+(?:[_-][a-z]+)*$/.test(part.ariaLabel ?? "") ? attributeOf(part, "aria-label") : "",
    // A sign, or the word that an icon font turns into a picture.
    part.childElementCount ? "" : part.textContent,
    /^"([^"]*)"/.exec(getComputedStyle(part, "::before").content)?.[1] ?? "",
  ];
}

/** The element and the first few that are drawn in it, through shadow roots too. */
function partsOf(element: Element): Element[] {
  const parts = [element];
  for (const part of parts) if (parts.length < MOST_PARTS) parts.push(...childElementsOf(part).slice(0, MOST_PARTS));
  return parts.filter((part) => part.localName === "use" || isRendered(part));
}

export const pictureNamesOf = cached((element: Element): string[] =>
  unique(partsOf(element).flatMap(namesOfPart).map(asWords).filter(isPresent)),
);

/** What a stylesheet calls the control itself, as in `class="btn-edit"`, when it draws the picture. */
function ownMarksOf(element: Element): string[] {
  return [...element.classList, attributeOf(element, "id")].map(asWords);
}

function otherNamesOf(picture: string): string[] {
  return [picture, ...SAME_PICTURE.filter((names) => names.includes(picture)).flat()];
}

/** Null when no shape is known by these words. */
export function shapeRule(words: string): ((element: Element) => boolean) | null {
  const wanted = otherNamesOf(asWords(words)).map((name) => (name === "previous" ? "back" : name));
  const shapes = SHAPE_NAMES.filter((name) => wanted.includes(name));
  return shapes.length ? (element) => shapes.includes(shapeNameOf(partsOf(element))) : null;
}

/** Best first: the picture's name, another name for that picture, and then a longer name that begins or ends so. */
export function pictureRules(words: string): ((element: Element) => boolean)[] {
  const wanted = asWords(words);
  const others = otherNamesOf(wanted);
  const rules = (namesOf: (element: Element) => string[], fits: (name: string, word: string) => boolean) =>
    [[wanted], others].map(
      (some) => (element: Element) => namesOf(element).some((name) => some.some((word) => fits(name, word))),
    );
  // "Edit this note" is a pencil's tooltip, and "file-upload" is a picture of an upload.
  const tooltipsOf = (element: Element) => spokenNamesOf(element).map((name) => fold(name.replace(/[,:;.] /, " ")));
  const isWord = (word: string) => word.length >= SHORTEST_WORD;
  return wanted
    ? [
        ...rules(pictureNamesOf, (name, word) => name === word),
        ...rules(tooltipsOf, (name, word) => isWord(word) && `${name} `.startsWith(`${word} `)),
        ...rules(pictureNamesOf, (name, word) => isWord(word) && name.endsWith(` ${word}`)),
        ...rules(pictureNamesOf, (name, word) => name.startsWith(word) && VARIANT.test(name.slice(word.length))),
        ...rules(ownMarksOf, (name, word) => isWord(word) && name === word),
        ...rules(ownMarksOf, (name, word) => isWord(word) && name.endsWith(` ${word}`)),
      ]
    : [];
}
