"""Driving the pages in headless Chromium."""

import base64
import io
from contextlib import contextmanager

import numpy as np
from PIL import Image


@contextmanager
def opened(browser, address, width=1000, height=700, script="", faults=None):
    """A page that must log no error, open no dialog and ask for nothing but its own address and files."""
    url = address if isinstance(address, str) else address.as_uri()
    own = ("data:", url.split("?")[0] if url.startswith("http") else "file:")
    page, found = browser.new_page(viewport={"width": width, "height": height}), [] if faults is None else faults
    page.set_default_timeout(30_000)
    page.on("console", lambda message: message.type == "error" and found.append(message.text))
    page.on("pageerror", found.append)
    page.on("dialog", found.append)
    page.on("request", lambda request: request.url.startswith(own) or found.append(request.url))
    page.add_init_script(script)
    page.goto(url)
    yield page
    page.close()
    assert faults is not None or found == []


def settled(page):
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def picture(page, plane="axial"):
    """The RGB pixels of a pane."""
    settled(page)
    url = page.locator(f"[data-plane='{plane}'] canvas").first.evaluate("canvas => canvas.toDataURL()")
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")).astype(int)


def caption(page, place, plane="axial"):
    settled(page)
    return page.locator(f"[data-plane='{plane}'] .{place}").first.inner_text()


def place_in(page, plane="axial", across=0.5, down=0.5):
    box = page.locator(f"[data-plane='{plane}']").first.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(page, start, by, button="left", key=None, release=True):
    page.mouse.move(*start)
    if key:
        page.keyboard.down(key)
    page.mouse.down(button=button)
    page.mouse.move(start[0] + by[0], start[1] + by[1], steps=2)
    if release:
        page.mouse.up(button=button)
    if key:
        page.keyboard.up(key)


def overflows(page):
    """Whether the page, or a table in it, is wider than its room."""
    wider = "each => each.scrollWidth > each.clientWidth + 1"
    return page.evaluate(f"[document.documentElement, ...document.querySelectorAll('.scroll')].some({wider})")
