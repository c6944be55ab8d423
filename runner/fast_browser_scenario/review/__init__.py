"""Where a person decides: which captures wait, approving them, and taking that back."""
