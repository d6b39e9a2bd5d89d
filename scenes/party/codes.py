"""How five buttons name one of up to ten kinds with no cursor: by its row, and then its column."""

import math
from collections.abc import Callable, Mapping, Sequence

from game.core.cards import Face
from scenes.controls.press import SLOTS
from scenes.stage.canvas import Canvas
from scenes.stage.pictures import Picture
from scenes.table.cards import Pose

Code = tuple[int, ...]
Caps = Callable[[int], Picture]  # the picture of each of a seat's buttons
_FAINT = 0.35


def columns_for(kinds: int) -> int:
    return kinds if kinds <= SLOTS else math.ceil(kinds / 2)


def codes_for(kinds: Sequence[Face]) -> dict[Code, Face]:
    """All are equally long, so that counting somebody's presses tells nothing."""
    columns = columns_for(len(kinds))
    if len(kinds) == columns:
        return {(column,): face for column, face in enumerate(kinds)}
    return {divmod(place, columns): face for place, face in enumerate(kinds)}


def put_rows_and_columns(
    canvas: Canvas,
    codes: Mapping[Code, Face],
    tops: Mapping[Face, Pose],
    caps: Caps,
    has_begun: bool,
) -> None:
    """The buttons of the rows are lit until either is pressed, and then those of the columns."""
    low = max(pose.at[1] + pose.width / 2 for pose in tops.values()) + 26
    for (*row, column), face in codes.items():
        (x, y), width = tops[face].at, tops[face].width
        if row and column == 0:
            canvas.put(caps(row[0]), (x - width / 2 - 28, y), alpha=_FAINT if has_begun else 1)
        if row != [1]:
            canvas.put(caps(column), (x, low), alpha=_FAINT if row and not has_begun else 1)
