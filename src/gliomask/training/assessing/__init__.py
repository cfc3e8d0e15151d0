"""Calibrating and scoring a trained model on cases that it has not seen."""
