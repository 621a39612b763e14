"""Rooms as logs in SQLite or PostgreSQL. Nothing here knows what an entry means."""
