format: 1
name: Not that way
description: Get past the tall grass without springing an ambush.
scenario:
  map: meadow
  rules: animals
  phase: pursuit
  units:
    - {id: vetch, type: rabbit, side: Strays, role: fugitive, at: [7, 7], facing: NW}
    - {id: russet, type: fox, side: Hunters, role: pursuer, at: [5, 6], facing: SE, hidden: true}
camera: [[1, 3], [9, 9]]
steps:
  - caption: The tall grass smells of fox. Run to the flag without entering it.
    rule: game.ambush
    seen_by: Strays
    prepare: "@next vetch"
    goal: {vetch.at: [5, 5]}
    solution: ["vetch declare running", "vetch move FRFLF"]
