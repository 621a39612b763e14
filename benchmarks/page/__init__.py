"""What the built page weighs, and how soon it answers a tap."""
