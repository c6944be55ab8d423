"""What Chromium is started with, beyond Playwright's own switches. None changes what a page can do."""

# A second --disable-features replaces the first, so Playwright's list is repeated. A test compares the two.
PLAYWRIGHT_DISABLES = (
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"),
    *("HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "PaintHolding"),
    *("SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("TcpPortRandomizationWin", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled"),
    *("PreconnectToSearch", "msForceBrowserSignIn", "msEdgeUpdateLaunchServicesPreferredVersion"),
)
# The first builds a new compositor for every page in a tab. The second starts processes that go unused.
_COSTLY = ("RenderDocument", "SpareRendererForSitePerProcess")


def switches(headless: bool) -> list[str]:
    disabled = f"--disable-features={','.join([*PLAYWRIGHT_DISABLES, *_COSTLY])}"
    return [disabled, "--disable-gpu"] if headless else [disabled]
