format: 1
name: Your first squad
description: Walk, sprint and crawl, cross a hedge, shoot and rally. You make the moves, and a hint is always at hand.
scenario:
  map: bocage
  numbers: {cover_cm: 3}
  rules: infantry
  units:
    - {id: able, name: Able Squad, type: rifle_squad, side: Allies, at: [32, 27]}
    - {id: anton, name: Anton Squad, type: axis_rifle_squad, side: Axis, at: [62, 26.5]}
camera: [[22, 16], [65, 39]]
steps:
  - caption: >-
      The table has no grid, and distances are measured. Before it does anything, a unit declares how it will
      move. Press Normal in the panel.
    rule: infantry.declare
    origin: [published, ruling]
    goal: {able.mode: normal}
    solved: A normal move goes up to {modes.normal.distance_cm} cm. The unit is now held to what it declared.
  - caption: The pale region is where Able Squad can go. Click the flag to see the route, and click it again to move.
    rule: infantry.distance
    origin: published
    prepare: able declare normal
    goal: {able.at: "40,26 within 2"}
    solved: A move may bend and may stop short, and no ground slows it. But a turn has only one move.
  - caption: This flag is too far for a normal move. Declare a Sprint, which goes {modes.sprint.distance_cm} cm, and go there.
    rule: infantry.declare
    origin: published
    restart: true
    goal: {able.at: "49,25 within 2"}
    solved: A sprinter may not shoot, and its saving throw is at {modes.sprint.save_modifier} when it is hit.
  - caption: A crawl goes only {modes.crawl.distance_cm} cm, but keeps heads down. Crawl into the crater.
    rule: infantry.save
    origin: published
    camera: [[25, 23], [52, 42]]
    prepare: "@place able 35,31.5"
    goal: {able.mode: crawl, able.at: "38.5,33.5 within 2"}
    solved: A crawler adds {modes.crawl.save_modifier} to its saving throw, but it cannot cross an obstacle.
  - caption: >-
      Players agree before the game on what counts as an obstacle. Here the map proposes its hedges and walls, and
      the set-up screen can switch any of them off, like this hedge.
    rule: infantry.obstacle
    origin: published
    camera: [[22, 28], [60, 50]]
    prepare: "@place able 40,39"
    do: "@obstacle 526 off"
    reach: able
  - caption: >-
      To cross an obstacle, a unit must roll {modes.normal.obstacle_test} or more. Hatched ground needs that
      test. Declare Normal, and cross the hedge to the flag.
    rule: infantry.obstacle
    origin: published
    camera: [[4, 14], [40, 34]]
    restart: true
    prepare: "@place able 14,24"
    dice: [4]
    goal: {able.at: "23,24 within 1.5"}
    solved: It passed, so it carried on and lost no distance.
  - caption: Had it failed, it would have stopped against the hedge, and lost the rest of its move.
    rule: infantry.obstacle
    origin: [published, ruling]
    prepare: able declare normal
    dice: [2]
    do: able move 22.5,24
    expect: {able.at: [17, 24]}
  - caption: Two hedges mean two tests, but a sprinter may re-roll each one. Sprint across the lane to the flag.
    rule: infantry.obstacle
    origin: published
    restart: true
    prepare: "@place able 14,24"
    dice: [1, 5, 4]
    goal: {able.at: "32,24 within 2"}
    solved: The first die failed, and the re-roll saved the move. Before you commit, a route shows its odds.
  - caption: >-
      A way round needs no luck. Declare a Sprint and click the flag once: two routes appear. Press Go round,
      which needs no test.
    rule: infantry.distance
    origin: published
    camera: [[28, 10], [65, 34]]
    restart: true
    prepare: "@place able 43,24"
    goal: {able.at: "42,15 within 2", rolled: 0}
    solved: The way round is longer, and certain. Ctrl and a click bends a route wherever you like.
  - caption: A unit that stays put shoots at its full rate. Declare Hold, and then click Anton Squad to shoot.
    rule: infantry.shooting
    origin: [ruling, house]
    camera: [[28, 16], [68, 39]]
    restart: true
    dice: [5, 2, 4, 6, 3, 5]
    goal: {able.mode: hold, anton.figures: under 5}
    solved: >-
      It rolled {able.rof} dice, and each {numbers.hit} or more hit. In the open a hit is saved on
      {numbers.save_in_the_open} or more, and a failed save costs a figure.
  - caption: >-
      A unit that moves may shoot before or after, at a reduced rate. Declare Normal, shoot Anton Squad, and then
      slip behind the cottage to the flag.
    rule: infantry.fire
    origin: published
    prepare: "@place able 42,25.5"
    dice: [5, 1, 2, 6]
    goal: {anton.figures: under 5, able.at: "41.5,33.5 within 2"}
    solved: It shot and then moved. It could have moved first, but it may never shoot part of the way along.
  - caption: >-
      Losses can break a unit, and a broken unit may not move. Able Squad is broken: declare Hold, and Rally in
      place of shooting.
    rule: infantry.broken
    origin: [published, house]
    prepare: "@set able broken true"
    dice: [5]
    goal: {able.status: active}
    solved: A unit rallies on {numbers.rally} or more, and can move again in its next turn.
  - caption: The sides take turns, one unit at a time. Able Squad has done all that it can, so press End activation.
    rule: infantry.turn
    origin: house
    prepare: ["@dice 5", able declare hold, able rally]
    goal: {to_act: anton}
    solved: >-
      That is enough to play. The chapters give the finer points, and in a game every refusal has a Why? button.
