"""The custom rules: a board game that is described wholly in YAML."""
