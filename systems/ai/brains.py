"""Runs the behaviour trees of computer-controlled bodies."""

from components import (
    Boss,
    Brain,
    Dash,
    Dead,
    EncounterMember,
    Health,
    Hidden,
    Hurtboxes,
    Identity,
    Intent,
    Melee,
    PlayerControlled,
    Protection,
    Recovering,
    Targeting,
    Team,
    Transform,
    Voice,
    Weapon,
)
from components.board import Ground, SharedCamera, Sky
from components.events import ArrivalBegan, PhaseBegan, Telegraphed
from components.level import Level
from components.requests import Arrivals, BuffGrants, ShieldGrants, StatusGrants
from components.run import Director, RandomStreams
from components.units import ticks
from systems.behaviour_trees.tree import BehaviourTree, BrainContext
from systems.bodies.lookups import position
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.body_actions import BODY_ACTION_QUEUES


class BrainSystem(System):
    """Run each body's behaviour tree, on staggered ticks, to write its intent."""

    reads = (
        Level,
        Boss,
        Dead,
        Identity,
        PlayerControlled,
        Hurtboxes,
        Hidden,
        Recovering,
        Targeting,
        Transform,
        Weapon,
        Protection,
        Melee,
        Dash,
        EncounterMember,
        Voice,
        Team,
        Health,
        SharedCamera,
        Ground,
        Sky,
        Director,
    )
    writes = (Brain, Intent)
    appends = (
        *BODY_ACTION_QUEUES,
        BuffGrants,
        ShieldGrants,
        Arrivals,
        RandomStreams,
        StatusGrants,
        Telegraphed,
        ArrivalBegan,
        PhaseBegan,
    )

    def process(self, tick: Tick) -> None:
        now = tick.now
        for entity, (brain, intent, targeting, transform) in query(Brain, Intent, Targeting, Transform):
            # A button press lasts one tick. The rest of the intent is kept until the tree next runs.
            intent.dash, intent.strike = False, None
            if now < brain.thinks_at and targeting.chosen_at != now:
                continue
            # The entity's id staggers these, so that a whole wave does not think on the same tick.
            interval = ticks(brain.interval)
            brain.thinks_at = now + interval - (now + entity) % interval
            memory, brain.running, brain.goal = brain.running, {}, None
            intent.move, intent.fire, intent.track = (0.0, 0.0), (), targeting.in_sight
            if targeting.target is not None:
                here, target = (transform.x, transform.y), position(targeting.target)
                numbered_root = tick.definitions[BehaviourTree][brain.tree].numbered_root
                numbered_root.node.run(
                    BrainContext(tick, entity, here, target, intent, brain, targeting, memory), numbered_root
                )
        for _, (_, intent) in query(Hidden, Intent):  # A hidden body can walk, but not attack.
            intent.fire, intent.strike, intent.dash = (), None, False
