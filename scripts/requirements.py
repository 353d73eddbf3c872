"""Print requirements from pyproject.toml, one a line, for `pip install -r`.

python scripts/requirements.py build
python scripts/requirements.py --floors base plot
"""

import argparse
import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def groups() -> dict[str, list[str]]:
    """What the build needs, what the base install needs, and each extra."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return {
        "build": settings["build-system"]["requires"],
        "base": settings["project"]["dependencies"],
        **settings["project"]["optional-dependencies"],
    }


def at_floor(requirement: str) -> str:
    """The oldest version that it admits."""
    return re.sub(r">=([^,;\s]+)[^;]*", r"==\1", requirement, count=1)


def main() -> None:
    known = groups()
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--floors", action="store_true", help="pin each to its oldest version")
    parser.add_argument("groups", nargs="+", choices=known)
    args = parser.parse_args()
    for requirement in dict.fromkeys(each for name in args.groups for each in known[name]):
        print(at_floor(requirement) if args.floors else requirement)


if __name__ == "__main__":
    main()
