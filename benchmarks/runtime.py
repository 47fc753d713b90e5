"""The same scenes in GDScript and in Python, in one process: `.venv/bin/python benchmarks/runtime.py [--release]`.

With --release they run in an export, on the engine's release build, where GDScript is at its fastest.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SETTINGS = 'config_version=5\n[application]\nrun/main_scene="res://race.tscn"\nrun/low_processor_mode_sleep_usec=0\n'
SHRINEHOLD = [sys.executable, "-m", "shrinehold_tools"]
FLAGS = ["--no-header", "--headless", "--fixed-fps", "60"]

with tempfile.TemporaryDirectory() as scratch:
    project = Path(shutil.copytree(Path(__file__).with_name("runtime_scenes"), Path(scratch, "race")))
    (project / "project.godot").write_text(SETTINGS)
    if "--release" in sys.argv:
        subprocess.run(
            [*SHRINEHOLD, "export", "--release", "--project", project, "--out", f"{scratch}/out"], stdout=2, check=True
        )
        subprocess.run([f"{scratch}/out/race", *FLAGS], check=True)
    else:
        subprocess.run([*SHRINEHOLD, "godot", "--path", project, *FLAGS], check=True)
