format: 1
name: Shooting
description: Range, line of sight, hits and cover.
scenario:
  map: bocage
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [36, 26]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [62, 26.5]}
    - {id: berta, name: Berta Squad, type: axis_rifle_squad, side: Axis, at: [63, 39]}
camera: [[30, 20], [72, 41]]
steps:
  - caption: A target must be in range and in sight. The cottage hides Berta Squad.
    do: [able declare hold, able fire berta]
    refused: infantry.shooting
  - caption: >-
      Anton Squad is in the clear, and within {able.range_cm} cm. A unit that holds still rolls its full
      {able.rof} dice.
    rule: infantry.shooting
    shot: [able, anton]
  - caption: >-
      Each {numbers.hit} or more hits. In the open the target saves a hit on {numbers.save_in_the_open} or
      more, and loses a figure if it fails.
    rule: infantry.shooting
    dice: [5, 2, 4, 6, 3, 5]
    do: able fire anton
    expect: {anton.figures: 4, anton.cover: open}
  - caption: >-
      Cover makes the save easier: {numbers.save_in_soft_cover} or more by a hedge or in crops, and
      {numbers.save_in_hard_cover} or more behind a wall.
    rule: infantry.shooting
    restart: true
    prepare: "@place anton 67,27.8"
    shot: [able, anton]
    expect: {anton.cover: hard}
