"""Trained models: their format on disk, the runtimes, and prediction."""
