"""Polyanka against boardgame.io, Colyseus and a bare socket, under one load."""
