"""What differs between systems and C libraries: memory, atomics, clocks and rounding."""
