import re
from pathlib import Path

import pytest

import lautapelit

PACKAGE = Path(__file__).parents[1]


@pytest.mark.parametrize("page", [PACKAGE / "README.md", PACKAGE / "../../docs/python.md"], ids=lambda page: page.name)
def test_the_manuals_code_runs(page, tmp_path, monkeypatch):
    blocks = re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    assert blocks
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks), {})


def test_the_wheel_has_the_notices_of_its_crates():
    notices = Path(lautapelit.__file__).with_name("NOTICES.txt").read_text("utf-8")
    assert all(words in notices for words in ["encoding_rs", "WHATWG", "pyo3", "zstd-sys"])
