"""The settings of a run, and the built-in ones as TOML."""
