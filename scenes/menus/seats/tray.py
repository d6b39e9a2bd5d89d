"""The tray that opens under a seat, with all that can be changed about it."""

from functools import partial

from game.play.lineup import LEVELS, Level, Seat, is_phone
from scenes.menus.pieces import MINT, PEACH, SKY, spot, ticked
from scenes.menus.players.editor import Editor
from scenes.menus.players.picker import Picker
from scenes.menus.seats.cards import LEVEL_NAMES, stars
from scenes.menus.seats.seating import Seating
from scenes.shell.figures import portrait, seat_call
from scenes.shell.scene import Command, Scene
from scenes.stage.palette import CREAM, GLOW, SAND, SEAT_COLOURS, WHITE
from scenes.stage.pictures import Box, Group, Picture, art, group
from scenes.stage.text import Text
from scenes.stage.widgets import panel, round_button, spread
from scenes.stage.words import Line, _

_TILE = 206, 176
_WHO_SITS_HERE = Line("Who sits here, a person or a robot?")
_HOW_TO_CLAIM = Line("Press one of these keys, or a gamepad button.")
_SHARING = Line("You play with the mouse, or by touch.")
_YOUNGEST = Line("You are the youngest.")
_ROBOTS = {
    "easy": Line("This robot is still learning."),
    "medium": Line("This robot plays well."),
    "hard": Line("This robot is very hard to beat!"),
}


class SeatTray:
    def __init__(self, scene: Scene, seating: Seating) -> None:
        self.seat: int | None = None  # whose it is, while it is open
        self._scene = scene
        self._seating = seating
        self._known: list[str] = []  # read once, and not for every frame

    def open(self, seat: int) -> None:
        self.seat, self._seating.claiming_for = seat, None
        self._known = [player.id for player in self._scene.app.players.all()]
        self._scene.focus = f"seat/{seat}"
        self._scene.clock.start("tray", 0.2)
        self._scene.clock.start("tray just opened", 0.5)
        # Hearing the seat's call here is how a child learns what Joe will call them.
        self._scene.joe.say(seat_call(self._seating.plan, seat), _WHO_SITS_HERE, pose="point")

    def close(self) -> None:
        self.seat = self._seating.claiming_for = self._scene.focus = None

    def draw(self, seat: int, card_x: float) -> None:
        scene, choices = self._scene, self._choices(seat)
        rect = scene.layout.rect("seat tray").move(0, 30 * (scene.clock.flourish("tray") - 1))
        # As wide as its choices, and as nearly under its seat as the stage allows.
        rect = rect.move_to(width=len(choices) * (_TILE[0] + 16) + 28, centerx=card_x).clamp(rect)
        scene.canvas.put(Box(120, 70, SEAT_COLOURS[seat], 0), (card_x, rect.top - 20))
        scene.canvas.put(panel(*rect.size, SEAT_COLOURS[seat], 40), rect.center)
        places = spread(rect.move(0, -4), len(choices), _TILE[0] + 16)
        for (key, (picture, action)), at in zip(choices.items(), places, strict=True):
            scene.button(key, picture, at, action)

    def _choices(self, seat: int) -> dict[str, tuple[Picture, Command]]:
        seating = self._seating
        sitter = seating.lineup.seats[seat]
        if sitter.bot:
            person = _tile(spot("person", PEACH, 96), _("Person"))
        else:
            face = group(portrait(sitter, 104), (round_button("pencil", 52), 52, 24))
            person = _tile(face, _("Face and name"), is_on=True)
        choices: dict[str, tuple[Picture, Command]] = {"who": (person, partial(self._who, seat))}
        if not sitter.bot and self._others_are_known(sitter):
            picture = _tile(spot("people", MINT, 96), _("Somebody else"))
            choices["else"] = picture, partial(self._pick_another, seat)
        for level in LEVELS:
            robot = group(portrait(Seat(bot=level), 104), (_rank(level), 0, 40))
            picture = _tile(robot, _(LEVEL_NAMES[level]), level == sitter.bot)
            choices[f"bot/{level}"] = picture, partial(self._seat_bot, seat, level)
        picture = _tile(art("props/youngest", 100), _("Youngest"), seat == seating.plan.youngest)
        choices["youngest"] = picture, partial(self._mark_youngest, seat)
        fill = GLOW if seat == seating.claiming_for else SKY
        picture = _tile(spot("pad", fill, 96), _("Own buttons"), bool(sitter.buttons))
        if is_phone(sitter.buttons):
            picture = _tile(spot("phone", fill, 96), _("Phone"), is_on=True)
        choices["buttons"] = picture, partial(self._change_buttons, seat)
        if seating.can_spare_a_seat:
            picture = _tile(spot("close", WHITE, 96), _("Remove"))
            choices["remove"] = picture, partial(self._remove, seat)
        return choices

    def _who(self, seat: int) -> None:
        app, seating = self._scene.app, self._seating
        sitter, sit_down = seating.plan.seats[seat], partial(seating.seat_player, seat)
        if sitter.bot:
            seating.seat_somebody(seat)
            self._scene.joe.say(seat_call(seating.plan, seat), pose="wave")
            return
        self.close()
        app.push(Editor(app, app.players.find(sitter.player), sit_down, sitter.portrait))

    def _others_are_known(self, sitter: Seat) -> bool:
        return any(player != sitter.player for player in self._known)

    def _pick_another(self, seat: int) -> None:
        app, plan = self._scene.app, self._seating.plan
        self.close()
        app.push(
            Picker(app, partial(self._seating.seat_player, seat), plan.seats[seat].player, plan)
        )

    def _seat_bot(self, seat: int, level: Level) -> None:
        self._seating.seat_bot(seat, level)
        self._scene.joe.say(_ROBOTS[level])

    def _mark_youngest(self, seat: int) -> None:
        self._seating.mark_youngest(seat)
        self._scene.joe.say(seat_call(self._seating.plan, seat), _YOUNGEST)

    def _change_buttons(self, seat: int) -> None:
        seating = self._seating
        if seating.lineup.seats[seat].buttons or seat == seating.claiming_for:
            seating.give(seat, None)
            self._scene.joe.say(_WHO_SITS_HERE if seating.plan.seats[seat].bot else _SHARING)
        else:
            seating.claiming_for = seat
            self._scene.clock.start("claims", 0.3)
            self._scene.joe.say(_HOW_TO_CLAIM, pose="point")

    def _remove(self, seat: int) -> None:
        self._seating.remove(seat)
        self.close()


def _rank(level: Level) -> Group:
    row = stars(level, 24)
    return group(Box(row.width + 20, 34, WHITE, 17, outline=3), (row, 0, 0))


def _tile(picture: Picture, label: str, is_on: bool = False) -> Group:
    base = Box(*_TILE, CREAM if is_on else SAND, 26, lip=8)
    tile = group(base, (picture, 0, -32), (Text(_TILE[0] - 22, 62, label, 30), 0, 52))
    return ticked(tile) if is_on else tile
