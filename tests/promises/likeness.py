"""Writes down what a program can see of a value, and finds what a later value has lost of it.

A later object or JSON reply may have more fields, and a later function more optional parameters.
Where `exact` is false, as for what a search finds, only types and names are kept.
"""

import enum
import inspect
from collections.abc import Mapping, Set

# Not public, or seen by an observation of its own.
LEFT_OUT = {"state", "board", "history", "draft"}
CONTAINERS = {"tuple": tuple, "list": list, "set": Set, "mapping": Mapping}


class Json:
    """Marks plain data, whose objects may gain keys. A mapping in Python may not."""

    def __init__(self, data):
        self.data = data


def likeness(value, exact=True):
    if isinstance(value, Json):
        return {"json": value.data}
    if isinstance(value, enum.Enum):
        members = {member.name: member.value for member in type(value)}
        return {"members": members} | ({"member": value.name} if exact else {})
    if value is None or isinstance(value, bool | int | float | str):
        return {"value": value} if exact else {"type": type(value).__name__}
    if inspect.isroutine(value):
        return {"parameters": _parameters(value)}
    found = {}
    if kind := next((name for name, base in CONTAINERS.items() if isinstance(value, base)), None):
        items = [likeness(item, exact) for item in _items(value)]
        found = {"kind": kind, "items" if exact else "each": items if exact else _merged(items)}
    if type(value).__module__.startswith("hansa") and kind != "mapping":
        names = [name for name in dir(value) if name[0] != "_" and name not in LEFT_OUT]
        names = [name for name in names if not inspect.isbuiltin(getattr(value, name))]
        found["fields"] = {name: likeness(getattr(value, name), exact) for name in names}
    return found


def losses(old, value, path=""):
    """A line for each way in which the value falls short of an old likeness."""
    if "json" in old:
        yield from _json_losses(old["json"], value.data, path)
    elif "value" in old:
        if value != old["value"] or not isinstance(value, type(old["value"])):
            yield f"{path} was {old['value']!r}, and is {value!r}"
    elif value is None:
        if old.keys() & {"items", "member", "parameters"} or old.keys() == {"kind", "each"}:
            yield f"{path} is None"
    elif "type" in old:
        if old["type"] not in ("NoneType", *(base.__name__ for base in type(value).__mro__)):
            yield f"{path} was a {old['type']}, and is {value!r}"
    elif "members" in old:
        new = likeness(value) if isinstance(value, enum.Enum) else value
        yield from _json_losses(old, new, path)
    elif "parameters" in old:
        yield from _parameter_losses(old["parameters"], _parameters(value), path)
    else:
        yield from _part_losses(old, value, path)


def _part_losses(old, value, path):
    if "kind" in old and not isinstance(value, CONTAINERS[old["kind"]]):
        yield f"{path} was a {old['kind']}, and is a {type(value).__name__}"
    elif "kind" in old:
        items = _items(value)
        olds = old["items"] if "items" in old else [old["each"]] * len(items)
        if len(items) != len(olds):
            yield f"{path} had {len(olds)} items, and has {len(items)}"
        else:
            for index, (each, item) in enumerate(zip(olds, items, strict=True)):
                yield from losses(each, item, f"{path}[{index}]")
    for name, field in old.get("fields", {}).items():
        if hasattr(value, name):
            yield from losses(field, getattr(value, name), f"{path}.{name}")
        else:
            yield f"{path}.{name} is gone"


def _json_losses(old, new, path):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, each in old.items():
            if key in new:
                yield from _json_losses(each, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (each, item) in enumerate(zip(old, new, strict=True)):
            yield from _json_losses(each, item, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r:.200}, and is {new!r:.200}"


def _parameters(function):
    """By name: the place, if it may be given by place, and the default."""
    return {
        name: {
            "place": place if each.kind <= each.POSITIONAL_OR_KEYWORD else None,
            "default": None if each.default is each.empty else str(each.default),
        }
        for place, (name, each) in enumerate(inspect.signature(function).parameters.items())
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    }


def _parameter_losses(old, new, path):
    for name in old | new:
        if name not in new:
            yield f"{path} no longer takes {name}"
        elif name not in old:
            if new[name]["default"] is None:
                yield f"{path} now needs {name}"
        elif any(was not in (None, new[name][key]) for key, was in old[name].items()):
            yield f"{path} took {name} as {old[name]}, and takes it as {new[name]}"


def _items(container):
    if isinstance(container, Mapping):
        return sorted(container.items(), key=lambda item: str(item[0]))
    return sorted(container) if isinstance(container, Set) else list(container)


def _merged(likenesses):
    """One likeness for all the items of a list, in which some may leave a field empty."""
    known = [each for each in likenesses if each and each != {"type": "NoneType"}]
    merged = dict(known[0]) if known else {}
    if "each" in merged:
        merged["each"] = _merged([each["each"] for each in known])
    if "fields" in merged:
        fields = [each["fields"] for each in known]
        merged["fields"] = {name: _merged([each[name] for each in fields]) for name in fields[0]}
    return merged
