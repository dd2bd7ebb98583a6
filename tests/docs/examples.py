import re
from dataclasses import dataclass

from tests.files import ROOT, matching

PAGES = [ROOT / "README.md", *matching(ROOT / "docs", "**/*.md")]


@dataclass(frozen=True)
class Example:
    page: str
    language: str
    text: str

    def __str__(self):
        return self.page


EXAMPLES = [
    Example(page.relative_to(ROOT).as_posix(), *block)
    for page in PAGES
    for block in re.findall(r"^ *```(\w*)\n(.*?)^ *```", page.read_text("utf-8"), re.M | re.S)
]


def written_in(language):
    return [example for example in EXAMPLES if example.language == language]


def reference(name):
    return (ROOT / "docs" / "reference" / name).read_text("utf-8")
