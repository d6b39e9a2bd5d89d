"""A scene's own time: tweens, timers, and scripts that wait."""

import math
from collections.abc import Callable, Generator, Hashable
from typing import TypeVar

import pytweening

from scenes.stage import Point

Script = Generator[float, None, None]  # yields the seconds to wait
Ease = Callable[[float], float]
Owner = TypeVar("Owner", bound=Hashable)

LINEAR: Ease = pytweening.linear
SMOOTH: Ease = pytweening.easeInOutQuad
SETTLE: Ease = pytweening.easeOutCubic
SPRING: Ease = pytweening.easeOutBack
BOUNCE: Ease = pytweening.easeOutBounce


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = False
        self._timers: set[_Span] = set()  # those that run
        self._script: Script | None = None
        self._resume_at = 0.0
        self._held_until = 0.0

    @property
    def is_still(self) -> bool:
        return not any(timer.is_running for timer in self._timers) and self._script is None

    @property
    def in_script(self) -> bool:
        return self._script is not None

    def watch(self, timer: "_Span") -> None:
        """The clock is not still while this runs."""
        self._timers.add(timer)

    def run(self, script: Script) -> None:
        """Begin a script, in place of any that is running."""
        self._script, self._resume_at = script, self.now
        self.release()
        self.advance(0)

    def hold(self, most_seconds: float) -> None:
        """Draw the script's next wait out until `release`. Tweens go on meanwhile."""
        self._held_until = self.now + most_seconds

    def release(self) -> None:
        self._held_until = 0.0

    def advance(self, elapsed: float) -> None:
        end = self.now + elapsed
        while (script := self._script) is not None and self._due <= end:
            self._resume_at = self._due
            self._pass_to(self._resume_at)
            wait = next(script, None)
            if self._script is script:
                self._script = None if wait is None else script
                self._resume_at += wait or 0
                if not wait:
                    self.release()  # what does not wait, such as a live game, is never held
        self._pass_to(end)

    @property
    def _due(self) -> float:
        return max(self._resume_at, self._held_until, self.now)

    def _pass_to(self, moment: float) -> None:
        self.now = max(self.now, moment)
        self._timers = {timer for timer in self._timers if timer.is_running}


class _Span:
    """A base, and not a part, because each frame asks every card whether its tweens run."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ends_at = 0.0

    def stop(self) -> None:
        self._ends_at = 0.0

    @property
    def is_running(self) -> bool:
        return self._clock.now < self._ends_at

    def _run_for(self, seconds: float) -> None:
        self._ends_at = self._clock.now + seconds
        self._clock.watch(self)


class Timer(_Span):
    """A span of a clock's time that decides something, where a tween only shows something."""

    def start(self, seconds: float) -> None:
        self._run_for(seconds)


class Tween(_Span):
    """A span of a clock's time that shows something. Its owner asks how far it has got."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self._begins_at = self._seconds = 0.0

    def start(self, seconds: float, after: float = 0.0) -> None:
        self._begins_at, self._seconds = self._clock.now + after, seconds
        self._run_for(after + seconds)

    def progress(self, ease: Ease = LINEAR) -> float:
        """From 0 to 1. A tween that is over, or never began, stands at 1."""
        if not self.is_running:
            return 1.0
        return ease(min(1.0, max(0.0, (self._clock.now - self._begins_at) / self._seconds)))

    def flourish(self, ease: Ease = LINEAR) -> float:
        """The progress of mere decoration, which reduced motion skips."""
        return 1.0 if self._clock.reduced_motion else self.progress(ease)

    def swell(self, times: int = 1) -> float:
        """A flourish that goes from 0 to 1 and back."""
        progress = self.flourish()
        return abs(math.sin(math.pi * times * progress)) if progress < 1 else 0.0


class Tweens(dict[Owner, Tween]):
    """One for each seat, card or button, made when it is first asked for."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def __missing__(self, owner: Owner) -> Tween:
        return self.setdefault(owner, Tween(self._clock))


def between(start: Point, end: Point, progress: float, arc: float = 0.0) -> Point:
    """A point on the way, lifted by up to `arc` in the middle."""
    lift = arc * 4 * progress * (1 - progress)
    return (
        start[0] + (end[0] - start[0]) * progress,
        start[1] + (end[1] - start[1]) * progress - lift,
    )
