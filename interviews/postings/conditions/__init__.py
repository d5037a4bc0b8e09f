"""What the words of a condition mean, in a posting or in a CV. Text logic, with no database."""
