"""What Chromium is started with, beyond Playwright's own switches. None changes what a page can do."""

# A second list of features replaces the first, so Playwright's own are repeated. A test compares them.
_PLAYWRIGHT_DISABLES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,"
    "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying,"
    "AimEnabled,PreconnectToSearch,msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion"
)
_PLAYWRIGHT_ENABLES = "CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies"


def switches(headless: bool) -> list[str]:
    return [
        # The first builds a new compositor for every page in a tab. The second starts processes that go unused.
        f"--disable-features={_PLAYWRIGHT_DISABLES},RenderDocument,SpareRendererForSitePerProcess",
        f"--enable-features={_PLAYWRIGHT_ENABLES},NetworkServiceInProcess2",
        *(["--disable-gpu"] if headless else []),
    ]
