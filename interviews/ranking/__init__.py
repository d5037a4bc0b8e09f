"""Order a person's jobs by how well they fit, however many there are."""
