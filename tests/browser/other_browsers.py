"""WebKit and Firefox as Debian ships them, behind the few calls that their drivers have in common."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.harness import free_port

WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
_IS_IDLE = """const app = document.querySelector('[data-testid=stApp]');
return app?.dataset.testScriptState === 'notRunning' && !('waiting' in document.body.dataset)
    && !!document.querySelector('#answer') && !document.querySelector('#preview, [data-testid=stSkeleton]')"""


class Browser:
    def __init__(self, driver, navigate):
        self.driver, self._navigate, self.run = driver, navigate, driver.execute_script

    def open(self, url):
        self._navigate(url)
        self.settle()

    def until(self, script):
        deadline = time.monotonic() + 60
        while not (found := self.run(script)):
            assert time.monotonic() < deadline, f"Never true: {script}"
            time.sleep(0.05)
        return found

    def settle(self):
        for _ in range(3):
            time.sleep(0.1)
            self.until(_IS_IDLE)

    def shows(self, selector, words):
        self.until(f"return document.querySelector({selector!r})?.textContent.includes({words!r})")

    def find(self, selector, words=""):
        return self.until(
            f"""const found = [...document.querySelectorAll({selector!r})]
                .find(each => each.getClientRects().length && each.textContent.includes({words!r}));
            found?.scrollIntoView({{block: 'center'}});
            return found"""
        )

    def click(self, words, selector="button"):
        self.find(selector, words).click()

    def type(self, label, value):
        """Click, and type. No Enter."""
        field = self.find(f'input[aria-label="{label}"]')
        field.click()
        self.press(str(value))


class _WebKit(Browser):
    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()


class _Firefox(Browser):
    def press(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(keys).perform()


@contextmanager
def _screen():
    """WebKit's browser can't run without one. Gives its name."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    with _screen() as display:
        service = Service(WEBKIT, env=os.environ | {"DISPLAY": display, "HOME": str(folder)})
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(1280, 1000)
            yield _WebKit(driver, driver.get)


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=FIREFOX, port=free_port(), headless=True, workspace=str(folder), gecko_log=os.devnull
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=1000)
        yield _Firefox(driver, driver.navigate)
    finally:
        driver.cleanup()
