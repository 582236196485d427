"""What a table shows and says. All is decided here, so that templates only lay out."""
