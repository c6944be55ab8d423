// What an icon is a picture of, going by the name that its font, sprite or file gives it.

import { cached } from "../dom/cache";
import { isPresent, unique } from "../dom/collections";
import { attributeOf } from "../dom/nodes";
import { styleOf } from "../dom/styles";
import { isRendered } from "../visibility/painting";

/** The prefixes of icon fonts' classes. Any class with the word "icon" in it counts too. */
const FONT_CLASS = /^(?:fa|bi|mdi|lucide|feather|ti|ri|pi|ph|bxs?|la|ion|uil|gg)-(.+)/;
/** Words that say how a picture is drawn, and not what it shows. */
const STYLE_WORDS =
  /^(\d+x?|\d*px|xs|sm|md|lg|xl|fw|o|alt|small|large|solid|regular|light|dark|white|black|fill|filled|line|outlined?|rounded|sharp|circle|square|svg|ic|icon|icons|btn|button)$/;
/** An icon is one of the first few elements in its control. */
const MOST_PARTS = 6;

/** Each line is one picture, in the words of people and of the common icon sets. */
const SAME_PICTURE = [
  "trash|trash can|bin|delete|del|remove|garbage|🗑",
  "pencil|pen|edit|pen to|✎|✏",
  "cog|cogs|gear|gears|settings|⚙",
  "x|cross|close|times|xmark|clear|remove|×|✕|✖|⨯",
  "plus|add|new|+|＋",
  "minus|dash|−",
  "magnifier|magnify|magnifying glass|search|🔍",
  "menu|hamburger|bars|☰|≡",
  "more|dots|three dots|ellipsis|kebab|⋮|⋯|…",
  "tick|check|checkmark|✓|✔",
  "refresh|reload|sync|↻|⟳",
  "send|paper plane",
  "save|floppy|floppy disk",
  "copy|content copy|clone|duplicate",
  "eye|visibility|view|show",
  "filter|funnel",
  "user|person|account|profile|avatar",
  "bell|notifications",
  "home|house",
  "star|★|☆",
  "help|question|question mark|?",
  "play|run|play arrow|▶",
  "back|arrow left|arrow back|left arrow|←",
  "logout|log out|sign out",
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
    .replace(/^(more|dots|three dots|ellipsis|kebab) (v|h|vert\w*|horiz\w*)$/, "$1");
}

function namesInClasses(part: Element): string[] {
  const classes = [...part.classList];
  if (classes.includes("icon")) classes.push(...classes.map((name) => `icon-${name}`));
  return classes.map(
    (name) =>
      FONT_CLASS.exec(name)?.[1] ?? /icons?[-_]+(.+)/i.exec(name)?.[1] ?? /(.+?)[-_]*icon$/i.exec(name)?.[1] ?? "",
  );
}

function namesOfPart(part: Element): string[] {
  const addresses = [attributeOf(part, "src"), styleOf(part).backgroundImage, styleOf(part).maskImage].filter(
    (each) => !each.includes("data:"),
  );
  const sprite = part.localName === "use" ? attributeOf(part, "href") || attributeOf(part, "xlink:href") : "";
  return [
    ...namesInClasses(part),
    ...addresses.map((address) => /([\w-]+)\.(?:svg|png|gif|webp)/.exec(address)?.[1] ?? ""),
    sprite.replace(/.*#(?:.*icons?[-_])?/, ""),
    ...["data-icon", "data-lucide", "icon"].map((name) => attributeOf(part, name).replace(/.*:/, "")),
    part.localName.endsWith("-icon") ? attributeOf(part, "name") : "",
    part.localName === "svg" ? attributeOf(part, "data-testid") : "",
    // A sign, or the word that an icon font turns into a picture.
    part.childElementCount ? "" : part.textContent,
  ];
}

export const pictureNamesOf = cached((element: Element): string[] => {
  const parts = [element, ...element.querySelectorAll("*")]
    .slice(0, MOST_PARTS)
    .filter((part) => part.localName === "use" || isRendered(part));
  return unique(parts.flatMap(namesOfPart).map(asWords).filter(isPresent));
});

/** Two rules: the picture has just this name, or another name for the same picture. */
export function pictureRules(words: string): ((element: Element) => boolean)[] {
  const wanted = asWords(words);
  const others = SAME_PICTURE.filter((names) => names.includes(wanted)).flat();
  return [[wanted], others].map((names) => (element) => pictureNamesOf(element).some((name) => names.includes(name)));
}
