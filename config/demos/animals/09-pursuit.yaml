format: 1
name: Pursuit
description: Fugitives make for a burrow, and a pursuer needs to catch only one.
scenario:
  map: meadow
  rules: animals
  phase: pursuit
  units:
    - {id: vetch, type: rabbit, side: Strays, role: fugitive, at: [7, 5], facing: NW}
    - {id: mallow, type: rabbit, side: Strays, role: fugitive, at: [9, 4], facing: NW}
    - {id: russet, type: fox, side: Hunters, role: pursuer, at: [9, 6], facing: NW}
camera: [[3, 2], [11, 7]]
steps:
  - caption: In a pursuit the fugitives act first, and make for a refuge such as a burrow.
    rule: animals.pursuit
    origin: published
    marks: [[4, 4], [2, 3]]
    arrows: [[[7, 5], [4, 4]]]
    expect: {to_act: vetch}
  - caption: A fugitive that ends its move in one has escaped. If all of them do, they win.
    rule: animals.pursuit
    origin: [ruling, house]
    do: vetch move FFF
    expect: {vetch.status: escaped}
  - caption: Mallow dawdles. Russet cannot follow Vetch, because refuges are closed to pursuers.
    origin: published
    do: [mallow move FF, mallow end, russet declare running, russet move FFFFF]
    refused: animals.pursuit
  - caption: But a pursuer that stops in a fugitive's cell catches it, and wins.
    rule: animals.pursuit
    origin: [published, house]
    do: russet move FFRFF
    expect: {mallow.status: caught, winner: Hunters}
  - caption: The players may then fight on from there, under the combat rules.
    origin: published
    do: "@combat"
    expect: {outcome: playing}
