"""Name what is wrong with an installation, each thing with its fix, and change none of it."""
