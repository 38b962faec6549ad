format: 1
name: Run
description: "Homebrew: a straight dash earns free steps, and ends the turn."
scenario:
  map: heath
  rules: animals
  options: {run: true}
  units:
    - {id: sorrel, type: rabbit, side: Warren, at: [7, 6], facing: E}
    - {id: russet, type: fox, side: Hunters, at: [14, 4], facing: W}
camera: [[4, 2], [14, 9]]
steps:
  - caption: >-
      After {profiles.animal.combat.run.after} or more steps ahead, a Run adds up to
      {profiles.animal.combat.run.steps} more for nothing.
    rule: animals.run
    origin: published
    reach: sorrel
    compare: run
  - caption: Sorrel pays for {sorrel.budget} cells, and runs on. A Run ends the turn.
    rule: animals.run
    origin: published
    do: sorrel move FFFF++
    expect: {to_act: russet}
  - caption: It needs a run-up…
    origin: published
    restart: true
    do: sorrel move F++
    refused: animals.run
  - caption: …and an animal that has attacked, dodged or pivoted in this turn cannot Run.
    origin: [published, ruling]
    do: [sorrel dodge, sorrel move FF++]
    refused: animals.run
