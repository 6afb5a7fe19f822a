"""Sentences from a catalogue, with numbers, dates and lists as a locale writes them."""

import datetime
import re
from collections.abc import Iterable
from functools import cached_property

from babel import Locale, UnknownLocaleError, dates, lists, numbers

from reportgen.errors import InputError
from reportgen.render import catalogue, digits
from reportgen.render.catalogue import available_languages

__all__ = ["Language", "available_languages"]

MINUS = "−"
_SOUND_OF_I = re.compile(r"h?[ií](?![aeouáéóú])", re.IGNORECASE)


class Language:
    """Everything returned is plain text: escaping is for whoever puts it into markup."""

    def __init__(self, code: str, locale: str | None = None) -> None:
        if code not in available_languages():
            choices = ", ".join(available_languages())
            raise InputError(f"`language`: there is no wording for {code!r}; use one of {choices}.")
        self.code = code
        try:
            self.locale = Locale.parse((locale or code).replace("-", "_"))
        except (ValueError, UnknownLocaleError) as error:
            raise InputError(
                f"`locale`: {locale!r} is not a locale; write one such as en_GB or es_MX."
            ) from error
        # Words stay in the report's language, whatever locale writes its numbers.
        self._grammar = self.locale if self.locale.language == code else Locale.parse(code)

    @cached_property
    def _separators(self) -> dict[int, str]:
        """Late, as a locale's data is slow to load."""
        return str.maketrans(
            {
                ",": numbers.get_group_symbol(self.locale),
                ".": numbers.get_decimal_symbol(self.locale),
                "-": MINUS,
            }
        )

    def has(self, key: str) -> bool:
        return key in catalogue.entries(self.code, key.partition(".")[0])

    def text(self, key: str, /, **values: object) -> str:
        """The entry with its `{placeholders}` filled; `count` picks among plural forms.

        Integers and floats are written as the locale does, and tuples as lists.
        """
        entry = catalogue.entries(self.code, key.partition(".")[0])[key]
        if isinstance(entry, dict):
            count = values["count"]
            form = self._grammar.plural_form(count) if isinstance(count, int | float) else "other"
            entry = entry.get(form, entry["other"])
        return entry.format_map({name: self._written(value) for name, value in values.items()})

    def _written(self, value: object) -> object:
        if isinstance(value, int | float):
            return self.number(value)
        return self.join(value) if isinstance(value, tuple) else value

    def number(
        self,
        value: float,
        decimals: int | None = None,
        *,
        signed: bool = False,
        short_of: Iterable[float | None] = (1, -1),
    ) -> str:
        """Without `decimals`, a whole number in full and any other to three significant digits.

        Decimals are added where rounding would reach one of the `short_of` bounds.
        """
        if digits.needs_exponent(value) and (decimals is None or abs(value) > 1 or decimals > 8):
            return self.scientific(value, signed=signed)
        if decimals is None:
            decimals = 0 if value == int(value) else digits.decimals_for(value)
        decimals = digits.decimals_short_of(value, decimals, short_of)
        sign = "+" if signed and round(value, decimals) else ""
        return f"{value:{sign}z,.{decimals}f}".translate(self._separators)

    def scientific(
        self, value: float, significant: int = digits.SIGNIFICANT, *, signed: bool = False
    ) -> str:
        mantissa, exponent = f"{value:{'+' if signed else ''}.{significant - 1}e}".split("e")
        return f"{mantissa}e{int(exponent)}".translate(self._separators)

    def millions(self, value: float, significant: int, *, signed: bool = False) -> str:
        """Below a million, to as many decimals as one million has."""
        decimals = digits.decimals_for(max(abs(value) / digits.MILLION, 1), significant)
        written = self.number(value / digits.MILLION, decimals, signed=signed, short_of=())
        return self.text("report.millions", number=written)

    def exact(self, value: float) -> str:
        """A number that someone typed, such as a bound, with all of its digits and no more."""
        return f"{value:z,.12g}".translate(self._separators)

    def percent(self, share: float, decimals: int | None = None, *, signed: bool = False) -> str:
        """Without `decimals`, one unless it would be 0. Never 0% or 100% for a share near them."""
        value = round(share * 100, 10)
        if decimals is None:
            decimals = 0 if round(value, 1) == round(value) else 1
        written = self.number(value, decimals, signed=signed, short_of=(0, 100))
        pattern = self.locale.percent_formats[None]
        return f"{pattern.prefix[0]}{written}{pattern.suffix[0]}"

    def date(self, day: datetime.date | str, pattern: str = "long") -> str:
        """`pattern` is `long`, `medium`, `short` or a CLDR skeleton such as `MMMd` or `yMMM`."""
        if isinstance(day, str):
            day = datetime.date.fromisoformat(day[:10])
        if pattern in ("long", "medium", "short"):
            return dates.format_date(day, pattern, self._grammar)
        return dates.format_skeleton(pattern, day, locale=self._grammar)

    def join(self, items: Iterable[str], most: int | None = None) -> str:
        """`a, b and c`; past `most` items, `a, b and 7 more`."""
        listed = list(items)
        if most is not None and len(listed) > most + 1:
            listed[most:] = [self.text("report.more", count=len(listed) - most)]
        joined = lists.format_list(listed, locale=self._grammar)
        # Babel lacks the Spanish rule that turns «y» into «e» before the sound of an i.
        if self.code == "es" and len(listed) > 1 and _SOUND_OF_I.match(listed[-1]):
            return f"{joined.removesuffix(f' y {listed[-1]}')} e {listed[-1]}"
        return joined

    def metric_name(self, metric_id: str, *, inline: bool = False) -> str:
        """The name as a heading, or `inline` as it is written within a sentence."""
        name = self.metric_text(metric_id, "name")
        return name if inline else capitalised(name)

    def metric_text(self, metric_id: str, part: str) -> str:
        k = metric_id.partition("@")[2]
        count = int(k) if k.isdecimal() else None
        return self.text(f"{self.metric_key(metric_id)}.{part}", k=k, count=count)

    def metric_key(self, metric_id: str) -> str:
        """`precision@5` is not the classifier's `precision`, so it has an entry of its own."""
        family, at, _ = metric_id.partition("@")
        own = f"metrics.{family}_at"
        return own if at and self.has(f"{own}.name") else f"metrics.{family}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]
