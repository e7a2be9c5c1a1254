"""Figures. Importing this package imports matplotlib, so views do it only when asked to draw."""
