"""Learning to count: the drills, the player's own bet ramp, and the shoe test's scoring."""
