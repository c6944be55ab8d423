"""Whether a column's cells are in order, by what they say."""
