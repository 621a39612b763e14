"""Rooms: the pure fold and judgement of their logs, and the live service around them."""
