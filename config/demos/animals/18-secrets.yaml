format: 1
name: Fog, hiding and ambushes
description: What a side knows, and what happens when it walks into what it does not.
scenario:
  map: meadow
  rules: animals
  phase: pursuit
  fog: true
  terrain:
    tall_grass: {blocks_sight: true}
  units:
    - {id: vetch, type: rabbit, side: Strays, role: fugitive, at: [8, 7], facing: NW, sight: 4}
    - {id: russet, type: fox, side: Hunters, role: pursuer, at: [10, 8], facing: SW, sight: 4}
camera: [[2, 3], [13, 11]]
steps:
  - caption: Under fog a side knows only what it sees. Vetch sees {vetch.sight} cells far, and not through tall grass.
    rule: game.sight
    seen_by: Strays
    expect: {russet.seen: yes}
  - caption: Russet trots out of sight. The Strays keep a mark where they saw her last.
    rule: game.sight
    seen_by: Strays
    prepare: ["@place russet 10,8 SE", "@next russet"]
    do: russet move FFF
    expect: {russet.seen: no}
  - caption: At stealth speed an animal is seen from only half as far. Russet is three cells off, and Vetch sees nothing.
    rule: game.sight
    seen_by: Hunters
    prepare: ["@place russet 12,9 NW", "@next russet", "russet declare stealth"]
    do: russet move F
    expect: {russet.seen: no, vetch.seen: yes}
  - caption: A hidden unit is unknown even in plain sight. Its own side, and the referee, see it as a ghost.
    rule: game.sight
    seen_by: Hunters
    restart: true
    prepare: ["@set russet hidden true", "@place russet 5,6 SE"]
    expect: {russet.hidden: yes}
  - caption: A move is lit by what the mover's side knows, so the fox's cell looks free. The mark is only where she was.
    rule: game.ambush
    seen_by: Strays
    prepare: ["@place vetch 7,7 NW", "@next vetch"]
    reach: vetch
  - caption: Vetch heads for it. The move stops short, the ambusher appears, and Vetch can move no more this turn.
    rule: game.ambush
    seen_by: Strays
    do: vetch move FF
    expect: {vetch.at: [6, 7], russet.hidden: no}
  - caption: Under a shroud, ground that a side has never seen is dark, and no move may enter it.
    rule: game.sight
    seen_by: Strays
    restart: true
    prepare: ["@set vetch sight 2", "@shroud on", "@next vetch"]
    do: vetch move FFF
    refused: game.sight
    reach: vetch
