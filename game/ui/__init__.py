"""Widgets. A scene draws them afresh from the game each frame, so they can never be out of date."""
