"""Plain data and geometry that every other package builds on."""
