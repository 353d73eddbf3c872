"""Messages as JSON. Reading is strict: a misspelt field or value gets the nearest right name."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from itertools import islice
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from hansa.engine.errors import InputError, Problem, quoted
from hansa.engine.maps.map_file import without_repeats
from hansa.engine.maps.spelling import nearest
from hansa.engine.pauses import pause
from hansa.engine.text.records import MAX_STEPS
from hansa.wire.messages.terms import check_length

_Message = TypeVar("_Message", bound=Message)

_PACKAGE = "hansa.v1"
_MOST_PROBLEMS = 10
# A larger message is converted part by part, with a pause between.
_WHOLE_BYTES = 32 * 1024
_WHOLE_VALUES = 10_000

_dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def message_to_plain(message: Message) -> dict[str, Any]:
    """A message as the plain data of its JSON form."""
    return json_format.MessageToDict(message)


def message_to_json(message: Message) -> bytes:
    return _to_text(message).encode()


def _to_text(message: Message) -> str:
    pause()
    if message.ByteSize() <= _WHOLE_BYTES:
        return _dumps(message_to_plain(message))
    members = []
    for field, value in message.ListFields():
        if not _holds_our_messages(field):
            members.append(_dumps(message_to_plain(type(message)(**{field.name: value})))[1:-1])
        elif field.is_repeated:
            members.append(f'"{field.json_name}":[{",".join(map(_to_text, value))}]')
        else:
            members.append(f'"{field.json_name}":{_to_text(value)}')
    return f"{{{','.join(members)}}}"


def _holds_our_messages(field: FieldDescriptor | Any) -> bool:
    """Maps and protobuf's own types have JSON forms of their own."""
    kind = field.message_type
    return kind is not None and kind.file.package == _PACKAGE and not kind.GetOptions().map_entry


def message_from_json(data: bytes, kind: type[_Message]) -> _Message:
    """Read JSON, or raise an `InputError` that names the field. No text is an empty message."""
    try:
        decoder = _PausingDecoder if data.count(b",") > _WHOLE_VALUES else None
        plain = json.loads(data if data.strip() else b"{}", cls=decoder, object_pairs_hook=_object)
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"the request is not JSON: {error}") from None
    if not isinstance(plain, dict):
        raise InputError('the request must be a JSON object, such as {"game": ...}')
    if problems := list(islice(_problems(plain, kind.DESCRIPTOR, ""), _MOST_PROBLEMS)):
        raise InputError.of(problems)
    try:
        return (json_format.ParseDict if len(data) <= _WHOLE_BYTES else _filled)(plain, kind())
    except (json_format.ParseError, ValueError, TypeError, OverflowError) as error:
        raise InputError(str(error)) from None


class _PausingDecoder(json.JSONDecoder):
    """The decoder in C would hold the GIL from one end of a long list to the other."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        parse_array = vars(self)["parse_array"]

        def parse_pausing(start: object, scan: Callable[[str, int], object]) -> object:
            def scan_item(text: str, at: int) -> object:
                pause()
                return scan(text, at)

            return parse_array(start, scan_item)

        self.parse_array = parse_pausing
        self.scan_once = py_make_scanner(self)


def _filled(plain: dict[str, Any], message: _Message) -> _Message:
    """As `ParseDict`, for data whose names and shapes have been checked."""
    pause()
    rest = {}
    for key, value in plain.items():
        field = _field_named(message.DESCRIPTOR, key)
        if field.type == field.TYPE_STRING and isinstance(value, str):
            # `ParseDict` takes 25 ms over a megabyte of text, with no pause.
            setattr(message, field.name, value)
        elif not value or not _holds_our_messages(field) or field.containing_oneof:
            rest[key] = value
        elif field.is_repeated:
            for item in value:
                _filled(item, getattr(message, field.name).add())
        else:
            getattr(message, field.name).SetInParent()
            _filled(value, getattr(message, field.name))
    return json_format.ParseDict(rest, message)


def _field_named(kind: Descriptor | Any, key: str) -> Any:
    if not key.isascii():
        return None
    return kind.fields_by_camelcase_name.get(key) or kind.fields_by_name.get(key)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    pause()
    return without_repeats(pairs)


def _problems(plain: dict[str, Any], kind: Descriptor | Any, path: str) -> Iterator[Problem]:
    for key, value in plain.items():
        if (field := _field_named(kind, key)) is None:
            names = [known.json_name for known in kind.fields]
            near = nearest(key, names)
            others = "" if near else f". It has {', '.join(names) or 'no fields'}"
            message = f"{kind.name} has no field {quoted(key)}{others}"
            yield Problem(message, None, path + quoted(key)[1:-1], tuple(near))
        elif value is None:
            continue
        elif not field.is_repeated:
            yield from _value_problems(value, field, path + key)
        elif not isinstance(value, list):
            yield Problem(f"{path}{key} must be a list", None, path + key)
        else:
            check_length(value, path + key, MAX_STEPS)
            for index, item in enumerate(value):
                yield from _value_problems(item, field, f"{path}{key}[{index}]")


def _value_problems(value: object, field: FieldDescriptor, path: str) -> Iterator[Problem]:
    pause()
    if field.message_type is not None:
        if isinstance(value, dict):
            yield from _problems(value, field.message_type, f"{path}.")
        else:
            first = field.message_type.fields[0].json_name
            yield Problem(f'{path} must be an object, such as {{"{first}": ...}}', None, path)
    elif field.enum_type is not None and type(value) is not int:
        names = [choice.name for choice in field.enum_type.values]
        if value not in names:
            prefix = names[0].removesuffix("UNSPECIFIED")
            word = str(value)[:80].upper().removeprefix(prefix)
            near = nearest(word, (name.removeprefix(prefix) for name in names[1:]))
            message = f"{path} cannot be {quoted(value)}"
            message += "" if near else f": choose from {', '.join(names[1:])}"
            yield Problem(message, None, path, tuple(prefix + name for name in near))
    elif wanted := _wanted_instead(value, field):
        yield Problem(f"{path} must be {wanted}, not {quoted(value)}", None, path)


def _wanted_instead(value: object, field: FieldDescriptor) -> str | None:
    if field.type == field.TYPE_STRING and not isinstance(value, str):
        return "a string"
    if field.type == field.TYPE_BOOL and not isinstance(value, bool):
        return "true or false"
    if field.type == field.TYPE_UINT32:
        try:
            number = float(value) if isinstance(value, int | float | str) else -1.0
        except (ValueError, OverflowError):
            number = -1.0
        if isinstance(value, bool) or not (number.is_integer() and 0 <= number < 2**32):
            return f"a whole number from 0 to {2**32 - 1:,}"
    return None
