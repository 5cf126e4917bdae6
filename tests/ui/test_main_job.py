from pypdf import PdfReader

from caravan_planner.storage.plan_file import open_plan


def test_from_an_empty_plan_to_a_printed_sheet(new_user, tmp_path):
    user, empty = new_user, new_user.plan
    user.fill(user.window.header.name.editor, "Salt <b> run")

    caravan = user.page("Caravan")
    user.pick(caravan.add_buttons["vehicles"], "farm")
    user.type("Wagon")
    user.pick(caravan.add_buttons["animals"], "mule")
    user.type("Mules\t\t3")
    user.pick(caravan.add_buttons["people"], "human")
    user.type("Odo")
    user.fill(caravan.form.editor("Travels"), "Drives Wagon")
    user.fill(caravan.form.editor("Gear, each"), "25 lb")
    assert [card.load for card in caravan.members.cards] == ["700 / 7,600 enc", "0 / 1,800 enc", ""]

    cargo = user.page("Cargo")
    user.click(cargo.bar.add_button)
    user.type("Salt\t14\t500\t5 s\nOats\t\t100lbs.\t\tM\tfod\n")
    user.click_cell(cargo.table, 0)
    user.fill(cargo.part, "2")
    user.drop_cargo_on(cargo.carriers, "Mules")
    rows = [(row.name, row.count, row.carrier) for row in user.plan.cargo]
    assert rows == [("Salt", 12, "Wagon"), ("Salt", 2, "Mules"), ("Oats", 1, "Mules")]

    route = user.page("Route")
    user.fill(route.start.editor("From"), "No")
    user.click(route.bar.add_button)
    user.type("Inn\t20\t\tp\nFord\t10\th\tt\t\t1\n")
    user.click_cell(route.table, 0)
    user.click(route.details.stop_form.editor("Refill").boxes["fodder"])
    user.click_cell(route.table, 1)
    user.fill(route.details.stop_form.editor("Notes"), "Oats for sale")
    user.fill(route.details.stop_form.editor("GM notes"), "Bandits wait")
    route.details.setCurrentIndex(1)
    route.details.unloads.start_new_row()
    user.type("S\n")
    route.details.setCurrentIndex(2)
    route.details.loads.start_new_row()
    user.type("Wool\t\t3000\n")
    user.click(route.back_button)
    assert [leg.to for leg in user.plan.route.legs] == ["Inn", "Ford", "Inn", "No"]
    user.click(user.page("Weather").bar.add_button)
    user.type("2\n")

    # 20 miles at 19.6 a day, 10 at 9.8, a day of rest, then 30 at 19.6.
    assert user.answer("Arrives").value == "Day 6"
    assert user.answer("Pace").value == "9.8–19.6 mi/day"
    assert user.findings()[0].startswith("Wagon is 700 enc over its full-speed load, and slows from M 4 to M 2")
    plots = user.page("Charts").plots
    assert [round(miles, 1) for miles in plots[0].bars.opts["height"]] == [19.6, 10, 0.4, 0, 19.6, 10.4]
    assert all(plot.isVisible() for plot in plots)
    assert user.page("Itinerary").days.index(3, 1).data() == "Ford (rest)"

    user.click(user.window.findings.rows[0])
    assert ("Terrain modifier, track", "× 500 enc", "✎ default") in user.why()
    assert ("M 2 at standard rate", "1.64 mph", "✎ base game") in user.why()
    assert caravan.curve.chart.mark[0] == 6700

    built = user.plan
    while user.document.done:
        user.press("Ctrl+Z")
    assert user.plan == empty
    while user.document.undone:
        user.press("Ctrl+Y")
    user.menu("View", "Distances in", "Kilometres")
    assert user.answer("Arrives").detail == "96.6 km to No"
    assert user.plan == built

    user.answers.files += [tmp_path / "salt.caravan", tmp_path / "salt.pdf"]
    user.press("Ctrl+S")
    assert open_plan(tmp_path / "salt.caravan") == built
    user.menu("File", "New", "Coach line")
    user.menu("File", "Open recent", "salt.caravan")
    assert user.plan == built

    user.export_pdf()
    text = "".join(page.extract_text() for page in PdfReader(tmp_path / "salt.pdf").pages)
    for words in ("Salt <b> run", "Ford (rest)", "Bandits wait", "Wool"):
        assert words in " ".join(text.split())
