"""Where a person decides: approving captures, and the viewer."""
