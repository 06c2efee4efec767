"""The frozen definitions that data files decode into. Those with behaviour are in `systems/`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from components.endless import EndlessRules
from components.teamwork import FlareRules, WickRules
from components.units import (
    MAX_SEATS,
    TEAM_NAMES,
    ArchetypeName,
    AttackName,
    ContentRef,
    Count,
    Damage,
    Factor,
    Fraction,
    ModeName,
    Offset,
    PositiveCount,
    Radius,
    Scale,
    Seconds,
    SoundName,
    Speed,
    SpriteName,
    StatusName,
    Tiles,
)

DifficultyField = Literal["enemy_count", "enemy_speed", "attack_interval", "hazard_uptime", "pickup_interval"]


@dataclass(frozen=True, slots=True)
class Archetype:
    """A named bundle of components. Spawning copies them."""

    name: str
    components: tuple[object, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Difficulty:
    """One row of `difficulties.toml`. Each number multiplies the content's own."""

    enemy_count: Scale = 1.0
    """Multiplies the number of each kind of enemy in a wave."""
    enemy_speed: Scale = 1.0
    """Multiplies the speed at which enemies walk."""
    attack_interval: Scale = 1.0
    """Multiplies the time between attacks. Telegraphs keep their length."""
    hazard_uptime: Factor = 1.0
    """Multiplies the fraction of its period for which a tide is flooded."""
    pickup_interval: Scale = 1.0
    """Multiplies the time that a level's pickups take to come back."""


@dataclass(frozen=True, slots=True, kw_only=True)
class VersusRules:
    """The figures of a team deathmatch."""

    kill_limit: PositiveCount
    """The score that wins, unless another is chosen for the match."""
    time_limit: Annotated[int, Interval(ge=1, le=3600)]
    """Seconds of play, unless another limit is chosen for the match."""
    countdown: Seconds
    """Seconds before the knights can move."""
    health: Annotated[float, Interval(gt=0, le=1000)]
    """A knight's points of health. A plain shot takes 1."""
    respawn: Seconds
    """Seconds from a death to the next knight."""
    protection: Seconds
    """Seconds for which a new knight ignores hits, unless it attacks."""
    card_interval: Annotated[float, Interval(ge=0.1, le=3600)]
    """Seconds between a seat's draws. The timer stops while its hand is full."""
    assist: Seconds
    """Seconds before a death within which hurting the victim earns an assist."""
    shove_credit: Seconds
    """Seconds after a shove within which a drowning is the shover's kill."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Mode:
    """A way to play: a file in `modes/`."""

    rule_sets: tuple[str, ...]
    """The optional groups of systems that run. `tidewick pipeline` shows each system's rule set."""
    level: Annotated[str, ContentRef("places")]
    """The level that is played unless another is chosen."""
    seats: Annotated[int, Interval(ge=1, le=MAX_SEATS)]
    """How many knights can play. Only a versus mode can have more than four."""
    teams: Annotated[int, Interval(ge=1, le=MAX_SEATS)] = 1
    """Seats join teams 0, 1 and so on in turn. Every other team is an enemy of them all."""
    statuses_hurt_knights: bool = False
    """Whether a status such as burning takes health from a knight."""
    family: ModeName = "coop"
    """The mode whose levels and cards it uses. A mode that has its own gives its own name."""
    cards_of: ModeName = ""
    """The mode whose cards it deals, if they are not its family's."""
    teamwork: bool = False
    """Whether knights can relight each other and flare on every level. A board can allow it for itself."""
    fixed_view: bool = False
    """Whether the view is the whole level, instead of following the knights."""
    contested_pickups: bool = False
    """Whether a pickup waits while the two knights nearest to it are equally near."""
    difficulty: Difficulty | None = None
    """If it is given, it is used whichever difficulty is chosen."""
    versus: VersusRules | None = None
    """The figures for the `versus` rule set."""
    endless: EndlessRules | None = None
    """The waves for the `endless` rule set."""

    @property
    def card_family(self) -> str:
        """The mode that a card must be for, to be in this mode's deck."""
        return self.cards_of or self.family

    def __post_init__(self) -> None:
        if ("versus" in self.rule_sets) != (self.versus is not None):
            raise ValueError("the versus rule set and the [versus] table go together")
        if ("endless" in self.rule_sets) != (self.endless is not None):
            raise ValueError("the endless rule set and the [endless] table go together")
        if self.endless and (self.versus or "encounters" not in self.rule_sets):
            raise ValueError("endless needs the encounters rule set, and cannot be combined with versus")
        if self.versus and not (self.teams == len(TEAM_NAMES) <= self.seats):
            raise ValueError("versus needs two teams, and a seat for each")


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    """A melee attack: a file in `attacks/`."""

    wind_up: Seconds
    """Seconds before it can hit. An enemy's is at least the rules' `least_telegraph`."""
    active: Annotated[float, Interval(ge=0.01, le=60)]
    """How long the hitbox is active, in seconds."""
    recovery: Seconds
    """Seconds afterwards in which the body cannot swing."""
    radius: Radius
    """The radius of the hitbox, in tiles."""
    ahead: Offset = 0.4
    """Tiles from the body to the hitbox's centre."""
    damage: Damage = 1.0
    knockback: Speed = 0.0
    """The speed at which a hit pushes the target back, in tiles a second."""
    statuses: tuple[StatusName, ...] = ()
    """The statuses that a hit gives to the target."""
    breaks_guard: bool = False
    """Whether it gets past a `Guard` or a `Block`."""
    reflects: bool = False
    """Whether it turns hostile shots back."""
    mobility: Fraction = 0.0
    """The fraction of its walking speed that the body keeps during the swing."""
    cooldown: Seconds = 0.0
    """An extra wait before the next swing, in seconds. The difficulty scales it."""
    chains_to: AttackName = ""
    """The next attack of the combo, made by a light strike within the combo window."""
    combo_window: Seconds = 0.35
    """How long after recovery the combo can be continued, in seconds."""
    sound: SoundName = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    """A timed effect: a file in `statuses/`. Giving it again adds a stack and restarts its time."""

    duration: Seconds
    """How long it lasts, in seconds."""
    max_stacks: Annotated[int, Interval(ge=1, le=10)] = 1
    """How many stacks it can have. Giving it again adds one, and restarts its timer."""
    knight_stacks: Annotated[int, Interval(ge=1, le=10)] = 10
    """A lower limit for a knight in co-op, who dies in one hit and so must stay quick enough to dodge."""
    speed: Factor = 1.0
    """Each stack multiplies the walking speed by this."""
    power: Factor = 1.0
    """Each stack multiplies the damage that the body deals by this."""
    damage: Damage = 0.0
    """Health points lost at each pulse, for each stack. In co-op, knights lose none."""
    pulse: Annotated[float, Interval(ge=0.02, le=60)] = 0.5
    """Seconds between pulses."""
    final_damage: Damage = 0.0
    """Taken as it runs out, even by a knight in co-op. A ring counts down, and the time is never extended."""
    ends_on_dash: bool = False
    """Whether a dash puts an end to it, with no final damage."""
    stuns: bool = False
    """Whether it stops the body acting, and breaks off any wind-up. A stun is never prolonged."""
    icon: SpriteName = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class LifeRules:
    """Lives and respawning."""

    knight: ArchetypeName
    """The archetype that players control."""
    shared: PositiveCount
    """Lives at the start."""
    most: PositiveCount
    """The maximum number of lives."""
    respawn: Seconds
    """Seconds from a knight's death to its return."""
    bot_respawn: Seconds
    """The respawn time of a bot whose death cost no life, in seconds."""
    first_wait: Seconds
    """How long a player's first knight stays protected while the player does nothing, in seconds."""
    regroup: Seconds
    """After a respawned knight's protection ends, enemies resume attacking over this many seconds."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreRules:
    """The score multiplier. It is counted in hundredths, so 100 means times one."""

    cap: Annotated[int, Interval(ge=100, le=10_000)]
    """The highest multiplier."""
    per_kill: Count
    """How much each kill raises the multiplier."""
    patience: Seconds
    """Seconds of fighting without a kill before it drains."""
    drain_interval: Annotated[float, Interval(ge=0.02, le=60)]
    """While it drains, the seconds that it takes to lose one hundredth."""
    boss_step: Annotated[float, Interval(ge=0.01, le=1)] = 0.02
    """Each time a seat takes this fraction of a boss's health, it scores, and its multiplier rises."""
    boss_points: Count = 50
    """Points for each such step, before the multiplier."""


@dataclass(frozen=True, slots=True, kw_only=True)
class WaveRules:
    """How enemies arrive."""

    arrival: Seconds
    """How long the warning shows before an enemy appears, in seconds."""
    interval: Seconds
    """Seconds between one arrival and the next, for one seat. Larger parties get them faster."""
    clearance: Tiles
    """The minimum distance from any knight at which an enemy appears, in tiles."""
    count_per_seat: Factor
    """The fraction by which a second player increases the number of enemies."""
    seat_falloff: Factor
    """Each further player adds this fraction of what the one before added. Lives do not grow."""
    formation_interval: Seconds = 0.08
    """Seconds between one arrival and the next in a formation."""
    flame: ArchetypeName = "sacred_flame"
    """What appears in the middle of a zone whose objective is `guard`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DirectorRules:
    """Dynamic difficulty."""

    lives_for_full_pressure: PositiveCount
    """The lives that must be lost in one fight for the pressure to reach 1."""
    dominance_per_kill_rate: Factor
    """Multiplies the fight's kills a second to give the dominance, which is at most 1."""
    pressure_weight: Fraction
    """How far a pressure of 1 lowers the scale's target."""
    dominance_weight: Fraction
    """How far a dominance of 1 raises the scale's target."""
    least: Scale
    """The minimum of the director's scale."""
    most: Scale
    """The maximum of the director's scale."""
    step: Fraction
    """The fraction of the way to its target that the scale moves after each fight."""
    scales: tuple[DifficultyField, ...]
    """The difficulty numbers that it multiplies."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ViewRules:
    """The shared camera."""

    width: Annotated[float, Interval(ge=16, le=128)]
    """Tiles across the view when it is not zoomed out."""
    height: Annotated[float, Interval(ge=9, le=72)]
    """Tiles down the view when it is not zoomed out."""
    most_zoom: Annotated[float, Interval(ge=1, le=4)]
    """The furthest that the view zooms out, as a multiple of its usual size."""
    margin: Annotated[float, Interval(ge=0, le=4)]
    """Tiles kept between a walking knight and the edge of the widest view, which leaves room for a dash."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OrbRules:
    """The party's light, on levels that have one."""

    sprite: SpriteName
    speed: Annotated[float, Interval(ge=1, le=50)]
    """Tiles a second."""
    range: Tiles
    """How far a throw carries it, in tiles."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OfferRules:
    """How long a player may take to pick a relic. Nobody is hurried while nobody else is waiting."""

    wait: Seconds
    """Seconds that are left once another person has picked."""
    bots_wait: Seconds
    """Seconds that are left once a bot has picked."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """`rules.toml`: the figures that belong to no one archetype."""

    lives: LifeRules
    score: ScoreRules
    waves: WaveRules
    director: DirectorRules
    view: ViewRules
    orb: OrbRules
    wick: WickRules
    flare: FlareRules
    offers: OfferRules
    least_telegraph: Seconds
    """Seconds of warning that every enemy attack gives, whatever its own file says."""
    after_stun: StatusName
    """The status that a body is given as a stun ends. While it lasts, nothing stuns the body."""
    tide_flooded: Fraction
    """The fraction of its period for which a tide is flooded, before the difficulty scales it."""
    tide_warning: Seconds
    """Seconds of warning before a tide floods."""
    sky_warning: Seconds
    """Seconds of warning before Sun or Eclipse."""
    buff_warning: Seconds
    """How long before its end a buff shows a warning, in seconds."""
    prompt_time: Seconds
    """Seconds for which a prompt is shown."""
    heavy_hold: Seconds
    """Seconds for which melee is held to make a heavy attack."""
    hand_size: Annotated[int, Interval(ge=1, le=5)]
    """How many cards a player can hold."""
