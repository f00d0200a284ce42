"""Checks what a library's file needs and gives, without running it."""

import hashlib
import re
import struct
import subprocess
from pathlib import Path

LARGEST = 3_000_000
HEADER = Path(__file__).resolve().parents[2] / "include/shotglass/shotglass.h"
DECLARED = set(re.findall(r"^SG_API [^(]*\b(sg_\w+)\(", HEADER.read_text(encoding="utf-8"), re.MULTILINE))


def output(*command: Path | str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def found(pattern: str, text: str) -> list[str]:
    return re.findall(pattern, text, re.MULTILINE)


def check_common(library: Path, exported: list[str], needed: list[str], allowed: str) -> None:
    assert library.stat().st_size < LARGEST, f"{library} has {library.stat().st_size} bytes"
    assert len(DECLARED) > 50 and DECLARED <= set(exported), f"{library} lacks {DECLARED - set(exported)}"
    strays = [name for name in exported if not name.startswith("sg_")]
    assert not strays, f"{library} exports {strays}"
    assert needed and all(re.fullmatch(allowed, name) for name in needed), f"{library} needs {needed}"
    assert str(HEADER.parents[2] / "build").encode() not in library.read_bytes(), f"{library} names its build folder"


def check_uses_systems_memory_calls(library: Path, imported: list[str]) -> None:
    """zig would link in its own, which go byte by byte."""
    lacking = {"memcpy", "memmove", "memset"} - set(imported)
    assert not lacking, f"{library} has its own {lacking}"


def check_rounding_and_avx2(library: Path, objdump: str) -> None:
    code = output(objdump, "--disassemble", "--no-show-raw-insn", library)
    assert re.search(r"\bvmulps\s.*%ymm", code), f"{library} has no loops for AVX2"
    assert not re.search(r"\bvfn?m(add|sub)", code), f"{library} fuses multiplies with adds"


def check_linux(library: Path, oldest_glibc: str | None = None) -> None:
    text = output("readelf", "--wide", "--file-header", "--dynamic", "--dyn-syms", library)
    exported = found(r" (?:GLOBAL|WEAK|UNIQUE) +\w+ +\d+ (\S+)$", text)
    check_common(library, exported, found(r"\(NEEDED\).*\[(.+)\]", text),
                 r"(libc|libm|libdl|libpthread|ld-linux[-\w]*)\.so\.\d")
    check_uses_systems_memory_calls(library, found(r" UND (\w+)", text))
    assert not re.search(r"\((RPATH|RUNPATH|TEXTREL)\)", text)
    if oldest_glibc:
        newest = max([int(part) for part in version.split(".")] for version in found(r"@GLIBC_([\d.]+)", text))
        assert newest <= [int(part) for part in oldest_glibc.split(".")], f"{library} needs glibc {newest}"
    if "X86-64" in text:
        check_rounding_and_avx2(library, "objdump")


def check_windows(library: Path) -> None:
    text = output("llvm-readobj", "--coff-exports", "--coff-imports", library)
    check_common(library, found(r"^Export \{\n.*\n  Name: (\S+)", text), found(r"^Import \{\n  Name: (\S+)", text),
                 r"(?i)(kernel32|user32|api-ms-win-crt-[-\w]+)\.dll")
    check_uses_systems_memory_calls(library, found(r"^  Symbol: (\w+)", text))
    check_rounding_and_avx2(library, "llvm-objdump")


def check_signature(file: bytes, start: int) -> None:
    """An ad-hoc signature is a list of each page's SHA-256."""
    magic, _, _, slot, offset = struct.unpack_from(">5I", file, start)
    assert (magic, slot) == (0xFADE0CC0, 0)
    directory = start + offset
    magic, _, _, flags, hashes, _, _, pages, end, _, _, _, shift = struct.unpack_from(">9I4B", file, directory)
    is_ad_hoc = flags & 2
    assert magic == 0xFADE0C02 and is_ad_hoc and end == start
    wanted = [hashlib.sha256(file[:end][at:at + (1 << shift)]).digest() for at in range(0, end, 1 << shift)]
    assert pages == len(wanted) and file[directory + hashes:].startswith(b"".join(wanted))


def check_macos(library: Path, processor: str) -> None:
    text = output("llvm-objdump", "--macho", "--private-headers", "--exports-trie", library)
    # Every library has the first two, and macOS shares one `new` and `delete` among all that define them.
    exported = [name for name in found(r"^0x[0-9A-F]+ +_(\S+)", text)
                if not re.match(r"__dso_handle|_mh_dylib_header|_Z(nw|na|dl|da)", name)]
    check_common(library, exported, found(r"LC_LOAD_\w*DYLIB\n.*\n +name (\S+)", text), r"/usr/lib/libSystem\.B\.dylib")
    check_uses_systems_memory_calls(library, found(r"^_(\w+)", output("llvm-nm", "--undefined-only", library)))
    header = found(r"^MH_MAGIC_64 .*", text)[0].split()
    assert (header[1], header[4]) == (processor.upper(), "DYLIB") and "NOUNDEFS" in header
    assert found(r"LC_ID_DYLIB\n.*\n +name (\S+)", text) == ["@rpath/libshotglass.dylib"]
    assert found(r"^ +minos (\S+)", text) == ["11.0"]
    # Each failing call throws inside the library.
    assert {"__unwind_info", "__gcc_except_tab"} <= set(found(r"sectname (\S+)", text))
    # codesign adds a command of 16 bytes after the others.
    assert min(int(at) for at in found(r"^ +offset ([1-9]\d*)", text)) >= 32 + int(header[6]) + 16
    if processor == "arm64":
        check_signature(library.read_bytes(), int(found(r"LC_CODE_SIGNATURE\n.*\n +dataoff (\d+)", text)[0]))
    else:
        check_rounding_and_avx2(library, "llvm-objdump")


def check_web(folder: Path) -> None:
    # The loader holds no code for Node, so it is handed the file, as the module does.
    script = """const [loader, wasm] = process.argv.slice(1);
        const wasmBinary = (await import("node:fs")).readFileSync(wasm);
        const core = await (await import(loader)).default({wasmBinary});
        console.log(Object.keys(core).join("\\n"));"""
    [wasm] = folder.glob("*.wasm")
    loader = (folder / "shotglass-core.mjs").as_uri()
    names = output("node", "--input-type=module", "--eval", script, loader, wasm).split()
    wanted = {f"_{name}" for name in DECLARED} | {"_malloc", "_free", "HEAPU8", "HEAPF64", "UTF8ToString"}
    assert wanted <= set(names), f"the loader lacks {wanted - set(names)}"
    size = sum(file.stat().st_size for file in folder.iterdir())
    assert size < LARGEST, f"{folder} has {size} bytes"
