"""Turns the bytes of a file that someone may have edited into text."""

import json


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, UTF-16 or UTF-32, with a byte-order mark or without, as both YAML and JSON tell them apart."""
    return data.decode(json.detect_encoding(data), errors)
