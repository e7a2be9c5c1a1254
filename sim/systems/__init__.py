"""The rule systems. Each knows its creatures, its settings and its rounds, and nothing of files."""
