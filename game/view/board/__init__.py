"""Shows and plays any rule set on the board engine. A rule set's view subclasses only what differs."""
