"""Where a tumour lies: MNI coordinates, the parts of the brain, and what follows from them."""
