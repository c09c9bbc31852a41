import pytest

from deepec import Record, load_domain
from deepec.catalog.identity import Identifier
from deepec.catalog.links import site_of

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


def test_a_run_gives_a_listing_once_however_its_pages_show_it():
    identifier = Identifier(ONTOLOGY)

    def are_new(*records):
        identifier.read_page(records, {})
        return [identifier.identify(record, "shop.test")[1] for record in records]

    fuller = Record("page", "book", book().url, fields=book().fields | {"year": 1815})
    assert are_new(book(), book(f"{book().url}#emma")) == [True, False]
    assert are_new(fuller, book(price=4)) == [False, True]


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


class Crawls:
    """Runs over one store. Every book has the same title and values, so only its link tells it apart."""

    def __init__(self):
        self.rows = {}

    def run(self, *pages, query="", price=9):
        identifier = Identifier(ONTOLOGY, lambda site: list(self.rows.items()))
        found = []
        for links in pages:
            records = [book(f"http://shop.test{link}", price=price) for link in links]
            identifier.read_page(records, {"zoek": query})
            for record in records:
                if name := identifier.identify_new(record, "shop.test"):
                    self.rows[name] = record.url
                    found.append(name)
        return found


def page(link, ids, query="river"):
    token = query.encode().hex()
    return [link.format(id=each, at=at, query=query, token=token) for at, each in enumerate(ids, start=1)]


KNOWN_MARKS = [
    "/b/{id}?qid={token}{id}&sr=1-{at}&keywords={query}",
    "/b/{id}?q={query}&pos={at}",
    "/b/{id}?zoek={query}",
    "/item.php?id={id}&rank={at}",
    "/dp/{id}/ref=sr_1_{at}",
]
INFERRED_MARKS = ["/b/{id}?zz={token}", "/b/{id}?plek={at}", "/toon?nr={id}&plek={at}&van={query}&zz={token}"]


@pytest.mark.parametrize("link", KNOWN_MARKS + INFERRED_MARKS)
def test_another_search_finds_the_same_listings(link):
    crawls = Crawls()
    first = crawls.run(page(link, [17, 52, 30]), query="river")
    assert len(first) == 3
    assert crawls.run(page(link, [30, 52, 17], "silent"), query="silent", price=7) == first[::-1]


@pytest.mark.parametrize("link", KNOWN_MARKS + INFERRED_MARKS)
def test_a_listing_first_seen_alone_is_known_in_a_list(link):
    crawls = Crawls()
    alone = crawls.run(page(link, [52]), query="river")
    assert crawls.run(page(link, [17, 52, 30], "silent"), query="silent")[1:2] == alone


@pytest.mark.parametrize("link", KNOWN_MARKS)
def test_a_listing_first_seen_in_a_list_is_known_alone(link):
    crawls = Crawls()
    listed = crawls.run(page(link, [17, 52, 30]), query="river")
    assert crawls.run(page(link, [52], "silent"), query="silent") == listed[1:2]


@pytest.mark.parametrize("link", KNOWN_MARKS + INFERRED_MARKS)
def test_a_run_drops_a_repeat_that_comes_alone(link):
    assert len(Crawls().run(page(link, [17, 52, 30]), page(link, [52], "silent"), query="river")) == 3


@pytest.mark.parametrize("size", [1, 3, 6])
@pytest.mark.parametrize(
    "link",
    [
        "/item.php?id={id}",
        "/item.php?nr={id}",
        "/item.php?nr={id}&qid={token}",
        "/emma?nr={id}",
        "/b/7?variant={id}&pos={at}",
        "/b/7?v={id}",
        "/b/7?v=ab12cd{id}",
        "/b/7?{id}",
        "/b?v=0&v={id}",
        "/b?v=%E{id}",
        "/show?pos={id}",
        "/index.php?q=node/{id}",
        "/app#/b/{id}",
    ],
)
def test_listings_that_differ_by_a_parameter_alone_stay_apart(link, size):
    pages = [page(link, range(start, start + size)) for start in range(1, 7, size)]
    together, apart = Crawls(), Crawls()
    first = together.run(*pages)
    assert len(set(first)) == 6
    assert together.run(*pages) == first
    for each in pages:
        apart.run(each)
    assert len(apart.rows) == 6


@pytest.mark.parametrize(("one", "other"), [("band=soft", "band=hard"), ("seller=100001", "seller=100002")])
def test_a_variant_that_a_whole_page_shares_is_kept(one, other):
    assert len(Crawls().run(*(page(f"/b/{{id}}?{each}", [17, 52, 30]) for each in (one, other)))) == 6
