format: 1
rules: infantry

# A scenario or a file under its `types:` can change any of these, or add a mode:
#
#   modes:
#     sprint: {distance_cm: 12in}
#     assault: {extends: normal, distance_cm: 15, obstacle_test: 4, enters_rough: false}
#     crawl: off
modes:
  normal:
    description: A steady advance, firing on the way.
    distance_cm: 10
    save_modifier: 0
    shooting: reduced
    obstacle_test: 3
  sprint:
    description: Flat out and upright, with no thought of shooting.
    distance_cm: 20
    save_modifier: -1
    shooting: none
    obstacle_test: 3
    obstacle_rerolls: 1
  crawl:
    description: Slow and low, and stopped by any obstacle.
    distance_cm: 5
    save_modifier: 1
    shooting: reduced
    crosses_obstacles: false
  hold:
    description: Stay put and fire everything.
    distance_cm: 0
    save_modifier: 0
    shooting: full
    when_broken: true

# Each roll is the least that one d6 must show.
numbers:
  hit: 4
  save_in_the_open: 5
  save_in_soft_cover: 4
  save_in_hard_cover: 3
  morale: 4
  rally: 4
  objective_cm: 5
  cover_cm: 0
