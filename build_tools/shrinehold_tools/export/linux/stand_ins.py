"""Small libraries in place of large ones that the engine is linked to, and that a 2D game never calls."""

import re
import shutil
import struct
import subprocess
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

# Occlusion in 3D, video, and the sound files of PulseAudio's own tools.
_NEVER_CALLED = ("libembree4.so", "libtheoradec.so", "libsndfile.so")
_UNICODE = "libicudata.so"
# Godot asks ICU where lines break and how text runs. Calendars, currencies, sorting and old encodings can go.
_UNICODE_LEFT_OUT = re.compile(r"(?!brkitr/)\w+/.*|.*\.cnv|(?!res_index)[a-z]{2,3}(_\w*)?\.res")
_HEADER_MARK = b"\xda\x27"

_REFUSAL = """#include <stdio.h>
#include <stdlib.h>
static void refuse(const char *name) { fprintf(stderr, "%s was left out of this export.\\n", name); abort(); }
"""
_DATA = '__asm__(".section .rodata\\n.balign 16\\n.globl {0}\\n.type {0}, %object\\n{0}: .incbin \\"data\\"\\n");'


def can_stand_in() -> bool:
    return all(map(shutil.which, ("cc", "nm")))


def stand_in(library: Path, target: Path) -> bool:
    """Writes one to `target`, if this library has one."""
    if not library.name.startswith((*_NEVER_CALLED, _UNICODE)):
        return False
    exported = _exported(library)
    with tempfile.TemporaryDirectory() as scratch:
        folder, flags = Path(scratch), []
        if library.name.startswith(_UNICODE):
            (folder / "data").write_bytes(trimmed_unicode(library.read_bytes()))
            source = _DATA.format(next(name for name in exported if name.endswith("_dat")))
        else:
            source = _REFUSAL + "".join(f"void {name}(void) {{ refuse(__func__); }}\n" for name in exported)
        if any(exported.values()):
            (folder / "versions").write_text(_version_script(exported))
            flags.append("-Wl,--version-script=versions")
        (folder / "source.c").write_text(source)
        flags += ["-shared", "-fPIC", "-Os", "-s", f"-Wl,-soname,{library.name}"]
        subprocess.run(["cc", *flags, "source.c", "-o", target], cwd=folder, check=True)
    return True


def trimmed_unicode(library: bytes) -> bytes:
    """ICU's data is a header, a count, a table of (name, item) offsets in the order of the names, and those."""
    start = next(found.start() - 2 for found in re.finditer(re.escape(_HEADER_MARK) + b".{8}CmnD", library, re.DOTALL))
    table = start + struct.unpack_from("=H", library, start)[0]
    (count,) = struct.unpack_from("=I", library, table)
    places = [[table + each for each in struct.unpack_from("=II", library, table + 4 + 8 * n)] for n in range(count)]
    # The last item has no stated end. It is a locale, so it is left out anyway.
    items = [
        (library[name : library.index(0, name) + 1], library[item:end]) for (name, item), (_, end) in pairwise(places)
    ]
    items = [each for each in items if not _UNICODE_LEFT_OUT.fullmatch(each[0][:-1].decode().partition("/")[2])]
    names, data, offsets = b"".join(name for name, _ in items), bytearray(), [len(items)]
    name_at = 4 + 8 * len(items)
    data += bytes(-(name_at + len(names)) % 16)
    data_at = name_at + len(names)
    for name, item in items:
        offsets += [name_at, data_at + len(data)]
        name_at += len(name)
        data += item
    return library[start:table] + struct.pack(f"={len(offsets)}I", *offsets) + names + data


def _exported(library: Path) -> dict[str, str]:
    """Each symbol, and its version if it has one."""
    listed = subprocess.run(["nm", "-D", "--defined-only", library], capture_output=True, text=True, check=True).stdout
    return dict(re.findall(r"^\w+ [TRD] ([A-Za-z]\w*)(?:@@(\S+))?$", listed, re.MULTILINE))


def _version_script(exported: dict[str, str]) -> str:
    versions = defaultdict(list)
    for name, version in exported.items():
        versions[version].append(f"{name};")
    return "".join(f"{version} {{ {' '.join(names)} }};\n" for version, names in versions.items() if version)
