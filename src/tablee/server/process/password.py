"""The password that a public server makes for itself, and keeps in its data folder."""

import secrets
from pathlib import Path

from tablee.server.errors import CannotRun
from tablee.server.store.copies import draft_in

_LENGTH = 5
# Spelt alike in French and in English, so that the password can be said aloud in either.
_WORDS = """
accent accord acre action adage agenda agile album alibi alliance alpha amateur ample ancestral
angle animal antique aquarium arcade archer archive art article atlas aura avalanche avenue badge
balance ballet banjo baron barrage base basket bastion biscuit bison blizzard bonus boomerang
boulevard bouquet bracelet bravo brigade brioche bronze budget buffet bungalow bureau cactus cadet
cage camp canal canyon cape capital caramel cargo carton cascade casino castor cavalier central
champion chance chaos charade chef circuit client club cobalt cobra cocktail code collage colonel
compact concert condor contact contour corridor cosmos costume cottage coupon courage cousin coyote
crayon crocodile croissant cube culture cycle cyclone dahlia delta dessert destination dialogue
digital diligence distance docile dolmen domino double dragon duel dune duo effort empire encore
escalade expert fable fanfare festival figure film final fjord flamenco folklore format fortune
forum fragile fruit fusion gadget gala garage gazelle geyser glacier globe golf gorge graffiti guide
hamster hangar harmonica horizon humble igloo image impala index indigo instant iris jade jaguar
jazz jockey journal judo jungle jury karma kayak kilo kimono kiwi koala label laser lasso lion local
logo lotus lynx machine magazine magma marathon marina martial massif menu message micro million
mimosa minute mirage mobile module moment monument moral motif moustache muffin muscle nation nature
nectar noble normal nougat nuance oasis octave olive omelette orange origami page palace panda
panorama papyrus parachute parade parasol passage pastel patience piano pigeon pirate pivot pizza
plateau podium polka pollen portrait potion prairie prince public puma puzzle quartz question radar
radio rectangle refuge relief reptile rival robot rose rotation royal rugby safari salon samba
sandwich sardine satellite sauna science secret signal silence simple sofa solo sphinx sport sprint
station statue studio style sultan surprise table talent tandem tango taxi temple tennis torrent
totem toucan train triangle tribune trio trombone tunnel turban turquoise ultra union valet viking
village violet visa volume voyage wagon yacht yoga zigzag zinc zoo
"""


def kept_password(folder: Path) -> str:
    """Raises CannotRun."""
    file = folder / "password"
    try:
        if file.exists() and (password := file.read_text(encoding="utf-8-sig").strip()):
            return password
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "it is not in UTF-8")
        raise CannotRun(f"Cannot read {file}: {cause}.") from None
    password = "-".join(secrets.SystemRandom().sample(_WORDS.split(), _LENGTH))
    with draft_in(folder, file) as draft:
        draft.write_text(f"{password}\n", encoding="utf-8")
        draft.replace(file)
    return password
