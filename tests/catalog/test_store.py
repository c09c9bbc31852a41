from contextlib import closing
from dataclasses import replace

import pytest

from deepec import Record, load_domain
from deepec.catalog.database import CatalogError
from deepec.catalog.store import Catalog, Listing
from deepec.ontology.model import Attribute, DataFrame, Kind, Ontology, Participation

BOOK = load_domain("book").ontology
OMENS = Record(
    "http://shop.test/s",
    "book",
    url="http://shop.test/1",
    fields={"title": "Good Omens'); --", "author": ["Pratchett", "Gaiman"], "year": 2006, "price": 24.5},
    units={"price": "USD"},
    unmatched=["In stock"],
    text=["Good Omens"],
)


@pytest.fixture
def store(shell):
    """Stores a record as one run does, and gives the number of new rows and all of the records."""

    def run(record=OMENS, ontology=BOOK, prefix=""):
        with closing(Catalog(str(shell.folder / "deepec.db"), record.domain, ontology, prefix)) as catalog:
            added = catalog.store(catalog.start_run("shop.test"), [Listing("one", "shop.test", record)])
            return added, catalog.records(limit=10)

    return run


def test_a_record_is_a_typed_row_with_child_rows(store, shell):
    assert store() == (1, [OMENS])
    assert shell.sql("SELECT typeof(year), price, price_currency, isbn FROM book") == [("integer", 24.5, "USD", None)]
    authors = shell.sql("SELECT author FROM book JOIN book_author USING (_id) ORDER BY _position")
    assert authors == [("Pratchett",), ("Gaiman",)]


def test_a_second_run_rewrites_the_row(store, shell):
    store()
    later = replace(OMENS, fields={"title": "Good Omens", "author": ["Gaiman"], "price": 20})
    assert store(later) == (0, [later])
    assert shell.sql("SELECT _first_run, _last_run FROM book") == [(1, 2)]


def test_attributes_may_be_sql_keywords_or_the_names_of_bookkeeping(store):
    single = [Attribute(name) for name in ("select", "id", "url", "site", "região")]
    ontology = Ontology("order", (*single, Attribute("group", Participation(0, None))))
    record = Record("p", "order", "link", fields={each.name: "x" for each in single} | {"group": ["a", "b"]})
    assert store(record, ontology) == (1, [record])


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE TABLE book (title)",
        "CREATE TABLE BOOK (a)",
        "CREATE TABLE book_author (a)",
        "CREATE VIEW book AS SELECT 1",
    ],
)
def test_somebody_elses_table_is_never_touched(store, shell, statement):
    shell.sql(statement)
    before = (shell.folder / "deepec.db").read_bytes()
    with pytest.raises(CatalogError, match=r"did not create the table .*--table-prefix"):
        store()
    assert (shell.folder / "deepec.db").read_bytes() == before
    assert store(prefix="web_") == (1, [OMENS])


def test_a_name_that_the_user_took_back_is_theirs(store, shell):
    store()
    shell.sql("DROP TABLE book")
    shell.sql("CREATE TABLE book (title)")
    with pytest.raises(CatalogError, match="did not create"):
        store()


def test_a_dropped_table_is_made_again(store, shell):
    store()
    shell.sql("DROP TABLE book")
    assert store() == (1, [OMENS])


def test_a_changed_ontology_is_refused_by_its_column(store):
    store()
    attributes = [
        replace(each, frame=DataFrame(Kind.TEXT)) if each.name == "year" else each for each in BOOK.attributes
    ]
    with pytest.raises(CatalogError, match=r"\(column year\)"):
        store(ontology=replace(BOOK, attributes=tuple(attributes)))


def test_an_attribute_cannot_take_a_column_of_the_catalogs(store):
    with pytest.raises(CatalogError, match="rename _id"):
        store(ontology=Ontology("book", (Attribute("_id"),)))


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("sqlite:///missing/folder.db", "unable to open"),
        ("notes.txt", "not a database"),
        ("sqlite:books.db", "not a database URL"),
        ("sqlite://me:secret@127.0.0.1/books", "not a valid sqlite URL"),
        ("nonsense://me:secret@127.0.0.1/books?password=secret", "not a known kind"),
    ],
)
def test_a_database_that_cannot_be_used_is_one_line_without_the_password(address, message, shell, monkeypatch):
    monkeypatch.chdir(shell.folder)
    shell.write("notes.txt", "Not a database. " * 20)
    with pytest.raises(CatalogError, match=message) as raised:
        Catalog(address, "book", BOOK)
    assert "secret" not in str(raised.value)
    assert "\n" not in str(raised.value)
