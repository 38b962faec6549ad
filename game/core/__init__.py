"""What every rule set is made of: ground, state, dice, events and refusals."""
