"""An answer as text, as a file or as a figure. It knows no question."""
