"""What every game shares: the contract, chance, and the fold of moves."""
