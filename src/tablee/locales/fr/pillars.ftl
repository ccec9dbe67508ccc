## Matériaux et lieux

resource-sand = Sable
    .some = du sable
    .bare = sable
resource-wood = Bois
    .some = du bois
    .bare = bois
resource-stone = Pierre
    .some = de la pierre
    .bare = pierre
resource-metal = Métal
    .some = du métal
    .bare = métal
cubes-sand = { $count ->
        [one] { $count } sable
       *[other] { $count } sables
    }
cubes-wood = { $count } bois
cubes-stone = { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    }
cubes-metal = { $count ->
        [one] { $count } métal
       *[other] { $count } métaux
    }

site-sand = Sablière
site-wood = Forêt
site-stone = Carrière

kind-lasting = Permanente
kind-once = Usage unique
kind-now = Immédiate

phase-1 = Cartes
phase-2 = Bâtisseurs
phase-3 = Ville

place-event = Événement
place-bishop = Siège épiscopal
place-mill = Manufacture de laine
place-kingsbridge = Kingsbridge
place-priory = Prieuré
place-production = Production
place-court = Cour du roi
place-shiring = Shiring
place-castle = Château de Shiring
place-market = Marché
place-building = Construction
place-cathedral = Cathédrale

origin-start = Départ
origin-craftsmen = Artisans
origin-priory = Prieuré
origin-advantages = Cartes avantage
origin-events = Événements
origin-debts = Dettes

space-bishop = Siège épiscopal
    .at = au siège épiscopal
    .text = Protection contre l’événement, ou un cube du marché.
space-adv1 = Kingsbridge, 1re carte
    .at = à Kingsbridge (1re carte)
    .text = Prenez cette carte avantage.
space-adv2 = Kingsbridge, 2e carte
    .at = à Kingsbridge (2e carte)
    .text = Prenez cette carte avantage.
space-priory = Prieuré
    .at = au prieuré
    .text = { $first } PV pour le premier arrivé, { $second } pour le second.
space-king = Auprès du roi
    .at = auprès du roi
    .text = Pas d’impôt, et 1 métal.
space-court = Cour du roi
    .at = à la cour du roi
    .text = Pas d’impôt.
space-shiring1 = Shiring, 1er artisan
    .at = à Shiring (1er artisan)
    .text = Engagez cet artisan gratuitement.
space-shiring2 = Shiring, 2e artisan
    .at = à Shiring (2e artisan)
    .text = Engagez cet artisan gratuitement.
space-castle = Château de Shiring
    .at = au château de Shiring
    .text = { $castle_workers } travailleurs de plus au prochain tour.
space-market = Marché
    .at = au marché
    .text = Achetez et vendez des cubes.
space-cathedral = Cathédrale
    .at = à la cathédrale
    .text = Soyez premier joueur au prochain tour.

## Artisans

trade-mixer = Chaufournier
    .the = le chaufournier
    .a = un chaufournier
    .text = Sans chaufournier, vos maçons ne travaillent pas.
trade-woodworker = Menuisier
    .the = le menuisier
    .a = un menuisier
    .text = Sans menuisier, vous ne pouvez pas acheter de bois.
trade-stonecutter = Tailleur de pierre
    .the = le tailleur de pierre
    .a = un tailleur de pierre
    .text = Sans tailleur de pierre, vous ne pouvez pas vendre de pierre.
trade-toolmaker = Outilleur
    .the = l’outilleur
    .a = un outilleur
    .text = Il suffit de montrer un métal à l’outilleur : vous le gardez.
trade-mason = Maçon
    .the = le maçon
    .a = un maçon
    .text = Un maçon ne travaille qu’avec un chaufournier.
trade-architect = Architecte
    .the = l’architecte
    .a = un architecte
    .text = L’architecte marque à chaque tour, sans rien consommer.
trade-potter = Potier
    .the = le potier
    .a = un potier
trade-carpenter = Charpentier
    .the = le charpentier
    .a = un charpentier
trade-sculptor = Sculpteur
    .the = le sculpteur
    .a = un sculpteur
trade-glassblower = Souffleur de verre
    .the = le souffleur de verre
    .a = un souffleur de verre
trade-goldsmith = Orfèvre
    .the = l’orfèvre
    .a = un orfèvre
trade-bellmaker = Fondeur de cloche
    .the = le fondeur de cloche
    .a = un fondeur de cloche
trade-organbuilder = Facteur d’orgue
    .the = le facteur d’orgue
    .a = un facteur d’orgue

## Cartes avantage

advantage-richard = Richard
    .text = +{ $amount } sable à chaque production.
advantage-aliena = Aliena
    .text = +{ $amount } bois à chaque production.
advantage-tom = Tom le bâtisseur
    .text = +{ $amount } pierre à chaque production.
advantage-jack = Jack
    .text = Vous pouvez employer { $amount } artisans.
advantage-otto = Otto
    .text = +{ $amount } travailleur à partir du tour suivant.
advantage-francis = Francis
    .text = Votre impôt est toujours de { $amount } or.
advantage-philip = Prieur Philip
    .text = +{ $amount } PV pour chacun de vos bâtisseurs au prieuré.
advantage-ellen = Ellen
    .text = Vous voyez l’événement dès le début de chaque tour.
advantage-thomas = Archevêque Thomas
    .text = Échappez à un événement défavorable, une fois qu’il est révélé.
advantage-remigius = Remigius
    .text = Placez sans payer un de vos bâtisseurs à sa sortie du sac.
advantage-exemption = Exonération
    .text = Ne payez pas l’impôt. Se joue après le dé.
advantage-madonna = Madone
    .text = Gagnez { $amount } PV.
advantage-woolfair = Foire à la laine
    .text = Recevez { $amount } or.
advantage-toledo = Tolède
    .text = Recevez { $amount } métaux.
advantage-festivities = Festivités
    .text = Recevez { $amount } métal.
advantage-completion = Achèvement
    .text = Recevez { $amount } pierre et { $amount } bois.

## Cartes événement

happening-gift = Don du roi
    .text = Chacun reçoit { $amount } or.
happening-ore = Métal de Richard
    .text = Chacun reçoit { $amount } métal.
happening-wool = Laine de Philip
    .text = 1 or de plus par travailleur à la manufacture, { $amount } au plus.
happening-volunteers = Volontaires
    .text = Chaque carte de ressources produit { $amount } cube de plus ce tour-ci.
happening-hammer = Capacité
    .text = Un de vos artisans peut travailler une fois de plus ce tour-ci, sauf le fondeur de cloche, le facteur d’orgue, l’outilleur et l’architecte.
happening-william = Taxe de William
    .text = Chacun paie { $amount } or.
happening-conflict = Conflit
    .text = Chacun perd { $amount } PV.
happening-winter = Hiver rude
    .text = Chaque carte de ressources produit { $amount } cube de moins ce tour-ci.
happening-collapse = Effondrement
    .text = Chacun renvoie un artisan de son choix.
happening-wall = Rempart
    .text = Chacun n’aura que { $amount } bâtisseurs au prochain tour.

## Refus

counted-cubes = { $resource ->
        [sand] { cubes-sand }
        [wood] { cubes-wood }
        [stone] { cubes-stone }
       *[metal] { cubes-metal }
    }

refusal-not_enough_workers = Cette carte demande { $needed } travailleurs ; il vous en reste { $held }.
refusal-cannot_afford_craftsman = Cet artisan coûte { $price } or ; vous en avez { $gold }.
refusal-cannot_afford_placement = Placer ce bâtisseur coûte { $price } or ; vous en avez { $gold }. Laissez-le attendre sur la rosace.
refusal-bought_this_round = Vous avez acheté { WORD("resource", $resource, form: "some") } ce tour-ci : vous ne pouvez donc pas en vendre.
refusal-storage_over_limit = Vous garderiez { $held } cubes, mais votre réserve n’en contient que { $most }.
refusal-wrong_material = { WORD("trade", $trade) } : cet artisan ne travaille pas { $resource ->
        [stone] la pierre
       *[other] le { WORD("resource", $resource, form: "bare") }
    }.
refusal-over_capacity = { WORD("trade", $trade) } : cet artisan travaille au plus { $capacity } fois ce tour-ci{ $left ->
        [0] , et c’est déjà fait.
       *[other]  ; il lui en reste { $left }.
    }
refusal-needs_mixer = Sans chaufournier, vos maçons ne peuvent pas travailler.
refusal-needs_stonecutter = Sans tailleur de pierre, vous ne pouvez pas vendre de pierre.
refusal-needs_woodworker = Sans menuisier, vous ne pouvez pas acheter de bois.
refusal-metal_not_for_sale = Le marché n’a pas de métal : on peut seulement lui en vendre.
refusal-market_short = { $count ->
        [0] Le marché n’a plus de { WORD("resource", $resource, form: "bare") }.
       *[other] Le marché n’a plus que { counted-cubes }.
    }
refusal-cannot_afford_goods = Cet achat coûte { $price } or ; vous en avez { $gold }.
refusal-hammer_not_allowed = Le marteau ne peut pas aider { WORD("trade", $trade, form: "the") }.
refusal-wrong_step = Ce coup ne se joue pas maintenant. { $step ->
        [draft] Prenez une carte ou passez.
        [fire] Renvoyez un artisan.
        [review] Acceptez ou rejetez le bâtisseur tiré.
        [place] Placez votre bâtisseur, ou laissez-le attendre.
        [place_free] Placez votre bâtisseur : c’est gratuit.
        [bishop] Choisissez la faveur de l’évêque.
        [thomas] Jouez ou gardez l’archevêque Thomas.
        [exemption] Jouez ou gardez l’exonération.
        [market] Achetez, vendez ou quittez le marché.
        [store] Abandonnez un cube.
       *[build] Faites travailler vos artisans, ou terminez.
    }
refusal-card_not_available = La carte « { $card } » n’est pas à prendre.
refusal-not_owned = Vous n’avez pas la carte « { $card } ».
refusal-space_taken = Il n’y a plus de place { WORD("space", $space, form: "at") }.
refusal-reject_used = Vous avez déjà rejeté un bâtisseur ce tour-ci.
refusal-cannot_park_free = La pose est gratuite : ce bâtisseur ne peut pas attendre.
refusal-nothing_to_protect = Cet événement est favorable : il n’y a pas à s’en protéger.
refusal-not_enough_resources = { $resource ->
        [gold] Pas assez d’or
       *[other] Pas assez de { WORD("resource", $resource, form: "bare") }
    } : il en faut { $needed }, vous en avez { $held }.
refusal-bad_quantity = Une quantité est un nombre entier à partir de 1, pas « { $quantity } ».
notice-six_craftsmen = La carte Jack permet d’employer { $limit } artisans au lieu de { $usual }.

## Journal

event-round_started = Tour { $round } : { $you ->
        [yes] vous commencez
       *[no] { $who } commence
    }.
event-phase_started = { $phase ->
        [2] Phase II : les bâtisseurs sortent du sac.
       *[3] Phase III : la ville rapporte.
    }
event-advantage_dealt = Nouvelle carte à Kingsbridge : { WORD("advantage", $advantage) }.
event-cards_offered = Phase I : les cartes de ressources et les artisans sont à prendre.
event-event_foreseen = { $event ->
        [none] Grâce à Ellen, { $who } connaît déjà l’événement.
       *[other] Ellen vous révèle l’événement : { WORD("happening", $event) }.
    }
event-resource_card_taken = { $you ->
        [yes] Vous envoyez
       *[no] { $who } envoie
    } { $workers } travailleurs chercher { counted-cubes }.
event-craftsman_bought = { $you ->
        [yes] Vous engagez
       *[no] { $who } engage
    } { WORD("trade", $trade, form: "a") } pour { $gold } or.
event-craftsman_fired = { $you ->
        [yes] Vous renvoyez
       *[no] { $who } renvoie
    } { WORD("trade", $trade, form: "a") }.
event-passed = { $you ->
        [yes] Vous passez
       *[no] { $who } passe
    }{ $workers ->
        [0] .
        [one] , avec 1 travailleur à la manufacture.
       *[other] , avec { $workers } travailleurs à la manufacture.
    }
event-builder_drawn = { $you ->
        [yes] Un de vos bâtisseurs sort
       *[no] { $who } voit un de ses bâtisseurs sortir
    } du sac{ $price ->
        [0]  : la pose est gratuite.
       *[other] , à { $price } or.
    }
event-draw_rejected = { $you ->
        [yes] Vous remettez
       *[no] { $who } remet
    } { $atYou ->
        [yes] votre bâtisseur
       *[no] le bâtisseur tiré ({ $whom })
    } dans le sac.
event-builder_parked = { $you ->
        [yes] Vous laissez
       *[no] { $who } laisse
    } un bâtisseur attendre sur le { $price } de la rosace.
event-builder_placed = { $you ->
        [yes] Vous placez
       *[no] { $who } place
    } un bâtisseur { WORD("space", $space, form: "at") }{ $remigius ->
        [yes] , grâce à Remigius.
       *[no] { $gold ->
            [0] .
           *[other] , pour { $gold } or.
        }
    }
event-builder_voided = Rempart : { $you ->
        [yes] vous perdez votre
       *[no] { $who } perd son
    } deuxième bâtisseur pour ce tour.
event-event_shown = Événement : { WORD("happening", $event) }.
event-protected = { $you ->
        [yes] Vous échappez
       *[no] { $who } échappe
    } à l’événement grâce à { $by ->
        [thomas] l’archevêque Thomas
       *[bishop] l’évêque
    }.
event-cube_taken = { $you ->
        [yes] Vous recevez
       *[no] { $who } reçoit
    } 1 { WORD("resource", $resource, form: "bare") } de l’évêque.
event-event_applied = { WORD("happening", $event) } : { $event ->
        [ore] { $you ->
            [yes] vous recevez
           *[no] { $who } reçoit
        } { cubes-metal }.
        [william] { $you ->
            [yes] vous devez
           *[no] { $who } doit
        } { $count } or.
        [conflict] { $you ->
            [yes] vous perdez
           *[no] { $who } perd
        } { $count } PV.
        [wall] { $you ->
            [yes] vous n’aurez
           *[no] { $who } n’aura
        } que { $count } bâtisseurs au prochain tour.
       *[other] { $you ->
            [yes] vous recevez
           *[no] { $who } reçoit
        } { $count } or.
    }
event-wool_paid = { $you ->
        [yes] Vous gagnez
       *[no] { $who } gagne
    } { $gold } or à la manufacture de laine.
event-advantage_taken = { $you ->
        [yes] Vous prenez
       *[no] { $who } prend
    } la carte { WORD("advantage", $advantage) }.
event-priory_scored = { $you ->
        [yes] Vous marquez
       *[no] { $who } marque
    } { $points } PV au prieuré.
event-produced = { $you ->
        [yes] Vous produisez
       *[no] { $who } produit
    } { counted-cubes }{ $card ->
        [richard] , grâce à Richard.
        [aliena] , grâce à Aliena.
        [tom] , grâce à Tom.
       *[other] .
    }
event-tax_rolled = Le roi lève un impôt de { $tax } or.
event-tax_waived = { $you ->
        [yes] Vous ne payez
       *[no] { $who } ne paie
    } pas d’impôt, grâce à { $by ->
        [exemption] l’exonération
       *[court] un bâtisseur à la cour
    }.
event-tax_paid = { $you ->
        [yes] Vous devez
       *[no] { $who } doit
    } { $gold } or d’impôt.
event-metal_granted = { $you ->
        [yes] Vous recevez
       *[no] { $who } reçoit
    } 1 métal du roi.
event-craftsman_hired = { $you ->
        [yes] Vous engagez
       *[no] { $who } engage
    } { WORD("trade", $trade, form: "a") } à Shiring.
event-workers_lent = { $you ->
        [yes] Vous aurez
       *[no] { $who } aura
    } { $workers } travailleurs de plus au prochain tour.
event-bought = { $you ->
        [yes] Vous achetez
       *[no] { $who } achète
    } { counted-cubes } pour { $gold } or.
event-sold = { $you ->
        [yes] Vous vendez
       *[no] { $who } vend
    } { counted-cubes } pour { $gold } or.
event-market_left = { $you ->
        [yes] Vous quittez
       *[no] { $who } quitte
    } le marché.
event-craftsman_worked = { $you ->
        [yes] Vous gagnez
       *[no] { $who } gagne
    } { $points ->
        [0] { $gold } or
       *[other] { $points } PV
    } avec { WORD("trade", $trade, form: "the") }.
event-cube_dropped = { $you ->
        [yes] Vous abandonnez
       *[no] { $who } abandonne
    } 1 { WORD("resource", $resource, form: "bare") }, faute de place.
event-building_done = { $you ->
        [yes] Vous avez
       *[no] { $who } a
    } fini de construire.
event-round_ended = { $seat ->
        [none] La cathédrale est achevée !
       *[other] Fin du tour { $round }. { $you ->
            [yes] Vous prenez
           *[no] { $who } prend
        } le sac de premier joueur.
    }
event-gold_capped = { $you ->
        [yes] Vous avez
       *[no] { $who } a
    } la bourse pleine : sur ce gain, { $gold } or { $gold ->
        [one] n’est pas versé
       *[other] ne sont pas versés
    }.
event-insolvent = { $you ->
        [yes] Vous n’avez
       *[no] { $who } n’a
    } pas de quoi payer : il manque { $gold } or{ $points ->
        [0] , ce qui ne coûte aucun PV.
       *[other] , ce qui coûte { $points } PV.
    }

## Terminal

text-heading = Tour { $round } sur { $rounds } · { WORD("phase", $phase) }
text-event =
    { $shown ->
        [yes] Événement · { $card }
       *[no] Ellen vous révèle l’événement · { $card }
    }
text-card = { $name } : { $text }
text-gold = { $count } or
text-points = { $count } PV
text-workers = { $count } travailleurs
text-metal_shown = un métal montré
text-price =
    { $price ->
        [0] La pose est gratuite.
       *[other] La pose coûte { $price } or.
    }
text-bag = Dans le sac :
text-parked = Sur la rosace :
text-stock = Au marché, avec le prix à l’unité : { $cubes }
text-coming = À produire : { $cubes }
text-first = (1er)
text-total = Total
text-column =
    .card = Carte
    .cost = Coût
    .space = Case
    .builders = Bâtisseurs
    .reward = Effet
    .player = Joueur
    .points = PV
    .gold = Or
    .workers = Travailleurs
text-move =
    .take = { $card } · { $cost }
    .pass = Passer : vos travailleurs libres vont à la manufacture
    .fire = Renvoyer · { $card }
    .accept =
        Garder ce tirage ({ $you ->
            [yes] votre bâtisseur
           *[no] { $who }
        })
    .reject = Remettre ce bâtisseur dans le sac, une fois par tour
    .place =
        { WORD("space", $space) } · { $remigius ->
            [yes] gratuit, avec Remigius
           *[no]
                { $price ->
                    [0] gratuit
                   *[other] { $price } or
                }
        }
    .park = Attendre sur la rosace, puis se placer gratuitement après les autres
    .protect = Se protéger de l’événement
    .cube = Prendre { $cubes }
    .keep = Garder la carte pour plus tard
    .buy = Acheter { $cubes } pour { $gold } or
    .sell = Vendre { $cubes } pour { $gold } or
    .leave = Quitter le marché
    .done = Terminer la construction
    .drop = Abandonner { $cubes }
