"""Encounters in, estimates with their intervals out."""
