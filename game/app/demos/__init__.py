"""Learning the rules: the chapters, the demo player, puzzles and the recorder."""
