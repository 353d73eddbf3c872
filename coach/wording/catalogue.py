"""The languages, each a Fluent file in `catalogues/` that is named for its tag."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hansa.engine.errors import InputError, quoted

# Fluent and Babel take a tenth of a second to import, so they wait until a message is wanted.
if TYPE_CHECKING:
    from fluent.syntax import ast

DEFAULT_LANGUAGE = "en"
FOLDER = Path(__file__).with_name("catalogues")

_LONGEST_TAG = 35
_MESSAGE = re.compile(r"^(\w[\w-]*) *=.*(?:\n(?![\w#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"{\s*([A-Za-z][\w-]*)\s*}")


class Catalogue:
    """One language. Calling it with a message's id and arguments gives the text."""

    def __init__(self, language: str) -> None:
        from fluent.runtime import FluentBundle

        self.language = language
        self._source = (FOLDER / f"{language}.ftl").read_text(encoding="utf-8")
        self._texts = {found[1]: found[0] for found in _MESSAGE.finditer(self._source)}
        self._bundle = FluentBundle([language], use_isolating=False)

    @cached_property
    def resource(self) -> ast.Resource:
        """The whole file, parsed."""
        return _parsed(self._source)

    def __call__(self, message: str, /, **arguments: str | float | None) -> str:
        """An argument that is None counts as not given, and one that is a bool as `yes` or `no`."""
        given = {name: _plain(value) for name, value in arguments.items() if value is not None}
        self._load(message)
        pattern = self._bundle.get_message(message).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            raise LookupError(f"{message} in {self.language}: {errors[0]}")
        return str(text)

    def listed(self, items: Iterable[str]) -> str:
        """`a`, `a and b`, or `a, b and c`."""
        *most, last = items
        if not most:
            return last
        return self("word-list", most=self("word-comma").join(most), last=last)

    def _load(self, message: str) -> None:
        """Only what is said gets parsed: the whole file takes a tenth of a second."""
        if not self._bundle.has_message(message):
            for other in _REFERENCE.findall(self._texts[message]):
                self._load(other)
            self._bundle.add_resource(_parsed(self._texts[message]))


def languages() -> tuple[str, ...]:
    """The tag of each catalogue, the default first."""
    tags = {path.stem for path in FOLDER.glob("*.ftl")}
    return (DEFAULT_LANGUAGE, *sorted(tags - {DEFAULT_LANGUAGE}))


def read_language(language: str | None) -> str:
    """The catalogue's tag for a language. `de-AT` gives `de`, `zh-TW` `zh-Hant`, and none `en`."""
    if language is None or language == "":
        return DEFAULT_LANGUAGE
    known = {tag.casefold(): tag for tag in languages()}
    if isinstance(language, str) and len(language) <= _LONGEST_TAG:
        for tag in _broader(language.strip().replace("_", "-")):
            if tag.casefold() in known:
                return known[tag.casefold()]
    message = f"language cannot be {quoted(language)}: choose from {', '.join(known.values())}"
    raise InputError(message, field="language")


def catalogue(language: str | None = DEFAULT_LANGUAGE) -> Catalogue:
    """The messages of a language. An `InputError` lists the languages that there are."""
    return _loaded(read_language(language))


def page_messages(language: str | None) -> dict[str, list[Any]]:
    """The `page-` and `word-` messages as plain data, for a browser to fill in.

    A message is a list of parts. A part is text, `{"variable": NAME}`, or a choice:
    `{"on": NAME, "variants": {KEY: PARTS}, "default": KEY}`.
    """
    from fluent.syntax import ast

    entries = catalogue(language).resource.body
    patterns = {e.id.name: e.value for e in entries if isinstance(e, ast.Message) and e.value}
    wanted = (name for name in patterns if name.startswith(("page-", "word-")))
    return {name: _parts(patterns[name], patterns) for name in wanted}


@cache
def _loaded(language: str) -> Catalogue:
    return Catalogue(language)


def _parsed(source: str) -> ast.Resource:
    from fluent.syntax import FluentParser

    return FluentParser(with_spans=False).parse(source)


def _broader(tag: str) -> Iterable[str]:
    yield tag
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        return
    yield f"{locale.language}-{locale.script}"
    yield locale.language


def _plain(value: str | float) -> str | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, str) else value


def _parts(node: ast.SyntaxNode, patterns: dict[str, ast.Pattern]) -> list[Any]:
    from fluent.syntax import ast

    match node:
        case ast.Pattern():
            return [part for element in node.elements for part in _parts(element, patterns)]
        case ast.Placeable():
            return _parts(node.expression, patterns)
        case ast.TextElement():
            return [node.value]
        case ast.StringLiteral():
            return [node.parse()["value"]]
        case ast.VariableReference():
            return [{"variable": node.id.name}]
        case ast.MessageReference():
            return _parts(patterns[node.id.name], patterns)
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            keys = [
                v.key.name if isinstance(v.key, ast.Identifier) else v.key.value
                for v in node.variants
            ]
            pairs = list(zip(keys, node.variants, strict=True))
            variants = {key: _parts(variant.value, patterns) for key, variant in pairs}
            default = next(key for key, variant in pairs if variant.default)
            return [{"on": selector.id.name, "variants": variants, "default": default}]
    raise ValueError(f"a message of the page cannot hold a {type(node).__name__}")
