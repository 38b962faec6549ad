format: 1
name: Unseen squads
description: What a side knows of the enemy's squads, and how it finds the rest.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  fog: true
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [40, 25.5]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [59, 25.5]}
camera: [[30, 17], [70, 42]]
steps:
  - caption: Under fog a side knows only the squads that one of its own sees. The cottage hides all that lies behind it.
    rule: game.sight
    seen_by: Allies
    expect: {anton.seen: yes}
  - caption: Anton Squad slips behind the cottage. The Allies keep a mark where they saw it last.
    rule: game.sight
    seen_by: Allies
    prepare: ["@next anton", anton declare normal]
    do: anton move 59,35
    expect: {anton.seen: no}
  - caption: A hidden squad is unknown even in plain sight. Its own side, and the referee, see it as a ghost.
    rule: game.sight
    seen_by: Axis
    restart: true
    prepare: ["@set anton hidden true", "@place anton 55,25.5"]
    expect: {anton.hidden: yes}
  - caption: It is found when an enemy that sees it ends an action within five centimetres, edge to edge.
    rule: game.sight
    seen_by: Allies
    prepare: able declare normal
    do: able move 47,25.5
    expect: {anton.hidden: no}
  - caption: A sprint through its place is an ambush. Able Squad stops in contact, and its move is over.
    rule: game.ambush
    seen_by: Allies
    restart: true
    prepare: ["@set anton hidden true", "@place anton 55,25.5", able declare sprint]
    do: able move 59,25.5
    expect: {able.at: [51, 25.5], anton.hidden: no}
  - caption: Under a shroud, ground that a side has never seen is dark, and no move may enter it.
    rule: game.sight
    seen_by: Allies
    restart: true
    prepare: ["@place able 41,30", "@shroud on", able declare sprint]
    do: able move 42,39.5 52,39
    refused: game.sight
    reach: able
