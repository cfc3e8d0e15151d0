"""Labelled cases: read, split, and kept on disk."""
