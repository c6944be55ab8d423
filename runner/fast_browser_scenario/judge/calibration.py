"""A built-in set of sound and deliberately broken pages, to learn how far each detector can be trusted.

The pages and their labels were written by a language model.
"""

from dataclasses import dataclass
from importlib.resources import files
from typing import TYPE_CHECKING

import jinja2

from ..core.looks import Look
from ..core.redaction import Redactor
from .measure import measure
from .verdict import verdict_of

if TYPE_CHECKING:
    from playwright.async_api import Browser, Route

_FILES = files(__package__) / "pages"
_ORIGIN = "http://calibration.invalid/"
_ASSETS = {"site.css": "text/css", "lamp.svg": "image/svg+xml"}

_ORDERS = "a table of orders"
_SALES = "a sales dashboard with three figures"
_SIGN_IN = "a sign-in form"
_PRODUCT = "a product with its picture and price"
_THANKS = "an order confirmation"


@dataclass(frozen=True)
class Sample:
    name: str
    """The macro in pages/shop.html.j2 that draws it."""
    expectation: str
    fault: str | None = None
    on_phone: bool = False


SAMPLES = [
    Sample("orders_light", _ORDERS),
    Sample("sales_dark", _SALES),
    Sample("sign_in_form", _SIGN_IN),
    Sample("product_photo", _PRODUCT),
    Sample("table_scrolls_on_phone", _ORDERS, on_phone=True),
    Sample("open_menu", "a table of orders with a sorting menu open"),
    Sample("open_dialog", "a dialog that asks whether to cancel an order"),
    Sample("text_on_gradient", _THANKS),
    Sample("empty_app", _ORDERS, "blank"),
    Sample("content_never_shown", _SALES, "blank"),
    Sample("endless_spinner", _ORDERS, "blank"),
    Sample("dark_on_dark", _ORDERS, "dark on dark"),
    Sample("dark_in_one_field", _SIGN_IN, "dark on dark"),
    Sample("dark_on_gradient", _THANKS, "dark on dark"),
    Sample("cards_piled_up", _SALES, "overlap"),
    Sample("cells_run_together", _ORDERS, "overlap", on_phone=True),
    Sample("missing_photo", _PRODUCT, "broken image"),
    Sample("too_wide_for_phone", _SALES, "overflow", on_phone=True),
    Sample("script_crashed", _PRODUCT, "console error"),
    Sample("error_banner", _ORDERS, "error shown"),
    Sample("undefined_values", _SALES, "error shown"),
    Sample("page_gives_orders", _THANKS, "error shown"),
    Sample("half_drawn", _SALES, "wrong content"),
    Sample("wrong_screen", _THANKS, "wrong content"),
]


@dataclass(frozen=True)
class Trial:
    sample: Sample
    image: bytes
    look: Look


async def capture_samples(browser: "Browser") -> list[Trial]:
    """Draw and measure every page. Nothing is asked of the network."""
    pages = jinja2.Template((_FILES / "shop.html.j2").read_text(encoding="utf-8"), autoescape=True).module
    return [await _capture(browser, sample, getattr(pages, sample.name)().strip()) for sample in SAMPLES]


async def _capture(browser: "Browser", sample: Sample, html: str) -> Trial:
    async def serve(route: "Route") -> None:
        name = route.request.url.removeprefix(_ORIGIN)
        if name in _ASSETS:
            await route.fulfill(body=(_FILES / name).read_bytes(), content_type=_ASSETS[name])
        else:
            # As single-page apps do, which breaks an image without a word in the console.
            await route.fulfill(body=html, content_type="text/html")

    width, height = (390, 720) if sample.on_phone else (960, 600)
    async with await browser.new_context(viewport={"width": width, "height": height}) as context:
        await context.route("**", serve)
        page = await context.new_page()
        await page.goto(_ORIGIN)
        image = await page.screenshot()
        errors = [error.message for error in await page.page_errors()]
        look = Look(expectation=sample.expectation, findings=await measure(page, errors, Redactor()))
    look.verdict = verdict_of(look)
    return Trial(sample, image, look)
