"""What the shared parts of pages, in templates/parts, are drawn from."""
