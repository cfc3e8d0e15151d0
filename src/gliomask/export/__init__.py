"""Results as files: JSON, CSV, DICOM and 3D Slicer."""
