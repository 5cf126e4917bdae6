"""What a seller asks."""

from ....model.exact import Fraction, tidy
from ....model.figures import Origin, Step
from ....model.phrases import Phrase
from ...book import Entry, Rulebook
from ...dice import Dice, throw
from ...tools import Input, Roll, Scene, Tool, Values, Worked

_DICE_STATS = ("price_dice", "price_die", "price_step", "price_plus")


def rolled_price(entry: Entry, dice: Dice) -> Fraction:
    count, die = int(entry["price_dice"]), int(entry["price_die"])
    return dice.total(f"Price, {count}d{die}", throw(count, die)) * entry["price_step"] + entry["price_plus"]


def _for_sale(book: Rulebook) -> dict[str, Entry]:
    shelves = ("vehicles", "animals")
    return {f"{shelf}.{entry.id}": entry for shelf in shelves for entry in book.catalogue[shelf].values()}


def _inputs(scene: Scene) -> list[Input]:
    names = {key: entry.name for key, entry in _for_sale(scene.book).items()}
    selected = f"{scene.carrier.shelf}.{scene.carrier.entry.id}" if scene.carrier else ""
    return [Input("wanted", "Wanted", selected if selected in names else next(iter(names)), names)]


def _price(scene: Scene, values: Values) -> Worked:
    entry, coin = _for_sale(scene.book)[str(values["wanted"])], next(iter(scene.book.coins))
    price = entry.stats["price"]
    steps = [Step("Usual price", Phrase("{:money}", price.value), (price,), is_result=True)]
    if "Availability" in entry.facts:
        steps.append(Step("Availability", entry.facts["Availability"], rule=Origin.TEXT))
    if "price_dice" not in entry.stats:
        return Worked(steps, notes=("This price is fixed.",))
    figures = tuple(entry.stats[stat] for stat in _DICE_STATS)
    formula = Phrase(
        "{}d{} × {} + {:money}" if entry["price_plus"] else "{}d{} × {:money}", *(f.value for f in figures)
    )
    roll = Roll("Asking price", lambda dice: f"{tidy(rolled_price(entry, dice))} {coin}")
    return Worked([Step("Rolled price", formula, figures), *steps], (roll,))


PRICES = Tool("Prices", _inputs, _price)
