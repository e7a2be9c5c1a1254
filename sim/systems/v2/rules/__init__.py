"""One file a rule or two, each a function of the `Melee`."""
