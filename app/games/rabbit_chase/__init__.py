"""Rabbit Chase, designed by Inka and Markus Brand: keep cards you can play, leave others none."""
