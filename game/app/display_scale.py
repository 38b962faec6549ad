"""How large the interface is drawn, from the window's size and the system's display scaling."""

import ctypes
import math
import re
import sys
from dataclasses import dataclass

import pygame

MIN_WINDOW = 960, 540
"""The size, in points, that every scene is laid out to fit."""
_ROOMY = 1360, 800
"""The size, in points, that the automatic scale leaves a large window."""
_NORMAL_DPI = 96


@dataclass(frozen=True)
class DisplayScale:
    system: float = 1
    """The scaling that Windows or X11 asks programs to apply: 1.5 for 150%."""
    density: float = 1
    """Pixels to a unit of window size and mouse position. macOS and Wayland scale this way: 2 on Retina."""

    def pixels_per_point(self, pixels: tuple[int, int], wanted: float) -> float:
        """The scale for a window of this size: `wanted` (0 for automatic), reduced until every scene fits.

        >>> DisplayScale().pixels_per_point((1920, 1080), 0), DisplayScale().pixels_per_point((1280, 720), 2)
        (1.25, 1.25)
        >>> DisplayScale(system=1.5).pixels_per_point((1612, 907), 0)
        1.5
        """

        def fitting(points: tuple[int, int]) -> float:
            return math.floor(4 * min(pixels[0] / points[0], pixels[1] / points[1])) / 4

        automatic = max(fitting(_ROOMY), self.system * self.density)
        return max(min(wanted * self.density or automatic, fitting(MIN_WINDOW)), 0.5)


def system_scale() -> float:
    """The scaling that the system asks for on the window's screen, or 1 if that cannot be found."""
    try:
        dpi = _dpi()
    except (OSError, AttributeError):
        return 1
    return min(max(dpi / _NORMAL_DPI, 1), 4)


def _dpi() -> float:
    driver = pygame.display.get_driver()
    if sys.platform == "win32" and driver == "windows":
        user32 = ctypes.windll.user32
        return float(user32.GetDpiForWindow(user32.GetActiveWindow()) or user32.GetDpiForSystem())
    return _x11_dpi() if driver == "x11" else _NORMAL_DPI


def _x11_dpi() -> float:
    """The resource Xft.dpi, through which X11 desktops publish their scaling."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XResourceManagerString.restype = ctypes.c_void_p, ctypes.c_char_p
    if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
        return _NORMAL_DPI
    resources = x11.XResourceManagerString(display) or b""
    x11.XCloseDisplay(display)
    found = re.search(rb"^Xft\.dpi:\s*(\d+)", resources, re.MULTILINE)
    return int(found[1]) if found else _NORMAL_DPI
