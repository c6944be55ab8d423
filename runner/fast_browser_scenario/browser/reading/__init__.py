"""The questions to the page reader, and the messages for a miss."""
