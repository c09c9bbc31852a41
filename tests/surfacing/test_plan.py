from itertools import islice

import pytest

from deepec import load_domain
from deepec.demo.bookshop import BOOKS, CARD
from deepec.demo.stock import fill
from deepec.page.document import parse_page
from deepec.results import ResultPage
from deepec.surfacing.paging import Paging
from deepec.surfacing.plan import MOST_DRY_GUESSES, Plan, StartPageError, known_terms
from deepec.surfacing.search import MOST_BARREN_PAGES, Search

BOOK = load_domain("book")
FORM = "<form action=/s><input name=q><button>Search</button></form>"
NO_MORE = Paging(None, ())


def cards(books):
    return f"<ul>{''.join(fill(CARD, book) for book in books)}</ul>"


def page(html):
    return ResultPage(parse_page(html), BOOK)


def asked(start, answer, queries=(), url="http://shop.test/"):
    """The queries that are made of a site that gives the page `answer(query)`."""
    plan = Plan(ResultPage(parse_page(start, url), BOOK), BOOK, queries)
    made = []
    for search in islice(iter(plan.next_search, None), 200):
        search.read(url, page(start if search.query is None else answer(search.query)), NO_MORE)
        made.append(search.query)
    return made


def test_an_empty_search_that_works_is_the_only_one():
    assert asked(FORM, lambda query: cards(BOOKS)) == [""]


def test_the_users_queries_are_made_once_each():
    assert asked(FORM, lambda query: "", ["a", "b", "a"]) == ["a", "b"]


def test_known_values_follow_a_refused_empty_search_until_they_dry_up():
    terms = known_terms(BOOK)
    made = asked(FORM, lambda query: cards(BOOKS) if query == terms[4] else "No results")
    assert made == ["", *terms[: 5 + MOST_DRY_GUESSES]]


def test_the_start_page_shown_again_is_a_refusal():
    start = FORM + cards(BOOKS[:4])
    assert asked(start, lambda query: start)[:2] == ["", known_terms(BOOK)[0]]


def test_the_start_pages_list_is_read_when_the_empty_search_gives_nothing():
    assert asked(f"{FORM}<h1>4 results</h1>{cards(BOOKS[:4])}", lambda query: "") == ["", None]


def test_a_start_address_that_is_a_search_is_read_as_it_is():
    assert asked(FORM + cards(BOOKS), lambda query: "", url="http://shop.test/s?q=novel") == [None]


@pytest.mark.parametrize(
    ("start", "queries", "message"),
    [
        ("<p>Hello</p>", [], "no search form and no results"),
        (cards(BOOKS), ["emma"], "no search form to type"),
        ("<form><select name=a><option>1</select><button>Search</button></form>", ["emma"], "no box for keywords"),
    ],
)
def test_a_start_page_that_cannot_serve(start, queries, message):
    with pytest.raises(StartPageError, match=message):
        asked(start, lambda query: "", queries)


def test_a_search_stops_on_a_page_that_repeats():
    search = Search("")
    assert search.read("/1", page(cards(BOOKS[:4])), Paging("/2", ())) == "/2"
    assert search.read("/2", page(cards(BOOKS[:4])), Paging("/3", ())) is None


def test_a_search_stops_after_a_few_pages_without_records():
    search = Search("")
    followed = [search.read(f"/{n}", page("<p>Hello</p>"), Paging(f"/{n + 1}", ())) for n in range(MOST_BARREN_PAGES)]
    assert all(followed[:-1])
    assert followed[-1] is None
