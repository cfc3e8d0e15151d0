"""Finding the cases in folders, files and tables, and naming them."""
