"""Demos: a scenario and a script of steps, which the real rules play."""
