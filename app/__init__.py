"""Polyanka: a self-hosted server for family tabletop games."""
