from caravan_planner.model.findings import Severity
from caravan_planner.model.phrases import Phrase
from caravan_planner.rules.wfrp import Wfrp


class AfraidOfMud(Wfrp):
    def rate_walker(self, carrier, going):
        rating = super().rate_walker(carrier, going)
        return rating.with_problem("impassable", Severity.ERROR, Phrase("No")) if going.ground == "mud" else rating
