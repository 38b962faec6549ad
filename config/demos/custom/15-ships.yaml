format: 1
name: Wind and broadsides
description: "Action in the Sound: a ship cannot stop, spin or sail into the wind."
scenario: ships
camera: [[0, 1], [10, 11]]
steps:
  - caption: The wind is from the north. Petrel goes farthest running before it, and pays double to beat against it.
    rule: custom.points
    reach: petrel
  - caption: A ship needs way on to steer. She must sail a hex before each change of course.
    rule: custom.rotate
    do: petrel move SE R R
    refused: custom.rotate
  - caption: Nor can she lie still.
    rule: custom.distance
    do: petrel end
    refused: custom.distance
  - caption: So she turns in a curve.
    rule: custom.rotate
    do: petrel move SE R S S
  - caption: Her guns bear to the sides.
    rule: custom.attack
    prepare: "@place gadfly 1,8 S"
    dice: [4, 5, 3]
    do: petrel attack gadfly starboard
    arcs: [petrel]
