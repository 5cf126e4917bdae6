def test_dates_in_an_own_calendar_reach_the_headline_the_itinerary_and_the_charts(user):
    route = user.page("Route")
    user.fill(route.start.editor("Start date"), "5 Thaw 2512")
    assert "unknown month “Thaw”" in user.findings()[-1]
    user.click(route.calendar_button)
    dialog = route.calendar
    user.window = dialog
    dialog.activateWindow()
    user.click(dialog.bar.add_button)
    user.type("Thaw\t10\nSeed\n")
    user.fill(dialog.form.editor("Weekdays"), "Work, Rest")
    user.fill(dialog.form.editor("Starts on"), "Rest")
    user.click_cell(dialog.table, 0)
    user.type("Melt\n")
    assert dialog.result.text() == "Day 1 is Rest 5 Melt 2512."
    user.window = route.window()
    assert user.answer("Arrives").detail.startswith("Rest 5 Seed")
    assert user.page("Charts").plots[0].chart.dates.short(7) == "1 Seed"
    assert user.page("Itinerary").days.index(6, 1).data() == "Rest 1 Seed 2512"
