import json

import pytest

from tests.support import assert_one_line

PRICES = {"Copper kettle": 25, "Glass teapot": 18, "Enamel mug": 7, "Bamboo tray": 12}
PAGE = "<h1>4 results</h1><ul>" + "".join(
    f'<li><h3><a href="/p/{price}">{title}</a></h3><p>${price}.00</p></li>' for title, price in PRICES.items()
)


def labels(prices=PRICES, **changes):
    records = [{"key": [t], "words": 4, "fields": {"title": t, "price": price}} for t, price in prices.items()]
    return json.dumps({"domain": "product", "fields": ["title", "price"], "records": records} | changes)


@pytest.fixture(autouse=True)
def folder(shell):
    shell.write("pages/a.html", PAGE)
    shell.write("pages/a.json", labels())
    shell.write("pages/more/b.html", PAGE)
    shell.write("pages/more/b.json", labels({"Copper kettle": 99, "Glass teapot": 18}))


def test_the_figures_as_json(shell):
    result = shell.deepec("evaluate", "--format", "json", "pages")
    figures = json.loads(result.stdout)
    assert (result.returncode, result.stderr) == (0, "")
    assert figures["all"]["record_f1"] == pytest.approx((1 + 2 / 3) / 2)
    assert figures["all"]["field_f1"] == pytest.approx((1 + 1 / 2) / 2)
    price = figures["domains"]["product"]["fields"]["price"]
    assert (price["precision"], price["recall"], price["wrong"]) == (5 / 8, 5 / 6, 3)


def test_the_figures_as_a_table(shell):
    rows = [line.split() for line in shell.deepec("evaluate", "pages").stdout.splitlines()]
    assert ["product", "records", "0.750", "1.000", "0.857", "6", "2", "0"] in rows
    assert rows[-1] == ["all", "2", "0.833", "0.750"]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.html", b"%PDF-1.7", "binary"),
        ("a.json", "{\n,", "line 2"),
        ("a.json", labels(domain="kettle"), "unknown domain"),
        ("a.json", labels(fields=["prize"]), "'prize'"),
    ],
)
def test_a_bad_file_does_not_stop_the_others(shell, name, content, words):
    shell.write(f"pages/{name}", content)
    result = shell.deepec("evaluate", "--format", "json", "pages")
    assert_one_line(result, name, words)
    figures = json.loads(result.stdout)
    assert (figures["all"]["pages"], figures["left_out"]) == (1, 1)


def test_a_missing_folder(shell):
    assert_one_line(shell.deepec("evaluate", "nowhere"), "nowhere")
