"""Plays many fights at once, one lane a fight. It knows no rule, no file and no table library."""
