"""The plumbing that every question shares: its options, and the delivery of its answer."""
