"""Volumes, lesions and diameters of a label map."""
