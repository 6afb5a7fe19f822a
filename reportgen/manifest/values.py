"""The kinds of value that keys take, and how each is read from text."""

import datetime
import os.path
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    GetJsonSchemaHandler,
    Tag,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from reportgen.errors import InputError
from reportgen.labels import class_key
from reportgen.manifest import limits
from reportgen.manifest.placeholders import fill, fill_date
from reportgen.manifest.problems import Problems, nearest, quoted, suggest
from reportgen.manifest.tree import Entries

_DURATION = re.compile(r"(\d{1,9}(?:\.\d+)?) ?(s|m|h|d|w|min|(?:second|minute|hour|day|week)s?)")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_HEX_COLOUR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_DELIMITER_NAMES = {"tab": "\t", r"\t": "\t", "comma": ",", "semicolon": ";", "space": " "}
_SLIP_OF_THE_HAND = 0.8


@dataclass(frozen=True)
class Context:
    date: datetime.date
    problems: Problems


class Settings(BaseModel):
    """A mapping in the manifest. The fields that have a description are the keys users type."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @classmethod
    def typed_keys(cls) -> list[str]:
        return [key for key, field in cls.model_fields.items() if field.description]

    @model_validator(mode="before")
    @classmethod
    def _keep_what_is_set(cls, typed: object, info: ValidationInfo) -> object:
        if not isinstance(typed, Entries) or info.context is None:
            return typed
        return drop_empty(known_entries(typed, cls.typed_keys(), info.context.problems))


def known_entries(typed: Entries, valid: list[str], problems: Problems) -> Entries:
    """Report unknown keys. A plain slip is read as meant, so that it causes no further message."""
    known = typed.only(key for key in typed if key in valid)
    for key in typed.without(valid):
        cut_at_comma = typed[key] is None and isinstance(typed.places[key], int)
        hint = " Inside { }, a value that holds a comma needs quotes." if cut_at_comma else ""
        text = f"{quoted(key)} is not a key here. {suggest(key, valid)}{hint}"
        problems.add(typed.places[key], text)
        if (meant := nearest(key, valid, _SLIP_OF_THE_HAND)) and meant not in known:
            known.put(meant, typed[key], typed.places[key])
    return known


def drop_empty(typed: object) -> object:
    if isinstance(typed, dict):
        return {key: value for key, value in typed.items() if value is not None}
    return typed


def by_shape(expected: str, shape: Callable[[Any], str | None] | None = None) -> Discriminator:
    """Picks one member of a union, so that a wrong value gets one message, not one per member."""
    return Discriminator(
        shape or shape_of, custom_error_type="shape", custom_error_message=f"should be {expected}"
    )


def shape_of(value: object) -> str:
    if isinstance(value, str):
        return "<text>"
    if isinstance(value, dict | BaseModel):
        return "<mapping>"
    return "<list>" if isinstance(value, list | tuple) else "<other>"


@dataclass(frozen=True)
class OrBare:
    """Tells editors that a list's lone item, or a mapping's one needed key, may stand for it."""

    key: str | None = None

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Any:
        full = handler(core)
        if self.key is None:
            return {"anyOf": [full, full["items"]]}
        return {"anyOf": [handler.resolve_ref_schema(full)["properties"][self.key], full]}


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _refuse_repeats(keys: Iterable[Hashable]) -> None:
    for key, count in Counter(keys).items():
        if count > 1:
            raise ValueError(f"should name each once, but {quoted(str(key))} is repeated")


def _distinct(values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))


def _ascending(values: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(set(values)))


def _distinct_classes(labels: tuple[str, ...]) -> tuple[str, ...]:
    _refuse_repeats(map(class_key, labels))
    return labels


def _class_columns(columns: dict[str, str]) -> dict[str, str]:
    classes = _distinct_classes(tuple(map(_composed, columns)))
    _refuse_repeats(columns.values())
    return dict(zip(classes, columns.values(), strict=True))


def _composed(text: str) -> str:
    """Cells are composed too, so an accent matches however an editor stored it."""
    return unicodedata.normalize("NFC", text)


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("should not be blank")
    return text


def _filled_path(text: str, info: ValidationInfo) -> str:
    if "\0" in text:
        raise ValueError("should be a path, with no NUL character")
    if info.context is None:
        return text
    try:
        filled = fill(text, info.context.date)
    except InputError as error:
        raise ValueError(error) from None
    # Path.expanduser would fold the // of a URL, and raises where there is no home folder.
    return os.path.expanduser(filled) if filled.startswith("~/") else filled  # noqa: PTH111


def _duration(value: object) -> object:
    if isinstance(value, datetime.timedelta):
        return value
    if isinstance(value, str) and (found := _DURATION.fullmatch(value.lower())):
        seconds = float(found[1]) * _SECONDS[found[2][0]]
        if 1 <= seconds <= 36_500 * _SECONDS["d"] and not value.endswith("M"):  # Months?
            return datetime.timedelta(seconds=seconds)
    raise ValueError("should be a length of time with its unit, such as 90m, 36h, 2d or 1w")


def _colour(text: str) -> str:
    """Always #rrggbb, as it is written into CSS and SVG."""
    if found := _HEX_COLOUR.fullmatch(text.lower()):
        digits = found[1]
        return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    from PIL import ImageColor

    if text.lower() not in ImageColor.colormap:
        raise ValueError('should be a colour such as "#0b5394", in quotes, or a name such as teal')
    return "#" + bytes(ImageColor.getrgb(text)).hex()


def _locale(text: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(text.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise ValueError("should be a locale such as en_GB or es_MX") from None


def _delimiter(text: str) -> str:
    delimiter = _DELIMITER_NAMES.get(text.lower(), text)
    if len(delimiter) != 1 or not delimiter.isascii() or delimiter in '"\r\n\0':
        raise ValueError('should be one character, such as ";", or tab, comma, semicolon or space')
    return delimiter


def _encoding(text: str) -> str:
    try:
        "a".encode(text)  # Unlike a lookup, this refuses codecs such as base64.
    except (LookupError, ValueError):
        raise ValueError("should be an encoding such as utf-8, utf-16 or cp1252") from None
    return text


def _off(value: object) -> object:
    return "off" if str(value).lower() in ("off", "false", "no") else value


def _dated(text: str, info: ValidationInfo) -> str:
    return text if info.context is None else fill_date(text, info.context.date)


LONE = BeforeValidator(_as_list)
"""A lone value stands for a list of one."""

# An editor's YAML parser sees 007 and off as a number and a boolean, where we see text.
_ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
Off = Annotated[Literal["off"], BeforeValidator(_off), WithJsonSchema({"enum": ["off", False]})]
Text = Annotated[str, _ANY_SCALAR]
Cell = Annotated[Text, AfterValidator(_composed)]

_NOT_BLANK = AfterValidator(_not_blank)
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), _NOT_BLANK, _ANY_SCALAR]
Names = Annotated[tuple[Text, ...], Field(min_length=1), LONE, OrBare()]
Title = Annotated[Name, AfterValidator(_dated)]
Prose = Annotated[str, Field(max_length=limits.TEXT_LENGTH), _ANY_SCALAR]
PathText = Annotated[
    str, Field(max_length=limits.TEXT_LENGTH), _NOT_BLANK, AfterValidator(_filled_path)
]
Colour = Annotated[str, AfterValidator(_colour)]
LocaleName = Annotated[str, Field(max_length=40), AfterValidator(_locale)]
Delimiter = Annotated[str, AfterValidator(_delimiter)]
Encoding = Annotated[str, AfterValidator(_encoding)]
Duration = Annotated[
    datetime.timedelta, BeforeValidator(_duration), WithJsonSchema({"type": "string"})
]

Count = Annotated[int, Field(ge=1, le=10**15)]
NotNegative = Annotated[float, Field(ge=0, le=1e100)]
Cutoffs = Annotated[
    tuple[Annotated[int, Field(ge=1, le=limits.CUTOFF)], ...],
    Field(min_length=1, max_length=limits.CUTOFFS),
    AfterValidator(_ascending),
    LONE,
    OrBare(),
]
FalsePositives = Annotated[
    tuple[Annotated[int, Field(ge=0, le=limits.CUTOFF)], ...],
    Field(min_length=1, max_length=limits.CUTOFFS),
    AfterValidator(_ascending),
    LONE,
    OrBare(),
]
Gain = Annotated[
    Annotated[Literal["linear", "exponential"], Tag("<text>")]
    | Annotated[tuple[NotNegative, ...], Field(min_length=2), Tag("<list>")],
    by_shape("`linear`, `exponential` or a list of gains"),
]

Classes = Annotated[tuple[Cell, ...], Field(min_length=2), AfterValidator(_distinct_classes)]
Slices = Annotated[
    tuple[Text, ...], Field(max_length=limits.SLICES), AfterValidator(_distinct), LONE, OrBare()
]
_Column = Annotated[
    Annotated[Text, Tag("<text>")]
    | Annotated[tuple[Text, ...], Field(min_length=1), AfterValidator(_distinct), Tag("<list>")]
    | Annotated[
        dict[str, Text], Field(min_length=1), AfterValidator(_class_columns), Tag("<mapping>")
    ],
    by_shape("the name of a column"),
]
Columns = Annotated[dict[str, _Column], BeforeValidator(drop_empty)]
