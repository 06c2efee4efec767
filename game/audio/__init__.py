"""Sound effects and music.

A Scene's events become cues (`cues`), which compete for voices (`voices`). The `mixer` adds the voices and
the `music` into one stream, and `output` sends it to the sound device. The window uses only `audio.Audio`.
"""
