"""How the animals of one habitat spend their day. The same seed and presses give the same day."""

import math
from collections import deque
from collections.abc import Iterable, Mapping
from random import Random
from typing import Literal, NamedTuple

from game.my_zoo.gifts import THINGS, YOUNG

Point = tuple[float, float]
Doing = Literal["stand", "walk", "sleep", "trick", "eat", "play"]

BEDTIME = 45.0  # seconds without a press, after which they all go home to sleep
MEAL = 3.2  # seconds, at least
REACH = 480  # how far from home a thing is still near
_ROAM = 110, 36  # how far from home they wander
_PACE, _HURRY = 110, 420  # a second
_ASIDE = 155  # how far from its parent a young one keeps, and an animal from what it nudges


class Step(NamedTuple):
    doing: Doing
    seconds: float
    to: Point | None = None
    thing: str | None = None


class Field(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def nearest(self, x: float, y: float) -> Point:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)


_WAITING = Step("stand", math.inf)
_ASLEEP = Step("sleep", math.inf)
_PAUSE = Step("stand", 1)


class Animal:
    def __init__(self, name: str, home: Point, faces_right: bool) -> None:
        self.name = name
        self.home = home
        self.faces_right = faces_right
        self.plan: deque[Step] = deque()
        self.spent = 0.0  # seconds of the present step
        self._start = home

    @property
    def step(self) -> Step:
        return self.plan[0] if self.plan else _WAITING

    @property
    def at(self) -> Point:
        (x, y), to, share = self._start, self.step.to, self.spent / self.step.seconds
        return (x + (to[0] - x) * share, y + (to[1] - y) * share) if to else (x, y)

    def follow(self, *steps: Step) -> None:
        self._start, self.spent, self.plan = self.at, 0.0, deque(steps)

    def walk(self, to: Point, pace: float = _PACE) -> Step:
        return Step("walk", max(0.01, math.dist(self.at, to) / pace), to)

    def advance(self, seconds: float, things: Mapping[str, Point]) -> None:
        self.spent += seconds
        while self.plan and self.spent >= self.step.seconds:
            done = self.plan.popleft()
            self._start, self.spent = done.to or self._start, self.spent - done.seconds
        towards = self.step.to or things.get(self.step.thing or "")
        if towards and abs(towards[0] - self._start[0]) > 10:
            self.faces_right = towards[0] > self._start[0]


class Life:
    def __init__(
        self, homes: Mapping[str, Point], young: Iterable[str], field: Field, seed: int | None
    ) -> None:
        self.things = {name: at for name, at in homes.items() if name in THINGS}
        self.animals: dict[str, Animal] = {}
        self.roams = True  # if not, they move only when asked to
        self._field = field
        self._chance = Random(seed)
        self._left_alone = 0.0
        for name, home in homes.items():
            if name not in THINGS:
                self.animals[name] = Animal(name, home, self._side(home) > 0)
        self._young_of = {YOUNG[name]: name for name in young if YOUNG[name] in self.animals}
        for parent, name in self._young_of.items():
            home = self._beside(homes[parent], -self._side(homes[parent]))
            self.animals[name] = Animal(name, home, self.animals[parent].faces_right)
        for animal in self.animals.values():  # or all would set off at once
            animal.follow(Step("stand", self._chance.uniform(0.5, 3)))

    @property
    def is_quiet(self) -> bool:
        """Nothing will change until somebody presses."""
        if self.roams:
            return all(animal.step is _ASLEEP for animal in self.animals.values())
        return not any(animal.plan for animal in self.animals.values())

    def advance(self, seconds: float) -> None:
        self._left_alone += seconds
        for animal in self.animals.values():
            if self.roams and not animal.plan:
                self._decide(animal)
            animal.advance(seconds, self.things)

    def notice_somebody(self) -> None:
        self._left_alone = 0.0
        for animal in self.animals.values():
            if _ASLEEP in animal.plan:
                animal.follow(Step("sleep", self._chance.uniform(0.1, 1.5)))

    def greet(self, name: str) -> None:
        """A young one copies its parent."""
        for each in (name, self._young_of.get(name)):
            if each and self.animals[each].step.doing not in ("play", "eat"):
                self.animals[each].follow(Step("trick", 1.5), _PAUSE)

    def feed(self) -> None:
        for animal in self.animals.values():
            animal.follow(Step("eat", MEAL + self._chance.uniform(0, 0.5)), Step("trick", 1.2))

    def call_to(self, thing: str) -> None:
        """The nearest grown animal comes to play, however far it is."""
        grown = [animal for animal in self.animals.values() if animal.name not in YOUNG]
        if grown and not self._is_taken(thing):
            nearest = min(grown, key=lambda animal: math.dist(animal.at, self.things[thing]))
            self._use(nearest, thing, _HURRY)

    def gather(self) -> None:
        for animal in self.animals.values():
            animal.follow(Step("walk", 0.4, animal.home))

    def _decide(self, animal: Animal) -> None:
        chance = self._chance
        if self._left_alone >= BEDTIME:
            animal.follow(animal.walk(animal.home), _ASLEEP)
            return
        if animal.name in YOUNG:  # it waits for its parent to think of something
            animal.follow(Step(chance.choice(("stand", "stand", "trick")), 1.2))
            return
        near = [name for name, at in self.things.items() if math.dist(at, animal.home) <= REACH]
        free, roll = [name for name in near if not self._is_taken(name)], chance.random()
        if free and roll < 0.45 and math.dist(animal.at, animal.home) <= math.hypot(*_ROAM):
            self._use(animal, chance.choice(free), _PACE)
            return
        walk = animal.walk(self._roomy_place_for(animal))
        is_sleepy = roll > 0.88
        rest = Step("sleep", 7) if is_sleepy else Step("stand", chance.uniform(1.5, 4.5))
        self._lead(animal, walk, rest, -self._side(animal.home))

    def _roomy_place_for(self, animal: Animal) -> Point:
        """Of a few near its home, the furthest from wherever the others are going."""
        (x, y), (across, down), chance = animal.home, _ROAM, self._chance
        others = [each.step.to or each.at for each in self.animals.values() if each is not animal]
        places = [
            self._field.nearest(
                x + chance.uniform(-across, across), y + chance.uniform(-down, down)
            )
            for _ in range(3)
        ]
        return max(places, key=lambda at: min((math.dist(at, o) for o in others), default=0))

    def _use(self, animal: Animal, thing: str, pace: float) -> None:
        at, use = self.things[thing], THINGS[thing]
        side = 1 if animal.home[0] > at[0] else -1
        walk = animal.walk((at[0], at[1] + 1) if use == "ride" else self._beside(at, side), pace)
        doing: Doing = "sleep" if use == "nap" else "play"
        self._lead(animal, walk, Step(doing, 6, thing=thing), side)

    def _lead(self, animal: Animal, walk: Step, then: Step, side: int) -> None:
        """Go somewhere and do something there, with the young one trailing after."""
        animal.follow(walk, then)
        young = self.animals.get(self._young_of.get(animal.name, ""))
        if young and walk.to and young.step.doing != "eat":
            trot = Step("walk", walk.seconds + 0.4, self._beside(walk.to, side))
            young.follow(trot, Step("sleep", then.seconds) if then.doing == "sleep" else _PAUSE)

    def _is_taken(self, thing: str) -> bool:
        return any(step.thing == thing for each in self.animals.values() for step in each.plan)

    def _side(self, at: Point) -> int:
        """Towards the middle of the field."""
        return 1 if at[0] < (self._field.left + self._field.right) / 2 else -1

    def _beside(self, at: Point, side: int) -> Point:
        """On that side, or on the other where the field ends."""
        if not self._field.left <= at[0] + side * _ASIDE <= self._field.right:
            side = -side
        return self._field.nearest(at[0] + side * _ASIDE, at[1] + 18)
