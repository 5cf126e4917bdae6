"""Each format as a reader other than its writer sees it."""

import csv
import io
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from python_calamine import CalamineWorkbook


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tables, self.tags, self.attributes, self.text = [], set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("td", "th"):
            self._cell_start = len(self.text)

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self.tables[-1][-1].append(self.text[self._cell_start :])

    def handle_data(self, data):
        self.text += data


def markdown_page(text):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def worksheets(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def tables_of(suffix, content):
    """Each table is a list of rows, and each row is keyed by its columns' titles."""
    tables = {
        ".html": lambda: Page(content.decode()).tables,
        ".md": lambda: markdown_page(content.decode()).tables,
        ".csv": lambda: [list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), strict=True))],
        ".xlsx": lambda: worksheets(content).values(),
    }[suffix]()
    return [[dict(zip(titles, row, strict=True)) for row in rows] for titles, *rows in tables]
