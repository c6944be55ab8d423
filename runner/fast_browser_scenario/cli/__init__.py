"""The commands, one a file. The one owner of signals and exit codes."""
