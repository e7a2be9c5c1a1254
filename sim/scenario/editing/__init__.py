"""Changing a scenario's text where the parser found each value, so that all the rest stays as it was."""
