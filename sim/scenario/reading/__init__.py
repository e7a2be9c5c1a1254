"""Files to trees that remember where each entry was written."""
