"""Scheduling, one run's life, deadlines, and release in reverse order."""
