"""The entries that we ship."""

from generator.base.located import CONTENT
from generator.packs.library import our_pack


def our_entries(*tables):
    packs = map(our_pack, [CONTENT / "core", *sorted((CONTENT / "themes").iterdir())])
    found = (table for pack in packs for table in pack.tables if table.name in tables)
    return [entry for table in found for entry in table.entries]
