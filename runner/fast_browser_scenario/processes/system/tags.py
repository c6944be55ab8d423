"""Environment variables that mark a process as ours, wherever it moves."""

COMMAND_TAG = "FAST_BROWSER_COMMAND_ID"
"""On everything that one `fast-browser-scenario` command starts."""

TREE_TAG = "FAST_BROWSER_TREE_ID"
"""On everything that one server or one `run` step starts."""
