"""Label files: what their values mean, reading them and writing them."""
