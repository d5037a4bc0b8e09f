"""Change a CV by hand, one part at a time."""
