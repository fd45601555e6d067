"""Magic's basic lands, in each language that the game was printed in."""

import re

from service.names import fold

_NAMES = {
    "Plains": "plains|ebene|plaine|llanura|pianura|plan[íi]cie|равнина|平地|平原|들",
    "Island": "island|insel|[îi]le|isla|isola|ilha|остров|島|海[岛島]|섬",
    "Swamp": "swamp|sumpf|marais|p[âa]ntano|palude|болото|沼|沼[泽澤]|늪",
    "Mountain": "mountain|gebirge|montagne|monta[ñn]a|montagna|montanha|гора|山|山[脉脈]|산",
    "Forest": "forest|wald|for[êe]t|bosque|foresta|floresta|лес|森|[树樹]林|숲",
    "Wastes": "wastes|ödnis|landes|étendues désolées|yermos|distesa|ermo|пустоши|荒地|荒野|황야",
}
_SNOW = re.compile(
    r"^(?:snow-covered |verschneite[rs]? |schneebedeckte[rs]? |заснеженн\w+ |冠雪の|覆雪|눈 ?덮인 )"
    r"|(?: enneig[ée]e?s?| nevad[ao]s?| innevata| da neve)$"
)
_LAND = re.compile("|".join(f"(?P<{land}>{names})" for land, names in _NAMES.items()))


def basic_land(name: str) -> str | None:
    """Its English name, if this is a basic land."""
    plain, is_snow = _SNOW.subn("", fold(name))
    found = _LAND.fullmatch(plain)
    return found and f"{'Snow-Covered ' if is_snow else ''}{found.lastgroup}"
