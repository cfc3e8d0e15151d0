"""`gliomask review`: a local server for going through a folder's cases and correcting them."""
