"""What a host needs so that guests can reach it across the internet."""

from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette

SUMMARY = (
    "On one home or club network, the invitations work as they are. Across the internet you need a forwarded "
    "port, a private network, or 'hexside serve' on a machine that all can reach."
)
_WAYS = {
    "A private network (the easiest)": (
        "Everybody installs the same one, such as Tailscale, ZeroTier or WireGuard, and joins it.",
        "Under Seats, change the address to this machine's address in that network.",
        "Copy the invitations, and send them.",
    ),
    "A forwarded port": (
        "In your router's settings, forward TCP port {port} to this machine, and open it in the firewall.",
        "Under Seats, change the address to the public one that the router shows.",
        "Copy the invitations, and send them. If your provider shares one address among its customers, "
        "this way cannot work.",
    ),
    "A machine that all can reach": (
        "Save the game, and copy the file to that machine. Install Hexside there, and open TCP port {port}.",
        "There, run: hexside serve GAME.hexside --keep FOLDER --port {port} --address ITS-NAME",
        "Send the invitations that it prints. The referee joins like anyone else.",
    ),
}


class InternetAdvice(Dialog):
    width = 660

    def __init__(self, port: int) -> None:
        super().__init__("Playing across the internet")
        self._port = port

    def body(self, ui: Ui, column: Rect) -> None:
        words = "Guests connect straight to the host, with no service in between. Take one of three ways."
        ui.paragraph(column, words, 13, palette.MUTED)
        for way, steps in _WAYS.items():
            column.cut_top(12)
            ui.text(column.cut_top(22, 3), way, bold=True)
            for number, step in enumerate(steps, 1):
                words = step.format(port=self._port)
                line = column.cut_top(ui.height(words, column.width - 22, 13), 3)
                ui.paragraph(line.cut_left(22), f"{number}.", 13, palette.ACCENT)
                ui.paragraph(line, words, 13)
