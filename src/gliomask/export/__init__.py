"""A result in other programs' formats: DICOM, 3D Slicer and NIfTI images."""
