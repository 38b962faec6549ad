format: 1
name: Creep closer
description: Get near a rabbit without being seen.
scenario:
  map: meadow
  rules: animals
  phase: pursuit
  fog: true
  units:
    - {id: vetch, type: rabbit, side: Strays, role: fugitive, at: [7, 6], facing: NW, sight: 4}
    - {id: russet, type: fox, side: Hunters, role: pursuer, at: [12, 9], facing: NW, sight: 8}
camera: [[4, 4], [14, 11]]
steps:
  - caption: Vetch sees {vetch.sight} cells far. Bring Russet to the flag, and keep her out of sight.
    rule: game.sight
    seen_by: Hunters
    prepare: "@next russet"
    goal: {russet.at: [11, 8], russet.seen: no}
