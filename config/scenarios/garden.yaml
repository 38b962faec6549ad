format: 1
name: The Cabbage Raid
description: >-
  Rabbits against dogs, on squares. Hold more of the three beds after twelve rounds.
map: ../../maps/garden.tmx
rules: animals
round_limit: 12
objectives: [[7, 3], [12, 3], [7, 10]]
sides:
  raiders: {name: Orchard Raiders}
  dogs: {name: The Gardener's Dogs}
types:
  dog: {hp: 26, tactics: [bite, claw]}
units:
  - {id: radish, name: Radish, type: rabbit, side: raiders, at: [3, 3], facing: E}
  - {id: chervil, name: Chervil, type: rabbit, side: raiders, at: [3, 6], facing: E}
  - {id: borage, name: Borage, type: rabbit, side: raiders, at: [2, 7], facing: E}
  - {id: longshanks, name: Longshanks, type: jackrabbit, side: raiders, at: [1, 6], facing: E}
  - {id: major, name: Major, type: dog, side: dogs, at: [13, 6], facing: W}
  - {id: biscuit, name: Biscuit, type: dog, side: dogs, at: [11, 10], facing: NW}
