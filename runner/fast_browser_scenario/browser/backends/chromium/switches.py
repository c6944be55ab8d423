"""What Chromium is started with."""

import re
from functools import cache
from importlib.resources import files

BASIC_SWITCHES = [
    *("--headless", "--no-sandbox", "--hide-scrollbars", "--mute-audio", "--force-color-profile=srgb"),
    # No tab is slowed or held back for being behind another, or for what its script does.
    *("--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-hang-monitor"),
    *("--disable-renderer-backgrounding", "--disable-ipc-flooding-protection", "--allow-pre-commit-input"),
    *("--disable-popup-blocking", "--disable-prompt-on-repost", "--disable-back-forward-cache"),
    # The browser does no work of its own.
    *("--disable-field-trial-config", "--disable-background-networking", "--disable-component-update"),
    *("--disable-breakpad", "--disable-stack-profiler", "--metrics-recording-only", "--password-store=basic"),
    # A container has little shared memory, no graphics card and no mouse.
    *("--disable-dev-shm-usage", "--enable-unsafe-swiftshader"),
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
]
"""Those of Playwright's own that the headless shell heeds, for when we start it ourselves."""

_FASTER_WITH = {
    "disable": [
        "RenderDocument",  # It builds a new compositor for every page in a tab.
        "SpareRendererForSitePerProcess",
        # These hand work to another thread, which only costs when every core is busy.
        *("NetworkServiceDedicatedThread", "BackgroundResourceFetch", "ScriptStreaming"),
    ],
    "enable": [
        "NetworkServiceInProcess2",
        # By default a renderer forgets a script of over 3 MB, and a development server sends several.
        f"MemoryCacheStrongReference:memory_cache_strong_ref_resource_size_threshold/{32 * 2**20}"
        f"/memory_cache_strong_ref_total_size_threshold/{64 * 2**20}",
    ],
}
# Most of a page's code is not run for long enough in a test to earn back its optimising. Hot loops still get it.
_OPTIMISE_LATER = "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=40000"
# Storing compiled scripts pays in a later browser, and there is none. A renderer remembers its own anyway.
_NO_CODE_CACHE = "--v8-cache-options=none"


def switches(headless: bool, fake_media: bool = False) -> list[str]:
    optional = {
        "--disable-gpu": headless,
        "--use-fake-device-for-media-stream": fake_media,
        # The headless shell refuses every device without this, whatever was granted.
        "--use-fake-ui-for-media-stream": fake_media and headless,
    }
    wanted = [switch for switch, is_wanted in optional.items() if is_wanted]
    return [*_feature_switches(), _OPTIMISE_LATER, _NO_CODE_CACHE, *wanted]


@cache
def _feature_switches() -> list[str]:
    """A second list of features replaces Playwright's, so ours repeat it. One that cannot be read is left alone."""
    driver = files("playwright") / "driver" / "package" / "lib" / "coreBundle.js"
    source = driver.read_bytes() if driver.is_file() else b""
    return [
        f"--{verb}-features={','.join([*playwrights, *ours])}"
        for verb, ours in _FASTER_WITH.items()
        if (playwrights := _strings_in_list(source, f"{verb}dFeatures"))
    ]


def _strings_in_list(source: bytes, name: str) -> list[str]:
    """The words in quotes in `name = [...]` or `name = () => [...]`."""
    found = re.search(name.encode() + rb" = (?:\(\) => )?\[(.*?)\]\.filter\(", source, re.DOTALL)
    without_comments = re.sub(rb"//.*", b"", found[1]) if found else b""
    return re.findall(r'"(\w+)"', without_comments.decode())
