"""Everything that speaks Chromium's DevTools protocol."""
