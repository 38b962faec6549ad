# The kit's tiles and lines that Hexside has no rules for. Change these as you like.
# A second map that uses them needs its own copy of this file, named like the map.
format: 1
terrain:
  town: {cost: 1, blocks_sight: true, colour: "#b5795a"}
  sea: {impassable: true, colour: "#33739f"}
  shoals: {cost: 3, colour: "#6cbcc0"}
  floor: {cost: 1, colour: "#8f897e"}
  rubble: {cost: 2, colour: "#aaa490"}
  pit: {impassable: true, colour: "#1c1c22"}
  pillar: {impassable: true, blocks_sight: true, colour: "#cbc4ad"}
edges:
  hedge: {cost: 2, blocks_sight: true, colour: "#507235"}
  wire: {cost: 2, colour: "#b4aba0"}
