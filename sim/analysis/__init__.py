"""The questions that designers ask: encounters in, DataFrames out."""
