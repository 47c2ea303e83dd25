"""Converts a finished PDF's colours, whatever templates and pictures they came from."""

import zlib
from collections.abc import Callable
from typing import Any

import numpy as np
import pikepdf
from numpy.typing import NDArray
from PIL import Image

from ..paper.pdf_files import opened, saved
from .preflight import ServiceRules

Colours = NDArray[np.float32]  # the last axis holds one colour's parts, from 0 to 1
Separation = Callable[[Colours], Colours]

_DARKEST = 0.16  # a colour with no part lighter than this is meant as black
_SPACES = {1: "/DeviceGray", 4: "/DeviceCMYK"}
_OPERATORS = {1: "g", 4: "k"}
# PDF/X requires dates, and a real one would make each export's bytes differ.
_DATE = "D:19700101000000Z"


def as_cmyk(rgb: Colours, most_ink: int) -> Colours:
    """Greys use the black plate alone, and no colour takes more than `most_ink` per cent."""
    light = rgb.max(axis=-1, keepdims=True)
    black = 1 - light
    inks = (light - rgb) / np.maximum(light, 1e-6)
    room = most_ink / 100 - 0.01 - black  # a point to spare, for rounding
    inks *= np.minimum(1, room / np.maximum(inks.sum(axis=-1, keepdims=True), 1e-6))
    return np.concatenate([inks, black], axis=-1, dtype=np.float32)


def as_grey(rgb: Colours) -> Colours:
    """By how light each colour looks."""
    return (rgb @ np.array([[0.299], [0.587], [0.114]], np.float32)).astype(np.float32)


def in_greys(pdf: bytes) -> bytes:
    """The PDF with every colour a grey."""
    with opened(pdf) as document:
        _separate(document, as_grey)
        return saved(document)


def as_pdf_x(pdf: bytes, rules: ServiceRules) -> bytes:
    """The PDF in CMYK, marked with the service's standard and printing condition."""
    with opened(pdf) as document:
        _separate(document, lambda rgb: as_cmyk(rgb, rules.most_ink))
        intent = pikepdf.Dictionary(
            Type=pikepdf.Name.OutputIntent,
            S=pikepdf.Name.GTS_PDFX,
            OutputConditionIdentifier=rules.condition,
            RegistryName="http://www.color.org",
        )
        document.Root.OutputIntents = pikepdf.Array([intent])
        document.docinfo["/GTS_PDFXVersion"] = rules.standard
        document.docinfo["/Trapped"] = pikepdf.Name("/False")
        document.docinfo["/CreationDate"] = document.docinfo["/ModDate"] = _DATE
        return saved(document, force_version="1.4")


def _separate(document: pikepdf.Pdf, separation: Separation) -> None:
    streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
    masks = {each.SMask.objgen for each in streams if "/SMask" in each}
    for stream in streams:
        if stream.get("/Subtype") == "/Image" and stream.objgen not in masks:
            _separate_image(stream, separation)
        elif stream.get("/Subtype") == "/Form" or stream.get("/PatternType") == 1:
            stream.write(_separated(stream, separation))
            if "/Group" in stream:  # with nothing translucent in it, a group changes nothing
                del stream.Group
    black = _colour([0, 0, 0], "rg", separation), _colour([0, 0, 0], "RG", separation)
    for page in document.pages:
        opening = pikepdf.unparse_content_stream(black)  # or the default is a grey of its own
        page.Contents = document.make_stream(opening + b"\n" + _separated(page.obj, separation))
    _drop_unused_spaces([*streams, *(page.obj for page in document.pages)])


def _drop_unused_spaces(holders: list[Any]) -> None:
    """WeasyPrint defines Lab colour whether or not it is used, and PDF/X-1a forbids it."""
    drawn = [each for each in holders if "/Resources" in each]
    steps = (step for each in drawn for step in pikepdf.parse_content_stream(each, "cs CS"))
    used = {str(step.operands[0]) for step in steps}
    for spaces in (each.Resources.get("/ColorSpace", {}) for each in drawn):
        for name in set(spaces.keys()) - used:
            del spaces[name]


def _separated(content: pikepdf.Object, separation: Separation) -> bytes:
    steps: list[Any] = pikepdf.parse_content_stream(content)
    for index, step in enumerate(steps):
        operator = str(step.operator)
        if operator in ("rg", "RG", "g", "G"):
            parts = [float(part) for part in step.operands]
            steps[index] = _colour(parts * (3 // len(parts)), operator, separation)
    return pikepdf.unparse_content_stream(steps)


def _colour(rgb: list[float], operator: str, separation: Separation) -> Any:
    parts = separation(np.array([0, 0, 0] if max(rgb) < _DARKEST else rgb, np.float32))
    name = _OPERATORS[len(parts)]
    operands: Any = [round(float(part), 3) for part in parts]
    return pikepdf.ContentStreamInstruction(
        operands, pikepdf.Operator(name.upper() if operator.isupper() else name)
    )


def _separate_image(stream: pikepdf.Stream, separation: Separation) -> None:
    """What was transparent becomes paper."""
    image = pikepdf.PdfImage(stream).as_pil_image().convert("RGB")
    if "/SMask" in stream:
        mask: Any = stream.SMask
        alpha = pikepdf.PdfImage(mask).as_pil_image().convert("L").resize(image.size)
        image = Image.composite(image, Image.new("RGB", image.size, "white"), alpha)
    packer, packed = zlib.compressobj(), []
    for row in np.asarray(image):  # a row at a time, as a photograph in floats is huge
        inks = separation(row.astype(np.float32) / 255)
        packed.append(packer.compress((inks * 255).round().astype(np.uint8).tobytes()))
    for key in ("/SMask", "/Decode", "/DecodeParms"):
        if key in stream:
            del stream[key]
    stream.write(b"".join([*packed, packer.flush()]), filter=pikepdf.Name.FlateDecode)
    stream.ColorSpace = pikepdf.Name(_SPACES[inks.shape[-1]])
    stream.BitsPerComponent = 8
    stream.Interpolate = False
