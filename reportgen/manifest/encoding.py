"""Which encoding a manifest or a prediction file is in."""

ENCODINGS = "UTF-8, UTF-16 or Windows-1252"


def encoding_of(data: bytes) -> str | None:
    import charset_normalizer

    # With one character to judge by, the first encoding that decodes all the bytes wins. Judging
    # the text as prose takes UTF-8 labels such as ✓ for Windows-1252. A manifest's own `encoding:`
    # line would be taken for a declaration.
    found = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        preemptive_behaviour=False,
    ).best()
    return found.encoding if found else None
