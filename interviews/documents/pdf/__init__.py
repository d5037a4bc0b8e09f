"""PDF: the text on each page, and where it stands."""
