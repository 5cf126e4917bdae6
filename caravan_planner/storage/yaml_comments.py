import json
from typing import Any

import yaml


def has_comments(content: bytes) -> bool:
    """Whether well-formed YAML has a # that is no part of any value."""
    text = content.decode(json.detect_encoding(content))
    if "#" not in text:
        return False
    end = 0
    token: Any
    for token in yaml.scan(text, yaml.CBaseLoader):
        if token.id == yaml.ScalarToken.id:
            start = token.start_mark.index
            if token.style in ("|", ">"):  # the line that opens a block may end in a comment
                start += len(text[start : token.end_mark.index].partition("\n")[0])
            if "#" in text[end:start]:
                return True
            end = token.end_mark.index
    return "#" in text[end:]
