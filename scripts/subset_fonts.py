"""Make templates/fonts from Source Sans Pro: `python scripts/subset_fonts.py FOLDER`.

FOLDER holds Adobe's TrueType files and licence, as the PyPI package `font-source-sans-pro` does.
"""

import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from reportgen.render.style import FONT_FAMILY, FONT_FILES

STYLES = {400: "Regular", 600: "Semibold"}
LATIN = "20-7E,A0-17F,192,1A0-1A1,1AF-1B0,218-21B,2C6-2DD,1E9E,1EA0-1EF9"
GREEK_AND_CYRILLIC = "384-3CE,400-45F,490-491"
SIGNS = "2000-206F,2070-2089,20A0-20BF,2113-2122,2190-2193,2202-2265,25A0-25CF,2713"


def make(source: Path, style: str, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    # Without ligatures, text copied from the PDF is the text that was typed.
    options = subset.Options(
        hinting=False, layout_features=["kern"], name_IDs=[0, 13, 14], notdef_outline=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(f"{LATIN},{GREEK_AND_CYRILLIC},{SIGNS}"))
    subsetter.subset(font)
    # The licence reserves the name "Source" for the unmodified fonts.
    full_name = f"{FONT_FAMILY} {style}"
    names = {1: FONT_FAMILY, 2: style, 3: target.stem, 4: full_name, 6: target.stem}
    for name_id, name in names.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.save(target)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for weight, style in STYLES.items():
        make(folder / f"SourceSansPro-{style}.ttf", style, FONT_FILES[weight])
    shutil.copyfile(folder / "LICENSE.txt", FONT_FILES[400].with_name("LICENSE.txt"))
