#!/usr/bin/env python3
"""Cuts our fonts out of Inter, JetBrains Mono and DejaVu Sans.

Needs fonttools, and Debian's fonts-inter, fonts-jetbrains-mono and fonts-dejavu-core.
Its one argument is the folder that holds those, by default /usr/share/fonts.
"""

import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")
HERE = Path(__file__).parent

# What every program holds.
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
PUNCTUATION = [*map(ord, "–—‘’“”•…‹›←↑→↓✓−∞≈≠≤≥")]
USUAL = {*LATIN, *PUNCTUATION}

# What a browser fetches only when it is needed.
GREEK = [*range(0x386, 0x3CF), *map(ord, "ϑϕϵ")]
MATHEMATICS = [*map(ord, "↔⇒⇔√∑∏∫∂∆∅′″⁰⁴⁵⁶⁷⁸⁹⁺⁻ⁿ₀₁₂₃₄₅₆₇₈₉ₙ∈∉⊂⊆⊃⊇∪∩∀∃∧∨⊕≡⌊⌋⌈⌉∘∙ℕℤℚ")]
MORE_LATIN = [*range(0x100, 0x250), *map(ord, "əʒʻʼˆˇ˘˙˚˛˜˝"), *range(0x1E00, 0x1F00)]
ACCENTS = range(0x300, 0x329)
CYRILLIC = range(0x400, 0x500)
MORE_PUNCTUATION = [*range(0x2000, 0x2045), *range(0x2070, 0x20C0), *map(ord, "ᵢⱼ№™ℓ")]
MORE = {*GREEK, *MATHEMATICS, *MORE_LATIN, *ACCENTS, *CYRILLIC, *MORE_PUNCTUATION} - USUAL
BOXES = {*range(0x2500, 0x25A0)}
SIGNS = {
    *range(0x250, 0x300),  # Phonetic letters
    *range(0x370, 0x400),  # The rest of Greek
    *range(0x531, 0x590),  # Armenian
    *range(0x10D0, 0x1100),  # Georgian
    *range(0x1D2C, 0x1D6B),  # Raised and lowered letters
    *range(0x2100, 0x2300),  # Letter-like signs, fractions, arrows and operators
    *range(0x2460, 0x246A),  # Circled digits
    *range(0x25A0, 0x2600),  # Shapes
    *range(0x2654, 0x2670),  # Chess, cards and notes
    *range(0x27E6, 0x27FD),  # Brackets and long arrows
    *map(ord, "⌊⌋⌈⌉⌘⌫⏎␣★☆☐☑☒☺⚠⚡✔✕✖✗✘❤➔➜➡⩽⩾⬅⬆⬇𝔼𝔽"),
} - USUAL
# These emoji are drawn as the plain signs that mean the same.
STAND_INS = {"✅": "✔", "❌": "✘", "❎": "☒", "⭐": "★", "👉": "➜", "⬛": "■", "⬜": "□"}


def cut(font, letters, name):
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.drop_tables += ["MATH", "FFTM"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=letters)
    cutter.subset(font)
    font.save(HERE / name)


def inter(name):
    """The renderer applies no font features, so the digits of equal width become the plain ones."""
    font = TTFont(FONTS / "opentype/inter" / name, recalcTimestamp=False)
    features = font["GSUB"].table
    tabular = next(f.Feature for f in features.FeatureList.FeatureRecord if f.FeatureTag == "tnum")
    lookup = features.LookupList.Lookup[tabular.LookupListIndex[0]].SubTable[0]
    swaps = getattr(lookup, "ExtSubTable", lookup).mapping
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in table.cmap:
                table.cmap[digit] = swaps.get(table.cmap[digit], table.cmap[digit])
    return font


def mono():
    return TTFont(FONTS / "truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", recalcTimestamp=False)


def signs():
    font = TTFont(FONTS / "truetype/dejavu/DejaVuSans.ttf", recalcTimestamp=False)
    for table in font["cmap"].tables:
        if table.format == 12:
            table.cmap |= {ord(emoji): table.cmap[ord(sign)] for emoji, sign in STAND_INS.items()}
    return font


def write_compositions():
    """Each line has an accent, and then letters in pairs: without that accent, and with it."""
    letters = sorted(map(chr, USUAL | MORE))
    with open(HERE / "compositions.txt", "w", encoding="utf-8", newline="\n") as file:
        for accent in map(chr, ACCENTS):
            pairs = [(it, unicodedata.normalize("NFC", it + accent)) for it in letters if it.isalpha()]
            pairs = [plain + accented for plain, accented in pairs if accented in letters]
            if pairs:
                print(accent + "".join(pairs), file=file)


for weight in ("Regular", "SemiBold"):
    cut(inter(f"Inter-{weight}.otf"), USUAL, f"Inter-{weight}.otf")
    cut(inter(f"Inter-{weight}.otf"), MORE, f"Inter-{weight}-More.otf")
cut(inter("Inter-Italic.otf"), USUAL | MORE, "Inter-Italic.otf")
cut(mono(), USUAL, "JetBrainsMono-Regular.ttf")
cut(mono(), MORE | BOXES, "JetBrainsMono-More.ttf")
cut(signs(), SIGNS | {*map(ord, STAND_INS)}, "DejaVuSans-Signs.ttf")
write_compositions()
