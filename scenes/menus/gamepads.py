"""What a gamepad must settle before it can have a seat: its buttons, and whose it is."""

from functools import cache, partial

from msgspec import Struct

from game.play.devices import Device
from game.play.lineup import Lineup
from game.storage.settings import PadPlace
from scenes.controls.pad_buttons import MEANINGS
from scenes.controls.pads import Pad
from scenes.controls.press import Action, Press
from scenes.menus.menu import Menu
from scenes.menus.pieces import MINT
from scenes.shell.context import Context
from scenes.shell.figures import seat_token
from scenes.stage.boxes import Fixed, anchored, inset, rows, spread
from scenes.stage.clock import Tweens
from scenes.stage.palette import GLOW, GO, SAND, WHITE, darker
from scenes.stage.pictures import Box, Group, disc, group, icon
from scenes.stage.text import Text
from scenes.stage.widgets import pill_button, round_button
from scenes.stage.words import Line, _

_WHOSE = Line("Whose gamepad is this? Pick your face!")
_PLACES = tuple(MEANINGS)
# Where each place is on the picture of a pad, and its width and height.
_SHAPES: dict[PadPlace, tuple[float, float, float, float]] = {
    "south": (290, 92, 96, 96),
    "east": (386, -4, 96, 96),
    "west": (194, -4, 96, 96),
    "north": (290, -100, 96, 96),
    "shoulder": (290, -232, 220, 64),
    "start": (0, -4, 130, 72),
    "up": (-290, -92, 84, 84),
    "down": (-290, 84, 84, 84),
    "left": (-378, -4, 84, 84),
    "right": (-202, -4, 84, 84),
}
_BOUNCE = 0.35  # seconds in which the second half of a double press counts for nothing
_TRY_IT = Line("Try your gamepad, or press the pencil to change its buttons.")
_THIS_ONE = Line("Press this button on your gamepad.")
_READY = Line("Your gamepad is ready!")


class _Seat(Struct, frozen=True):
    number: int


def settle_pad(context: Context, press: Press, lineup: Lineup) -> Press | None:
    """The press, or None if it opened a screen that asks about its pad's buttons or owner."""
    pads, pad = context.devices.pads, context.devices.pads.last_pressed
    if pad is None or not press.is_a_pads:
        return press
    if pads.is_guessed(pad) and pad.model not in pads.offered_teaching:
        pads.offered_teaching.add(pad.model)
        context.router.teach_pad(pad)
        return None
    if not pad.is_nameless:
        return press
    seated = [name for name in pads.names_for(pad) if lineup.holder_of(name) is not None]
    if seated and len(lineup.people) > 1:
        context.router.whose_pad(pad, lineup)
        return None
    # It can take nobody else's seat, whichever it is.
    pads.name(pad, seated[0] if seated else pads.spare_name(pad, lineup))
    return pad.last_press


class WhosePad(Menu):
    """Only an arrow rings a face, so that hammering a button takes nobody's seat."""

    def __init__(self, context: Context, pad: Pad, lineup: Lineup) -> None:
        super().__init__(context)
        self._pad = pad
        self._lineup = lineup
        self._names = context.devices.pads.names_for(pad)

    def on_show(self) -> None:
        self.joe.ask(_WHOSE)

    def handle(self, press: Press) -> None:
        if press.is_a_pads and self.devices.pads.last_pressed is not self._pad:
            self.wobble("pad")  # another child must not answer for this one
        elif press.action is Action.CONFIRM and self.focused is None:
            self.refuse("pad")
            self.joe.repeat()
        else:
            super().handle(press)

    def draw(self) -> None:
        lineup = self._lineup
        above, row = rows(inset(self.put_sheet(), 20, 0), Fixed(300), Fixed(340))
        arrows = (icon("back", 80), -170, 0), (icon("next", 80), 170, 0)
        sign = group(disc(200, WHITE), (icon("pad", 130), 0, 0), *arrows)
        self.canvas.put(sign, above.move(self.feedback("pad")[0], 0).center)
        seats = [seat for seat in lineup.people if lineup.seats[seat].device in self._names]
        places = spread(row, len(seats) + 1, 300)
        card = Box(210, 290, SAND, lip=9)
        for seat, at in zip(seats, places, strict=False):
            name = Text(190, 60, lineup.seats[seat].name, 36, may_cut=True)
            picture = group(card, (seat_token(lineup, seat, 170), 0, -40), (name, 0, 96))
            choose = partial(self._choose, lineup.seats[seat].device)
            self.button(_Seat(seat), picture, at, choose, sound="join")
        words = Text(190, 80, _("Somebody else"), 32)
        picture = group(card, (icon("person", 130), 0, -44), (words, 0, 84))
        self.button("else", picture, places[-1], partial(self._choose, None))
        self.put_frame(_("Gamepad"))

    def _choose(self, name: Device | None) -> None:
        pads = self.devices.pads
        if self._pad.is_nameless and name not in pads.devices:  # another may have woken meanwhile
            pads.name(self._pad, name or pads.spare_name(self._pad, self._lineup))
        self.router.pop()


class TeachPad(Menu):
    """A player shows us where a gamepad's buttons are, one picture at a time.

    Given a pad, it begins at once and leaves when it is done. Else it waits for the pencil.
    """

    def __init__(self, context: Context, pad: Pad | None = None) -> None:
        super().__init__(context)
        self._lit = Tweens[PadPlace](self.clock)
        self.step = 0 if pad else None  # which place is being asked for
        self._pad = pad
        self._leaves_when_done = pad is not None
        self._draft: dict[PadPlace, str] = {}  # counts only once the last place is reached

    def on_show(self) -> None:
        if self.step is None:
            self.joe.say(_TRY_IT, pose="point")
        else:
            self.guard.hold(TeachPad, _BOUNCE)
            self.joe.ask(_THIS_ONE)

    def back(self) -> None:
        if self.step is None or self._leaves_when_done:
            super().back()
        else:
            self.step = None
            self.on_show()

    def handle(self, press: Press) -> None:
        if not press.is_a_pads:
            super().handle(press)
        elif self.step is None:
            if pad := self.devices.pads.last_pressed:
                self._lit[pad.last_place].start(0.5)
            super().handle(press)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        for pad, control in self.devices.pads.controls:
            is_listening = self.step is not None and not self.guard.is_held(TeachPad)
            if is_listening and (self._pad is None or pad.model == self._pad.model):
                self._pad = pad
                self._take(control)

    def draw(self) -> None:
        sheet, second = self.put_sheet(), self.layout.point("second choice")
        self._draw_pad(sheet.centerx, sheet.top + 320)
        if self.step is None:
            at = anchored(sheet, "midbottom", (120, 120), 40).center
            self.button("teach", round_button("pencil", 120, WHITE), at, self._begin)
            if self.settings.pads:
                self.button("reset", pill_button("again", _("Standard")), second, self._forget)
            self.put_done()
        else:
            row = anchored(sheet, "midbottom", (sheet.width, 60), 50)
            for step, at in enumerate(spread(row, len(_PLACES), 56)):
                fill = GO if step < self.step else GLOW if step == self.step else WHITE
                self.canvas.put(disc(36, fill, outline=3), at)
            if self.step:  # for a pad that lacks this one. Without the first, it would be no use.
                skip = pill_button("pad-south", _("Skip"))
                self.button("skip", skip, second, self._next, main=True)
        self.put_frame(_("Gamepad"))

    def _draw_pad(self, x: float, y: float) -> None:
        self.canvas.put(_body(), (x + self.feedback("pad")[0], y))
        asked = None if self.step is None else _PLACES[self.step]
        for place, (across, down, width, height) in _SHAPES.items():
            is_done = asked is not None and place in self._draft
            is_lit = is_done or self._lit[place].is_running
            radius = 18 if width == 84 else height / 2
            shape = Box(width, height, GLOW if place == asked else GO if is_lit else WHITE, radius)
            picture = group(shape, (icon("pause", 40), 0, 0)) if place == "start" else shape
            at = x + across, y + down
            if place == asked:
                self.put_glow(shape.box_at(at), radius)
            self.canvas.put(picture, at)
        if asked:
            across, down, width, height = _SHAPES[asked]
            self.joe.draw_hand(self.canvas, Box(width, height, GLOW).box_at((x + across, y + down)))

    def _begin(self) -> None:
        self.step, self._pad, self._draft = 0, None, {}
        self.on_show()

    def _take(self, control: str) -> None:
        assert self.step is not None
        if control == self._draft.get("south"):
            self.audio.play("focus")
            self._next()
        elif control == self._draft.get("east"):
            self.back()
        elif control in self._draft.values():
            self.refuse("pad")
        else:
            self._draft[_PLACES[self.step]] = control
            self.audio.play(f"hop-{self.step % 5 + 1}")
            self._next()

    def _next(self) -> None:
        assert self.step is not None
        assert self._pad is not None
        self.joe.heard_somebody()
        self.guard.hold(TeachPad, _BOUNCE)
        self.step += 1
        if self.step == len(_PLACES):
            self.settings.pads[self._pad.model] = self._draft
            self.preferences.save()
            self.step, self.focus = None, None
            self.joe.say(_READY, pose="cheer")
            if self._leaves_when_done:
                self.audio.play("join")
                self.router.pop()

    def _forget(self) -> None:
        self.settings.pads.clear()
        self.preferences.save()
        self.joe.say(_READY, pose="cheer")


@cache
def _body() -> Group:
    """A gamepad without the buttons that we ask for."""
    body, shoulder = Box(980, 420, MINT, 200, lip=16, shadow=True), Box(220, 64, SAND, 32)
    cross = Box(100, 100, darker(MINT), 10, outline=0)
    return group(body, (shoulder, -290, -232), (cross, -290, -4))
