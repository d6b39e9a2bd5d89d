"""Kokoro-82M, which speaks any phonemes in any of its voices."""

import json
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import cached_assets_path, hf_hub_download
from numpy.typing import NDArray

from tools.bake.synth import Wave

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES_VERSION = "1.2.1"  # of kokoro-js, the npm package in which Kokoro's makers publish them


def speak(phonemes: str, voice: str, speed: float) -> Wave:
    """At 24 kHz. The same arguments give the same take."""
    if unknown := set(phonemes) - set(_tokens()):
        raise ValueError(f"Kokoro has no {' or '.join(sorted(unknown))}: add it to `sounds`")
    tokens = [0, *(_tokens()[phoneme] for phoneme in phonemes), 0]
    inputs = {
        "input_ids": [tokens],
        "style": np.mean([_styles(each) for each in voice.split("+")], axis=0)[len(phonemes) - 1],
        "speed": [speed],
    }
    wave: Wave = _model().run(None, inputs)[0][0].astype(float)
    return wave


@cache
def _model() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(
        hf_hub_download(MODEL, "onnx/model_quantized.onnx"), options
    )


@cache
def _tokens() -> dict[str, int]:
    tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
    return dict(tokenizer["model"]["vocab"])


@cache
def _styles(voice: str) -> NDArray[np.float32]:
    """A voice is 256 numbers for each length of input."""
    folder = cached_assets_path("joes-zoo")
    package = folder / f"kokoro-js-{VOICES_VERSION}.tgz"
    if not package.exists():
        subprocess.run(["npm", "pack", f"kokoro-js@{VOICES_VERSION}"], cwd=folder, check=True)
    with tarfile.open(package) as archive:
        name = f"package/voices/{voice}.bin"
        numbers = archive.extractfile(name) if name in archive.getnames() else None
        if numbers is None:
            raise ValueError(f"Kokoro has no voice {voice!r}")
        return np.frombuffer(numbers.read(), np.float32).reshape(-1, 1, 256)
