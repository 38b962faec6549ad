format: 1
name: The long charge
description: Wound a rabbit that thinks it is out of reach.
scenario:
  map: heath
  options: {run: on, running_attack: on}
  units:
    - {id: russet, type: fox, side: hunters, at: [7, 6], facing: NE}
    - {id: sorrel, type: rabbit, side: warren, at: [13, 6], facing: E}
camera: [[5, 4], [14, 8]]
steps:
  - caption: Run and Attack While Running are on, and the dice are scripted. Wound Sorrel with Russet's {russet.budget} MP.
    dice: [2, 4, 3]
    goal: {sorrel.hp: under 10}
