import re

import pytest

from tests.docs.examples import EXAMPLES, PAGES
from tests.files import ROOT


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / path if path else page
        assert linked.exists()
        assert not anchor or anchor in anchors(linked)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    paths = (page.relative_to(ROOT).as_posix() for page in PAGES[1:])
    assert [path for path in paths if f"({path})" not in readme] == []


def test_every_path_that_a_page_names_exists():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    ours = "nordlicht|workflows|agents|routing|memory|travel|tests|scripts|benchmarks|examples"
    named = re.findall(rf"`((?:{ours})/[\w./-]*)`", manual)
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_no_example_is_in_a_language_that_no_test_tries():
    """A block without a language is a drawing or a formula."""
    tried = {"python", "sh", "console", "toml", "json", "hcl"}
    assert {example.language for example in EXAMPLES} == {*tried, ""}
