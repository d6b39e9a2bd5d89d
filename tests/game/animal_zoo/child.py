"""A model of a six-year-old at live play: slow, and often wrong."""

from dataclasses import replace

from game.animal_zoo import GAME
from game.animal_zoo.hands import group_sizes, offer_size
from game.animal_zoo.rules import Call, Offer, Start
from game.core.bot import Bot, Decision


class Child(Bot):
    """Takes 4 to 8 s a move, overlooks a third of the offers, and errs in one move of seven."""

    think_time = (4, 8)
    call_time = (2, 5)
    overlooks = 1 / 3
    errs = 1 / 7

    def think(self, sight):
        view, rng = sight.view, sight.rng
        if sight.moves[0] in (Start(), Call()):
            return Decision(sight.moves[0], rng.uniform(*self.call_time))
        sizes = group_sizes(view, view.seat)
        wanted = {offer_size(view, seat) for seat in range(view.seats) if seat != view.seat}
        offers = [move for move in sight.moves if isinstance(move, Offer)]
        spare = [offer for offer in offers if offer.group != sizes.index(max(sizes))]
        meeting = [offer for offer in spare if offer.count in wanted]
        if rng.random() < self.errs:
            choices = [offer for offer in offers if offer.count <= 2]
        else:
            choices = meeting if meeting and rng.random() > self.overlooks else spare
        return Decision(rng.choice(choices or [None]), rng.uniform(*self.think_time))


class OlderChild(Child):
    think_time = (1.5, 3)
    call_time = (1, 2)


WITH_CHILD = replace(GAME, bots={**GAME.bots, "child": Child, "older child": OlderChild})
