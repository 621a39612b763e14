"""Computer players. All that they know of a match is what their seat has seen."""
