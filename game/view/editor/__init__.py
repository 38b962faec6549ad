"""Editing a scenario with the mouse, and bringing a party into one."""
