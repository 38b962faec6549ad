# What a tile's `terrain` property (or its class) means. `cost` is the points to enter.
# `colour` stands for the terrain in legends.
format: 1
terrain:
  grass: {cost: 1, colour: "#86ad58"}
  meadow: {cost: 1, colour: "#a3bf62"}
  path: {cost: 1, colour: "#c7ab78"}
  sand: {cost: 1, colour: "#e0cf9a"}
  soil: {cost: 1, colour: "#8a6745"}
  bridge: {cost: 1, colour: "#a57c4d"}
  burrow: {cost: 1, refuge: true, colour: "#5b4129"}
  tall_grass: {cost: 2, colour: "#b0b055"}
  crops: {cost: 2, colour: "#d3b75a"}
  heather: {cost: 2, colour: "#96739c"}
  woods: {cost: 2, blocks_sight: true, colour: "#3f7040"}
  scree: {cost: 2, colour: "#a09c90"}
  ford: {cost: 2, colour: "#8fc0c4"}
  brambles: {cost: 3, blocks_sight: true, colour: "#56623a"}
  mud: {cost: 3, colour: "#6d573c"}
  marsh: {cost: 5, colour: "#5f8a72"}
  water: {impassable: true, colour: "#4a8bb5"}
  rock: {impassable: true, blocks_sight: true, colour: "#77767a"}
  hedge: {impassable: true, blocks_sight: true, colour: "#2e5631"}
  wall: {impassable: true, blocks_sight: true, colour: "#8c8076"}

# What an object's `edge` property means. `cost` is the points to cross the line, on top of the terrain.
# A kind with `along` is a road: a step along it costs `cost` and nothing else.
edges:
  wall: {impassable: true, blocks_sight: true, colour: "#d8d2c6"}
  door: {impassable: true, blocks_sight: true, opens: true, colour: "#d98a35"}
  cliff: {impassable: true, colour: "#7a5540"}
  fence: {cost: 1, colour: "#b98f5a"}
  stream: {cost: 1, colour: "#7cc0e6"}
  river: {cost: 2, colour: "#3f8fd0"}
  road: {along: true, cost: 1, colour: "#dcc590"}
