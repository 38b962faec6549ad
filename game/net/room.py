"""A hosted game and its guests, without the sockets: who is let in, and what their requests do."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from game.core.events import Refusal
from game.core.problems import BadCall, BadFile
from game.net import codec, shared_save
from game.net.addresses import invited_address
from game.net.disclosure import SharedFiles
from game.net.feed import Feed
from game.net.host_folder import HostFolder, HostSettings
from game.net.invitation import Invitation
from game.net.keeper import Keeper
from game.net.messages import ERROR_LENGTH, AnswerMessage, Hello, Reason, RequestMessage, fault_text
from game.net.seating import GiveSeat, NamedSeat, SeatChange, Seating, SeatStatus
from game.session import seats
from game.session.company import NAME_LENGTH, Person
from game.session.crash import write_report
from game.session.export import one_line
from game.session.host import Host
from game.session.requests import AssignSide
from game.session.seats import REFEREE, Seat

PEOPLE_IN_A_SEAT = 16
WATCHERS = 64
_MOST_REPORTS = 5


class TurnedAwayError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(eq=False)
class Guest:
    """One connection that has been admitted."""

    place: NamedSeat
    key: str = field(repr=False)
    """The seat's name and the guest's own id, under which its receipts are kept."""
    name: str
    dismissed: Reason | None = None
    """Why it must leave."""


class Room:
    """Any thread may call it. It shares the host's lock, and the host's listeners hear of its changes."""

    def __init__(
        self, host: Host, keeper: Keeper, folder: HostFolder, settings: HostSettings, fingerprint: str
    ) -> None:
        self.host, self.settings, self.files = host, settings, SharedFiles()
        self.guests: list[Guest] = []
        self.screen_name: Callable[[], str] | None = None
        """Gives the name of the person at the host's own window. None if there is no window."""
        self._keeper, self._folder, self._fingerprint = keeper, folder, fingerprint
        self._feeds: dict[str | None, Feed] = {}
        self._reports = 0
        self.address = invited_address(settings.address, settings.listen)

    def feed(self, seat: Seat) -> Feed:
        if seat.viewer not in self._feeds:
            self._feeds[seat.viewer] = Feed(self.files, seat.is_referee)
        return self._feeds[seat.viewer]

    def report(self, error: Exception) -> None:
        """Writes a report of an unforeseen fault, but only of the first few, since a guest can repeat one."""
        self._reports += 1
        if self._reports <= _MOST_REPORTS:
            with suppress(OSError):
                write_report(error)

    # Seats

    @property
    def seats(self) -> tuple[SeatStatus, ...]:
        with self.host.lock:
            return tuple(map(self._status, self.settings.seating.seats))

    def _status(self, place: NamedSeat) -> SeatStatus:
        computer = frozenset(self.host.game.computer)
        invitation = Invitation(self.address, self.settings.port, self._fingerprint, place.ticket)
        text = invitation.text if place.is_open(computer) else ""
        return SeatStatus(place.name, place.seat, place.holder(computer), text, self._names_in(place))

    def _names_in(self, place: NamedSeat) -> tuple[str, ...]:
        at_screen = place.holder(frozenset(self.host.game.computer)) == "screen"
        here = [self.screen_name() or place.name] if at_screen and self.screen_name else []
        return (*here, *(guest.name for guest in self.guests if guest.place.name == place.name))

    def manage(self, change: SeatChange) -> None:
        """Raises `BadCall`, or `BadFile` if the change cannot be kept."""
        with self.host.lock:
            if isinstance(change, GiveSeat) and change.holder == "screen" and not self.screen_name:
                raise BadCall("the host has no screen")
            self._set_seating(self.settings.seating.changed(change, self.host.view(REFEREE)))
            refusal = None
            if isinstance(change, GiveSeat) and (side := self.settings.seating.named(change.name).seat.side):
                refusal = self.host.submit(REFEREE, AssignSide(side, change.holder == "computer")).refusal
            self.review(changed=True)
            if refusal:
                raise BadCall(refusal.text)

    def set_address(self, address: str | None) -> None:
        """Changes what invitations name. Raises `BadFile`."""
        with self.host.lock:
            self._set_settings(self.settings.model_copy(update={"address": address}))
            self.address = invited_address(address, self.settings.listen)
            self.review(changed=True)

    def _set_seating(self, seating: Seating) -> None:
        if seating is not self.settings.seating:
            self._set_settings(self.settings.model_copy(update={"seating": seating}))

    def _set_settings(self, settings: HostSettings) -> None:
        self._folder.write_settings(settings)
        self.settings = settings

    def review(self, changed: bool = False) -> None:
        """Gives a new side its seat, dismisses guests from closed seats, and tells the host who is in."""
        with self.host.lock:
            view, seating = self.host.view(REFEREE), self.settings.seating
            try:
                self._set_seating(seating.with_sides(view.sides))
            except BadFile:
                pass  # The side gets its seat at a later review.
            else:
                changed |= self.settings.seating is not seating
            for guest in list(self.guests):
                place = self.settings.seating.named(guest.place.name)
                if place.ticket != guest.place.ticket:
                    self._dismiss(guest, "withdrawn")
                elif not place.is_open(view.computer):
                    self._dismiss(guest, "closed")
            places = self.settings.seating.seats
            people = tuple(Person(name, place.seat) for place in places for name in self._names_in(place))
            if changed or people != view.people:
                self.host.set_people(people)

    # Guests

    def admit(self, hello: Hello) -> Guest:
        """Raises `TurnedAwayError`."""
        with self.host.lock:
            place = self.settings.seating.admitted_by(hello.ticket)
            if place is None:
                raise TurnedAwayError("ticket")
            if not place.is_open(frozenset(self.host.game.computer)):
                raise TurnedAwayError("closed")
            name = one_line(hello.name).strip()[:NAME_LENGTH] or place.name
            guest = Guest(place, f"{place.name}/{hello.guest}", name)
            # A request that is still on its way over the old connection must not be taken later.
            for old in [one for one in self.guests if one.key == guest.key]:
                self._dismiss(old, "replaced")
            most = WATCHERS if place.seat.role == "watch" else PEOPLE_IN_A_SEAT
            if len(self._names_in(place)) >= most:
                raise TurnedAwayError("full")
            self.guests.append(guest)
            self.review(changed=True)
            return guest

    def leave(self, guest: Guest) -> None:
        with self.host.lock:
            if guest in self.guests:
                self.guests.remove(guest)
                self.review()

    def _dismiss(self, guest: Guest, reason: Reason) -> None:
        guest.dismissed = reason
        self.guests.remove(guest)

    def answer(self, guest: Guest, message: RequestMessage) -> tuple[AnswerMessage, bytes]:
        """Carries out a request, unless it has been already. Returns the answer, and any save after it."""
        number, seat = message.number, guest.place.seat
        try:
            request = codec.load_request(message.name, message.arguments)
        except ValueError as error:
            return AnswerMessage(number=number, error=f"the request is malformed ({fault_text(error)})"), b""
        with self.host.lock:
            try:
                if isinstance(request, codec.SendSave):
                    self.feed(seat).follow(self.host.view(seat))
                    save = shared_save.pack_for(self.host.game, seat, self.feed(seat).disclosure)
                    return AnswerMessage(number=number, size=len(save)), save
                if self._keeper.has_accepted(guest.key, number):
                    return AnswerMessage(number=number), b""
                self._keeper.receipt = guest.key, number
                if not isinstance(request, SeatChange):
                    refusal = self.host.submit(seat, request, guest.name).refusal
                else:
                    refusal = self._manage_for(seat, request)
            except BadCall as error:
                return AnswerMessage(number=number, error=str(error)[:ERROR_LENGTH]), b""
            except BadFile:
                return AnswerMessage(number=number, error="the host cannot write to its disk"), b""
            except Exception as error:  # With no answer, the guest would send the request again for ever.
                self.report(error)
                return AnswerMessage(
                    number=number, error="the host met a fault, and has written a report"
                ), b""
            finally:
                self._keeper.receipt = None
            if refusal is None:
                self._keeper.note_accepted(guest.key, number)
            return AnswerMessage(number=number, refusal=refusal), b""

    def _manage_for(self, seat: Seat, change: SeatChange) -> Refusal | None:
        if not seat.is_referee:
            return Refusal(seats.RULE, "Only the referee may do that.")
        self.manage(change)
        self._keeper.save()
        return None
