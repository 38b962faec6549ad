format: 1
name: Squares, doors and an ogre
description: "The Ogre's Vault: diagonals that count double by turns, and a monster four squares large."
scenario: dungeon
camera: [[0, 0], [12, 11]]
steps:
  - caption: Maud has {maud.budget} feet. The first diagonal costs five, the second ten, and so on by turns.
    rule: custom.points
    reach: maud
  - caption: A shut door is a wall.
    rule: board.edge
    do: maud move E E
    refused: board.edge
  - caption: Click a door to open it.
    rule: board.edge
    do: "@obstacle 2 off"
    reach: maud
  - caption: Nobody cuts the corner of the rock.
    rule: custom.terrain
    prepare: "@place maud 4,4"
    do: maud move SW
    refused: custom.terrain
  - caption: The ogre covers four squares, and goes only where all four fit.
    rule: custom.terrain
    prepare: "@next ogre"
    camera: [[9, 0], [20, 11]]
    reach: ogre
