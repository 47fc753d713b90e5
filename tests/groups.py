"""The slow tests, in groups that can each be run alone: `./run test --slow GROUP`."""

from fnmatch import fnmatch

# A test belongs to the first group that has a pattern for its file.
GROUPS = {
    "soaks": ("*/test_soak.py",),
    "stray": ("tests/scenes/*test_stray*",),
    "screens": ("tests/scenes/*test_screens.py", "tests/scenes/language/*"),
    "campaign": ("tests/scenes/kingdom/*",),
    "play": ("tests/scenes/*",),
    "saves": ("tests/records/*",),
    "bots": ("tests/bots/*",),
    "runtime": ("tests/godot/*",),
    "windows": ("tests/windows/*",),
    "installs": ("tests/test_installs.py", "tests/tools/engine/*"),
    "export": ("tests/tools/export/*",),
    "tools": ("tests/tools/*",),
    "rules": ("*",),
}


def group_of(test_id):
    file = test_id.partition("::")[0]
    return next(name for name, patterns in GROUPS.items() if any(fnmatch(file, each) for each in patterns))
