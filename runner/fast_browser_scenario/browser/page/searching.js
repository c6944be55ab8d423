// Finding words on the page, without reading all of a large one.

// A quick test that is only ever false for an element that cannot show the wanted words.
function mayShow(wanted) {
  if (typeof wanted !== "string" || !isLargePage()) return () => true;
  // Folding can make these letters out of others, such as ss out of ß, which the raw text would not match.
  const words = (fold(wanted).match(/[a-z0-9]+/g) ?? []).filter((word) => !word.includes("ss"));
  const patterns = words.map((word) => new RegExp([...word].join("[\u00ad\u200b]?"), "i"));
  return (element) => {
    const text = element.textContent;
    return patterns.every((pattern) => pattern.test(text)) || drawsOwnText().has(element);
  };
}

// Found through the style sheets, since asking every element for its ::before and ::after is slow.
function mayGenerateText() {
  const rules = [...styleRules()].filter((rule) => /"[^"]*[\p{L}\p{N}]|attr\(|var\(/u.test(rule.style.content));
  const owners = rules.map((rule) => rule.selector.replace(/::(before|after)/g, ""));
  return owners.length ? everything(`:is(${owners})`) : [];
}

// The elements whose raw text does not hold all that they show.
const drawsOwnText = remembered(() => {
  const special = [...census().roots.slice(1).map((root) => root.host), ...everything("slot, input[type=submit], input[type=button]"), ...mayGenerateText()];
  return addWithAncestors(new Set(), special);
});

// The parts of a large area that are worth reading for these words.
function stretchesOf(root, wanted) {
  if (typeof wanted !== "string" || !isLargePage()) return [root];
  const worthReading = mayShow(wanted);
  const visit = (element) => {
    if (!worthReading(element)) return [];
    const children = [...childrenOf(element)];
    const hasOwnText = children.some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
    if (hasOwnText || sizeOf(element) < LARGE_AREA) return [element];
    const inner = children.filter(isElement).flatMap(visit);
    // Words that no one child holds all of may run from one child into the next.
    return inner.length || sizeOf(element) > LARGE_PAGE ? inner : [element];
  };
  return visit(root);
}

// In an area that is too large to read whole, words may still run from one child into the next few.
function runsAcrossChildren(root, wanted) {
  const worthReading = mayShow(wanted);
  const isLarge = (element) => sizeOf(element) >= LARGE_AREA;
  const visit = (element) => {
    if (!isLarge(element) || !worthReading(element)) return false;
    // Rows follow each other by the thousand, and nobody reads from one into the next.
    const children = [...childrenOf(element)].filter((child) => isElement(child) && !/^(tr|li|option)$/.test(child.localName));
    const texts = children.map((child) => (isLarge(child) ? "" : child.textContent));
    const runs = children.map((_, index) => index).filter((index) => worthReading({ textContent: texts.slice(index, index + 6).join("") }));
    const reads = (index) => containsText(readText(element, { only: children.slice(index, index + 6).filter((child) => !isLarge(child)) }), wanted);
    return runs.slice(0, 50).some(reads) || children.some(visit);
  };
  return visit(root);
}

// A shortened title is seen by its start. Words that lie wholly in lines that are cut off are not seen.
function showsSomeOf(element, wanted) {
  if (!containsText(textOf(element), wanted)) return false;
  const hides = (node) => holds(element, node) && partsOfCut(node).some((part, index) => index !== 1 && containsText(part, wanted));
  return ![...cutTexts()].some(hides) || containsText(readText(element, { withoutCutLines: true }), wanted);
}

function showsText(root, wanted) {
  return stretchesOf(root, wanted).some((stretch) => showsSomeOf(stretch, wanted)) ||
    (typeof wanted === "string" && isLargePage() && runsAcrossChildren(root, wanted));
}

// The innermost elements whose whole visible text passes the test.
function elementsWithText(roots, wanted, test) {
  const letters = typeof wanted === "string" && fold(wanted).replace(/[^\p{L}\p{N}]/gu, "");
  const couldHold = (text) => !letters || fold(text).replace(/[^\p{L}\p{N}]/gu, "").includes(letters);
  const visit = (element) => {
    const text = textOf(element);
    if (!text || !couldHold(text)) return [];
    const inner = element.localName === "select" && !isListBox(element) ? [] : [...childrenOf(element)].filter(isElement).flatMap(visit);
    return inner.length ? inner : test(text, element) ? [element] : [];
  };
  // A slot has no box; the element that shows its text is the one around it.
  const drawn = (element) => closestOf(element, (each) => each.localName !== "slot");
  return roots.flatMap((root) => stretchesOf(root, wanted)).flatMap(visit).map(drawn);
}
