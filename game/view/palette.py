"""The colours: a calm dark interface with one accent, and a few that mean something on the map."""

INK = "#14171c"
PANEL = "#1c2027"
RAISED = "#282e37"
HOVER = "#353d49"
EDGE = "#3b434f"
TEXT = "#eef0f2"
MUTED = "#a6afbb"
FAINT = "#747e8b"
ACCENT = "#f4bd4f"
BRIGHT = "#ffd27a"
SELECTION = "#35527a"
CREAM = "#f7efdc"

WHITE = "#ffffff"
GOOD = "#7fd68c"
DANGER = "#ff7566"
COOL = "#8fd0ff"
LILAC = "#d9b3ff"

SIDES = ("#3d8be0", "#d9482f", "#e0b32e", "#9a62d6", "#28a596", "#e072ae")
NEUTRAL_SIDE = "#9aa0a6"
