"""What the benchmarks share: options, real opinions, an empty library, and how figures are shown."""
