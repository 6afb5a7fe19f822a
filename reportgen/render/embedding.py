"""Files carried inside the page, so that it needs no other."""

import base64

from reportgen.render import style


def data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def font_faces() -> str:
    """CSS that carries the report's font."""
    return "\n".join(
        f'@font-face {{ font-family: "{style.FONT_FAMILY}"; font-weight: {weight}; '
        f"src: url({data_uri('font/ttf', path.read_bytes())}); }}"
        for weight, path in style.FONT_FILES.items()
    )
