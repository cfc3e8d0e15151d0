"""Follow docs/tutorial.md as its reader would, check what it says is printed, and take its pictures.

    python scripts/tutorial.py docs/pictures

It needs the extra `test`, and Chromium on the PATH.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

TUTORIAL = Path(__file__).parent.parent / "docs" / "tutorial.md"
FIRST, LAST = "synthetic_2024-01-15", "synthetic_2024-09-02"


def follow(browser, work, pictures):
    page, printed = browser.new_page(viewport={"width": 1200, "height": 760}), ""
    for kind, code in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.read_text(encoding="utf-8"), re.DOTALL):
        if kind == "text":
            if printed != code:
                sys.exit(f"the tutorial shows\n{code}but its code prints\n{printed}")
            continue
        command = [sys.executable, *(["-m", *shlex.split(code)] if kind == "sh" else ["-c", code])]
        if "review" in command:
            review(page, [*command, "--no-browser"], work, pictures / "review.jpg")
        else:
            printed = subprocess.run(command, cwd=work, check=True, stdout=subprocess.PIPE, text=True).stdout
    page.set_viewport_size({"width": 1000, "height": 760})
    show(page, work / "out" / f"{FIRST}.html")
    photograph(page, pictures / "report.jpg", "h1", "h2:text-is('Lesions')")
    show(page, work / "out" / f"{LAST}.html")
    photograph(page, pictures / "location.jpg", "h2:text-is('Location')", "h2:text-is('Location') ~ h2")
    page.set_viewport_size({"width": 1400, "height": 760})
    show(page, work / "out" / "follow-up" / "synthetic.html")
    photograph(page, pictures / "follow-up.jpg", "h2:text-is('Over time')", "h2:text-is('Lesions')")


def review(page, command, work, picture):
    def settle():
        page.wait_for_selector("body[data-waiting='0']")

    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as server:
        try:
            page.goto(server.stdout.readline().strip())
            settle()
            page.select_option("#case", page.locator("#case option", has_text=LAST).inner_text())
            settle()
            page.locator("#case").blur()
            page.keyboard.press("g")
            page.check("[value=healthy]")
            before, (x, y) = page.locator("#volumes dd").first.inner_text(), on_blue_rim(page)
            page.mouse.move(x, y)
            page.mouse.down()
            page.mouse.move(x + 30, y, steps=2)
            page.wait_for_function("text => document.querySelector('#volumes dd').textContent !== text", arg=before)
            page.screenshot(path=picture, quality=75)
            page.mouse.up()
            for _ in range(3):
                settle()
                page.keyboard.press("Enter")
            settle()
        finally:
            server.terminate()


def on_blue_rim(page):
    """The place on the screen just inside the large lesion's back edge, in the right half of the axial slice."""
    return page.locator("[data-plane='axial'] canvas").first.evaluate("""async canvas => {
        await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
        const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const box = canvas.getBoundingClientRect(), scale = box.width / width;
        const isBlue = (red, at) => at % 4 === 0 && (at / 4) % width > width / 2 && data[at + 2] - red > 40;
        const pixel = data.findLastIndex(isBlue) / 4;
        return [box.x + (pixel % width) * scale, box.y + Math.floor(pixel / width) * scale - 10];
    }""")


def show(page, file):
    page.goto(file.as_uri())
    page.wait_for_selector("body.live")


def photograph(page, picture, top, bottom):
    """From one element down to another."""
    start, end = (page.locator(each).first.bounding_box()["y"] - 10 for each in (top, bottom))
    clip = {"x": 0, "y": start, "width": page.viewport_size["width"], "height": end - start}
    page.screenshot(path=picture, full_page=True, clip=clip, quality=75)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        follow(chromium, Path(folder), Path(sys.argv[1]))
