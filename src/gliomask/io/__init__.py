"""Reading scans and label maps, finding cases, and writing files safely."""
