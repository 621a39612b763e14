"""How bots play Rabbit Chase, and how a hint is explained."""
