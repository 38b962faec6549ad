format: 1
name: Walk, run or jump
description: "Giants at the Fords: three ways to move, and what hills do to each."
scenario: walkers
camera: [[0, 0], [10, 8]]
steps:
  - caption: Tongs walks with {tongs.allowance.walk} points, runs with {tongs.allowance.run} and jumps with {tongs.allowance.jump}.
    rule: custom.points
    speeds: tongs
  - caption: On foot, each level of a hill costs {modes.walk.climb.up} more, up or down. Tongs is now at level {tongs.elevation}.
    rule: custom.points
    do: tongs move SE L NE
    reach: tongs
  - caption: A runner goes farther, but cannot back away.
    rule: custom.step
    restart: true
    do: [tongs declare run, tongs move NW]
    refused: custom.step
  - caption: A jump pays one point for each hex, whatever is below, and lands facing any way.
    rule: custom.points
    restart: true
    do: [tongs declare jump, tongs move SE SE L NE NE R]
    expect: {tongs.elevation: 3}
  - caption: Now you try. Put Tongs on the top of the hill without jumping.
    rule: custom.points
    restart: true
    prepare: "@place tongs 3,2 SE"
    goal: {tongs.elevation: 3, tongs.mode: not jump}
