"""What the bots, hints and reviews know about playing Hedgehog well."""
