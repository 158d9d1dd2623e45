"""A failed validation in words, naming the field as the pages do."""

from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

COMPLAINTS = {
    "less_than_equal": "can't be more than {le:.0f}",
    "greater_than_equal": "can't be less than {ge}",
    "greater_than": "must be more than {gt:g}",
    "float_type": "must be a number",
    "float_parsing": "must be a number",
    "string_too_short": "can't be empty",
    "too_long": "can't have more than {max_length} entries",
    "too_short": "can't be empty",
    "string_too_long": "can't be longer than {max_length} characters",
    "literal_error": "must be {expected}",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "less_than": "must be less than {lt}",
    "enum": "must be {expected}",
    "value_error": "{error}",
}


def explain(error: ValidationError, model: type[BaseModel]) -> str:
    first = error.errors(include_url=False)[0]
    field, complaint = _field_name(first["loc"], model), _complaint(first).rstrip(".")
    return f"{field}: {complaint}." if field else f"{complaint}."


def _complaint(error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        return "isn't a field"
    if error["input"] is None or error["type"] == "missing":
        return "can't be blank"
    words = COMPLAINTS.get(error["type"])
    return words.format_map(error.get("ctx", {})) if words else "isn't the kind of value that belongs there"


def _field_name(steps: tuple[int | str, ...], model: type[BaseModel] | None) -> str:
    names: list[str] = []
    rows: dict[str, Any] = {}
    for step in steps:
        if isinstance(step, int) and model:
            names[-1:] = [f"{model.__name__.partition('[')[0]} {step + 1}"]  # "Leg 2", in place of "Legs".
        elif isinstance(step, int):
            names.append(f"entry {step + 1}")
        elif model and (field := model.model_fields.get(step)):
            table = getattr(model, "tables", {}).get(step)
            if title := table.title if table else field.title:
                names.append(title)
            model, rows = _model_within(field.annotation), table.rows if table else {}
        elif step != "[key]":
            names.append(rows[step].label if step in rows else f"“{step[:50]}”")
    return ", ".join(names)


def _model_within(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_within, get_args(annotation))), None)
