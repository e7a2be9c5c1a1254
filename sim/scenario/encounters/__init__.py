"""Includes, `like`, sweeps and overrides, worked out into encounters."""
