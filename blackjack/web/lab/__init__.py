"""The strategy lab: what a way of playing is worth."""
