from ..document import Document
from ..forms.field import Field, Kind, option_fields
from ..forms.form import Form
from ..view import View
from ..widgets import MUTED, column, label

_HEX = Field("One hex is", ("miles_per_hex",), Kind.NUMBER, unit="mi")


class RulesPage(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.form = Form(document, columns=2)
        self._credit = label(role=MUTED, wrap=True)
        self.setLayout(column(self.form, None, self._credit, margin=8))

    def refresh(self) -> None:
        book = self.document.system.book
        self.form.show_record((), [_HEX, *option_fields(book.options["plan"])])
        self._credit.setText("\n\n".join((book.credit, *book.notices)))
