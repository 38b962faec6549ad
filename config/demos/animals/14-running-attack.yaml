format: 1
name: Attack While Running
description: "Homebrew: a Bite at the end of a Run, at a price."
scenario:
  map: heath
  rules: animals
  options: {run: true, running_attack: true}
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [12, 6], facing: W}
    - {id: russet, type: fox, side: Hunters, at: [6, 6], facing: E}
camera: [[5, 4], [13, 8]]
steps:
  - caption: With this option a Run may end in an attack. It must be one for Directly Ahead alone, so not Claw.
    origin: published
    prepare: sorrel end
    do: russet move FFF++ attack sorrel claw
    refused: animals.running-attack
  - caption: Bite will, and the charge adds {profiles.animal.combat.run.attack} to the Attack Score.
    rule: animals.running-attack
    origin: published
    dice: [1, 4, 2]
    do: russet move FFF++ attack sorrel bite
    expect: {sorrel.hp: under 10}
  - caption: The price is {russet.defense} Defense until the runner's next turn, and Sorrel makes the most of it.
    rule: animals.running-attack
    origin: [published, ruling]
    dice: [2, 4, 5]
    do: sorrel attack russet bite
    expect: {russet.hp: under 18}
