"""Widgets. A scene draws them afresh from the game each frame, so that they are never out of date."""
