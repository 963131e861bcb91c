"""What follows the `#` of a tool's address. It is only ever data, and is never sent to a server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import parse_qsl, urlencode

from .._formats.files import LARGEST_RULES_FILE


class BrokenLink(Exception):
    """The link was cut short or changed, or holds more than a rules file may."""


def link(**values: str) -> str:
    return urlencode(values)


def values_in(link: str) -> dict[str, str]:
    return dict(parse_qsl(link))


def packed(text: str) -> str:
    """A file's text as one short value. Its checksum shows if the link is damaged on its way."""
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(value: str) -> str:
    reader = zlib.decompressobj()
    try:
        text = reader.decompress(urlsafe_b64decode(f"{value}=="), LARGEST_RULES_FILE).decode()
    except (ValueError, zlib.error):
        raise BrokenLink from None
    if not reader.eof:
        raise BrokenLink
    return text
