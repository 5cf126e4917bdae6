import io
import json
import zipfile

import pytest
from openpyxl import Workbook

from caravan_planner.cli import main
from caravan_planner.engine.evaluate import evaluate
from caravan_planner.model.plan import Plan
from caravan_planner.storage.files import FileProblem
from caravan_planner.storage.importers.cargo_rows import read_cargo
from caravan_planner.storage.importers.inventory import open_inventory, pasted_inventory
from caravan_planner.storage.plan_file import open_plan
from caravan_planner.storage.rulebooks import with_rules


@pytest.fixture(scope="module")
def report():
    return evaluate(*with_rules(Plan.of(rules="srd51")))


@pytest.fixture
def read(report, tmp_path):
    def reading(content):
        (file := tmp_path / "list.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_cargo(report, open_inventory(report, file))

    return reading


def rows(reading):
    return [(row.name, row.count, str(row.weight)) for row in reading.cargo]


def looks(reading):
    return [line.number for line in reading.lines if line.needs_look]


@pytest.mark.parametrize(
    "text",
    [
        "Item,Qty,Weight\nSalt,4,2.5 kg\nTin,1,1500 kg\n",
        "\ufeffCargo list\r\n\r\nItem;Qty;Weight (kg)\r\nSalt;4;2,5\r\n;;\r\nTin;1;1.500\r\nTotal;5;1510\r\n",
        'Item,Qty,weight_kg\nSalt,4,2.5\nTin,1,"1,500"\n',
        "Goods\tCount\tTotal weight, kg\nSalt\t4\t10\nTin\t1\t1500\n",
        "#,Item,Qty,Weight,Weight each,Unit\n1,Salt,4,10,2.5,kg\n2,Tin,1,1500,1500,kg\n",
        "All weights in kg\nItem,Qty,Weight\nSalt,4,2½\nTin,1,(Full) 1500\n",
        "Item,Qty,Weight\n,,(kg)\nSalt,4,2.5\nItem,Qty,Weight\nTin,1,1500\n",
        "| Item | Qty | kg |\n|---|---|---|\n| Salt | 4 | 2.5 |\n| Tin | 1 | 1500 |\n",
        "Salt\t4\t2.5 kg\nTin\t1\t1500 kg\n",
    ],
)
def test_a_table_however_it_is_laid_out(read, text):
    reading = read(text)
    assert rows(reading) == [("Salt", 4, "2.5 kg"), ("Tin", 1, "1500 kg")]
    assert not looks(reading)


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("12 x Salt 50 lb", ("Salt", 12, "50 lb")),
        ("Rope, 10 lb", ("Rope", 1, "10 lb")),
        ("3 torches (1 lb each)", ("torches", 3, "1 lb")),
        ("- 50 ft rope, 1 1/2 st", ("50 ft rope", 1, "1.5 st")),
        ("Arrows x20, 1 lb total, 5 cp", ("Arrows", 20, "0.05 lb")),
        ("Salt 12 x 50 lb", ("Salt", 12, "50 lb")),
        ("Salt,12,50 lb", ("Salt", 12, "50 lb")),
        ("200 kg of flour", ("flour", 1, "200 kg")),
        ("2. Rope, silk: 5", ("Rope, silk", 1, "5 lb")),
    ],
)
def test_a_typed_line(report, line, row):
    reading = read_cargo(report, pasted_inventory(report, line))
    assert (rows(reading), looks(reading)) == ([row], [])


@pytest.mark.parametrize(
    "bad",
    [
        "Case, map,25,1,",
        "Case, map,25,1",
        "Glass,1,000,1,",
        "Case, map,25,1,x",
        'Tin,1,"1,500",',
        "Tin,1,3 gp,",
        ",1,3,",
        "Weapons",
    ],
)
def test_a_row_that_cannot_be_read_is_named_and_adds_nothing(read, bad):
    reading = read(f"Item,Price,Weight,Notes\nRope,1,10,\n{bad}\nPot,2,5,\n")
    assert (reading.weight, looks(reading)) == (15, [3])


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Item,Qty,Weight,Total weight\nSalt,4,5,30\n", [2]),
        ("Item,Weight\nSalt,4\nTotal,9\n", [3]),
        ('Item,Weight\n"Salt,4\nTin,9\n', [2]),
        ("Item;Price;Weight\nPen;2 cp;\nCharm;1 gp;1 Ib\nBell;1 gp;-\n", [2, 3]),
        ("Item,Weight (lb)\nSalt,4\nItem,Weight (kg)\nTin,9\n", [3, 4]),
        ("3 torches 3 lb", [1]),
        ("Two tents 20 lb each\nTotal: 20 lb", [1]),
        ("Item,Qty,Weight\nSalt,4,10\nTotal,4,10\n", [3]),
    ],
)
def test_a_doubt_is_named(read, text, numbers):
    assert looks(read(text)) == numbers


def test_a_workbook_gives_every_sheet_of_cargo_and_names_the_others(read):
    book, content = Workbook(), io.BytesIO()
    book.active.append(["Remember the toll"])
    for title, *cells in [("Cart", "Salt", 2, 1.125), ("Mule", "Tin", 1, 3)]:
        sheet = book.create_sheet(title)
        for row in (["Stores"], [], ["Item", "Qty", "Weight"], cells):
            sheet.append(row)
    sheet["C4"].number_format = '0.0 "kg"'
    book.save(content)
    reading = read(content.getvalue())
    assert rows(reading) == [("Salt", 2, "1.125 lb"), ("Tin", 1, "3 kg")]
    assert "The sheet `Sheet` is left out." in reading.remarks


def test_an_actor_gives_its_physical_items(read):
    items = [
        {"name": "Dodge", "system": {}},
        {"name": "Arrow", "system": {"quantity": 20, "weight": {"value": 0.05, "units": "lb"}}},
        {"name": "Pot", "data": {"quantity": 1, "weight": 9}},
    ]
    reading = read(json.dumps({"actor": {"items": items, "system": {"currency": {"gp": 3, "sp": 0}}}}))
    assert rows(reading) == [("Arrow", 20, "0.05 lb"), ("Pot", 1, "9 lb")]
    assert all(row.owned for row in reading.cargo)
    assert reading.remarks == ["The actor's coins (3 gp) are not counted as cargo."]


def swollen_zip():
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", b" " * 20_000_001)
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "x" * 10_000_001, "10 MB"),
        (lambda: "Item,Weight\n" + "Tin,1\n" * 6_000, "5,000 rows"),
        (lambda: "a," * 300, "200 columns"),
        (swollen_zip, "unzips"),
        (lambda: b"PK\x03\x04 cut short", "damaged"),
        (lambda: '{"towns": []}', "not a Foundry"),
        (lambda: "", "no rows"),
    ],
)
def test_a_refusal_names_its_cause(read, make, cause):
    with pytest.raises(FileProblem, match=cause):
        read(make())


def test_the_command_writes_a_new_plan_and_prints_the_rows_that_need_a_look(tmp_path, capsys):
    plan, file, output = tmp_path / "a.caravan", tmp_path / "list.csv", tmp_path / "b.caravan"
    plan.write_text("rules: wfrp\npeople: [{name: Porter, type: human}]")
    file.write_text("Item,Heft\nRope,10\nCase, map,1\n")
    words = ["import-cargo", str(plan), str(file), "-o", str(output), "--unit", "kilos", "--column", "weight=heft"]
    assert main(words) == 1
    assert "Row 3, `Case, map, 1`: left out" in capsys.readouterr().out
    assert [(row.name, str(row.weight), row.carrier) for row in open_plan(output).cargo] == [
        ("Rope", "10 kg", "Porter")
    ]
