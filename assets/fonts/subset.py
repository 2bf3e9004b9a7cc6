"""Cuts the Japanese and Chinese fonts out of Noto Sans CJK. "make fonts" runs it.

It needs Debian's fonts-noto-cjk and python3-fonttools. The Open Font License allows a
subset, and Noto reserves no name. A regular font has its region's common characters, so that
players' names draw too. A bold one has only those of the catalogue, to keep the download small.
"""

from pathlib import Path

from fontTools import subset, ttLib

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-{weight}.ttc"
HERE = Path(__file__).parent

# Punctuation, kana, Bopomofo and full-width forms.
SIGNS = [(0x3000, 0x30FF), (0x3105, 0x312F), (0xFF01, 0xFF9F)]

# A region's name, its place in the collection, its language, and its common characters:
# those of JIS X 0208, of GB 2312, and of Big5's first level.
REGIONS = [
    ("JP", 0, "ja", "euc_jp", 0xB0A1, 0xF4A6),
    ("SC", 2, "zh-Hans", "gb2312", 0xB0A1, 0xF7FE),
    ("TC", 3, "zh-Hant", "big5", 0xA440, 0xC67E),
]


def with_signs(text):
    ideographs = {ord(c) for c in text if 0x3400 <= ord(c) <= 0x9FFF}
    return ideographs.union(*(range(low, high + 1) for low, high in SIGNS))


for region, place, language, codec, first, last in REGIONS:
    common = "".join(code.to_bytes(2, "big").decode(codec, "ignore") for code in range(first, last + 1))
    # The English catalogue has each language's own name.
    catalogue = "".join((HERE.parent / "lang" / f"{name}.toml").read_text("utf-8") for name in ("en", language))
    for weight, text in {"Regular": catalogue + common, "Bold": catalogue}.items():
        font = ttLib.TTFont(SOURCE.format(weight=weight), fontNumber=place, recalcTimestamp=False)
        options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
        options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=with_signs(text))
        cutter.subset(font)
        font.save(HERE / f"NotoSans{region}-{weight}.otf")
