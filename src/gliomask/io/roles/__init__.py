"""What names and headers say about which scan is which sequence."""
