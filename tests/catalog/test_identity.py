import pytest

from deepec import Record, load_domain
from deepec.catalog.identity import Identifier, site_of

ONTOLOGY = load_domain("book").ontology


def book(url="http://shop.test/b?id=1", title="Emma", price=9):
    return Record("page", "book", url, fields={"title": title, "price": price}, text=[title, f"${price}"])


def identity(record, site="shop.test"):
    return Identifier(ONTOLOGY).identify_new(record, site)


@pytest.mark.parametrize(
    "later",
    [
        book(price=7),
        book("https://www.shop.test/b?utm_source=x&id=1&PHPSESSID=ab12"),
        book("http://shop.test/b;jsessionid=AB12?id=1"),
    ],
)
def test_a_listing_is_the_same_in_a_later_run(later):
    assert identity(later) == identity(book())


def test_different_listings_differ():
    records = [book(), book("http://shop.test/b?id=2"), book(title="Dune"), book(None), book(None, price=7)]
    assert len({*map(identity, records), identity(book(), "other.test")}) == len(records) + 1


def test_a_run_gives_a_record_once_and_keeps_two_offers_behind_one_link():
    identifier = Identifier(ONTOLOGY)
    first, second, *again = (identifier.identify_new(book(price=price), "shop.test") for price in (9, 7, 9, 7))
    assert None not in (first, second)
    assert first != second
    assert again == [None, None]


def test_a_site_is_its_host_and_port():
    assert site_of("https://me:secret@WWW.Shop.test:8443/a?b") == "shop.test:8443"
