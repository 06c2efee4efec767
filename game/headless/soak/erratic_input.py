"""What people do in a short run and bots would not."""

from dataclasses import replace
from math import dist
from random import Random

from components.command import Command, Occupant, quantised_move
from components.scene import Scene
from components.units import ticks
from game.bots import make_bot
from game.headless.playthrough import bot_names
from game.headless.soak.plans import SHORT_TICKS, SoakPlan

USE_TICKS = (4, 12)
"""A run that starts beside a thing uses it on these ticks, before its bots can walk away."""
RECKLESS_CHANCE = 0.4
TRAVEL_CHANCE = 1 / ticks(20)
SEAT_CHANGE_CHANCE = 1 / ticks(8)


class ErraticBot:
    """A bot that may start by using what is beside it, walk into enemies, or travel by the map."""

    def __init__(self, plan: SoakPlan, seat: int) -> None:
        names, seed = bot_names(plan.spec.bot), plan.spec.settings.seed
        self._seat, self._random = seat, Random(f"{seed}/meddler/{seat}")
        self._bot = make_bot(names[seat % len(names)], seat, seed)
        self._begins_with_use = plan.start in ("shop", "prop", "stairs", "vault", "crossing")
        self._is_reckless = seat > 0 and self._random.random() < RECKLESS_CHANCE

    def command(self, scene: Scene) -> Command:
        command = self._bot.command(scene)
        if self._begins_with_use and scene.tick <= max(USE_TICKS):
            return Command(use=scene.tick in USE_TICKS)
        if self._random.random() < TRAVEL_CHANCE:
            return replace(command, travel=self._random.randint(1, len(scene.rooms) + 1))
        is_charging = self._is_reckless and scene.tick < SHORT_TICKS and not scene.hud.offers
        return (is_charging and self._charge(scene)) or command

    def _charge(self, scene: Scene) -> Command | None:
        me = next((each for each in scene.actors if each.role == "knight" and each.seat == self._seat), None)
        enemies = [(each.x, each.y) for each in scene.actors if each.role == "enemy"]
        if not (me and enemies):
            return None
        x, y = min(enemies, key=lambda enemy: dist(enemy, (me.x, me.y)))
        return Command(move=quantised_move(x - me.x, y - me.y))


def seat_change(scene: Scene, seats: int, knights: list[str], random: Random) -> dict[int, Command]:
    """Now and then, a Command by which someone joins, takes over a seat, or leaves. One player stays."""
    if random.random() >= SEAT_CHANGE_CHANCE:
        return {}
    seat = random.randrange(seats)
    if any(view.seat != seat for view in scene.seats) and random.random() < 0.4:
        return {seat: Command(leave=True)}
    newcomer = Occupant(colour=seat, bot=random.random() < 0.5, knight=random.choice(knights))
    return {seat: Command(join=newcomer)}
