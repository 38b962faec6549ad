# The bundled animals. Scenarios depend on these stats, so they stay as they are: override them in place.
format: 1
rules: animals
types:
  rabbit:
    description: Quick on its feet, with a kick for whatever follows too closely.
    token: rabbit
    gait: hop
    spd_rating: 2
    spd_bonus: 1
    base_move: 2
    agi_rating: 2
    str_rating: 0
    hp: 10
    tactics: [bite, claw, kick, dodge]
  jackrabbit:
    extends: rabbit
    description: Longer in the leg than a rabbit, and hard to catch in the open.
    token: jackrabbit
    spd_rating: 3
    spd_bonus: 2
    base_move: 3
    str_rating: 1
    hp: 12
  fox:
    description: A fast, patient hunter that is a match for two rabbits.
    token: fox
    spd_rating: 2
    spd_bonus: 1
    base_move: 3
    agi_rating: 3
    str_rating: 2
    hp: 18
    tactics: [bite, claw, dodge]
  stoat:
    description: Small and fierce, and slips through brambles.
    token: stoat
    spd_rating: 3
    spd_bonus: 1
    base_move: 2
    agi_rating: 3
    str_rating: 0
    hp: 8
    tactics: [bite, dodge]
    terrain_costs: {brambles: 1}
  badger:
    description: Slow, thick-skinned and very strong.
    token: badger
    spd_rating: 1
    spd_bonus: 0
    base_move: 2
    agi_rating: 1
    str_rating: 4
    hp: 26
    large: true
    tactics: [bite, claw]
  dog:
    description: A tireless farm dog, tall enough for a rabbit to dart under.
    token: dog
    spd_rating: 2
    spd_bonus: 1
    base_move: 4
    agi_rating: 2
    str_rating: 3
    hp: 22
    large: true
    tactics: [bite]
  hawk:
    description: Flies over any ground and strikes with its talons.
    token: hawk
    gait: fly
    spd_rating: 4
    spd_bonus: 2
    base_move: 4
    agi_rating: 3
    str_rating: 1
    hp: 8
    tactics: [claw, bite, dodge]
    ignores_ground: true
  otter:
    description: Swims where others drown, and is at home in mud and marsh.
    token: otter
    spd_rating: 2
    spd_bonus: 1
    base_move: 2
    agi_rating: 2
    str_rating: 2
    hp: 14
    tactics: [bite, claw, dodge]
    terrain_costs: {water: 1, ford: 1, mud: 2, marsh: 2}
  tractor:
    description: Steers as it drives, pays to reverse, and flattens crops but cannot enter woods or marsh.
    token: tractor
    movement: vehicle
    spd_rating: 0
    spd_bonus: 0
    base_move: 5
    agi_rating: 0
    str_rating: 4
    hp: 40
    large: true
    tactics: [ram]
    terrain_costs: {crops: 1, tall_grass: 1, mud: 2, woods: impassable, marsh: impassable}
