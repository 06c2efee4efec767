"""Draw a contact sheet of spectrograms."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from scripts.synth.signals import Signal

SHEET_WIDTH = 1800
ROW_HEIGHT = 170
LOWEST_HERTZ = 50
RANGE_DECIBELS = 60
COLOURS = np.array([(0, 0, 8), (60, 15, 110), (185, 55, 115), (250, 140, 70), (255, 255, 200)])


def draw_sheet(sounds: Mapping[str, Signal], rate: int, columns: int, frame: int, path: Path) -> None:
    """Each sound fills a cell: time runs right, and pitch runs up by octaves."""
    width = SHEET_WIDTH // columns
    sheet = Image.new("RGB", (SHEET_WIDTH, -(-len(sounds) // columns) * ROW_HEIGHT), "grey")
    for index, (name, signal) in enumerate(sounds.items()):
        corner = (index % columns * width, index // columns * ROW_HEIGHT)
        sheet.paste(_spectrogram(signal, rate, frame, width - 2, ROW_HEIGHT - 2), corner)
        ImageDraw.Draw(sheet).text(corner, f" {name} {len(signal) / rate:.2f} s", font_size=13)
    sheet.save(path)


def _spectrogram(signal: Signal, rate: int, frame: int, width: int, height: int) -> Image.Image:
    starts = np.linspace(0, len(signal), width).astype(int)
    frames = np.pad(signal, frame // 2)[starts[:, None] + np.arange(frame)] * np.hanning(frame)
    rows = (np.geomspace(rate / 2, LOWEST_HERTZ, height) * 4 * frame / rate).astype(int)
    levels = 20 * np.log10(np.abs(np.fft.rfft(frames, 4 * frame))[:, rows].T + 1e-9)
    shade = (1 + (levels - levels.max()) / RANGE_DECIBELS) * (len(COLOURS) - 1)
    channels = [np.interp(shade, np.arange(len(COLOURS)), channel) for channel in COLOURS.T]
    return Image.fromarray(np.dstack(channels).astype(np.uint8))
