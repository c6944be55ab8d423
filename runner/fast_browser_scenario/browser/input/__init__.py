"""Real mouse and keyboard input: pointing, typing, fields and lists."""
