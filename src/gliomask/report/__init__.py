"""Results for people: pictures and HTML pages."""
