"""Finding, starting and sharing browsers, and their profiles."""
