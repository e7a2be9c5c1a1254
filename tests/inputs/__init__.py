"""What people type, what is refused, and what is written."""
