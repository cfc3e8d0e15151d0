"""Image files and images in memory: one reader for each format, and the checks that all share."""
