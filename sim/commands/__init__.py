"""Each command as a function from its options to an `Answer`. Python and the command line share them."""
