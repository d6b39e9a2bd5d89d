"""Makes a clip of a take: trimmed, levelled and encoded."""

from io import BytesIO

import numpy as np
import soundfile

from tools.bake.sounds import LOUDNESS, levelled
from tools.bake.synth import RATE, Wave, fade

TAKE_RATE = 24_000
_FRAME = RATE // 100
_SILENCE = 10 ** (-42 / 20)  # as a share of the loudest frame
_LONGEST_GAP = 36  # frames
_BREATH = RATE // 10  # keeps chained lines apart
_COMPRESSION = 0.9  # about 31 kbit/s


def encoded(take: Wave) -> bytes:
    wave = levelled(trimmed(resampled(take, TAKE_RATE, RATE)), LOUDNESS)
    samples, clip = resampled(np.pad(wave, (0, _BREATH)), RATE, TAKE_RATE), BytesIO()
    soundfile.write(clip, samples, TAKE_RATE, "OPUS", format="OGG", compression_level=_COMPRESSION)
    return clip.getvalue()


def decoded(clip: bytes, rate: int) -> Wave:
    wave, own_rate = soundfile.read(BytesIO(clip))
    return resampled(wave, own_rate, rate)


def trimmed(wave: Wave) -> Wave:
    """Without the silence at its ends, and with no long gap inside."""
    frames = np.pad(wave, (0, -len(wave) % _FRAME)).reshape(-1, _FRAME)
    levels = frames.std(axis=1)
    loud = np.flatnonzero(levels >= levels.max() * _SILENCE)
    numbers = np.arange(max(0, loud[0] - 3), min(len(frames), loud[-1] + 3))
    near_speech = abs(numbers[:, None] - loud).min(axis=1) <= _LONGEST_GAP // 2
    return fade(frames[numbers[near_speech]].ravel())


def resampled(wave: Wave, old_rate: int, new_rate: int) -> Wave:
    length = len(wave) * new_rate // old_rate
    return np.fft.irfft(np.fft.rfft(wave), length) * length / len(wave)
