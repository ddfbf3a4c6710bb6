"""Checks request bodies against Discord's OpenAPI file, which is parsed once per process."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from ..protocol.errors import INVALID_BODY, Json, Rejection

ID_KEYS = {"id", "users", "roles"}


def check_body(schema: Path, method: str, path: str, body: Any) -> None:
    template = next((each for pattern, each in _templates(schema) if pattern.fullmatch(path)), None)
    validator = _validator(schema, template, method.lower()) if template else None
    if validator and (error := next(validator.iter_errors(_normalise(body)), None)):
        cause = _cause(error)
        place = ".".join(map(str, ["$", *cause.instance_path]))
        raise Rejection(INVALID_BODY, f"{place}: {cause.message[-400:]}")


def _cause(error: Any) -> Any:
    """The error to report: where the schema has alternatives, that of the closest one."""
    branches = [errors for errors in getattr(error.kind, "context", ()) if errors]
    if not branches:
        return error
    meant = min(branches, key=lambda errors: (not _is_deeper(errors[0], error), len(errors)))
    return _cause(meant[0])


def _is_deeper(inner: Any, outer: Any) -> bool:
    return len(inner.instance_path) > len(outer.instance_path)


@cache
def _document(schema: Path) -> Json:
    document: Json = json.loads(schema.read_bytes())
    return document


@cache
def _templates(schema: Path) -> list[tuple[re.Pattern[str], str]]:
    """Literal paths come before the templated ones that would match them too."""
    paths = sorted(_document(schema)["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", path)), path) for path in paths]


@cache
def _validator(schema: Path, template: str, method: str) -> Any:
    # It comes with the `testing` extra; the sandbox runs without it.
    from jsonschema_rs import Draft202012Validator

    document = _document(schema)
    content = document["paths"][template].get(method, {}).get("requestBody", {}).get("content", {})
    if "application/json" not in content:
        return None
    body = content["application/json"]["schema"]
    return Draft202012Validator(
        body | {"components": document["components"]}, validate_formats=False
    )


def _normalise(value: Any, key: str = "") -> Any:
    """Discord takes ids as numbers and permissions as text, though its schema does not."""
    if isinstance(value, dict):
        # A component's own id really is a number.
        numbered = isinstance(value.get("type"), int) and key in ("components", "component")
        return {k: v if numbered and k == "id" else _normalise(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_normalise(item, key) for item in value]
    if type(value) is int and (key in ID_KEYS or (key.endswith("_id") and key != "custom_id")):
        return str(value)
    if key == "default_member_permissions" and isinstance(value, str) and value.isdecimal():
        return int(value)
    return value
