"""DICOM exports: their files, series and studies. Nothing here puts a path or a patient's name in a message."""
