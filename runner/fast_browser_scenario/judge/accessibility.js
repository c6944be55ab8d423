// Runs axe-core, which accessibility.py has loaded, and keeps only what a report shows.
// An element's markup is left out: it may hold what was typed.
async ({ scope, only, except }) => {
  const WCAG_A_AND_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const engine = window.__fastBrowserAxe;
  const standard = engine.getRules(WCAG_A_AND_AA).filter((rule) => !rule.tags.some((tag) => /experimental|deprecated/.test(tag)));
  const values = (only.length ? only : standard.map((rule) => rule.ruleId)).filter((rule) => !except.includes(rule));
  const results = await engine.run(scope ?? document, {
    runOnly: { type: "rule", values },
    resultTypes: ["violations", "incomplete"],
    elementRef: true,
    preload: false,
  });
  const colours = (node) => node.any.find((check) => check.data?.expectedContrastRatio)?.data;
  const describe = (rule) => (node) => ({
    rule: rule.id,
    help: rule.help,
    element: node.target.flat().join(" > "),
    text: node.element?.matches("html, textarea") ? "" : (node.element?.innerText ?? ""),
    ratio: colours(node)?.contrastRatio ?? null,
    needed: colours(node)?.expectedContrastRatio ?? null,
  });
  // axe leaves text in exactly its background's colour undecided. Nobody can read it.
  const isInvisible = (node) => colours(node)?.messageKey === "equalRatio";
  const applied = results.violations.length + results.incomplete.length + results.passes.length;
  return {
    is_blank: !applied && !scope && !document.body?.innerText.trim(),
    violations: [
      ...results.violations.flatMap((rule) => rule.nodes.map(describe(rule))),
      ...results.incomplete.flatMap((rule) => rule.nodes.filter(isInvisible).map(describe(rule))),
    ],
    undecided: Object.fromEntries(
      results.incomplete
        .map((rule) => [rule.id, rule.nodes.filter((node) => !isInvisible(node)).length])
        .filter(([, count]) => count),
    ),
  };
}
