"""Records Joe’s voice, in an environment of its own: espeak-ng is GPL, and is never shipped."""
