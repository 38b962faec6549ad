# The animal rules in words, with the numbers of the bundled `animal` profile.
rules:
  animals.arcs:
    title: Facing and arcs
    statements:
      - origin: published
        text: >-
          Each hex or square is a metre wide. An animal stands in one and faces a neighbour: one of six on hexes, one
          of eight on squares.
      - origin: published
        text: >-
          The cell that it faces is Directly Ahead; with the cell on either side, that makes the Ahead arc. The three
          cells opposite are Behind, and the middle one of those is Directly Behind.
      - origin: ruling
        text: A rotation on squares is an eighth of a circle, so the squares at its left and right belong to no arc.
  animals.terrain:
    title: Terrain
    statements:
      - origin: published
        text: Stepping onto ordinary ground takes 1 point, and difficult ground takes more.
      - origin: house
        text: >-
          The cost of each terrain is ours. Some ground is impassable, and no step leads off the board. A unit type
          can have costs of its own, so that an otter swims and a hawk flies over everything.
      - origin: ruling
        text: >-
          Diagonal steps cost no extra, but cannot squeeze between two squares that are both impassable or missing.
      - origin: ruling
        text: Terrain, other animals and the guaranteed step work the same in and out of combat.
  animals.occupied:
    title: Passing and stopping
    statements:
      - origin: published
        text: A small enemy blocks its cell. Friends and large animals can be passed.
      - origin: published
        text: A move can finish in an occupied cell only if everyone already there is large.
      - origin: ruling
        text: >-
          It is the size of the animal in the cell that matters, never the mover's. Any two sides are enemies unless
          one of them is neutral.
      - origin: ruling
        text: >-
          Those who are out or have escaped block nothing, and neither does anyone who shares the mover's starting cell.
  animals.first-step:
    title: The guaranteed step
    statements:
      - origin: published
        text: However slow the animal and however hard the ground, it can always go one cell ahead in its turn.
      - origin: ruling
        text: >-
          This applies when the first step of a move is forward and too dear, whether or not paid rotations came
          before it. It uses up every remaining point, so only what is free can come after.
      - origin: ruling
        text: It does not open impassable ground, or a cell that another animal blocks.
  animals.budget:
    title: Movement Points
    statements:
      - origin: published
        text: >-
          In combat an animal gets 2 Movement Points (MP) a turn, plus its SPD Rating. A step ahead costs whatever the
          terrain does, and each rotation costs 1.
      - origin: ruling
        text: Points cannot be saved for a later turn.
  animals.rotate:
    title: Rotating
    statements:
      - origin: published
        text: In combat the steps of a move are in one straight line. The animal can rotate before them or after them.
      - origin: ruling
        text: It can do both in one move, as far as its points allow.
  animals.back:
    title: Backing
    statements:
      - origin: published
        text: An animal can step into the cell Directly Behind without changing its facing. Doing so ends its turn.
      - origin: ruling
        text: Backing can come wherever a step ahead could, and is always the last thing in the move.
      - origin: ruling
        text: >-
          The published text gives it no price. It costs 1 less than the terrain, so on ordinary ground it is free,
          even with no MP left. It is never guaranteed: the points must be there.
      - origin: ruling
        text: The Paid Backing option, which is ours and not published homebrew, charges the terrain's full cost.
  animals.free-rotation:
    title: Free rotation
    statements:
      - origin: published
        text: With this option, turning on the spot costs nothing, and a move includes one rotation at no cost.
      - origin: ruling
        text: >-
          Turning on the spot means a move with no steps. Otherwise the free one is the earliest rotation outside a pivot.
  animals.pivot:
    title: Pivot
    statements:
      - origin: published
        text: With this option a move can bend once, by one or two rotations between steps. Each costs 1 MP.
  animals.run:
    title: Run
    statements:
      - origin: published
        text: >-
          With this option, an animal that has gone two or more steps ahead, with no pivot and no attack, can go one or
          two further for nothing. That ends its turn.
      - origin: ruling
        text: A Dodge earlier in the turn prevents a Run, just as an attack does.
      - origin: ruling
        text: >-
          The free steps come straight after the last paid one and finish the move. They are free on difficult ground too.
  animals.running-attack:
    title: Attack While Running
    statements:
      - origin: published
        text: >-
          With this option and Run, a runner can attack with a tactic that reaches nothing but Directly Ahead, such as
          Bite. It adds 2 to its Attack Score and takes 2 off its Defense Score.
      - origin: ruling
        text: It attacks from where the Run stops, and stays easier to hit until its own next turn.
  animals.opportunity:
    title: Attack of Opportunity
    statements:
      - origin: published
        text: With this option, turning in front of another animal can give it an extra attack.
      - origin: ruling
        text: >-
          Just before a rotation, each enemy that has the mover in its Ahead arc makes a normal attack, using the first
          tactic on its list that reaches. Several enemies attack in turn order, and none does so twice in a round.
      - origin: ruling
        text: The risk never makes a move illegal, but a mover that is put out falls where it was hit.
  animals.turn:
    title: Turns
    statements:
      - origin: published
        text: In combat the animal with the highest SPD Rating goes first, and so on down.
      - origin: ruling
        text: Equals go in the order in which the scenario lists them.
      - origin: published
        text: >-
          In its turn an animal can move once and attack once, whichever first, but cannot attack part way through
          the move. The turn lasts until its player ends it, or it backs or runs.
  animals.attack:
    title: Attacks
    statements:
      - origin: published
        text: >-
          The attacker rolls a die and adds its AGI Rating, then the target rolls one and adds its SPD Rating. The
          attacker wins ties. A hit takes a third die plus the attacker's STR Rating off the target's HP, and an animal
          with none left is out.
      - origin: published
        text: >-
          The tactic decides who can be hit: Bite is for Directly Ahead, Claw for anywhere Ahead, and Kick for anywhere
          Behind. An animal can Dodge in place of attacking, for 2 more Defense until its next turn.
      - origin: house
        text: >-
          Every attack has fresh dice, where the published game has each animal share two dice between its attack and
          its defence for a round.
      - origin: house
        text: Friends can be attacked too, and every attack also reaches whoever shares the attacker's cell.
  animals.allowance:
    title: Movement Allowance
    statements:
      - origin: published
        text: >-
          Pursuit and exploration use Movement Allowance (MA) in place of MP. At normal speed it is the species' base
          move (2 for a rabbit) plus its SPD Base Bonus, which is not its SPD Rating. Stealth halves that, and running
          adds 2. The speed is picked once, before moving.
      - origin: ruling
        text: Stealth rounds down.
      - origin: published
        text: A turn is one move, in which a step costs what its terrain does and a rotation costs 1.
      - origin: ruling
        text: The animal can turn at any point of the move. There is no Backing, attacking or homebrew out of combat.
  animals.winded:
    title: No running twice
    statements:
      - origin: published
        text: After a turn at running speed, an animal must go slower for a turn.
      - origin: ruling
        text: Declaring the speed is what winds it, even if it then stays put, and in exploration as much as in pursuit.
  animals.pursuit:
    title: Pursuit
    statements:
      - origin: published
        text: A pursuit has fugitives and pursuers, and in each round the fugitives go first.
      - origin: house
        text: Within each group, and for everyone in exploration, turns follow the scenario's list.
      - origin: published
        text: Refuges are closed to pursuers.
      - origin: ruling
        text: A fugitive whose move finishes in a refuge has escaped, and its turn is over.
      - origin: published
        text: >-
          A pursuer catches a fugitive of any size by stopping in its cell, though a small one still cannot be passed.
          That ends the chase, and the players can fight on from there.
      - origin: house
        text: >-
          One capture wins for the pursuer's side, and the fugitives win when all of them have escaped. A fugitive
          that walks into a pursuer's cell is not caught by that. Outside a pursuit, refuges are like any other ground.
      - origin: house
        text: A fight that follows a capture starts again from round 1.
