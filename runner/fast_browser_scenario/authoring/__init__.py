"""Ways to get a scenario without typing it: init, record and import."""
