"""One browser context: its tabs, dialogs, navigation, requests and errors."""
