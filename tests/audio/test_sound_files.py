"""Sound files as people save them, on their own and in a mod."""

import io

import numpy as np
import pytest
import soundfile

from game.cli.main import main
from game.content import limits, load, sound_files
from game.content.problems import ContentError
from game.content.sound_files import SoundError, read_sound
from game.replay.carried import carried_library
from game.replay.track import Track

RATE = 44_100
TIME = np.arange(RATE // 2) / RATE
TONES = np.column_stack([0.5 * np.sin(2 * np.pi * 440 * TIME), 0.25 * np.sin(2 * np.pi * 660 * TIME)])
FORMATS = [
    *(("wav", "WAV", kind) for kind in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE")),
    ("wav", "WAVEX", "PCM_24"),
    ("wav", "WAVEX", "FLOAT"),
    ("OGG", "OGG", "VORBIS"),
    ("flac", "FLAC", "PCM_24"),
    ("mp3", "MP3", "MPEG_LAYER_III"),
    ("wav", "MP3", "MPEG_LAYER_III"),
]


def encoded(samples=TONES, container="WAV", kind=None, rate=RATE):
    stream = io.BytesIO()
    soundfile.write(stream, samples, rate, kind, format=container)
    return stream.getvalue()


def mod_with(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.mark.parametrize(("suffix", "container", "kind"), FORMATS)
def test_every_format_replaces_an_effect_and_a_piece_and_sounds_the_same(tmp_path, suffix, container, kind):
    data = encoded(TONES, container, kind)
    library = load([mod_with(tmp_path, {f"sounds/lance.{suffix}": data, f"music/boss.{suffix}": data})])

    for path in (library.sounds["lance"], library.music["boss"]):
        sound = read_sound(path)
        assert (sound.rate, sound.frames) == (RATE, len(TONES))
        assert (sound.samples.T - TONES).std() < 0.01


def test_a_wav_is_used_though_the_files_that_it_was_made_from_are_beside_it(tmp_path):
    files = {"music/boss.wav": encoded(), "music/Boss.mp3": b"", "music/boss.ogg": b""}

    assert load([mod_with(tmp_path, files)]).music["boss"].name == "boss.wav"


def test_wild_values_in_a_float_file_are_brought_into_range(tmp_path):
    (tmp_path / "é.wav").write_bytes(encoded(np.array([np.nan, np.inf, -7, 0.5]), kind="FLOAT"))

    assert read_sound(tmp_path / "é.wav").samples.tolist() == [[0, 1, -1, 0.5]]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a whole WAV"),
        (lambda: b"OggS" + bytes(99), "not a whole WAV"),
        (lambda: encoded(container="FLAC")[:-3000], "not a whole WAV"),
        (lambda: encoded(container="OGG")[:-300], "export it again"),
        (lambda: encoded(np.zeros(0)), "no sound"),
        (lambda: encoded(np.zeros((4, 6))), "6 channels"),
        (lambda: encoded(rate=50), "50 Hz"),
        (lambda: encoded(np.zeros(601 * 8000, np.int16), "FLAC", rate=8000), "longer than 600"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, make, cause):
    with pytest.raises(ContentError, match=f"bad.wav: .*{cause}"):
        load([mod_with(tmp_path, {"sounds/bad.wav": make()})])


def test_a_missing_file_is_named_as_such(tmp_path):
    with pytest.raises(SoundError, match="cannot be read"):
        read_sound(tmp_path / "gone.wav")


def test_a_small_file_that_would_decode_to_too_much_is_refused_before_it_is_decoded(tmp_path, monkeypatch):
    monkeypatch.setattr(sound_files, "MAX_SAMPLES", TONES.size - 1)
    monkeypatch.delattr(soundfile.SoundFile, "read")

    with pytest.raises(ContentError, match=r"big.flac: has more than [\d,]+ samples"):
        load([mod_with(tmp_path, {"music/big.flac": encoded(container="FLAC")})])


def test_the_effects_of_the_mods_have_a_limit_together(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EFFECT_SAMPLES", 2 * TONES.size)
    load([mod_with(tmp_path, {f"sounds/{name}.wav": encoded() for name in "ab"})])

    with pytest.raises(ContentError, match=r"c.wav: takes the mods' effects over the limit"):
        load([mod_with(tmp_path, {"sounds/c.wav": encoded()})])


def test_a_replay_carries_a_compressed_effect_as_it_is(tmp_path):
    data, replay = encoded(container="OGG"), tmp_path / "run.replay"
    (tmp_path / "mod").mkdir()
    mod = mod_with(tmp_path / "mod", {"sounds/Lance.OGG": data})
    assert main(["sim", "--mod", str(mod), "--max-ticks", "5", "--jobs", "1", "--record", str(replay)]) == 0
    (mod / "sounds/Lance.OGG").unlink()

    with carried_library(Track(replay)) as library:
        assert library.sounds["lance"].read_bytes() == data
