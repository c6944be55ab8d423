"""Process trees, ports, readiness and the census."""
