"""Import ESCO, O*NET's technology list and our own CSV: `reading` parses, `jobs` runs."""
