"""gliomask."""
