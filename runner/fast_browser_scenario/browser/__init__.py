"""Finding and launching browsers, tabs, targets and evidence."""
