"""Firefox and WebKit, through nothing but what Playwright offers for every browser."""
