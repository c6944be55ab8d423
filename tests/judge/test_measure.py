# ruff: noqa: E501 (one page a line)
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.core.manifest import Box, Size
from fast_browser_scenario.core.redaction import Redactor
from fast_browser_scenario.judge.measure import measure
from fast_browser_scenario.judge.pixels import contrast

HEAD = "<!doctype html><style>body { font: 16px sans-serif } .over { position: absolute; top: 8px; left: 20px }</style>"
WORDS = "<div>Some words to read</div>"
OVER = "<div class=over>Other text</div>"
FAR = "<div style='height: 1500px'></div>"
BROKEN = "src='data:image/png,nothing'"

SOUND = {
    "one letter": "x",
    "one symbol": "✓",
    "only a drawing": "<svg width=200 height=200><circle cx=99 cy=99 r=50 /></svg>",
    "only a frame": "<iframe srcdoc='Hello there'></iframe>",
    "only generated text": "<style>body::before { content: 'Nothing but generated text, line upon line of it.' }</style>",
    "grey that AA refuses": "<p style='color: #888'>Small print",
    "modern colours": "<p style='background: oklch(0.2 0 0); color: oklch(0.95 0 0)'>Light on dark",
    "heavy letters": "<p style='font: 900 90px sans-serif'>HHMMBB",
    "outlined letters": "<h1 style='color: #fff; -webkit-text-stroke: 2px #000'>Outline</h1>",
    "gradient letters": "<h1 style='background: linear-gradient(red, blue) text; color: transparent'>Colour</h1>",
    "inverted page": "<html style='filter: invert(1); background: #fff'>" + WORDS,
    "disabled": WORDS + "<fieldset disabled style='color: #ddd'>Not now <button>Save</button></fieldset>",
    "separator": WORDS + "<span style='color: #eee'>|</span>",
    "pulsing": WORDS
    + "<style>@keyframes dim { from, to { opacity: 0.1 } }</style><p style='animation: dim 1s infinite'>Live",
    "watermark": WORDS + "<div class=over aria-hidden=true style='color: #eee'>DRAFT</div>",
    "screen reader text": WORDS
    + "<b class=over style='width: 1px; height: 1px; overflow: hidden; white-space: nowrap'>Skip on</b>",
    "clipped by clip": WORDS + "<b class=over style='clip: rect(0 0 0 0)'>Skip on</b>",
    "faded out": WORDS + "<div style='opacity: 0'>" + OVER + "</div>",
    "closed details": "<details><summary>More</summary>Hidden text<p>and more</details>" + WORDS,
    "collapsed": "<div style='height: 0; overflow: hidden'>Hidden text</div>" + WORDS,
    "scrolled away": "<div style='height: 20px; overflow: auto'>One<br>Two<br>Three</div>" + WORDS,
    "ellipsis": "<div style='display: flex'><div style='width: 60px; overflow: hidden; white-space: nowrap; "
    "text-overflow: ellipsis'>A very long name indeed</div>Next</div>",
    "tight lines": "<h1 style='line-height: 0.85'>Tightly<br>set lines</h1>",
    "tooltip": WORDS + "<div class=over style='background: #000; color: #fff; pointer-events: none'>Other text</div>",
    "layer of a pseudo-element": WORDS
    + "<style>.over::before { content: ''; position: absolute; inset: 0; z-index: -1; "
    "background: #eee } .over { z-index: 1 }</style>" + OVER,
    "modal": WORDS
    + "<dialog style='margin: 0; padding: 6px'>Are you sure?</dialog><script>document.querySelector('dialog').showModal()</script>",
    "back of a card": WORDS
    + "<div class=over style='transform: rotateY(180deg); backface-visibility: hidden'>Back</div>",
    "slanted labels": "<p style='margin: 60px'>" + "<span style='position: absolute; rotate: 45deg'>September</span>"
    "<span style='position: absolute; rotate: 45deg; margin-left: 30px'>November</span>",
    "copy as a shadow": "<div class=over>Title</div><div class=over style='margin: 1px'>Title</div>",
    "wide but scrolls": "<div style='overflow: auto'><p style='width: 2000px'>Wide</div>",
    "wide but cut off": "<body style='overflow-x: hidden'><p style='width: 2000px'>Wide",
    "unseen broken images": f"{WORDS}<img {BROKEN} hidden><img {BROKEN} width=1 height=1><img alt=Later>",
}

BROKEN_PAGES = {
    "nothing": ("", {"blank"}),
    "hidden": ("<p hidden>Words", {"blank"}),
    "gradient alone": ("<body style='height: 90vh; background: linear-gradient(45deg, red, blue)'>", {"blank"}),
    "empty canvas": ("<canvas></canvas>", {"blank"}),
    "behind a white sheet": (WORDS + "<div style='position: fixed; inset: 0; background: #fff'></div>", {"blank"}),
    "white on white": ("<p style='color: #fff'>Words", {"blank", "contrast"}),
    "pale": ("<p style='color: #bbb'>Words", {"contrast"}),
    "one digit": (WORDS + "<b style='background: #111'>3</b>", {"contrast"}),
    "nearly transparent": (WORDS + "<div style='opacity: 0.15'><p>Words</div>", {"contrast"}),
    "dimmed by a filter": (
        WORDS + "<p style='background: #000; color: #fff; filter: brightness(0.15)'>Words",
        {"contrast"},
    ),
    "fades along the line": (
        "<span style='background: linear-gradient(90deg, #fff 30%, #000 70%)'>A long line that ends in the dark, sadly</span>",
        {"contrast"},
    ),
    "in a shadow root": (
        WORDS + "<div><template shadowrootmode=open><p style='background: #111'><slot></slot></template>Words</div>",
        {"contrast"},
    ),
    "in a drawing": ("<svg style='background: #222'><text y=40 fill='#333'>Label</text></svg>" + WORDS, {"contrast"}),
    "in a list": (WORDS + "<select style='background: #111; color: #222'><option>Small</select>", {"contrast"}),
    "positioned over": (WORDS + OVER, {"overlap"}),
    "untouchable": (WORDS + "<div class=over style='pointer-events: none'>Other text</div>", {"overlap"}),
    "over a card": ("<div style='background: #eee'>Some words to read</div>" + OVER, {"overlap"}),
    "same words, shifted": (WORDS + "<div class=over>Some words to read</div>", {"overlap"}),
    "pulled up": (WORDS + "<div style='margin-top: -14px'>Other text</div>", {"overlap"}),
    "no line height": ("<p style='line-height: 3px; width: 90px'>Lines that wrap onto each other", {"overlap"}),
    "runs out of its box": (
        "<div style='height: 18px'>One<br>Two lines</div><div style='background: #eee'>Next</div>",
        {"overlap"},
    ),
    "broken image": (f"{WORDS}<img {BROKEN} alt=Logo>", {"broken_images"}),
    "wide": ("<p style='width: 2000px'>Wide", {"overflow"}),
}


@pytest.fixture(scope="module")
def findings_of(in_browser):
    page = in_browser(lambda browser: browser.new_page(viewport={"width": 500, "height": 300}))

    def find(html, errors=(), redactor=None, full_page=None, masks=()):
        in_browser(lambda _: page.set_content(HEAD + html))
        return in_browser(lambda _: measure(page, errors, redactor or Redactor(), full_page, masks))

    find.evaluate = lambda script: in_browser(lambda _: page.evaluate(script))
    return find


@pytest.mark.parametrize("html", SOUND.values(), ids=SOUND)
def test_sound_page(findings_of, html):
    assert findings_of(html) == []


@pytest.mark.parametrize(("html", "checks"), BROKEN_PAGES.values(), ids=BROKEN_PAGES)
def test_broken_page(findings_of, html, checks):
    assert {finding.check for finding in findings_of(html)} == checks


def test_full_page_looks_below_the_fold_and_leaves_the_page_as_it_was(findings_of):
    html = (
        f"{WORDS}{FAR}<div style='position: relative; padding: 8px'>{WORDS}{OVER}</div><p style='color: #ddd'>Pale{FAR}"
    )
    html += "<script>scrollTo(0, 5)</script>"
    assert findings_of(html) == []
    assert {finding.check for finding in findings_of(html, full_page=Size(width=500, height=3000))} == {
        "overlap",
        "contrast",
    }
    assert findings_of.evaluate("[scrollY, document.adoptedStyleSheets.length]") == [5, 0]


def test_what_a_mask_covers_is_not_measured(findings_of):
    html = f"{WORDS}{OVER}<p style='margin-top: 90px; color: #ddd'>Pale"
    (finding,) = findings_of(html, masks=[Box(x=0, y=0, width=500, height=50)])
    assert finding.check == "contrast"


def test_a_right_to_left_page_overflows_to_the_left(findings_of):
    (finding,) = findings_of("<html dir=rtl><p style='width: 2000px'>Wide", full_page=Size(width=2008, height=300))
    assert finding.message == "the page is 1508px wider than the screen, because of <p>"


def test_a_scrolled_page_is_measured_where_it_stands(findings_of):
    bar = "<div style='position: fixed; inset: 0 0 auto; height: 30px; background: #000; color: #fff'>Bar on top</div>"
    html = f"{bar}{FAR}<p id=here>Under the bar<p>Fine<p style='color: #ddd'>Pale{FAR}<script>here.scrollIntoView()</script>"
    assert [finding.message for finding in findings_of(html)] == [
        '"Pale" is hard to read: its contrast is 1.3:1, under 3:1'
    ]


@pytest.mark.parametrize("meta", ["", "<meta name=viewport content='width=device-width'>"])
@pytest.mark.parametrize("full_page", [None, Size(width=1208, height=2000)])
def test_a_phone_that_zooms_out(in_browser, meta, full_page):
    async def work(browser):
        async with await browser.new_page(
            viewport={"width": 390, "height": 600}, is_mobile=True, device_scale_factor=2
        ) as page:
            light = "<p style='margin: 200px 100px; background: #000; color: #fff'>Light</p>"
            await page.set_content(f"{HEAD}{meta}{light}<h1 style='width: 1200px; background: #111'>Dark</h1>")
            return await measure(page, [], Redactor(), full_page)

    faint, wide = in_browser(work)
    assert faint.message.startswith('"Dark" is hard to read')
    assert wide.message.endswith("wider than the screen, because of <h1>")


def test_messages_are_bounded_and_hold_nothing_private(findings_of):
    redactor = Redactor()
    redactor.add_secret("s3cret-" * 12)
    redactor.add_typed("typed words")
    html = (
        f"<style>p, input {{ color: #ccc }}</style><label>Note <input value='typed words'></label><p>{'s3cret-' * 12}"
    )
    errors = [f"bad typed words {number}" for number in range(8)]
    messages = [finding.message for finding in findings_of(html, errors, redactor)]
    assert any(message.startswith('the text in the field "Note"') for message in messages)
    assert messages[-1] == "the console has an error: bad ••• 4 (and 3 more like it)"
    assert "s3cret" not in str(messages)
    assert "typed" not in str(messages)


COLOURS = st.tuples(*[st.integers(0, 255)] * 3)


@given(COLOURS, COLOURS)
def test_contrast_is_symmetric_and_within_wcag_bounds(one, other):
    def ratio(ink, ground):
        return contrast(np.full((4, 4, 3), ground, dtype=np.uint8), (*ink, 1))

    assert 1 <= ratio(one, other) <= 21.0001
    assert ratio(one, other) == pytest.approx(ratio(other, one))
    assert ratio(one, one) == pytest.approx(1)
    assert ratio((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)
