format: 1
name: The three moves
description: Normal, sprint and crawl, and why a unit declares first.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [32, 27]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [72, 25]}
camera: [[14, 14], [74, 40]]
steps:
  - caption: The table has no grid. Before a unit does anything, it declares what kind of move it makes.
    origin: [published, ruling]
    do: able move 40,27
    refused: infantry.declare
  - caption: A normal move goes up to {modes.normal.distance_cm} cm, in any direction.
    rule: infantry.declare
    origin: published
    do: able declare normal
    reach: able
  - caption: A crawl goes only {modes.crawl.distance_cm} cm, but keeps the unit safer.
    rule: infantry.declare
    origin: published
    restart: true
    do: able declare crawl
    reach: able
  - caption: A sprint goes {modes.sprint.distance_cm} cm, but the unit cannot shoot and is easier to kill.
    rule: infantry.declare
    origin: published
    restart: true
    do: able declare sprint
    reach: able
  - caption: The path may bend, and may stop short. No ground is slower than any other.
    rule: infantry.distance
    origin: published
    do: able move 37,30 43,26
  - caption: But a turn has only one move, however much distance is left over.
    origin: published
    do: able move 48,25
    refused: infantry.distance
