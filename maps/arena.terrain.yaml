# The terrain of arena.tmx that Hexside has no rules for, so that the map opens by itself.
format: 1
terrain:
  floor: {cost: 1, colour: "#8f897e"}
  rubble: {cost: 2, colour: "#aaa490"}
  pit: {impassable: true, colour: "#1c1c22"}
  pillar: {impassable: true, blocks_sight: true, colour: "#cbc4ad"}
