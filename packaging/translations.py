"""Bring each translation up to date with the source, and compile it.

    python packaging/translations.py

New texts are added as unfinished, for Qt Linguist or any editor; texts no longer used are dropped.
Qt's lupdate is not used because the layers without Qt mark their texts with `Phrase`.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
KEY_ARGUMENT = {"tr": 0, "Phrase": 0, "trn": 1}


def texts_in_source() -> dict[str, bool]:
    """Each text, and whether it has plural forms."""
    texts = {}
    for path in sorted((ROOT / "aiar_desktop").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id=name), args=arguments) if name in KEY_ARGUMENT:
                    key = arguments[KEY_ARGUMENT[name]]
                    if isinstance(key, ast.Constant) and isinstance(key.value, str):
                        texts[key.value] = name == "trn"
    return texts


def update(path: Path) -> None:
    tree = ElementTree.parse(path)
    [context] = tree.findall("context")
    known = {message.findtext("source"): message for message in context.findall("message")}
    for message in known.values():
        context.remove(message)
    for text, plural in sorted(texts_in_source().items()):
        context.append(known[text] if text in known else _unfinished(text, plural))
    ElementTree.indent(tree)
    path.write_bytes(ElementTree.tostring(tree.getroot(), "utf-8", xml_declaration=True) + b"\n")
    compiler = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([compiler, "-nounfinished", path], check=True)


def _unfinished(text: str, plural: bool) -> ElementTree.Element:
    message = ElementTree.Element("message", {"numerus": "yes"} if plural else {})
    ElementTree.SubElement(message, "source").text = text
    ElementTree.SubElement(message, "translation", type="unfinished")
    return message


if __name__ == "__main__":
    for translation in sorted(FOLDER.glob("*.ts")):
        update(translation)
