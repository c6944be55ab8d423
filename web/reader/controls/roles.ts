// ARIA roles.

import { cached } from "../dom/cache";
import { attributeOf, inputTypeOf, is, isEditable } from "../dom/nodes";
import { parentOf } from "../dom/tree";
import { isListBox } from "../visibility/painting";

const ROLE_OF_TAG: Record<string, string> = {
  article: "article",
  aside: "complementary",
  blockquote: "blockquote",
  button: "button",
  caption: "caption",
  code: "code",
  dd: "definition",
  del: "deletion",
  details: "group",
  dfn: "term",
  dialog: "dialog",
  dt: "term",
  em: "emphasis",
  fieldset: "group",
  figure: "figure",
  form: "form",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  h5: "heading",
  h6: "heading",
  hr: "separator",
  img: "img",
  ins: "insertion",
  li: "listitem",
  main: "main",
  mark: "mark",
  math: "math",
  menu: "list",
  meter: "meter",
  nav: "navigation",
  ol: "list",
  optgroup: "group",
  option: "option",
  output: "status",
  p: "paragraph",
  progress: "progressbar",
  search: "search",
  section: "region",
  strong: "strong",
  sub: "subscript",
  summary: "button",
  sup: "superscript",
  svg: "img",
  table: "table",
  tbody: "rowgroup",
  td: "cell",
  textarea: "textbox",
  tfoot: "rowgroup",
  thead: "rowgroup",
  time: "time",
  tr: "row",
  ul: "list",
};
/** Any other input is a textbox. */
const ROLE_OF_INPUT: Record<string, string> = {
  button: "button",
  submit: "button",
  reset: "button",
  image: "button",
  file: "button",
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  number: "spinbutton",
  search: "searchbox",
  hidden: "",
};
/** A person does not tell these apart. */
const ALSO_COUNTS_AS: Record<string, string[]> = {
  dialog: ["alertdialog"],
  table: ["grid", "treegrid"],
  cell: ["gridcell"],
  gridcell: ["cell"],
  image: ["img"],
  img: ["image"],
  textbox: ["searchbox"],
};

export const CONTAINER_ROLES =
  /^(row|rowgroup|listitem|list|dialog|alertdialog|form|region|table|grid|treegrid|tree|article|group|radiogroup|navigation|main|banner|contentinfo|complementary|search|tabpanel|tablist|toolbar|menu|menubar|listbox|figure|alert|status|log|note|tooltip|feed|paragraph|blockquote|document|application)$/;
export const PRESSED_ROLES = /^(button|link|menuitem|menuitemcheckbox|menuitemradio|tab|option|treeitem)$/;
export const TICKED_ROLES = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;
const FILLED_ROLES = /^(textbox|searchbox|combobox|listbox|spinbutton|slider|checkbox|radio|switch)$/;
const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;

/** Selectors for every element that may be a field, a control or a heading. */
export const FIELDS = "input:not([type=hidden]), select, textarea, [contenteditable]";
export const CONTROLS = `${FIELDS}, button, a, area, summary, fieldset, option, [role], [aria-haspopup]`;
export const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading]";

/** "" when it has none. */
export const roleOf = cached((element: Element): string => {
  const written = attributeOf(element, "role").trim().split(/\s+/)[0]?.toLowerCase();
  const cannotBeDecoration = () => element.matches(`${FIELDS}, button, a[href]`);
  return written && !(/^(none|presentation)$/.test(written) && cannotBeDecoration())
    ? written
    : implicitRoleOf(element);
});

function implicitRoleOf(element: Element): string {
  const tag = element.localName;
  if (is(element, "input")) return element.list ? "combobox" : (ROLE_OF_INPUT[element.type] ?? "textbox");
  if (is(element, "select")) return isListBox(element) ? "listbox" : "combobox";
  if (tag === "a" || tag === "area") return element.hasAttribute("href") ? "link" : "";
  if (is(element, "th")) {
    const standsBesideData = element.parentElement?.querySelector(":scope > td") && !element.closest("thead");
    return element.scope === "row" || (!element.scope && standsBesideData) ? "rowheader" : "columnheader";
  }
  if (tag === "header" || tag === "footer") {
    return element.parentElement?.closest("article, aside, main, nav, section")
      ? ""
      : tag === "header"
        ? "banner"
        : "contentinfo";
  }
  return isRichText(element) ? "textbox" : (ROLE_OF_TAG[tag] ?? "");
}

function rolesLike(role: string): string[] {
  return [role, ...(ALSO_COUNTS_AS[role] ?? [])];
}

export function hasRole(element: Element, role: string): boolean {
  return rolesLike(role).includes(roleOf(element));
}

/** A selector for every element that may have the role. */
export function selectorFor(role: string): string {
  const tags = Object.entries(ROLE_OF_TAG)
    .filter(([, its]) => rolesLike(role).includes(its))
    .map(([tag]) => tag);
  const byCase = role.endsWith("header") ? "th" : role === "link" ? "a, area" : `${FIELDS}, header, footer`;
  return [...tags, byCase, "[role]"].join(", ");
}

export function isRichText(element: Element): boolean {
  const parent = parentOf(element);
  return isEditable(element) && !(parent && isEditable(parent));
}

export function isTypedInto(element: Element): boolean {
  return (
    is(element, "textarea") ||
    isRichText(element) ||
    /^(text|search|email|url|tel|password|number)$/.test(inputTypeOf(element))
  );
}

export function isInteractive(element: Element): boolean {
  return PRESSED_ROLES.test(roleOf(element)) || FILLED_ROLES.test(roleOf(element));
}

export function isOption(element: Element): boolean {
  return OPTION_ROLES.test(roleOf(element));
}

export function isDialogOrMenu(element: Element): boolean {
  return hasRole(element, "dialog") || hasRole(element, "menu");
}

/** 0 for what is no heading. */
export function headingLevel(element: Element): number {
  return roleOf(element) === "heading" ? Number(element.ariaLevel ?? /\d/.exec(element.localName)?.[0] ?? 2) : 0;
}
