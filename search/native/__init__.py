"""What differs between systems: `system.h` for C, `host.py` for Python, and exact rounding."""
