"""Finds what is wrong with tables before anything is rolled on them."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from ..base.errors import did_you_mean
from ..base.messages import problem
from . import suitability
from .doubts import doubts
from .entry_texts import NOTHING, ROLLED, texts_of
from .pack import Pack
from .references import Findings, References, readable_placeholders
from .tables import Table


def audit(
    tables: Mapping[str, Table],
    own: Sequence[Pack],
    stack: Sequence[Pack],
    found: Findings,
    thorough: bool = False,
) -> None:
    """Check the `own` packs of a `stack` that merges to `tables`. Only `thorough` weighs prose."""
    mine = [table for pack in own for table in pack.tables]
    drawings = [name for pack in stack if pack.art for name in pack.art.drawings]
    references = audit_tables(tables, mine, found, thorough, drawings)
    for pack in own:
        references.check_names(pack.about, NOTHING)
        found.errors += suitability.unknown_pictures(pack.about, drawings)
    found.errors += suitability.shortages(tables, mine)
    under = {table.name for pack in stack if pack not in own for table in pack.tables}
    drawn = references.drawn_on | {
        p.name for o in own for w in texts_of(o.about) for p in readable_placeholders(w.text)
    }
    for_rolling = any(table.name in ROLLED for table in mine)
    for table in mine:
        if table.name in drawn or table.name in under or table.name in ROLLED:
            continue
        if near := get_close_matches(table.name, ROLLED, 1, 0.8):
            found.errors.append(
                problem("misnamed-table", table.place, name=table.name, near=near[0])
            )
        elif table.replace:
            advice = did_you_mean(table.name, sorted(under))
            found.errors.append(problem("no-original", table.place, name=table.name, advice=advice))
        else:
            found.unused.append(problem("unused-table", table.place, name=table.name))
            found.warnings += found.unused[-1:] if for_rolling else []


def audit_tables(
    tables: Mapping[str, Table],
    mine: Sequence[Table],
    found: Findings,
    thorough: bool = False,
    drawings: Sequence[str] = (),
) -> References:
    """What holds for any table, whether or not adventures draw from it."""
    references = References(tables, found)
    for table in mine:
        if not any(entry.weight for entry in tables[table.name].entries):
            found.errors.append(problem("empty-table", table.place, name=table.name))
        for entry in table.entries:
            references.check_names(entry, references.given.get(table.name, NOTHING))
            references.check_needs(entry, table)
            found.errors += suitability.faults(entry, drawings)
        if thorough:
            found.warnings += doubts(table, tables, drawings)
    references.check_ends(mine)
    return references
