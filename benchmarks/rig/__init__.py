"""What the benchmarks share: servers to start, a load to play, and ways to measure."""
