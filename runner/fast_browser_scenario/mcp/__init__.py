"""`mcp`: a held-open run for coding agents, who write scenarios that then replay with no model."""
