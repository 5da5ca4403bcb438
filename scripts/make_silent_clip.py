"""Makes the clip that keeps a phone's screen on: black, with a silent audio track. It needs ffmpeg.

uv run python scripts/make_silent_clip.py
"""

import shlex
import subprocess
from pathlib import Path

CLIP = Path(__file__).resolve().parent.parent / "client" / "web" / "ui" / "silence.mp4"

# Every phone plays baseline H.264 with AAC. Android shows media controls for a clip of over five seconds.
# The first frame lasts over three seconds, as WebKitGTK can deadlock if a frame is due when the page rewinds.
# More follow it, as WebKitGTK never starts a clip of one frame.
ARGUMENTS = """
    -v error -y -f lavfi -i color=black:size=64x64:rate=8 -f lavfi -i anullsrc=r=22050:cl=mono -t 4
    -vf "select='eq(n,0)+gt(t,3)'" -fps_mode vfr
    -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac
    -map_metadata -1 -fflags +bitexact -flags +bitexact -movflags +faststart
"""


def main() -> None:
    subprocess.run(["ffmpeg", *shlex.split(ARGUMENTS), CLIP], check=True)
    print(CLIP, CLIP.stat().st_size, "bytes")


if __name__ == "__main__":
    main()
