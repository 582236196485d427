"""Charts that people bring: what one says, how it is saved, and what following it is worth."""
