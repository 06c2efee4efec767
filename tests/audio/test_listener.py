"""In first person, a sound comes from its direction."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from components.events import Dashed
from game.audio.cues import AudioListener, cues_of
from game.audio.voices import EffectVoice
from game.content import load
from game.content.sound_files import read_sound
from game.testing import Arena


def right_minus_left(yaw):
    """Decibels, as mixed, for a sound four tiles to the east."""
    with Arena() as arena:
        scene = replace(arena.scene, events=(Dashed(at=(14, 8), body=1, seat=0, direction=(1, 0)),))
    (cue,) = cues_of(scene, None, Random(0), AudioListener(10, 8, yaw))
    block = np.zeros((2, 4000), np.float32)
    EffectVoice(cue, read_sound(load().sounds[cue.name]), cue.gain).add_to(block)
    left, right = (block**2).sum(axis=1)
    return 10 * math.log10(right / left)


@pytest.mark.parametrize(("yaw", "decibels"), [(-math.pi / 2, 22), (math.pi / 2, -22), (0, 0), (math.pi, 0)])
def test_the_pan_follows_the_view(yaw, decibels):
    assert right_minus_left(yaw) == pytest.approx(decibels, abs=1.5)


def test_only_a_sound_behind_is_marked_as_behind():
    assert [AudioListener(0, 0, 0).hears(at)[1] for at in ((5, 0), (0, 5), (-5, 0))] == [0, 0, 1]
