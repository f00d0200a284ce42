"""Usage: reference_images.py FOLDER [ROUNDS]

Writes seeded images in every format and layout, each beside NAME.rgba: its frames as ImageMagick or Pillow reads them.
A name that holds "near" may be off by one, where programs round differently.
One that holds "warns" is read with a warning.
"""

import io
import itertools
import random
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

from PIL import Image, ImageOps

folder = Path(sys.argv[1])
rng = random.Random(14)
numbers = itertools.count()


def art(size=None, alphas=(0, 255, 255, 40, 200), colours=12):
    """Runs of a few colours, so that run-length packing has both sorts of packet."""
    size = size or (rng.randint(2, 37), rng.randint(2, 21))
    palette = [rng.randbytes(3) + bytes([rng.choice(alphas)]) for _ in range(colours)]
    pixels = b""
    while len(pixels) < 4 * size[0] * size[1]:
        pixels += rng.choice(palette) * rng.choice((1, 1, 1, 2, 9))
    return Image.frombytes("RGBA", size, pixels)


def saved(image, form, **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def convert(data, *arguments):
    return subprocess.run(["convert", *arguments], input=data, stdout=subprocess.PIPE, check=True).stdout


def by_pillow(data):
    return ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA").tobytes()


def by_magick(data, form):
    return convert(data, f"{form}:-", "-depth", "8", "rgba:-")


def add(name, data, expected):
    path = folder / f"{next(numbers)}-{name}"
    path.write_bytes(data)
    Path(f"{path}.rgba").write_bytes(expected)


def patch_in(size):
    extent = [rng.randint(1, side) for side in size]
    return extent, [rng.randint(0, side - part) for side, part in zip(size, extent)]


def gifs():
    for _ in range(12):
        size = (rng.randint(4, 24), rng.randint(4, 24))
        arguments = ["-interlace", rng.choice(("None", "GIF"))]
        with tempfile.TemporaryDirectory() as scratch:
            for frame in range(5):
                extent, (x, y) = patch_in(size)
                art(extent, rng.choice(((255,), (0, 255)))).save(f"{scratch}/{frame}.png")
                arguments += ["-dispose", rng.choice(("Undefined", "None", "Background", "Previous"))]
                arguments += ["-page", f"{size[0]}x{size[1]}+{x}+{y}", f"{scratch}/{frame}.png"]
            data = convert(b"", *arguments, "gif:-")
        add("patches.gif", data, convert(data, "gif:-", "-alpha", "set", "-coalesce", "-depth", "8", "rgba:-"))


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def packed_rows(image):
    pixels, stride = image.tobytes(), 4 * image.width
    return zlib.compress(b"".join(b"\0" + pixels[at:at + stride] for at in range(0, len(pixels), stride)))


def animated_pngs():
    """Pillow 9 blends partly transparent frames wrongly when it reads, so here it only composites them."""
    for hides_still, _ in itertools.product((False, True), range(8)):
        size = (rng.randint(4, 24), rng.randint(4, 24))
        data = b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", struct.pack(">IIBBxxx", *size, 8, 6))
        data += png_chunk(b"acTL", struct.pack(">II", 5, 0))
        data += png_chunk(b"IDAT", packed_rows(art(size))) if hides_still else b""
        canvas, sequence, expected = Image.new("RGBA", size), itertools.count(), b""
        for frame in range(5):
            is_still = frame == 0 and not hides_still
            extent, corner = (size, (0, 0)) if is_still else patch_in(size)
            patch, dispose, blend = art(extent), rng.randrange(3), rng.randrange(2)
            data += png_chunk(b"fcTL", struct.pack(">5IHHBB", next(sequence), *extent, *corner, 1, 20, dispose, blend))
            number = b"" if is_still else struct.pack(">I", next(sequence))
            data += png_chunk(b"IDAT" if is_still else b"fdAT", number + packed_rows(patch))
            shown = canvas.copy()
            (shown.alpha_composite if blend else shown.paste)(patch, tuple(corner))
            expected += shown.tobytes()
            canvas = canvas if dispose == 2 else shown
            if dispose == 1:
                canvas.paste(Image.new("RGBA", extent), tuple(corner))
        add("near.apng", data + png_chunk(b"IEND", b""), expected)
    for mode in ("RGBA", "RGB"):
        frames = [art((9, 7)).convert(mode) for _ in range(3)]
        data = saved(frames[0], "PNG", save_all=True, append_images=frames[1:])
        add(f"{mode}.apng", data, b"".join(frame.convert("RGBA").tobytes() for frame in frames))


def in_mode(mode):
    return art().convert("RGB").quantize(16) if mode == "P" else art().convert(mode)


def tgas():
    for mode, rle, orientation in itertools.product(("L", "LA", "P", "RGB", "RGBA"), (False, True), (1, -1)):
        image = in_mode(mode)
        data = saved(image, "TGA", rle=rle, orientation=orientation, id_section=rng.randbytes(rng.choice((0, 7))))
        add(f"{mode}.tga", data, by_pillow(data))
        from_right = data[:17] + bytes([data[17] | 0x10]) + data[18:-26]
        add(f"{mode}-from-right.tga", from_right, ImageOps.mirror(image).convert("RGBA").tobytes())
    for compression in ("None", "RLE"):
        source = saved(art(alphas=(255,)).convert("RGB"), "PNG")
        data = convert(source, "png:-", "-type", "TrueColor", "-depth", "5", "-compress", compression, "tga:-")
        add("16-near.tga", data, Image.open(io.BytesIO(data)).convert("RGB").convert("RGBA").tobytes())


def bmps():
    for mode in ("1", "L", "P", "RGB", "RGBA"):
        data = saved(art((9, 7), colours=40) if mode == "RGBA" else in_mode(mode), "BMP")
        add("undeclared-alpha-warns.bmp" if mode == "RGBA" else f"{mode}.bmp", data, by_pillow(data))
    for form, options in (
        ("bmp", ""),
        ("bmp", "-alpha off -type TrueColor -define bmp:subtype=RGB565"),
        ("bmp", "-alpha off -type TrueColor -define bmp:subtype=RGB555"),
        ("bmp3", "-alpha off -type Palette -compress RLE"),
        ("bmp3", "-alpha off -colors 9 -type Palette -compress None"),
        ("bmp2", "-alpha off -type TrueColor"),
        ("bmp2", "-alpha off -type Palette"),
    ):
        data = convert(saved(art(colours=40), "PNG"), "png:-", *options.split(), f"{form}:-")
        if "subtype" in options:
            add("16-near.bmp", data, by_pillow(data))
        elif "RLE" in options:
            # ImageMagick misreads the top row of some narrow ones.
            add("rle.bmp", data, by_pillow(data))
        else:
            add(f"{form}.bmp", data, by_magick(data, "bmp"))


def jpegs():
    for orientation, mode in itertools.product(range(1, 9), ("RGB", "L")):
        exif = Image.Exif()
        exif.endian = rng.choice("<>")
        exif[0x112] = orientation
        options = {"progressive": rng.random() < 0.5, "subsampling": rng.randrange(3)}
        data = saved(in_mode(mode), "JPEG", exif=exif, **options)
        add(f"{mode}-{orientation}.jpg", data, by_pillow(data))
    data = saved(in_mode("CMYK"), "JPEG")
    add("cmyk-near-warns.jpg", data, by_pillow(data))


def photoshops():
    for form, kind, depth, compression in itertools.product(
        ("psd", "psb"), ("TrueColor", "Grayscale"), ("8", "16"), ("None", "RLE")
    ):
        source = saved(in_mode("RGB" if kind == "TrueColor" else "L"), "PNG")
        data = convert(source, "png:-", "-type", kind, "-depth", depth, "-compress", compression, f"{form}:-")
        add(f"{kind}-{depth}.{form}", data, by_pillow(source))
    for depth in ("8", "16"):
        source = saved(art(), "PNG")
        data = convert(source, "png:-", "-type", "TrueColorAlpha", "-depth", depth, "-compress", "RLE", "psd:-")
        add(f"alpha-{depth}.psd", data, by_pillow(source))


def archives():
    for (name, kind), method in itertools.product(
        (("kra", "application/x-krita"), ("ora", "image/openraster")), (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    ):
        image, file = art(), io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr(zipfile.ZipInfo("mimetype"), kind)
            archive.writestr(zipfile.ZipInfo("preview.png"), saved(art((2, 2)), "PNG"))
            entry = zipfile.ZipInfo("mergedimage.png")
            entry.compress_type = method
            with archive.open(entry, "w", force_zip64=name == "kra") as merged:
                merged.write(saved(image, "PNG"))
        add(f"merged.{name}", file.getvalue(), image.tobytes())
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr(zipfile.ZipInfo("art/layers/layer2.keyframes.xml"), "<keyframes/>")
    add("animated-warns.kra", file.getvalue(), image.tobytes())


for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 1):
    for write in (gifs, animated_pngs, tgas, bmps, jpegs, photoshops, archives):
        write()
