format: 1
name: On squares
description: Eight facings, the same arcs, and diagonal steps.
scenario:
  map: garden
  rules: animals
  units:
    - {id: radish, type: rabbit, side: Warren, at: [9, 6], facing: E}
    - {id: major, type: dog, side: Dogs, at: [14, 5], facing: W}
camera: [[6, 3], [14, 8]]
steps:
  - caption: On squares the arcs still hold three cells each. The two at the sides are in neither.
    rule: animals.arcs
    origin: [published, ruling]
    arcs: radish
    labels: [{at: [9, 5], text: Neither}, {at: [9, 7], text: Neither}]
  - caption: There are eight facings, so one rotation is an eighth of a circle.
    rule: animals.arcs
    origin: [published, ruling]
    do: radish move L
    arcs: radish
    expect: {radish.facing: NE}
  - caption: A diagonal step costs the same as a straight one.
    origin: ruling
    restart: true
    do: radish move LFR
    expect: {radish.at: [10, 5]}
