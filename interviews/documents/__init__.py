"""What every reader of files shares: tables, JSON, markup, and PDF and DOCX in a capped process."""
