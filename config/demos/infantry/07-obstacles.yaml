format: 1
name: Crossing obstacles
description: "A pass, a failure, a re-roll, two hedges and no crawling."
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [14, 24]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [47, 26]}
camera: [[4, 15], [50, 33]]
steps:
  - caption: Hedges, walls and wire are obstacles. To cross one, a unit must roll {modes.normal.obstacle_test} or more.
    rule: infantry.obstacle
    origin: published
    do: able declare normal
    reach: able
    route_to: [22.5, 24]
  - caption: On a pass it carries on, and loses no distance.
    rule: infantry.obstacle
    origin: published
    dice: [4]
    do: able move 22.5,24
    expect: {able.at: [22.5, 24]}
  - caption: On a failure it stops against the hedge, and the rest of its move is lost.
    rule: infantry.obstacle
    origin: [published, ruling]
    restart: true
    prepare: able declare normal
    dice: [2]
    do: able move 22.5,24
    expect: {able.at: [17, 24]}
  - caption: It may still shoot, if it has not yet and did not sprint.
    origin: published
    dice: [3, 1]
    do: able fire anton
    shot: [able, anton]
  - caption: A sprinter re-rolls each test that it fails, once.
    rule: infantry.obstacle
    origin: [published, ruling]
    restart: true
    prepare: able declare sprint
    dice: [1, 5]
    do: able move 22.5,24
    expect: {able.at: [22.5, 24]}
  - caption: Two hedges mean two tests, so weigh the odds first.
    rule: infantry.obstacle
    origin: published
    restart: true
    prepare: able declare sprint
    reach: able
    route_to: [32, 24]
  - caption: Able Squad clears the first, fails the second twice, and is left in the lane.
    rule: infantry.obstacle
    origin: published
    dice: [6, 2, 1]
    do: able move 32,24
    expect: {able.at: [24, 24]}
  - caption: A crawling unit cannot cross at all, even from right beside the hedge.
    origin: published
    prepare: [able end, anton declare hold, anton end, able declare crawl]
    do: able move 28.5,24
    refused: infantry.obstacle
    reach: able
  - caption: >-
      Players agree before the game on what counts as an obstacle. The map proposes them, and the set-up screen
      can switch any off, like this hedge.
    rule: infantry.obstacle
    origin: published
    restart: true
    do: "@obstacle 518 off"
    reach: able
