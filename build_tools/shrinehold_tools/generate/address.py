"""Where this copy of Shrinehold came from, as an address from which a mod's CI can install it too."""

import importlib.metadata
import json
import re
import shutil
import subprocess
from urllib.parse import urlsplit

from shrinehold.core import places


def own_address() -> str | None:
    """Nothing for a copy from a local file. pip notes the rest in `direct_url.json`."""
    noted = json.loads(importlib.metadata.distribution("shrinehold").read_text("direct_url.json") or "{}")
    if noted.get("dir_info", {}).get("editable"):
        return (url := public(_remote())) and f"git+{url}"
    if (url := public(noted.get("url", ""))) and (source := noted.get("vcs_info")):
        return f"{source['vcs']}+{url}@{source['commit_id']}"
    return url


def public(url: str) -> str | None:
    """As HTTPS, with no user, password or query, since any of them may be a secret and the file gets committed."""
    parts = urlsplit(re.sub(r"^[\w.-]+@([\w.-]+):(?!//)", r"ssh://\1/", url))
    if parts.scheme not in ("https", "ssh") or not parts.hostname:
        return None
    host = parts.hostname if parts.scheme == "ssh" else parts.netloc.rpartition("@")[2]
    return f"https://{host}{parts.path}"


def _remote() -> str:
    if not (shutil.which("git") and (places.source() / ".git").exists()):
        return ""
    asked = ["git", "-C", str(places.source()), "remote", "get-url", "origin"]
    return subprocess.run(asked, capture_output=True, encoding="utf-8", errors="replace").stdout.strip()
