"""The table: its routes, its page, its coach and what it shows."""
