"""Opens each file in a folder's jobs.json in LibreOffice, and writes NAME.pdf and NAME.json beside it.

A turn is a list of moves, each {tab, cell, type} to type in a cell or {tab, cell, pasteAt} to cut and paste it.
A view has, for each tab, its cells' `texts`, its `html`, and how many cells are `invalid` by their validation.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from itertools import groupby
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException

MOST_SECONDS = 80

home = Path(sys.argv[1])
pipe = f"pipe,name={home.name};urp;"


def options(**values):
    return [PropertyValue(Name=name, Value=value) for name, value in values.items()]


def connect():
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    while office.poll() is None:
        try:
            return resolver.resolve(f"uno:{pipe}StarOffice.ServiceManager")
        except NoConnectException:
            time.sleep(0.1)
    sys.exit("LibreOffice did not start")


def make_move(frame, move):
    def command(name, **values):
        dispatcher.executeDispatch(frame, f".uno:{name}", "", 0, options(**values))

    command("GoToCell", ToPoint=move["cell"])
    if "pasteAt" in move:
        command("Cut")
        command("GoToCell", ToPoint=move["pasteAt"])
        command("Paste")
    else:
        command("EnterString", StringName=move["type"])


def view_of(document):
    # Only an export shows the colours that rules give.
    page = home / "view.html"
    document.storeToURL(page.as_uri(), options(FilterName="HTML (StarCalc)"))
    tables = page.read_text().split("<table")[1:]
    return [view_of_tab(tab, html) for tab, html in zip(document.Sheets, tables)]


def view_of_tab(tab, html):
    shown = tab.PrintAreas[0]
    texts = tab.getCellRangeByPosition(0, 0, shown.EndColumn, shown.EndRow).DataArray
    pictures = tab.DrawPage.Count
    # This draws a ring round each invalid cell.
    tab.showInvalid()
    invalid = tab.DrawPage.Count - pictures
    tab.clearArrows()
    return {"texts": texts, "html": html, "invalid": invalid}


def views_of(document, turns):
    # Each of these takes a trip to LibreOffice.
    controller = document.CurrentController
    frame = controller.Frame
    yield view_of(document)
    for turn in turns:
        for tab, moves in groupby(turn, lambda move: move["tab"]):
            controller.setActiveSheet(document.Sheets[tab])
            for move in moves:
                make_move(frame, move)
        yield view_of(document)


def do_job(job):
    path = home / job["name"]
    document = desktop.loadComponentFromURL(path.as_uri(), "_blank", 0, options(Hidden=True))
    program = "calc" if path.suffix == ".xlsx" else "writer"
    document.storeToURL(f"{path.as_uri()}.pdf", options(FilterName=f"{program}_pdf_Export"))
    views = list(views_of(document, job["turns"])) if "turns" in job else []
    Path(f"{path}.json").write_text(json.dumps(views))
    document.close(True)


profile = f"-env:UserInstallation={(home / 'profile').as_uri()}"
office = subprocess.Popen(["soffice", "--headless", "--norestore", profile, f"--accept={pipe}"], start_new_session=True)


def give_up():
    """soffice is a script that starts the real program, so their whole group is ended."""
    os.killpg(office.pid, signal.SIGKILL)


watch = threading.Timer(MOST_SECONDS, give_up)
watch.start()
try:
    services = connect()
    desktop = services.createInstance("com.sun.star.frame.Desktop")
    dispatcher = services.createInstance("com.sun.star.frame.DispatchHelper")
    for each in json.loads((home / "jobs.json").read_text()):
        do_job(each)
    desktop.terminate()
except BaseException:
    give_up()
    raise
finally:
    office.wait()
    watch.cancel()
