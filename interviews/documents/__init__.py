"""What CVs and postings share: decoding text, and reading PDF and DOCX in a capped process."""
