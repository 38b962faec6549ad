"""The window's part in play over a network: hosting, joining, seats, chat and pings."""
