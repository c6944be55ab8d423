"""The vocabulary, grouped by subject. A step is one class."""
