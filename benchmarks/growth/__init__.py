"""How Polyanka's costs change with the size and kind of the job."""
