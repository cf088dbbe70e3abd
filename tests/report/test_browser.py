"""The report in a real browser."""

import shutil
from pathlib import Path

import pytest

from pipeline.publish import publish
from tests.publish.datasets import PASSED, awkward_dataset, claims_of, papers

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the extra `integration`")
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if found is None:
        pytest.skip("needs chromium on PATH")
    with api.sync_playwright() as playwright, playwright.chromium.launch(executable_path=found, args=QUIET) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Open a release's report. Any error, dialog or further request fails the test."""
    page, surprises = browser.new_page(offline=True), []

    def visit(folder):
        address = (folder / "report.html").as_uri()
        page.on("request", lambda request: request.url == address or surprises.append(request.url))
        page.goto(address)
        return page

    for event in ("pageerror", "console", "dialog"):
        page.on(event, lambda surprise: surprises.append(surprise))
    yield visit
    page.close()
    assert surprises == []


def test_search_filter_and_show_more(visit, released):
    rows = papers(20)
    claims = claims_of(rows[:18]) + claims_of(rows[18:], bound="up_to", metric="tea yield", value_high=40)
    page = visit(released(rows, claims=claims))
    marks = page.locator("#claim-rows mark")
    assert (page.inner_text("#matches"), marks.count(), page.is_visible("#claim-sample")) == ("20 claims", 15, False)
    page.click("#more")
    assert (marks.count(), page.is_visible("#more")) == (20, False)
    page.fill("[name=words]", "WATER 17%")
    assert (page.inner_text("#matches"), marks.all_inner_texts()) == ("1 of 20 claims", ["17%"])
    page.fill("[name=words]", "yield")
    assert page.locator(".reading b").all_inner_texts() == ["↑ up to 28–40%", "↑ up to 29–40%"]
    page.select_option("[name=bound]", "exact")
    assert (page.inner_text("#matches"), marks.count()) == ("0 of 20 claims", 0)


def test_bars_are_as_long_as_their_counts(visit, released):
    page = visit(released(papers(15)))
    assert page.locator("#gains .plot b").all_inner_texts() == ["", "", "", "", "10", "5", "", ""]
    tall, short = (bar.bounding_box()["height"] for bar in page.locator("#gains .stack i").all())
    assert tall == pytest.approx(2 * short, abs=1)
    assert "No speedup" in page.inner_text("#speedups")


def test_users_text_stays_text_and_fits_a_phone(visit, tmp_path):
    page = visit(Path(publish(awkward_dataset(tmp_path), PASSED, tmp_path / "out").folder))
    assert page.locator("#claim-rows mark").all_inner_texts() == ["7%", "8%", "12%"]
    assert "</script><img src=x onerror=alert(1)>" in page.inner_text(".sentence")
    assert page.inner_text(".paper") == "=HYPERLINK(1) <b>bold</b> · A|B <i>x</i>\u00a02026"
    assert page.inner_text("#benchmarks .name") == "<u>Tea</u>"
    assert "A|B <i>x</i>" in page.inner_text("#coverage")
    assert "no_abstract" in page.inner_text("#rejects")
    assert [link.get_attribute("href") for link in page.locator("main a").all()] == ["https://example.org/2"]
    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_a_release_with_no_rows_opens(visit, released):
    assert visit(released([])).inner_text("#matches") == "0 claims"
