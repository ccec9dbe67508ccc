"""The districts and the characters, as printed."""

from typing import Final

YELLOW: Final = 0
BLUE: Final = 1
GREEN: Final = 2
RED: Final = 3
PURPLE: Final = 4
COLOURLESS: Final = 5
COLOURS: Final = ("yellow", "blue", "green", "red", "purple")

DISTRICTS: Final[list["District"]] = []
CHARACTERS: Final[list["Character"]] = []


class District:
    """A kind of district card. Making one lists it in `DISTRICTS`, which gives the table order."""

    def __init__(
        self, key: str, colour: int, *, cost: int, copies: int = 1, starred: bool = False
    ) -> None:
        self.key: Final = key
        self.colour: Final = colour
        self.cost: Final = cost
        self.copies: Final = copies
        # From La Cité sombre: in the deck only if the options add it.
        self.starred: Final = starred
        self.index: Final = len(DISTRICTS)
        self.bit: Final[int] = 1 << self.index
        DISTRICTS.append(self)

    def __reduce__(self) -> tuple[object, ...]:
        return (district_named, (self.key,))


class Character:
    """A character card. Making one lists it in `CHARACTERS`."""

    def __init__(self, key: str, rank: int, colour: int = COLOURLESS) -> None:
        self.key: Final = key
        self.rank: Final = rank
        # The districts that earn it an income.
        self.colour: Final = colour
        self.index: Final = len(CHARACTERS)
        CHARACTERS.append(self)

    def __reduce__(self) -> tuple[object, ...]:
        return (character_named, (self.key,))


# Only the purple districts have rules of their own, and so need a name here.
District("manor", YELLOW, cost=3, copies=5)
District("castle", YELLOW, cost=4, copies=4)
District("palace", YELLOW, cost=5, copies=3)
District("temple", BLUE, cost=1, copies=3)
District("church", BLUE, cost=2, copies=3)
District("monastery", BLUE, cost=3, copies=3)
District("cathedral", BLUE, cost=5, copies=2)
District("tavern", GREEN, cost=1, copies=5)
District("trading_post", GREEN, cost=2, copies=3)
District("market", GREEN, cost=2, copies=4)
District("docks", GREEN, cost=3, copies=3)
District("harbor", GREEN, cost=4, copies=3)
District("town_hall", GREEN, cost=5, copies=2)
District("watchtower", RED, cost=1, copies=3)
District("prison", RED, cost=2, copies=3)
District("barracks", RED, cost=3, copies=3)
District("fortress", RED, cost=5, copies=2)

HAUNTED_CITY: Final = District("haunted_city", PURPLE, cost=2)
KEEP: Final = District("keep", PURPLE, cost=3, copies=2)
IMPERIAL_TREASURY: Final = District("imperial_treasury", PURPLE, cost=4)
MAP_ROOM: Final = District("map_room", PURPLE, cost=5)
WISHING_WELL: Final = District("wishing_well", PURPLE, cost=5)
LABORATORY: Final = District("laboratory", PURPLE, cost=5)
SMITHY: Final = District("smithy", PURPLE, cost=5)
OBSERVATORY: Final = District("observatory", PURPLE, cost=5)
GRAVEYARD: Final = District("graveyard", PURPLE, cost=5)
LIBRARY: Final = District("library", PURPLE, cost=6)
SCHOOL_OF_MAGIC: Final = District("school_of_magic", PURPLE, cost=6)
GREAT_WALL: Final = District("great_wall", PURPLE, cost=6)
UNIVERSITY: Final = District("university", PURPLE, cost=6)
DRAGON_GATE: Final = District("dragon_gate", PURPLE, cost=6)

LIGHTHOUSE: Final = District("lighthouse", PURPLE, cost=3, starred=True)
ARMORY: Final = District("armory", PURPLE, cost=3, starred=True)
MUSEUM: Final = District("museum", PURPLE, cost=4, starred=True)
POOR_HOUSE: Final = District("poor_house", PURPLE, cost=5, starred=True)
BELL_TOWER: Final = District("bell_tower", PURPLE, cost=5, starred=True)
QUARRY: Final = District("quarry", PURPLE, cost=5, starred=True)
FACTORY: Final = District("factory", PURPLE, cost=6, starred=True)
PARK: Final = District("park", PURPLE, cost=6, starred=True)
HOSPITAL: Final = District("hospital", PURPLE, cost=6, starred=True)
THRONE_ROOM: Final = District("throne_room", PURPLE, cost=6, starred=True)
BALL_ROOM: Final = District("ball_room", PURPLE, cost=6, starred=True)

STARRED: Final = [card for card in DISTRICTS if card.starred]
BASE_PURPLES: Final = [card for card in DISTRICTS if card.colour == PURPLE and not card.starred]

# The first of each rank from 1 to 8 is the base game's.
ASSASSIN: Final = Character("assassin", 1)
WITCH: Final = Character("witch", 1)
THIEF: Final = Character("thief", 2)
TAX_COLLECTOR: Final = Character("tax_collector", 2)
MAGICIAN: Final = Character("magician", 3)
WIZARD: Final = Character("wizard", 3)
KING: Final = Character("king", 4, YELLOW)
EMPEROR: Final = Character("emperor", 4, YELLOW)
BISHOP: Final = Character("bishop", 5, BLUE)
ABBOT: Final = Character("abbot", 5, BLUE)
MERCHANT: Final = Character("merchant", 6, GREEN)
ALCHEMIST: Final = Character("alchemist", 6)
ARCHITECT: Final = Character("architect", 7)
NAVIGATOR: Final = Character("navigator", 7)
WARLORD: Final = Character("warlord", 8, RED)
DIPLOMAT: Final = Character("diplomat", 8, RED)
ARTIST: Final = Character("artist", 9)
QUEEN: Final = Character("queen", 9)

ROYAL_RANK: Final = 4
HIGHEST_RANK: Final = 9


class Building:
    """A district in a city, written `castle+` once the Artist has decorated it."""

    def __init__(self, district: District, decorated: bool) -> None:
        self.district: Final = district
        self.decorated: Final = decorated
        self.key: Final = district.key + "+" if decorated else district.key
        self.value: Final = district.cost + int(decorated)
        self.index: Final = 2 * district.index + int(decorated)

    def __reduce__(self) -> tuple[object, ...]:
        return (building_named, (self.key,))


BUILDINGS: Final = [
    Building(district, decorated) for district in DISTRICTS for decorated in (False, True)
]

DISTRICT_BY_KEY: Final = {district.key: district for district in DISTRICTS}
CHARACTER_BY_KEY: Final = {character.key: character for character in CHARACTERS}
BUILDING_BY_KEY: Final = {building.key: building for building in BUILDINGS}


def plain(district: District) -> Building:
    return BUILDINGS[2 * district.index]


def decorated(district: District) -> Building:
    return BUILDINGS[2 * district.index + 1]


def district_named(key: str) -> District:
    return DISTRICT_BY_KEY[key]


def character_named(key: str) -> Character:
    return CHARACTER_BY_KEY[key]


def building_named(key: str) -> Building:
    return BUILDING_BY_KEY[key]


def keys_of(cards: list[District]) -> list[str]:
    return [card.key for card in cards]
