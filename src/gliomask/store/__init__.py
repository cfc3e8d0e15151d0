"""An output folder, and every rule about what may be written into it."""
