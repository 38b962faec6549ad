format: 1
name: Home in one
description: Pick the speed and the way that get a fugitive to safety.
scenario:
  map: meadow
  rules: animals
  phase: pursuit
  units:
    - {id: vetch, type: rabbit, side: Strays, role: fugitive, at: [7, 3], facing: SW}
    - {id: russet, type: fox, side: Hunters, role: pursuer, at: [5, 4], facing: NE}
camera: [[2, 1], [9, 6]]
steps:
  - caption: Russet has cut Vetch off. Choose a speed, and escape in this turn.
    origin: [published, ruling]
    goal: {vetch.status: escaped}
