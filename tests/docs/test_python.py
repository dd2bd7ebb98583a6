import ast
import asyncio
import inspect

import pytest

from nordlicht.testing import sandbox
from tests.docs.examples import written_in
from tests.files import ROOT


async def given_names():
    """What docs/reference/documents.md takes as given."""
    async with sandbox() as app:
        run = await app.desk("tsv", "anna").plan((ROOT / "examples/verein.txt").read_text("utf-8"))
    return {
        **dict(run),
        "auftrag": run.entwurf.auftrag,
        "auswahl": run.entwurf,
        "datum": run.erstellt.date(),
    }


@pytest.mark.parametrize("example", written_in("python"), ids=str)
def test_it_runs(example):
    names = asyncio.run(given_names()) if example.page.endswith("documents.md") else {}
    names["pytest"] = pytest
    lines = (
        f"with pytest.raises(Exception, check=lambda e: type(e).__name__ == 'BadInput'): {line}"
        if line.endswith("# BadInput")
        else line
        for line in example.text.splitlines()
    )
    code = compile("\n".join(lines), example.page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if inspect.iscoroutine(started := eval(code, names)):
        asyncio.run(started)
    for name in [name for name in names if name.startswith("test_")]:
        asyncio.run(names[name]())
