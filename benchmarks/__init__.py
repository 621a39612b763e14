"""Measurements of speed and memory. docs/performance.md tells how to run them."""
