#!/usr/bin/env python3
"""Cuts the embedded fonts out of Inter. Needs fonttools and Debian's fonts-inter."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = Path("/usr/share/fonts/opentype/inter")
SYMBOLS = "–—‘’“”•…‹›←↑→↓−≈≠≤≥±σ✓"
CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, SYMBOLS)]

for weight in ("Regular", "SemiBold"):
    font = TTFont(SOURCE / f"Inter-{weight}.otf", recalcTimestamp=False)
    # The renderer applies no font features, so the digits of equal width become the plain ones.
    features = font["GSUB"].table
    tabular = next(f.Feature for f in features.FeatureList.FeatureRecord if f.FeatureTag == "tnum")
    lookup = features.LookupList.Lookup[tabular.LookupListIndex[0]].SubTable[0]
    swaps = getattr(lookup, "ExtSubTable", lookup).mapping
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in table.cmap:
                table.cmap[digit] = swaps.get(table.cmap[digit], table.cmap[digit])

    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=CHARACTERS)
    cutter.subset(font)
    font.save(Path(__file__).parent / f"Inter-{weight}.otf")
