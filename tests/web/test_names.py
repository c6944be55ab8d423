"""Our roles and accessible names, held to Chromium's own accessibility tree on every page in tests/pages."""

import re

from tests.pages.test_pages import HEAD, all_cases
from tests.web.browser import in_page

COMPARED_ROLES = re.compile(
    r"button|link|checkbox|radio|switch|(text|search|combo|list)box|slider|spinbutton|tab|option|menuitem\w*|treeitem"
    r"|heading|(alert)?dialog|columnheader"
)
ASK_THE_READER = """function () {
    const use = window["fast-browser-scenario"].module;
    use("dom/cache.ts").clearCache();
    // The parts of a date field are the browser's own, and no step can name them.
    if (!this.isConnected || this.getRootNode().host?.localName === "input") return null;
    // Chromium speaks the words around a CSS counter without its number. We leave both out of a name.
    // One page replaces getComputedStyle with a function that gives nothing.
    if (getComputedStyle(this, "::before")?.content.includes("counter")) return null;
    const { accessibleName } = use("names/accessible-name.ts");
    // A file field with no label has the browser's own words, which we keep among its spoken names.
    if (this.type === "file" && !accessibleName(this)) return null;
    return [use("controls/roles.ts").roleOf(this), accessibleName(this), this.outerHTML];
}"""
# A huge page only repeats one row, and each node costs a fresh look at all of it.
MOST_NODES = 200
MORE_PAGES = [
    "<i id=a hidden>Share</i><button><svg width=9 height=9 aria-labelledby=a></svg></button>",
    "<b id=f>Notes</b><a href=/ id=me aria-label=Open aria-labelledby='me f'>x</a>",
    "<b id=f>Notes</b><button id=me aria-labelledby='me f'>Print</button>",
    "<b id=x aria-labelledby=y>Near</b><b id=y>Far</b><button aria-labelledby=x></button>",
]


async def differences_on(page, devtools):
    for node in (await devtools.send("Accessibility.getFullAXTree"))["nodes"][:MOST_NODES]:
        role = node.get("role", {}).get("value", "")
        if node["ignored"] or not COMPARED_ROLES.fullmatch(role) or "backendDOMNodeId" not in node:
            continue
        element = (await devtools.send("DOM.resolveNode", {"backendNodeId": node["backendDOMNodeId"]}))["object"]
        call = {"objectId": element["objectId"], "functionDeclaration": ASK_THE_READER, "returnByValue": True}
        reply = await devtools.send("Runtime.callFunctionOn", call)
        assert "exceptionDetails" not in reply, f"{page.url}: {reply['result'].get('description')}"
        ours = reply["result"]["value"]
        # Names are compared with a scenario's words whatever their case and spacing.
        theirs = [role, "".join(node["name"]["value"].lower().split())]
        if ours:
            yield None if [ours[0], "".join(ours[1].lower().split())] == theirs else (ours[:2], theirs, ours[2][:200])


def test_roles_and_names_are_the_browsers_own(tmp_path):
    async def compare(page):
        devtools, found = await page.context.new_cdp_session(page), []
        for number, html in enumerate([*(case.values[0]["page"] for case in all_cases()), *MORE_PAGES]):
            (path := tmp_path / f"{number}.html").write_text(HEAD + html, encoding="utf-8")
            await page.goto(path.as_uri(), wait_until="domcontentloaded")
            found += [each async for each in differences_on(page, devtools)]
        return found

    found = in_page(compare)
    assert len(found) > 200
    assert [each for each in found if each] == []
