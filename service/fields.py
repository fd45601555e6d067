"""Strict field types. Their messages follow the field's name: "`turn` must be..."."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, post_load, validate

from service import limits
from service.messages import quoted
from service.names import did_you_mean

_MESSAGES = {"required": "is required.", "null": "cannot be null. Leave it out instead."}


class Strict(Schema):
    """Refuses unknown fields, with a suggestion."""

    error_messages: ClassVar[dict[str, str]] = {"type": "must be an object.", "unknown": "is not known here."}  # type: ignore[misc]

    def handle_error(self, error: ValidationError, data: Any, **kwargs: Any) -> None:
        if isinstance(error.messages, dict) and isinstance(data, Mapping):
            unknown = [name for name in data if name not in self.fields]
            for name in unknown[:3]:
                hint = did_you_mean(name, self.fields) or f" Known: {', '.join(self.fields) or 'none'}."
                error.messages[name] = [self.error_messages["unknown"] + hint]
            # A misspelt field is the likeliest cause of a missing one, so it comes first.
            error.messages = {name: error.messages[name] for name in (*unknown, *error.messages)}


class Overrides(Strict):
    """Null inherits, just as leaving the field out does."""

    @post_load
    def drop_nulls(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {name: value for name, value in data.items() if value is not None}


def options(about: str, given: dict[str, Any], invalid: str = "") -> dict[str, Any]:
    """The keyword arguments that all fields share. `schema` gives OpenAPI what apispec cannot work out."""
    metadata = {"description": about} if about else {}
    if "schema" in given:
        metadata["schema"] = given.pop("schema")
    return {"metadata": metadata, "error_messages": {**_MESSAGES, "invalid": invalid}, **given}


class Whole(fields.Integer):
    def __init__(self, least: int, most: int, about: str = "", **given: Any) -> None:
        invalid = f"must be a whole number from {least:,} to {most:,}."
        super().__init__(validate=validate.Range(least, most, error=invalid), **options(about, given, invalid))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise self.make_error("invalid")


class Share(fields.Float):
    def __init__(self, about: str = "", **given: Any) -> None:
        invalid = "must be a number from 0 to 1, such as 0.9 for 90%."
        super().__init__(validate=validate.Range(0, 1, error=invalid), **options(about, given, invalid))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> float:
        if type(value) in (int, float) and math.isfinite(value):
            return abs(float(value)) if value == 0 else float(value)
        raise self.make_error("invalid")


class Weight(Share):
    def __init__(self, about: str = "") -> None:
        invalid = f"must be a number above 0, up to {limits.AIM_WEIGHT:,}."
        within = validate.Range(0, limits.AIM_WEIGHT, min_inclusive=False, error=invalid)
        fields.Float.__init__(self, validate=within, **options(about, {}, invalid))


class Flag(fields.Boolean):
    def __init__(self, about: str = "", **given: Any) -> None:
        super().__init__(truthy={True}, falsy={False}, **options(about, given, "must be true or false."))


class Text(fields.String):
    def __init__(self, about: str = "", most: int = limits.NAME_LENGTH, **given: Any) -> None:
        invalid = f"must be text of 1 to {most:,} characters."
        super().__init__(validate=validate.Length(1, most, error=invalid), **options(about, given, invalid))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        if not isinstance(value, str):
            raise self.make_error("invalid")
        if value.isspace():
            raise ValidationError("cannot be blank.")
        return value


class Choice(fields.String):
    def __init__(self, choices: Sequence[str], about: str = "", **given: Any) -> None:
        invalid = f"must be one of: {', '.join(choices)}."
        super().__init__(validate=validate.OneOf(choices, error=invalid), **options(about, given, invalid))


class Several(fields.List[Any]):
    def __init__(
        self, inner: fields.Field[Any], about: str = "", least: int = 1, most: int = 100, **given: Any
    ) -> None:
        self.most = most
        invalid = f"must be a list of {least:,} to {most:,} items."
        super().__init__(inner, validate=validate.Length(least, most, error=invalid), **options(about, given, invalid))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list) or len(value) > self.most:
            raise self.make_error("invalid")
        return super()._deserialize(value, attr, data, **kwargs)


class OneOrSeveral(Several):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        return super()._deserialize([value] if isinstance(value, str) else value, attr, data, **kwargs)


class ByName(fields.Dict):
    """An object keyed by users' names. The deck checks what the names mean."""

    def __init__(self, values: fields.Field[Any], about: str = "", most: int = limits.CARD_NAMES, **given: Any) -> None:
        self.most = most
        invalid = f"must be an object with at most {most:,} names."
        super().__init__(values=values, **options(about, given, invalid))
        self.metadata = {**self.metadata, "maxProperties": most}

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> dict[str, Any]:
        if not isinstance(value, dict) or len(value) > self.most:
            raise self.make_error("invalid")
        assert self.value_field is not None
        loaded = {}
        for name, inner in value.items():
            if len(name) > limits.NAME_LENGTH:
                raise ValidationError(
                    f"has the name {quoted(name)}, which is longer than {limits.NAME_LENGTH} characters. Shorten it."
                )
            try:
                loaded[name] = self.value_field.deserialize(inner)
            except ValidationError as error:
                raise ValidationError({name: error.messages}) from None
        return loaded


class Group(fields.Field[Any]):
    def __init__(self, **given: Any) -> None:
        invalid = (
            f"must be a list of up to {limits.CARD_NAMES:,} card names, a number from 0 to {limits.DECK_CARDS:,}, "
            "or a selector such as `cards(cost <= 2)`."
        )
        names = {"type": "array", "items": {"type": "string"}, "maxItems": limits.CARD_NAMES}
        shapes = [names, {"type": "integer", "minimum": 0, "maximum": limits.DECK_CARDS}]
        shapes += [{"type": "string", "maxLength": limits.CONDITION_LENGTH, "description": "A selector."}]
        shapes += [{"type": "null"}] if given.get("allow_none") else []
        super().__init__(**options("", {**given, "schema": {"oneOf": shapes}}, invalid))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if type(value) in (int, float) and 0 <= value <= limits.DECK_CARDS and value == int(value):
            return int(value)
        if isinstance(value, list) and len(value) <= limits.CARD_NAMES and all(type(name) is str for name in value):
            if any(len(name) > limits.NAME_LENGTH for name in value):
                raise ValidationError(f"lists a name of more than {limits.NAME_LENGTH} characters.")
            return value
        if isinstance(value, str) and "(" in value and len(value) <= limits.CONDITION_LENGTH:
            return value
        raise self.make_error("invalid")


def reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{name}"}


def nested(schema: type[Schema], about: str = "", **given: Any) -> fields.Nested:
    return fields.Nested(schema, **options(about, given))


def fits_a_query(field: fields.Field[Any]) -> bool:
    return not isinstance(field.inner if isinstance(field, fields.List) else field, fields.Dict | fields.Nested)


def from_query(field: fields.Field[Any], texts: Sequence[str]) -> Any:
    """The JSON value that a query parameter spells. Text that spells none is left for the field to refuse."""
    if not fits_a_query(field):
        raise ValidationError("holds objects, which a query cannot. Send this question by POST, as JSON.")
    if isinstance(field, fields.List):
        return [from_query(field.inner, [text]) for text in texts]
    if len(texts) > 1:
        raise ValidationError("is given more than once. Give it once.")
    text = texts[0]
    if isinstance(field, Whole) and re.fullmatch("-?[0-9]{1,18}", text):
        return int(text)
    if isinstance(field, Share) and re.fullmatch(r"-?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?", text):
        return float(text)
    if isinstance(field, Flag):
        return {"true": True, "false": False}.get(text.lower(), text)
    return text
