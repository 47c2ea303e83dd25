"""The program that svg.py runs: it reads an SVG and writes a PNG. Arguments: pixels, then fonts.

It is a process of its own so that a drawing that takes too much time or memory can be stopped.
"""

import sys

import resvg_py

MOST_BYTES = 2**30
SANS, SERIF, MONO = "Alegreya Sans", "PT Serif", "IBM Plex Mono"

if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    pixels, *fonts = sys.argv[1:]
    picture = resvg_py.svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        width=int(pixels),
        height=int(pixels),
        dpi=96,
        font_files=fonts,
        font_family=SANS,
        sans_serif_family=SANS,
        cursive_family=SANS,
        fantasy_family=SANS,
        serif_family=SERIF,
        monospace_family=MONO,
    )
    sys.stdout.buffer.write(picture)
