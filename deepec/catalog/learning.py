"""The terms that crawls have learned: their support, the user's verdicts, and adding them to a domain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, and_, bindparam, or_, select

from deepec.catalog.bookkeeping import TERMS
from deepec.catalog.digests import digest
from deepec.domain import Domain
from deepec.knowledge.model import KnownValue
from deepec.labelling.novelties import LEARNED_KINDS, Novelty
from deepec.language.text import key

ENOUGH_SUPPORT = 3
MOST_TERMS_IN_USE = 20_000
ACCEPTED, REJECTED = "accepted", "rejected"


@dataclass(frozen=True)
class Term:
    """`support` is the number of listings that had it while it was unknown."""

    id: int
    attribute: str
    value: str
    parent: str | None
    support: int
    verdict: str | None

    @property
    def status(self) -> str:
        return self.verdict or ("in use" if self.support >= ENOUGH_SUPPORT else "waiting")


def add_support(connection: Connection, domain: str, novelties: Counter[Novelty]) -> None:
    if not novelties:
        return
    rows: dict[int, dict[str, object]] = {}
    support = Counter[int]()
    for novelty, count in novelties.items():
        term = digest(domain, novelty.attribute, key(novelty.value), key(novelty.parent or ""))
        rows.setdefault(term, {"id": term, "domain": domain, **novelty._asdict()})
        support[term] += count
    known = set(connection.scalars(select(TERMS.c.id).where(TERMS.c.id.in_(rows))))
    if known:
        update = (
            TERMS.update().where(TERMS.c.id == bindparam("term")).values(support=TERMS.c.support + bindparam("more"))
        )
        connection.execute(update, [{"term": term, "more": support[term]} for term in sorted(known)])
    if added := [row | {"support": support[term]} for term, row in rows.items() if term not in known]:
        connection.execute(TERMS.insert(), added)


def learned_terms(connection: Connection, domain: str, *, in_use: bool = False) -> list[Term]:
    """The best supported first."""
    columns = (column for column in TERMS.c if column is not TERMS.c.domain)
    query = select(*columns).where(TERMS.c.domain == domain).order_by(TERMS.c.support.desc(), TERMS.c.id)
    if in_use:
        is_supported = and_(TERMS.c.verdict.is_(None), TERMS.c.support >= ENOUGH_SUPPORT)
        query = query.where(or_(TERMS.c.verdict == ACCEPTED, is_supported))
        query = query.order_by(None).order_by(TERMS.c.verdict.is_(None), TERMS.c.support.desc(), TERMS.c.id)
    return [Term(*row) for row in connection.execute(query.limit(MOST_TERMS_IN_USE if in_use else None))]


def judge(connection: Connection, terms: Collection[int], verdict: str) -> None:
    if terms:
        update = TERMS.update().where(TERMS.c.id == bindparam("term")).values(verdict=verdict)
        connection.execute(update, [{"term": term} for term in terms])


def teach(domain: Domain, novelties: Iterable[Novelty]) -> None:
    """Add them to the domain in memory. They go first, since they make the better queries."""
    learning = {attribute.name for attribute in domain.ontology.attributes if attribute.kind in LEARNED_KINDS}
    values: dict[str, list[KnownValue]] = {}
    for novelty in (each for each in novelties if each.attribute in learning):
        values.setdefault(novelty.attribute, []).append(KnownValue(novelty.value, parent=novelty.parent))
    for attribute, learned in values.items():
        domain.add_values(attribute, learned)
