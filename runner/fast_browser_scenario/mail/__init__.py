"""Catching the mail that an app sends, and turning one into a page."""
