"""Scoring label maps against the truth, and the statistics of those scores."""
