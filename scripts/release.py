#!/usr/bin/env python3
"""Build the release archives in target/archives, and try each one outside the checkout.

Usage: scripts/release.py
It runs on x86-64 Linux, and names any tool that is missing.
"""

import fcntl
import hashlib
import json
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
ARCHIVES = PROJECT / "target" / "archives"

LINUX = "x86_64-unknown-linux-musl"
WINDOWS = "x86_64-pc-windows-gnu"
MINGW = "x86_64-w64-mingw32-gcc"
TOOLS = {
    "cargo": "install Rust",
    MINGW: "Debian's package is gcc-mingw-w64-x86-64-win32",
    "wine": "Debian's package is wine",
}

# Wine 8 lacks this library, which Rust programs need. The stand-in is never shipped.
STAND_IN = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return SystemFunction036(data, (ULONG)size);
}
"""

SAME_ON_BOTH = [
    "console --games 20 --seed 1",
    "replay calls.hand",
    "simulate pass-odds iron-cross --seed 1 --trials 2000",
]

# Each pair holds what the screen must show, and the keys to press then.
# It leaves by the menu, because Wine takes Ctrl+C for itself.
FIRST_GAME = [
    ("exit", "\r"),
    ("Name", "Ann\r"),
    ("", "123\r"),
    ("", "10\r"),
    ("= ", "\x1b"),
    ("Menu", "q"),
]
SCREEN_TIMEOUT = 60


@dataclass
class Build:
    """An unpacked program, with what it takes to start it."""

    command: list[str]
    environment: dict[str, str]
    folder: Path

    def variables(self, home: str) -> dict[str, str]:
        return {**self.environment, "CRAPS_HOME": home}

    def output(self, arguments: str, home: str = "unused") -> str:
        command = self.command + arguments.split()
        return subprocess.check_output(
            command, cwd=self.folder, env=self.variables(home), encoding="utf-8"
        )

    def play_first_game(self, home: str) -> None:
        """Signs in, bets and rolls on a terminal, which leaves a save."""
        screen, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        game = subprocess.Popen(
            [*self.command, "--seed", "1", "--no-animation"],
            cwd=self.folder,
            env=self.variables(home),
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            start_new_session=True,
        )
        try:
            for shown, keys in FIRST_GAME:
                wait_for(screen, shown)
                os.write(screen, keys.encode())
            wait_for(screen, "saved")
            check(game.wait(SCREEN_TIMEOUT) == 0, "the game exits with status 0")
        finally:
            game.kill()


def wait_for(screen: int, text: str) -> None:
    """Reads until the text has been drawn and the screen is still."""
    drawn = b""
    deadline = time.monotonic() + SCREEN_TIMEOUT
    while time.monotonic() < deadline:
        if select.select([screen], [], [], 1)[0]:
            drawn += os.read(screen, 1 << 16)
        elif text.encode() in drawn:
            return
    sys.exit(f"FAILED: the screen never showed {text!r}")


def check(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}")


def missing_tools() -> list[str]:
    missing = [f"{tool} ({cure})" for tool, cure in TOOLS.items() if not shutil.which(tool)]
    if shutil.which("rustc"):
        for target in (LINUX, WINDOWS):
            query = ["rustc", "--print", "target-libdir", "--target", target]
            if not Path(subprocess.check_output(query, text=True).strip()).is_dir():
                missing.append(f"the target {target} (rustup target add {target})")
    return missing


def compile_for(target: str) -> Path:
    # A panic's message would otherwise hold the builder's home folder.
    environment = {**os.environ, "RUSTFLAGS": f"--remap-path-prefix={Path.home()}=~"}
    command = ["cargo", "build", "--locked", "--profile", "dist", "--target", target]
    subprocess.run([*command, "--target-dir", "target"], cwd=PROJECT, env=environment, check=True)
    name = "craps.exe" if target == WINDOWS else "craps"
    return PROJECT / "target" / target / "dist" / name


def pack(program: Path, name: str, kind: str, printed: dict[str, bytes]) -> Path:
    with tempfile.TemporaryDirectory() as stage:
        folder = Path(stage) / name
        (folder / "completions").mkdir(parents=True)
        for file in (program, PROJECT / "LICENSE", PROJECT / "CHANGELOG.md"):
            shutil.copy(file, folder)
        for path, text in printed.items():
            (folder / path).write_bytes(text)
        base = str(ARCHIVES / name)
        return Path(shutil.make_archive(base, kind, stage, name, owner="root", group="root"))


def build_archives() -> tuple[Path, Path]:
    version = tomllib.loads((PROJECT / "Cargo.toml").read_text())["package"]["version"]
    linux, windows = compile_for(LINUX), compile_for(WINDOWS)
    shutil.rmtree(ARCHIVES, ignore_errors=True)
    ARCHIVES.mkdir(parents=True)

    def script(shell: str) -> bytes:
        return subprocess.check_output([linux, "completions", shell])

    for_linux = {f"completions/craps.{shell}": script(shell) for shell in ("bash", "zsh", "fish")}
    for_linux["craps.1"] = subprocess.check_output([linux, "man"])
    for_windows = {"completions/craps.ps1": script("powershell")}
    archives = (
        pack(linux, f"craps-{version}-x86_64-linux", "gztar", for_linux),
        pack(windows, f"craps-{version}-x86_64-windows", "zip", for_windows),
    )
    sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in archives]
    (ARCHIVES / "SHA256SUMS").write_text("".join(sums))
    return archives


def unpack(archive: Path, program: str, scratch: Path) -> Path:
    shutil.unpack_archive(archive, scratch)
    return next(scratch.glob(f"*/{program}"))


def wine_variables(scratch: Path) -> dict[str, str]:
    library = scratch / "stand-in" / "bcryptprimitives.dll"
    library.parent.mkdir()
    command = [MINGW, "-shared", "-x", "c", "-", "-ladvapi32", "-o", str(library)]
    subprocess.run(command, input=STAND_IN, text=True, check=True)
    return {
        "WINEPATH": str(library.parent),
        "WINEPREFIX": str(scratch / "wine"),
        "WINEDEBUG": "-all",
    }


def compare(linux: Build, windows: Build) -> None:
    for arguments in SAME_ON_BOTH:
        printed = linux.output(arguments)
        check(printed != "" and printed == windows.output(arguments), f"both print `{arguments}`")
    for home, writer, reader in (("from-linux", linux, windows), ("from-windows", windows, linux)):
        writer.play_first_game(home)
        listed = reader.output("players --format json", home)
        names = [player["name"] for player in json.loads(listed)]
        is_same = listed == writer.output("players --format json", home)
        check(names == ["Ann"] and is_same, f"the save {home} opens in the other")


def print_gain_from_threads(linux: Build) -> None:
    """The allocator of musl takes a lock, which could undo the gain from threads."""
    for strategy in ("pass-odds --trials 2000000", "double-tap --trials 200000"):
        seconds = []
        for threads in (1, 2):
            start = time.monotonic()
            linux.output(f"simulate {strategy} --seed 1 --threads {threads}")
            seconds.append(time.monotonic() - start)
        print(f"musl, {strategy}: two threads are {seconds[0] / seconds[1]:.2f} times as fast")


def main() -> None:
    if missing := missing_tools():
        sys.exit("These are missing:\n  " + "\n  ".join(missing))
    for_linux, for_windows = build_archives()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        shutil.copy(PROJECT / "tests" / "hands" / "calls.hand", scratch)
        plain = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        wine = {**plain, **wine_variables(scratch)}
        linux = Build([str(unpack(for_linux, "craps", scratch))], plain, scratch)
        windows = Build(["wine", str(unpack(for_windows, "craps.exe", scratch))], wine, scratch)
        compare(linux, windows)
        print_gain_from_threads(linux)
        # Wine's server would still be writing in the folder that is about to go.
        subprocess.run(["wineserver", "--wait"], env=wine, check=False)
    print(f"The archives and SHA256SUMS are in {ARCHIVES.relative_to(PROJECT)}")


if __name__ == "__main__":
    main()
