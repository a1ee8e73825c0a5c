"""Draws notebook-light.png and notebook-dark.png: the example notebook's repair, in JupyterLab's two themes.

Needs chromium on PATH and the packages ipykernel, nbconvert, openai and google-genai.
"""

import os
import re
import subprocess
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter

HERE = Path(__file__).resolve().parent
FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--hide-scrollbars", "--window-size=1000,720"),
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]

notebook = NotebookClient(nbformat.read(HERE.parents[1] / "examples/tour.ipynb", 4), timeout=120).execute()
notebook.cells = [cell for cell in notebook.cells if cell.source.startswith("sdkguard.repair")]
for theme in ("light", "dark"):
    html, _ = HTMLExporter(theme=theme).from_notebook_node(notebook)
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        page.write_text(re.sub(r"(?s)<script.*?</script>", "", html), "utf-8")  # its scripts come from a CDN
        picture = HERE / f"notebook-{theme}.png"
        command = ["chromium", *FLAGS, f"--user-data-dir={folder}/profile", f"--screenshot={picture}", page.as_uri()]
        subprocess.run(command, check=True, capture_output=True)
