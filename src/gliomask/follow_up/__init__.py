"""Following patients over time: their visits in one space, their lesions, and what has changed."""
