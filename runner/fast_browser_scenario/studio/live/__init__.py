"""One scenario held open in the editor, with its page."""
