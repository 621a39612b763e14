"""QR codes, dark on white whatever the page's theme, since cameras need that."""

from io import BytesIO
from urllib.parse import quote

import segno


def qr_svg(url: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(url).save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()


def qr_data_url(url: str) -> str:
    return f"data:image/svg+xml,{quote(qr_svg(url))}"
