"""Other programs' formats: answers read from them, and memory written in them."""
