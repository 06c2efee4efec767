"""Whatever the docs point to is there."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/**/*.md")]
SOURCE_FOLDERS = "components|systems|game|scripts|tests|assets|docs|examples"


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        place, _, anchor = link.partition("#")
        yield link, (page.parent / place).resolve() if place else page, anchor


def test_every_link_resolves():
    broken = [
        f"{page.name}: {link}"
        for page in PAGES
        for link, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]

    assert broken == []


def test_the_readme_leads_to_every_page():
    linked = {target for _, target, _ in links(ROOT / "README.md")}

    assert {page.resolve() for page in ROOT.glob("docs/*.md")} <= linked


def test_every_source_path_and_script_that_is_named_exists():
    missing = []
    for page in PAGES:
        text = page.read_text("utf-8")
        made_by_the_reader = re.findall(r"Save this as\s+`([^`]+)`", text)
        paths = re.findall(rf"`((?:{SOURCE_FOLDERS})/[a-z0-9_/.]*)`", text)
        paths += [
            f"{name.replace('.', '/')}.py" for name in re.findall(r"-m ((?:scripts|tests)\.[\w.]*\w)", text)
        ]
        missing += [
            f"{page.name}: {path}"
            for path in paths
            if not ((ROOT / path).exists() or path in made_by_the_reader)
        ]

    assert missing == []
