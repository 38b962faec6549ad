format: 1
name: The long charge
description: Wound a rabbit that thinks it is out of reach.
scenario:
  map: heath
  rules: animals
  options: {run: true, running_attack: true}
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [13, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [7, 6], facing: NE}
camera: [[5, 4], [14, 8]]
steps:
  - caption: Run and Attack While Running are on. Russet has {russet.budget} MP; wound Sorrel.
    origin: published
    prepare: sorrel end
    dice: [2, 4, 3]
    goal: {sorrel.hp: under 10}
