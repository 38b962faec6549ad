# The terrain of sound.tmx that Hexside has no rules for, so that the map opens by itself.
format: 1
terrain:
  town: {cost: 1, blocks_sight: true, colour: "#b5795a"}
  sea: {cost: 1, colour: "#33739f"}
  shoals: {cost: 3, colour: "#6cbcc0"}
