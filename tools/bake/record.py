"""Records the lines that have no clip, keeping a take only if a recogniser hears it right."""

# Runs in an environment of its own (see docs/words.md): piper-tts is GPL, and is never shipped.
# mypy: disable-error-code="import-not-found"

import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from scenes.shell.arguments import Parser
from scenes.stage.words import Line
from tools.bake.messages import spoken_lines
from tools.bake.synth import RATE, Wave
from tools.bake.takes import resampled, takes, write_clip
from tools.bake.voice import CLIPS, clip_file, remove_stale_clips, time_allowed, unrecorded

try:
    import onnxruntime
    import torch
    import transformers
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice, SynthesisConfig
except ModuleNotFoundError as error:
    sys.exit(f"Recording needs {error.name}. docs/words.md says how to set it up.")

VOICES, VOICE = "rhasspy/piper-voices", "en/en_US/john/medium/en_US-john-medium.onnx"
# Patterns of what piper gets wrong as it is written, and what to give it instead.
RESPELLED = {
    "^Beavers!$": "[[, bˈiːvəz]]",  # phonemes, with a pause that saves the B
    r"^(\w+( \w+)?)[!.]$": r"\1",  # after so few words, a full stop sets it babbling
    ":$": ".",
    "anteater": "ant eater",
    "bell needed": "bell, needed",
    "close your": "cloze your",
    "hooray": "hurray",
    "^Joe’s Zoo$": "Joe’s, Zoo!",
}
# What a recogniser writes for words that sound the same in running speech, and those words.
SOUND_ALIKE = {
    "^and eaters": "anteaters",
    "anymore": "any more",
    "my score": "mice score",
    "presence": "presents",
}
_WHISPER_RATE = 16_000


class Speaker:
    def __init__(self) -> None:
        config = json.loads(Path(hf_hub_download(VOICES, f"{VOICE}.json")).read_bytes())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(hf_hub_download(VOICES, VOICE), options)
        self._voice = PiperVoice(session, PiperConfig.from_dict(config))

    def speak(self, sentence: str, slowness: float) -> Wave:
        config = SynthesisConfig(length_scale=slowness)
        chunks = self._voice.synthesize(_replaced(sentence, RESPELLED), config)
        wave = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return resampled(wave, self._voice.config.sample_rate, RATE)

    def sounds_of(self, text: str) -> str:
        """Its phonemes, word by word, so that "two", "too" and "2" are the same."""
        words = _words(_replaced(text, SOUND_ALIKE))
        spoken = map(self._voice.phonemize, words)
        phonemes = "".join("".join(sentence) for word in spoken for sentence in word)
        return re.sub(r"[ˈˌ\s]", "", phonemes)


class Listener:
    def __init__(self, model: str) -> None:
        torch.set_num_threads(1)
        transformers.logging.set_verbosity_error()
        task = "automatic-speech-recognition"
        self._whisper = transformers.pipeline(task, model, dtype=torch.bfloat16)

    def hear(self, clip: Path) -> str:
        """The words in a clip. The recogniser is given no hint of what to expect."""
        wave, rate = soundfile.read(clip)
        samples = np.pad(resampled(wave, rate, _WHISPER_RATE), _WHISPER_RATE // 4)
        how = {"language": "en", "num_beams": 1, "max_new_tokens": 48}
        return str(self._whisper(samples.astype(np.float32), generate_kwargs=how)["text"]).strip()


def record(line: Line, speaker: Speaker, listener: Listener) -> bool:
    misheard: list[str] = []
    with TemporaryDirectory() as folder:
        trial = Path(folder) / "take.ogg"
        for take in takes(line.text, time_allowed(line), speaker.speak):
            write_clip(trial, take)
            heard = listener.hear(trial)
            if speaker.sounds_of(heard) == speaker.sounds_of(line.text):
                CLIPS.mkdir(parents=True, exist_ok=True)
                shutil.move(trial, clip_file(line))
                print(f"Recorded {line.text!r}, heard as {heard!r} on take {len(misheard) + 1}")
                return True
            misheard.append(heard)
    why = f"heard {misheard}" if misheard else "each was too long, or ended in a murmur"
    print(f"No good take of {line.text!r}: {why}")
    return False


def check(line: Line, speaker: Speaker, listener: Listener) -> bool:
    heard = listener.hear(clip_file(line))
    is_right = speaker.sounds_of(heard) == speaker.sounds_of(line.text)
    if _words(heard) != _words(line.text):
        print("Spelled otherwise:" if is_right else "Misheard:", clip_file(line).name, repr(heard))
    return is_right


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower().replace("’", "'"))


def _replaced(text: str, spellings: dict[str, str]) -> str:
    for pattern, spelling in spellings.items():
        text = re.sub(pattern, spelling, text, flags=re.IGNORECASE)
    return text


def main(arguments: list[str]) -> int:
    parser = Parser(prog="record", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only listen to the clips there are")
    parser.add_argument("--recogniser", default="openai/whisper-base", help="a Whisper model")
    flags = parser.parse_args(arguments)
    if flags.check:
        job, lines = check, [line for line in spoken_lines() if clip_file(line).exists()]
    else:
        remove_stale_clips()
        job, lines = record, unrecorded()
    if not lines:
        print("Nothing to do.")
        return 0
    try:
        speaker, listener = Speaker(), Listener(flags.recogniser)
    except OSError as error:
        sys.exit(f"Could not load the voice or the recogniser: {error}")
    good = sum(job(line, speaker, listener) for line in lines)
    print(f"{good} of {len(lines)} were heard right.")
    return 0 if good == len(lines) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
