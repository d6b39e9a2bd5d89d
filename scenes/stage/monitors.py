"""Where a window belongs among the monitors. All is in the desktop's own units."""

from collections.abc import Sequence

from pygame import Rect

from scenes.stage import HEIGHT, WIDTH

Size = tuple[int, int]
SMALLEST = (320, 200)


def monitor_of(rect: Rect, monitors: Sequence[Rect]) -> Rect:
    """The one that shows most of it, or else the main one."""
    return max(monitors, key=lambda monitor: rect.clip(monitor).w * rect.clip(monitor).h)


def opening_rect(size: Size | None, corner: Size | None, monitors: Sequence[Rect]) -> Rect:
    """As the window was left, so far as today's monitors allow."""
    left_at = Rect(corner or monitors[0].topleft, size or (1, 1))
    monitor = monitor_of(left_at, monitors)
    if not (size and SMALLEST[0] <= size[0] <= monitor.w and SMALLEST[1] <= size[1] <= monitor.h):
        zoom = 0.85 * min(monitor.w / WIDTH, monitor.h / HEIGHT)
        return Rect(0, 0, round(WIDTH * zoom), round(HEIGHT * zoom)).move_to(center=monitor.center)
    if corner is None or not left_at.colliderect(monitor):
        return left_at.move_to(center=monitor.center)
    return left_at.clamp(monitor)


def wholly_on(monitor: Rect, rect: Rect, borders: tuple[int, int, int, int]) -> Rect:
    """Moved, and shrunk if it must be, so that its frame is in sight too."""
    top, left, bottom, right = borders
    room = Rect(
        monitor.x + left, monitor.y + top, monitor.w - left - right, monitor.h - top - bottom
    )
    return rect.move_to(size=(min(rect.w, room.w), min(rect.h, room.h))).clamp(room)
