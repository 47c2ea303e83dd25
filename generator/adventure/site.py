"""The place that a map is a cross-section of."""

from dataclasses import dataclass
from typing import Annotated

from ..base.records import Located, Shorthand


@dataclass
class Site(Located):
    name: Annotated[str, Shorthand] = ""
