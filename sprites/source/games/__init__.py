"""The maps of the bundled custom games, which are painted in plain tiles as a designer would."""
