"""The vision model's client and rubric."""
