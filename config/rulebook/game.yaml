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
  game.undo:
    title: Undo and the dice
    statements:
      - origin: house
        text: Any number of actions can be undone and redone.
      - origin: house
        text: >-
          Undoing does not shuffle the dice, so trying the same action again gives the same result. Because the players
          then know what is coming, the log says so when play goes on from before a roll.
