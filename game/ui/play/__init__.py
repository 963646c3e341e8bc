"""The map screen: one module for each region of it, and for each thing that opens over it."""
