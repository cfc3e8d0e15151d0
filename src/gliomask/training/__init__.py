"""Recipes, and the one loop that trains all of them."""
