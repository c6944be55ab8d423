"""Whether a screen looks right: measured checks, a vision model's grades, and the verdict of both."""
