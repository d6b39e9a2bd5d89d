"""Seats whoever holds a phone, once it is known who they are."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.play.lineup import AGES, Age, Lineup
from game.storage.players import Players
from scenes.menus.pieces import age_card, age_name
from scenes.menus.seats.seating import Seating
from scenes.phones.handset import Handset
from scenes.shell.context import Context
from scenes.shell.phone import Phone
from scenes.stage.palette import GO
from scenes.stage.widgets import round_button
from scenes.stage.words import _


class _Age(Struct, frozen=True):
    age: Age


class PhoneGuests:
    def __init__(
        self, context: Context, players: Players, seating: Seating, on_change: Callable[[int], None]
    ) -> None:
        self._audio, self._router = context.audio, context.router
        self._phones = context.devices.phones
        self._players, self._seating = players, seating
        self._on_change = on_change  # is given the first seat that may now be somebody else's
        self._brought: set[str] = set()  # the players that phones have added to the seats

    @property
    def lineup(self) -> Lineup:
        return self._seating.lineup

    def seat_newcomers(self) -> None:
        seating = self._seating
        for handset in self._phones.handsets:
            if not handset.wants_a_seat or not (player := self._router.reception.owner(handset)):
                continue
            if player.id not in seating.plan.players:
                if (seat := self._free_seat) is None:
                    continue
                seating.plan = seating.plan.with_seat(seat, player.seated())
                self._brought.add(player.id)
                self._on_change(seat)
            handset.wants_a_seat = False
            self._audio.play("join")

    def draw_phone(self, phone: Phone) -> None:
        handset, lineup, reception = phone.handset, self.lineup, self._router.reception
        player = reception.owner(handset)
        assert player  # or the reception would have drawn this phone
        if (seat := handset.seat_in(lineup)) is not None:
            phone.header(lineup, seat, tools=1)
            phone.tool("back", partial(self._leave, handset, seat), _("Somebody else"))
            if reception.is_unplayed(handset) and lineup.seats[seat].age is None:
                self._draw_ages(phone, player.id)
            else:
                phone.caption(_("You are in! Look at the big screen."), "cheer")
                phone.big_screen()
        elif self._free_seat is None:
            reception.draw_owner(phone, player, _("The table is full."))
        else:
            reception.draw_owner(phone, player, _("Press the plus to play too!"))
            join, at = partial(setattr, handset, "wants_a_seat", True), phone.split(3, 2)[1].center
            phone.button("join", round_button("plus", 220, GO), at, join, _("Join"), glowing=True)

    def _draw_ages(self, phone: Phone, player_id: str) -> None:
        """Nobody waits for the answer: they have their seat already."""
        phone.caption(_("How old are you?"), "point")
        size, places = phone.grid(len(AGES), (260, 400), gap=12)
        for age, at in zip(AGES, places, strict=True):
            give = partial(self._give_age, player_id, age)
            phone.button(_Age(age), age_card(age, *size), at, give, age_name(age))

    def _give_age(self, player_id: str, age: Age) -> None:
        self._players.set_age(player_id, age)
        self._seating.plan = self._players.refreshed(self._seating.plan)

    @property
    def _free_seat(self) -> int | None:
        """A stand-in's seat, else a bot's, or a new one."""
        lineup = self.lineup
        stand_ins = [seat for seat in lineup.sharing if lineup.seats[seat].player is None]
        extra = [len(lineup.seats)] if self._seating.has_room else []
        return next(iter((*stand_ins, *lineup.bots, *extra)), None)

    def _leave(self, handset: Handset, seat: int) -> None:
        """A face that was tapped by mistake leaves no seat behind."""
        seating = self._seating
        if handset.owner in self._brought or self._router.reception.is_unplayed(handset):
            if seating.can_spare_a_seat:
                seating.remove(seat)
            else:
                seating.plan = seating.plan.with_seat(seat, seating.plan.new_person())
            self._on_change(seat)
        self._router.reception.let_go(handset)
