"""What a mention such as `<npc-2.name>` looks like, and which keys can hold none."""

import re

from ..base.located import bundled

MENTION = re.compile(r"<([\w-][\w .-]{0,79})\.(\w{1,20})>")
NOT_PROSE = frozenset(bundled("adventure-keys")["not-prose"])
