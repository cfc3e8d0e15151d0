"""One case from end to end, and cohorts of them."""
