"""The scene that makes a map from a picture or a Universal VTT file."""
