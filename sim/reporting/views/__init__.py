"""What each analysis shows a reader: its tables, and the sentences computed from them."""
