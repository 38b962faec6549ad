format: 1
name: Facing and arcs
description: What is Ahead of an animal on hexes, and what is Behind.
scenario:
  map: meadow
  rules: animals
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [8, 5], facing: NE}
    - {id: russet, type: fox, side: Hunters, at: [10, 4], facing: SW}
camera: [[6, 3], [12, 7]]
steps:
  - caption: A hex is one metre across. An animal stands in one and faces a neighbour, as the point on its rim shows.
    rule: animals.arcs
    origin: published
    labels: [{at: [9, 4], text: Directly Ahead}, {at: [7, 5], text: Directly Behind}]
    marks: [[9, 4], [7, 5]]
  - caption: That cell and the two beside it are its Ahead arc. The three opposite are its Behind arc.
    rule: animals.arcs
    origin: published
    arcs: sorrel
  - caption: When Sorrel rotates, the arcs swing round with it. A hex has six facings.
    rule: animals.arcs
    origin: published
    do: sorrel move RR
    arcs: sorrel
  - caption: Arcs decide who can be attacked. Russet steps up behind Sorrel, where no Bite or Claw can answer.
    origin: published
    prepare: sorrel end
    do: russet move F
    arcs: sorrel
    expect: {sorrel.behind: russet, russet.faces: sorrel}
