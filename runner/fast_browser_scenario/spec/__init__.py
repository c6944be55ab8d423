"""Files to a validated plan. Starts nothing."""
