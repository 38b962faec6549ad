"""A PDF of JPEG pictures, lines and ASCII text, placed in millimetres from a page's top left.

Pillow writes PDFs too, but holds every page's pixels at once and cannot draw lines that stay sharp.
"""

from game.geometry.plane import Box, Point

_POINTS_TO_THE_MM = 72 / 25.4
_CATALOGUE, _PAGES, _FONT = 1, 2, 3


class PdfPage:
    def __init__(self, size: Point) -> None:
        self.size = size
        self.pictures: list[tuple[bytes, tuple[int, int]]] = []
        unit = f"{_POINTS_TO_THE_MM:.7f}"
        self.commands = [f"{unit} 0 0 -{unit} 0 {size[1] * _POINTS_TO_THE_MM:.4f} cm 0.15 w"]

    def picture(self, jpeg: bytes, pixels: tuple[int, int], box: Box) -> None:
        placing = f"{box.width:.4f} 0 0 {-box.height:.4f} {box.left:.4f} {box.bottom:.4f}"
        self.commands.append(f"q {placing} cm /P{len(self.pictures)} Do Q")
        self.pictures.append((jpeg, pixels))

    def line(self, start: Point, end: Point) -> None:
        self.commands.append(f"{start[0]:.4f} {start[1]:.4f} m {end[0]:.4f} {end[1]:.4f} l S")

    def text(self, words: str, at: Point, height: float = 2.6) -> None:
        self.commands.append(
            f"BT /F {height} Tf 1 0 0 -1 {at[0]:.3f} {at[1]:.3f} Tm <{words.encode('ascii').hex()}> Tj ET"
        )


def pdf_bytes(pages: list[PdfPage], title: str) -> bytes:
    # Without PrintScaling, viewers shrink a page to the printer's margins.
    objects = [
        f"<</Type/Catalog/Pages {_PAGES} 0 R/ViewerPreferences<</PrintScaling/None>>>>".encode(),
        b"",
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]

    def add(entries: str, stream: bytes | None = None) -> str:
        if stream is None:
            objects.append(f"<<{entries}>>".encode())
        else:
            objects.append(f"<<{entries}/Length {len(stream)}>>\nstream\n".encode() + stream + b"\nendstream")
        return f"{len(objects)} 0 R"

    def add_page(page: PdfPage) -> str:
        kind = "/Subtype/Image/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode"
        pictures = "".join(
            f"/P{number} {add(f'{kind}/Width {width}/Height {height}', jpeg)}"
            for number, (jpeg, (width, height)) in enumerate(page.pictures)
        )
        contents = add("", "\n".join(page.commands).encode())
        size = " ".join(f"{length * _POINTS_TO_THE_MM:.4f}" for length in page.size)
        resources = f"<</Font<</F {_FONT} 0 R>>/XObject<<{pictures}>>>>"
        return add(
            f"/Type/Page/Parent {_PAGES} 0 R/MediaBox[0 0 {size}]/Resources{resources}/Contents {contents}"
        )

    objects[_PAGES - 1] = (
        f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(map(add_page, pages))}]>>".encode()
    )
    info = add(f"/Title<feff{title.encode('utf-16-be', 'replace').hex()}>/Creator(Hexside)")
    file, index = bytearray(b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"), "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    trailer = f"<</Size {len(objects) + 1}/Root {_CATALOGUE} 0 R/Info {info}>>"
    file += f"xref\n0 {len(objects) + 1}\n{index}trailer\n{trailer}\nstartxref\n{len(file)}\n%%EOF\n".encode()
    return bytes(file)
