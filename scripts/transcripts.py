"""Runs the `console` and `pycon` examples of the manual, and writes their real output under them.

Run it, as `make transcripts`, when the network or the search has changed. A test fails until then.
"""

from __future__ import annotations

import code
import io
import os
import re
import subprocess
import sys
from contextlib import chdir, redirect_stdout
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGES = ("README.md", "docs/api.md")

_BLOCK = re.compile(r"^```(console|pycon)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
_STATEMENT = re.compile(r"^>>> .*\n(?:\.\.\..*\n)*", re.MULTILINE)


def with_real_output(page: str, grpc: str, http: str) -> str:
    """A page, with its examples run against the server at these addresses."""

    def here(source: str) -> str:
        return source.replace("http://127.0.0.1:50052", http).replace("127.0.0.1:50051", grpc)

    def run(block: re.Match[str]) -> str:
        language, text = block.groups()
        if language == "console":
            parts = [found[0] + _shell(here(found[1])) for found in _COMMAND.finditer(text)]
        else:
            parts = [
                found[0] + _python(here(found[0]), names) for found in _STATEMENT.finditer(text)
            ]
        return f"```{language}\n{''.join(parts)}```"

    names: dict[str, object] = {}
    with chdir(ROOT):
        return _BLOCK.sub(run, page)


def without_timings(page: str) -> str:
    """All of a page that should repeat."""
    return re.sub(r"in [\d,]+ ms", "in N ms", page)


def _shell(command: str) -> str:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    output = subprocess.run(
        ["sh", "-c", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"PATH": path},
        timeout=120,
    )
    if output.returncode in (126, 127) or ": not found" in output.stdout:
        raise RuntimeError(output.stdout)
    return output.stdout.rstrip("\n") + "\n" * bool(output.stdout)


def _python(statement: str, names: dict[str, object]) -> str:
    source = "".join(f"{line[4:]}\n" for line in statement.splitlines())
    compiled = code.compile_command(source, symbol="single")
    if compiled is None:
        raise SyntaxError(f"unfinished: {statement}")
    with redirect_stdout(io.StringIO()) as output:
        exec(compiled, names)
    return output.getvalue()


def main() -> None:
    command = [sys.executable, "-m", "hansa", "serve", "--port", "0", "--log-level", "error"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            _, grpc, http = (server.stdout.readline().split()[-1].rstrip("/") for _ in range(3))
            for path in (ROOT / name for name in PAGES):
                page = with_real_output(path.read_text(encoding="utf-8"), grpc, http)
                path.write_text(page, encoding="utf-8")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
