format: 1
name: Turns and blocked moves
description: Sides alternate, and buildings and enemies bar the way.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [41, 34]}
    - {id: baker, name: Baker Squad, type: rifle_squad, side: Allies, at: [46, 39.5]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [64, 38]}
camera: [[34, 27], [76, 46]]
steps:
  - caption: A side activates one unit of its choice. No part of its base may cross a building, or leave the table.
    origin: house
    do: [able declare sprint, "able move 59,33"]
    refused: infantry.blocked
  - caption: It may pass through a friend, so long as it does not stop on one.
    rule: infantry.blocked
    origin: house
    do: able move 43,39.3 55,40
  - caption: Then the other side picks a unit. Baker Squad must wait.
    origin: house
    do: [able end, baker declare normal]
    refused: infantry.turn
  - caption: An enemy's base is as solid as a wall.
    origin: house
    do: [anton declare sprint, "anton move 50,41.5"]
    refused: infantry.blocked
  - caption: Each unit acts once in a round. When all have, the next round begins.
    rule: infantry.turn
    origin: house
    do: ["anton move 71,35", anton end, baker declare hold, baker end]
    expect: {round: 2}
