"""Browser tests that anyone can write."""
