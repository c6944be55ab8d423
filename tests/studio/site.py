"""A small project for the studio's tests. Everything on its pages has a fixed place, so that a test can point at it."""

from tests.support import write

PLACES = {
    name: (60, 20 + 40 * row)
    for row, name in enumerate(["heading", "name", "password", "colour", "terms", "save", "delete", "frame", "file"])
}
_PAGE = """<!doctype html><title>Desk</title>
<style>body { margin: 0 } h1 { font-size: 12px }
body > * { display: block; box-sizing: border-box; width: 300px; height: 40px; margin: 0; border: 0 }</style>
<h1>Desk &lt;img src=x onerror=alert(1)&gt;</h1>
<input aria-label="Name" id="who">
<input aria-label="Password" type="password" id="word">
<select aria-label="Colour" id="colour"><option>Red<option disabled>Grey<option>Blue</select>
<label><input type="checkbox"> I agree</label>
<button onclick="said.textContent = `Saved ${who.value} ${colour.value} ${word.value} ${++window.saves}`">Save</button>
<button onclick="said.textContent = confirm('Really?') ? 'Deleted' : 'Kept'">Delete</button>
<iframe title="Help" srcdoc="<body style='margin: 0'>
<button style='width: 300px; height: 36px' onclick='this.textContent = `Asked`'>Ask</button>"></iframe>
<input type="file" aria-label="Photo" onchange="said.textContent = `Got ${files[0].name}`">
<p id="said"></p>
<p><a href="#one">More</a> <a href="#two">More</a></p>
<script>window.saves = 0</script>
"""


def project(folder, scenarios):
    settings = (
        "server: {static: site}\ntimeouts: {step: 30s, navigation: 90s, server: 90s, browser: 90s, scenario: 4m}\n"
    )
    files = {f"scenarios/{name}": text for name, text in scenarios.items()}
    return write(folder, {"fast-browser.yaml": settings, "site/index.html": _PAGE, **files})
