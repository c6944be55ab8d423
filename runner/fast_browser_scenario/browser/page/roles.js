// ARIA roles and states, and what kind of control an element is.

const ROLE_OF_TAG = {
  article: "article", aside: "complementary", blockquote: "blockquote", button: "button", caption: "caption", code: "code",
  dd: "definition", del: "deletion", details: "group", dfn: "term", dialog: "dialog", dt: "term", em: "emphasis",
  fieldset: "group", figure: "figure", form: "form", h1: "heading", h2: "heading", h3: "heading", h4: "heading",
  h5: "heading", h6: "heading", hr: "separator", img: "img", ins: "insertion", li: "listitem", main: "main", mark: "mark",
  math: "math", menu: "list", meter: "meter", nav: "navigation", ol: "list", optgroup: "group", option: "option",
  output: "status", p: "paragraph", progress: "progressbar", search: "search", section: "region", strong: "strong",
  sub: "subscript", summary: "button", sup: "superscript", svg: "img", table: "table", tbody: "rowgroup", td: "cell",
  textarea: "textbox", tfoot: "rowgroup", thead: "rowgroup", time: "time", tr: "row", ul: "list",
};
const ROLE_OF_INPUT = {
  button: "button", submit: "button", reset: "button", image: "button", file: "button", checkbox: "checkbox",
  radio: "radio", range: "slider", number: "spinbutton", search: "searchbox", hidden: null,
};
// A person does not tell these apart.
const ALSO_COUNTS_AS = {
  dialog: ["alertdialog"], table: ["grid", "treegrid"], cell: ["gridcell"], gridcell: ["cell"], image: ["img"], img: ["image"],
  textbox: ["searchbox"],
};
const CONTAINERS = /^(row|rowgroup|listitem|list|dialog|alertdialog|form|region|table|grid|treegrid|tree|article|group|radiogroup|navigation|main|banner|contentinfo|complementary|search|tabpanel|tablist|toolbar|menu|menubar|listbox|figure|alert|status|log|note|tooltip|feed|paragraph|blockquote|document|application)$/;
const PRESSED = /^(button|link|menuitem|menuitemcheckbox|menuitemradio|tab|option|treeitem)$/;
const TICKED = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;
const FILLED = /^(textbox|searchbox|combobox|listbox|spinbutton|slider|checkbox|radio|switch)$/;
const FIELDS = "input:not([type=hidden]), select, textarea, [contenteditable]";
const CONTROLS = `${FIELDS}, button, a, area, summary, fieldset, option, [role], [aria-haspopup]`;

// A form with a field named "role" has that field as its `role`.
const roleOf = remembered((element) => {
  const written = element.getAttribute("role")?.trim().split(/\s+/)[0].toLowerCase() || (element.localName === "form" ? null : element.role);
  const tag = element.localName;
  if (written && !(/^(none|presentation)$/.test(written) && element.matches(`${FIELDS}, button, a[href]`))) return written;
  if (tag === "input") return element.list ? "combobox" : element.type in ROLE_OF_INPUT ? ROLE_OF_INPUT[element.type] : "textbox";
  if (tag === "select") return isListBox(element) ? "listbox" : "combobox";
  if (tag === "a" || tag === "area") return element.hasAttribute("href") ? "link" : null;
  if (tag === "th") return element.scope === "row" || (!element.scope && element.parentElement?.querySelector(":scope > td") && !element.closest("thead")) ? "rowheader" : "columnheader";
  if (tag === "header" || tag === "footer") {
    return element.parentElement?.closest("article, aside, main, nav, section") ? null : tag === "header" ? "banner" : "contentinfo";
  }
  return isRichText(element) ? "textbox" : (ROLE_OF_TAG[tag] ?? null);
});

function hasRole(element, role) {
  return roleOf(element) === role || Boolean(ALSO_COUNTS_AS[role]?.includes(roleOf(element)));
}

function selectorFor(role) {
  const roles = [role, ...(ALSO_COUNTS_AS[role] ?? [])];
  const tags = Object.keys(ROLE_OF_TAG).filter((tag) => roles.includes(ROLE_OF_TAG[tag]));
  const byCase = /header$/.test(role) ? "th" : role === "link" ? "a, area" : `${FIELDS}, header, footer`;
  return [...tags, byCase, "[role]"].join(", ");
}

function isRichText(element) {
  return Boolean(element.isContentEditable) && !parentOf(element)?.isContentEditable;
}

function isTypedInto(element) {
  return element.localName === "textarea" || isRichText(element) ||
    (element.localName === "input" && /^(text|search|email|url|tel|password|number)$/.test(element.type));
}

function partsOf(group, role) {
  return everything(selectorFor(role)).filter((part) => roleOf(part) === role && holds(group, part) && surfaceOf(part));
}

// How a value gets into the element, or null if none can.
const controlKindOf = remembered((element) => {
  const role = roleOf(element) ?? "";
  if (element.localName === "select") return standInFor(element) ? "list" : "select";
  if (element.localName === "input") {
    if (element.type === "file") return "file";
    if (/^(date|time|datetime-local|month|week|color|range)$/.test(element.type)) return "picker";
  }
  if (TICKED.test(role)) return "tick";
  if (element.localName === "input" && role === "spinbutton" && segmentsOf(element).length > 1) return "segments";
  if (isTypedInto(element)) return (element.readOnly || element.ariaReadOnly === "true") && (role === "combobox" || element.hasAttribute("aria-haspopup")) ? "list" : "text";
  if (role === "combobox" || role === "listbox" || element.getAttribute("aria-haspopup") === "listbox") return "list";
  if (role === "slider" || role === "spinbutton") return "stepper";
  if (role === "radiogroup" || role === "group") {
    if (partsOf(element, "radio").length) return "radios";
    if (partsOf(element, "spinbutton").filter((part) => part.localName !== "input").length > 1) return "segments";
  }
  return null;
});

function isInteractive(element) {
  return PRESSED.test(roleOf(element) ?? "") || FILLED.test(roleOf(element) ?? "");
}

function isDisabled(element) {
  const control = element.localName === "label" ? (element.control ?? element) : element;
  return Boolean(closestOf(control, (each) => each.getAttribute("aria-disabled") === "true" ||
    (each.matches(":disabled") && (each === control || each.localName !== "fieldset"))));
}

// true, false, "mixed", or null for something that cannot be ticked.
function checkedState(element) {
  if (element.localName === "label" && element.control) return checkedState(element.control);
  if (element.matches("input[type=checkbox], input[type=radio]")) return element.indeterminate ? "mixed" : element.checked;
  const state = element.ariaChecked ?? element.ariaPressed ?? element.ariaSelected;
  return state === null ? (TICKED.test(roleOf(element) ?? "") ? false : null) : state === "mixed" ? state : state === "true";
}
