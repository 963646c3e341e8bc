"""Telling XML from JSON, and parsing either."""

from xml.etree import ElementTree

import msgspec

from game.content.mistakes import Mistake


def parse(text: str) -> object:
    """An XML element or a JSON value. None for text that is neither."""
    text = text.lstrip()
    try:
        if text.startswith(("{", "[")):
            return msgspec.json.decode(text)
        if text.startswith("<"):
            # Entities can swell a small file without limit, and no map editor writes them.
            if "<!ENTITY" in text:
                raise Mistake("the XML declares entities, which a map may not")
            return ElementTree.fromstring(text)
    except (msgspec.DecodeError, ElementTree.ParseError) as error:
        raise Mistake(f"the file is cut short or damaged: {error}") from error
    return None
