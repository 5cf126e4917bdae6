"""What happens at the end of one leg, and the finer points of the way there."""

from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.spots import spots
from ...model.paths import value_at
from ...model.refusal import Path
from ..caravan.why import WhyPanel
from ..cargo.listing import CARGO
from ..document import Document
from ..forms.form import Form
from ..forms.table import RecordTable
from ..forms.table_bar import need_a_selection
from ..widgets import button, column, holding, plain_tabs, row, scrolling
from .chance_fields import HAZARD_LISTING
from .change_listing import CHANGE_LISTING
from .listings import NOTE_FIELDS, REFILL, UNLOAD_LISTING, passage_fields, way_fields

_PASSAGE_KEYS = ("vessel", "vessel_count", "duration", "speed", "fare")


def _with_remove_button(table: RecordTable) -> QWidget:
    remove = button("Remove row", table.remove_selected, kind="quiet")
    need_a_selection(table, remove)
    return holding(column(table, row(None, remove), margin=4, spacing=0))


class LegDetails(QTabWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._record: Path = ()
        self.stop_form = Form(document)
        self.unloads = RecordTable(document, UNLOAD_LISTING, "Cargo to unload")
        self.loads = RecordTable(document, CARGO, "Cargo to take on")
        self.way_form = Form(document, columns=2)
        self.addTab(scrolling(column(self.stop_form, None, margin=8)), "")
        for table in (self.unloads, self.loads):
            self.addTab(_with_remove_button(table), "")
        self.addTab(scrolling(column(self.way_form, None, margin=8)), "")
        self.passage_form = Form(document, columns=2)
        self.vessel_why = WhyPanel(document)
        self.addTab(scrolling(column(self.passage_form, self.vessel_why, None, margin=8)), "")
        self.hazards = RecordTable(document, HAZARD_LISTING, "The GM's hazards on this leg")
        self.addTab(_with_remove_button(self.hazards), "")
        self.changes = RecordTable(document, CHANGE_LISTING, "Changes to the caravan at this stop")
        self.addTab(_with_remove_button(self.changes), "")
        plain_tabs(self, "The selected leg")
        self.currentChanged.connect(lambda: self.show_leg(self._record))

    def show_leg(self, record: Path) -> None:
        self._record, leg = record, value_at(self._document.plan, record)
        counts = [f" ({len(rows)})" if rows else "" for rows in (leg.unload, leg.load, leg.hazards, leg.changes)]
        titles = ("Refill, notes", f"Unload{counts[0]}", f"Take on{counts[1]}", "On the way", "By boat")
        for index, title in enumerate((*titles, f"Hazards{counts[2]}", f"Changes{counts[3]}")):
            if self.tabText(index) != title:
                self.setTabText(index, title)
        match self.currentIndex():
            case 0:
                self.stop_form.show_record(record, (REFILL, *NOTE_FIELDS))
            case 1:
                self.unloads.follow((*record, "unload"))
            case 2:
                self.loads.follow((*record, "load"))
            case 3:
                self.way_form.show_record(record, way_fields(self._document))
            case 5:
                self.hazards.follow((*record, "hazards"))
            case 6:
                self.changes.follow((*record, "changes"))
            case _:
                self.passage_form.show_record(record, passage_fields(self._document, leg))
                spot = next((each for each in spots(self._document.report) if each.leg == record[-1]), None)
                vessels = spot.moment.active if spot and leg.is_passage else ()
                self.vessel_why.setVisible(bool(vessels))
                if spot and vessels:
                    self.vessel_why.show_status(spot, vessels[0])

    def reveal(self, within_leg: Path) -> None:
        tabs = {
            "refill": 0,
            "notes": 0,
            "gm_notes": 0,
            "unload": 1,
            "load": 2,
            "hazards": 5,
            "changes": 6,
        } | dict.fromkeys(_PASSAGE_KEYS, 4)
        tabs |= {str(field.path[0]): 3 for field in way_fields(self._document)}
        if within_leg and within_leg[0] in tabs:
            self.setCurrentIndex(tabs[str(within_leg[0])])
