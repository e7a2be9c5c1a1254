"""A designer's own rules, as data (D1 to D10). It knows no system: each offers it the same few seams."""
