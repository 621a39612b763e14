"""Commands to entries. Each judge is pure: it returns the entry to store, returns None if there
is nothing to change, or raises a `Refusal`."""
