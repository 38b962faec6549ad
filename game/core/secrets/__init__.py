"""Hidden units, fog and shroud, written once for every rule set. docs/secrets.md gives the rules."""
