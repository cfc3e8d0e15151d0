"""From scans as they come to one aligned, stripped brain on the grid a model expects."""
