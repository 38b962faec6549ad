# The rules that every rule set shares.
rules:
  game.end:
    title: Ending a game
    statements:
      - origin: house
        text: Putting a unit out wins the game if it leaves just one side in play. Neutral units do not count as a side.
      - origin: house
        text: >-
          A scenario can have a round limit and objectives. When the last round is over, an objective belongs to a side
          if that side, and no other, has an active unit on it or beside it (on a table, a base within 5 cm of it).
          Holding the most objectives wins, and a tie is a draw.
      - origin: house
        text: If time runs out in a pursuit, the fugitives have got away and win.
      - origin: house
        text: A simulated game with no limit of its own gets one of 50 rounds.
      - origin: house
        text: No unit does anything after the game has been decided.
  game.referee:
    title: The referee's hand
    statements:
      - origin: house
        text: >-
          The referee can overrule the game at any time: place, turn, add, remove or edit a unit, hand the turn to
          another, change an option or the phase, or enter dice that were rolled on a real table.
      - origin: house
        text: Every ruling shows in the log as the referee's, is kept in the save, and can be undone.
      - origin: house
        text: Not even the referee can put a unit off the map, or on ground that it could not enter.
      - origin: house
        text: >-
          A condition is a named icon on a token, and changes no rule. One that lasts some rounds counts the present
          round as the first of them.
      - origin: house
        text: >-
          A one-off modifier is added to a unit's next attack: to each die that it rolls to hit, or to the total if
          the dice are added up. An attack that always hits adds it to the damage.
  game.deployment:
    title: Zones and reinforcements
    statements:
      - origin: house
        text: >-
          A side that has deployment zones sets its units up in them. It is the centre of a unit's cell or base that
          must be inside. A side with no zone sets up anywhere.
      - origin: house
        text: >-
          A reinforcement is off the map until its round begins. It then enters at the free place in its side's zones
          that is nearest to where the scenario puts it, and acts in that round. If there is no room, it tries again
          in the next round.
      - origin: house
        text: A side that is waiting for reinforcements has not lost, even with no unit on the map.
  game.roll:
    title: Rolling any dice
    statements:
      - origin: house
        text: >-
          Any player may roll dice such as 2d6+1 at any time, for a rule that Hexside does not keep. The log shows each
          die and the total, and the roll takes nobody's turn.
  game.undo:
    title: Undo and the dice
    statements:
      - origin: house
        text: Any number of actions can be undone and redone.
      - origin: house
        text: >-
          Undoing does not shuffle the dice, so trying the same action again gives the same result. Because the players
          then know what is coming, the log says so when play goes on from before a roll.
  game.sight:
    title: Sight, fog and hiding
    statements:
      - origin: house
        text: >-
          A unit sees as far as its sight allows, along a clear line from centre to centre. On a board, walls and shut
          doors block the line. So does a cell on the way whose top is higher than both ends, or higher than an end that
          it is next to; woods and the like stand one level above their ground. On a table, what blocks a shot blocks
          sight. Units block nothing.
      - origin: house
        text: >-
          Under fog, a side knows only the units that one of its own sees. Sight is tested at every step of a move, and a
          mark stays where a unit was last seen. An animal that last moved at stealth speed is seen from only half as far.
      - origin: house
        text: Under a shroud there is fog too, and no move may enter ground that the side has never seen.
      - origin: house
        text: >-
          No other side knows a hidden unit. It stops being hidden when it attacks, when it springs an ambush, or when an
          action ends with an enemy that sees it in a neighbouring cell (on a table, within 5 cm).
      - origin: house
        text: A unit cannot attack an enemy that its side does not know.
  game.ambush:
    title: Ambushes
    statements:
      - origin: house
        text: >-
          A move is planned by what the mover's side knows. If an unknown unit turns out to be in the way, the mover goes
          as far as it legally can and stops; on a table it stops in contact.
      - origin: house
        text: >-
          The unit in the way has then sprung an ambush, and is no longer hidden. The mover cannot move again in this turn,
          and loses any attack that was part of the move. Nobody is caught by such a move.
  game.seat:
    title: Seats
    statements:
      - origin: house
        text: >-
          Over a network, a player's seat acts for one side, or for some of its units, and knows what that side knows. It
          may also roll dice, draw, point, chat, and open or shut a door that its acting unit stands at.
      - origin: house
        text: The referee may do anything and sees everything. Neutral units are the referee's.
      - origin: house
        text: A watcher may look and chat, and knows only what every side knows.
      - origin: house
        text: >-
          Undo belongs to the referee. With none connected it needs the other players' consent, unless the game has no
          secrets and it takes back only the asker's own actions that rolled nothing.
