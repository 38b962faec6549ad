"""The movement engine, which rule sets share."""
