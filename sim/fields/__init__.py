"""What a key or a value may look like, and what it means. Every kind of slip is mended here, once."""
