// The page as it is drawn: shadow roots and slots are followed. Answers are remembered for one look.

let memory = new Map();

function forget() {
  memory = new Map();
}

function remembered(compute) {
  return (key) => {
    let answers = memory.get(compute);
    if (!answers) memory.set(compute, (answers = new Map()));
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key);
  };
}

const styleOf = remembered((element) => getComputedStyle(element));
const boxOf = remembered((element) => (styleOf(element).display === "contents" ? contentsOf(element) : element).getBoundingClientRect());

// One range serves all: the browser updates every range that is alive at each change to the page.
const sharedRange = document.createRange();

function contentsOf(node) {
  sharedRange.selectNodeContents(node);
  return sharedRange;
}

function isElement(node) {
  return node.nodeType === Node.ELEMENT_NODE;
}

function parentOf(node) {
  return node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;
}

function childrenOf(node) {
  const assigned = node.localName === "slot" ? node.assignedNodes() : [];
  return assigned.length ? assigned : (node.shadowRoot ?? node).childNodes;
}

function* ancestorsOf(node) {
  for (let parent = parentOf(node); parent; parent = parentOf(parent)) yield parent;
}

function addWithAncestors(holders, elements) {
  for (let at of elements) for (; at && !holders.has(at); at = parentOf(at)) holders.add(at);
  return holders;
}

function closestOf(node, test) {
  for (let at = isElement(node) ? node : parentOf(node); at; at = parentOf(at)) if (test(at)) return at;
  return null;
}

function holds(outer, inner) {
  for (let at = inner; at; at = parentOf(at)) if (at === outer) return true;
  return false;
}

const census = remembered(() => {
  const roots = [document];
  let size = 0;
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let element; (element = walker.nextNode()); size++) if (element.shadowRoot) roots.push(element.shadowRoot);
  }
  return { roots, size };
});

// Sizes are counts of elements.
const LARGE_PAGE = 2500;
const LARGE_AREA = 300;

function sizeOf(element) {
  return element.getElementsByTagName("*").length;
}

// On a large page, cheap tests on the raw text go before the exact ones.
function isLargePage() {
  return census().size > LARGE_PAGE;
}

const everything = remembered((selector) => census().roots.flatMap((root) => [...root.querySelectorAll(selector)]));

function inPageOrder(elements) {
  if (census().roots.length === 1) {
    return [...elements].sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  }
  return [...elements].sort((a, b) => pageOrder().get(a) - pageOrder().get(b));
}

const pageOrder = remembered(() => {
  const order = new Map();
  const visit = (node) => {
    order.set(node, order.size);
    for (const child of childrenOf(node)) if (isElement(child)) visit(child);
  };
  visit(document.documentElement);
  return order;
});

function innermost(elements) {
  if (elements.length < 2) return elements;
  const outer = new Set(elements.flatMap((element) => [...ancestorsOf(element)]));
  return elements.filter((element) => !outer.has(element));
}

function referencedBy(element, attribute) {
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.map((id) => element.getRootNode().getElementById?.(id)).filter(Boolean);
}

function focusedElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

function pageRoot() {
  return document.body ?? document.documentElement;
}

// Where a frame's own coordinates start, in the page that holds it.
function originOfFrame(element) {
  const [box, style] = [boxOf(element), styleOf(element)];
  const scale = box.width / element.offsetWidth;
  return {
    x: box.left + (element.clientLeft + parseFloat(style.paddingLeft)) * scale,
    y: box.top + (element.clientTop + parseFloat(style.paddingTop)) * scale,
    scale,
  };
}

function plainBox({ x, y, width, height }) {
  return { x, y, width, height };
}

// Each rule as `{selector, style}`, with nested selectors written out.
function* styleRules(groups = [...document.styleSheets, ...document.adoptedStyleSheets], outer = null) {
  for (const group of groups) {
    let rules;
    try {
      rules = [...(group.cssRules ?? [])];
    } catch {
      continue; // A style sheet from another origin cannot be read.
    }
    for (const rule of rules) {
      const selector = rule instanceof CSSStyleRule ? rule.selectorText.replaceAll("&", outer ? `:is(${outer})` : "&") : outer;
      if (selector && rule.style) yield { selector, style: rule.style };
      yield* styleRules([rule], selector);
    }
  }
}
