## Quantités

gold = { $gold } or
points = { $points } PV
workers = { $count ->
        [one] { $count } travailleur
       *[other] { $count } travailleurs
    }
advantages = { $count ->
        [one] { $count } carte avantage
       *[other] { $count } cartes avantage
    }
team = { $count ->
        [one] { $count } artisan
       *[other] { $count } artisans
    }
at-present = (avant : { $count })
titled = { $title } : { $text }
round = Tour { $round }
in-round = au tour { $round }
progress = Tour { $round } sur { $rounds }
status = Tour { $round }/{ $rounds } · { log-phase }
    .short = Tour { $round }/{ $rounds } · { WORD("phase", $phase) }
option-dm = Dernier bâtisseur gratuit
    .help = Chacun ne met que deux bâtisseurs dans le sac et place le troisième gratuitement. Le hasard pèse moins.

## Cartes

capacity = { $count } fois par tour
capacity-hammer = { $count } fois + marteau
recipe = { $output } pour { $input }, { capacity }.
recipe-shown = { $output } si vous avez { $input }, { capacity }.
recipe-free = { $output }, { capacity }.
costs = Il coûte { $price } or.
card-yield = { $cubes } pour { $workers } travailleurs.
special-craftsman = Rôle particulier
happening-kind = { $bad ->
        [yes] Événement défavorable
       *[no] Événement favorable
    }

## Les cartes en quelques lettres, pour le plateau

brief-mixer = Chaufournier
brief-woodworker = Menuisier
brief-stonecutter = Tailleur
brief-toolmaker = Outilleur
brief-mason = Maçon
brief-architect = Architecte
brief-potter = Potier
brief-carpenter = Charpentier
brief-sculptor = Sculpteur
brief-glassblower = Verrier
brief-goldsmith = Orfèvre
brief-bellmaker = Fondeur
brief-organbuilder = Fact. d’orgue
brief-richard = +{ $amount } sable
    .name = Richard
brief-aliena = +{ $amount } bois
    .name = Aliena
brief-tom = +{ $amount } pierre
    .name = Tom
brief-jack = { $amount } artisans
    .name = Jack
brief-otto = +{ $amount } travailleur
    .name = Otto
brief-francis = Impôt de { $amount }
    .name = Francis
brief-philip = Prieuré +{ $amount }
    .name = Philip
brief-ellen = Prédiction
    .name = Ellen
brief-thomas = Protection
    .name = Thomas
brief-remigius = Pose gratuite
    .name = Remigius
brief-exemption = Sans impôt
    .name = Exonération
brief-madonna = +{ $amount } PV
    .name = Madone
brief-woolfair = +{ $amount } or
    .name = Foire
brief-toledo = +{ $amount } métaux
    .name = Tolède
brief-festivities = +{ $amount } métal
    .name = Festivités
brief-completion = Pierre, bois
    .name = Achèvement

## Le plateau

board = Kingsbridge et ses lieux
ribbon-event = Événement
ribbon-bishop = Siège épiscopal
ribbon-mill = Manufacture
ribbon-kingsbridge = Kingsbridge
ribbon-priory = Prieuré
ribbon-court = Cour du roi
ribbon-shiring = Shiring
ribbon-castle = Château
ribbon-market = Marché
ribbon-cathedral = Cathédrale { $round }/{ $rounds }
occupied = { $count ->
        [one] Bâtisseur présent : { $names }.
       *[other] Bâtisseurs présents : { $names }.
    }
tax-die = { $tax ->
        [0] L’impôt n’est pas encore fixé
       *[other] Impôt : { $tax } or
    }
deck-face-down = L’événement, face cachée
seen-by-ellen = Connu de vous seul, grâce à Ellen
stock = Stock et prix du marché
dial = Rosace des prix
price = Prix
price-of = { $price ->
        [0] Placer un bâtisseur est maintenant gratuit.
       *[other] Placer un bâtisseur coûte maintenant { $price } or. Le prix baisse à chaque tirage.
    }
prices-over = Tous les bâtisseurs de ce tour sont placés.
price-waiting = Un bâtisseur attend sur le { $price } : { $name }.
in-bag = { $count } dans le sac
third-builder = Dernier bâtisseur, gratuit, encore à placer
third-builders-note = Chacun garde un bâtisseur hors du sac. Il le place gratuitement après tous les autres : le dernier à avoir placé son premier bâtisseur commence.
see-board = Voir le plateau
your-craftsmen = Vos artisans

## Les joueurs

first-player = Premier joueur
    .short = 1er
has-passed = passé
team-of = Artisans : { $count } sur { $limit }
cards-held = Cartes de ressources de ce tour : { $cubes }.
is-protected = À l’abri de l’événement de ce tour.
is-walled = Un bâtisseur de moins, à cause du rempart.

## L’almanach

almanac = Almanach
almanac-page = Consulter
almanac-events = Événements
almanac-bag = Sac
almanac-craftsmen = Artisans
almanac-market = Marché
events-current = Ce tour-ci
events-past = Tours précédents
events-possible = Encore possibles
coming-craftsmen = Artisans à venir
no-more-craftsmen = C’est le dernier tour : aucun autre artisan ne viendra.
rejection = { $used ->
        [yes] Le seul rejet de ce tour a déjà servi.
       *[no] Le premier joueur ({ $name }) peut encore remettre un bâtisseur dans le sac pendant ce tour.
    }

## Le tour des autres

doing-draft = { $who } choisit une carte…
doing-fire = { $who } choisit un artisan à renvoyer…
doing-review = { $who } peut remettre ce bâtisseur dans le sac…
doing-place = { $who } peut placer un bâtisseur pour { $price } or…
doing-place_free = { $who } place un bâtisseur gratuitement…
doing-bishop = { $who } rend visite à l’évêque…
doing-thomas = { $who } peut jouer l’archevêque Thomas…
doing-exemption = { $who } peut jouer l’exonération…
doing-market = { $who } commerce au marché…
doing-build = { $who } construit…
remark-tax_waived = pas d’impôt
remark-gold_capped = bourse pleine ({ $most } or)
remark-wall = { $count } bâtisseurs au prochain tour
remark-insolvent = il manque { $gold } or
say-tour = Lieu { $rank } sur { $places }.
next-place = Lieu suivant
skip-tour = Abréger
to-my-turn = Abréger et jouer

## Phase I

offer = Les cartes
say-draft = <b>Prenez une carte</b> ou passez.
say-take = <b>{ $cubes }</b> pour { $workers } travailleurs.
say-hire = <b>{ WORD("trade", $trade) }</b> pour { $price } or ; il vous en restera { $left }.
choose-first = Choisissez d’abord l’un des éléments dorés.
take = Prendre
pass = Passer
your-workers = Vos { $count } travailleurs
at-the-mill = { $count ->
        [0] Plus aucun travailleur
        [one] 1 libre (manufacture) : <gain>+1 or</gain>
       *[other] { $count } libres (manufacture) : <gain>+{ $count } or</gain>
    }
cubes-to-build = Pour construire :
plan-worth = Vous bâtiriez <b>{ $points } PV</b>
dismissal = Un artisan de trop
say-fire = Vous ne pouvez en employer que { $limit } : <b>renvoyez un artisan.</b>
say-collapse = Effondrement ! <b>Renvoyez un artisan.</b>
say-fired = Vous renvoyez <b>{ WORD("trade", $trade, form: "the") }</b>.
dismissal-note = Sous chaque carte : ce que vous construiriez au mieux ce tour-ci sans cet artisan.
plan-after = Sans lui : { $points } PV
newcomer = Nouveau
dismiss = Renvoyer

## Phase II

say-review = { $you ->
        [yes] <b>Votre bâtisseur</b> sort du sac, au prix de { $price } or. Vous pouvez en rejeter un par tour.
       *[no] Bâtisseur tiré : { $who }. Prix : { $price } or. Vous pouvez rejeter un bâtisseur par tour.
    }
    .short = { $you ->
            [yes] <b>Votre bâtisseur</b> sort du sac. Prix : { $price } or.
           *[no] Bâtisseur tiré : { $who }. Prix : { $price } or.
        }
accept = Accepter
reject = Rejeter
accept-all = Tout accepter ce tour-ci
standing-accept = Accepter tous les tirages de ce tour
say-place = <b>Choisissez une case</b> pour { $price } or, ou attendez.
say-place-free = { $kind ->
        [third] <b>Placez votre dernier bâtisseur</b>, gratuitement.
        [parked] Votre bâtisseur a fini d’attendre : <b>placez-le gratuitement.</b>
       *[drawn] <b>Votre bâtisseur sort du sac</b> : placez-le gratuitement.
    }
say-wait = <b>Attendre sur le { $price }</b>, et le placer gratuitement une fois le sac vide.
say-gold-left = { $event_gold ->
        [0] Il vous restera { $gold } or, puis { $gold_after_tax } avec le gain de la manufacture, { tax-to-come }.
       *[other] Il vous restera { $gold } or, puis { $gold_after_tax } avec l’événement ({ $event }) et la manufacture, { tax-to-come }.
    }
    .short = { $tax ->
            [0] Il restera <b>{ $gold } or</b>{ gold-from-event }. Pas d’impôt.
           *[other] Il restera <b>{ $gold } or</b>{ gold-from-event }. Impôt à venir : { $tax } au plus.
        }
tax-to-come = { $tax ->
        [0] sans impôt
       *[other] moins le pire impôt
    }
gold-from-event = { $event_gold ->
        [0] { "" }
       *[other] { " " }(événement : { $event })
    }
prize-bishop = une protection ou un cube.
prize-king = pas d’impôt, et 1 métal.
prize-court = pas d’impôt.
prize-castle = { $castle_workers } travailleurs de plus au prochain tour.
prize-market = acheter et vendre.
prize-cathedral = premier joueur au prochain tour.
place-for = { $price ->
        [0] Placer
       *[other] Placer · { $price } or
    }
place-by-remigius = Gratuit avec Remigius
wait = Attendre
wait-on = Attendre sur le { $price }

## Phase III

say-bishop = <b>Choisissez</b> la protection ou un cube.
say-bishop-cube = L’événement est favorable : <b>choisissez un cube.</b>
say-bishop-harmless = L’événement ne vous atteint pas : <b>choisissez un cube.</b>
say-protect = L’évêque <b>vous protège</b> de l’événement.
say-cube = Vous prenez <b>{ $cubes }</b> dans le stock du marché.
protection = Protection
no-effect = Sans effet
confirm = Valider
one-use-card = Jouer votre carte ?
say-thomas = <b>Thomas</b> peut vous épargner cet événement.
say-thomas-harmless = L’événement ne vous atteint pas : <b>Thomas ne servirait à rien.</b>
say-exemption = L’exonération vous épargne <b>{ $tax } or</b>.
keep-card = Garder
play-card = Jouer

## Le marché

say-market = <b>Faites un échange</b> ou partez.
say-buy = Acheter <b>{ $cubes }</b> pour <b>{ $total } or</b> ; il vous en restera { $left }.
say-sell = Vendre <b>{ $cubes }</b> pour <b>{ $total } or</b> ; vous en aurez { $left }.
traders = Ordre de passage :
trade = Échanger
buy = Acheter
sell = Vendre
buy-one = Acheter { WORD("resource", $resource, form: "some") }
sell-one = Vendre { WORD("resource", $resource, form: "some") }
leave-market = Partir
in-stock = { $count } en stock
only-sold = Pas en vente
you-hold = Vous avez
your-gold = Votre or

## La construction

workshop = Le chantier
say-build = <b>Confiez vos cubes</b> aux artisans.
say-store = Vous ne gardez que { $most } cubes : <b>abandonnez le reste.</b>
say-plan = <b>Ce plan rapporte { $points } PV</b>{ plan-gold }. { plan-cubes }
plan-gold = { $changes ->
        [yes] { " " }et fait passer votre or de { $present } à { $gold }
       *[no] { "" }
    }
plan-cubes = { $cubes ->
        [none] Il ne reste aucun cube.
       *[other] Vous gardez { $cubes }.
    }
suggested-plan = Plan suggéré
suggest = Suggérer
clear-plan = Effacer
build = Construire
build-nothing = Tout garder
hinted-uses = Conseil : ×{ $count }
automatic = Travaille d’office
hammer = Le marteau : un artisan travaille une fois de plus. Prenez-le, puis choisissez l’artisan.
store = Votre réserve
store-room = { $count ->
        [one] { $count } cube en réserve ({ $most } au plus)
       *[other] { $count } cubes en réserve ({ $most } au plus)
    }
store-last = Dernier tour : les restes ne valent rien
waste = { $count ->
        [0] À abandonner
       *[other] { $count } à abandonner
    }
waste-needless = Votre réserve a de la place : inutile d’abandonner un cube.
take-back = Reprendre { WORD("resource", $resource, form: "some") }
your-plan = Votre plan
plan-best = Aucun plan ne rapporte davantage ce tour-ci.
plan-keeps-gold = Votre orfèvre ajouterait { $points } PV, mais l’or sert encore.
plan-wastes = Vous perdez { $gold } or au-delà de { $most }.
plan-possible = Vos artisans peuvent construire { $points } PV.
plan-unbuilt = Vous pourriez construire { $points } PV de plus.

## Avertissements

warning-gold_capped = En l’état, vous perdrez { $gold } or (maximum : { $most }).
warning-insolvent = Faute d’or, un impôt de { $tax } vous coûterait { $points } PV.
warning-levy_unpaid = Vous ne pouvez pas payer la taxe de William : elle vous coûtera { $points } PV.
warning-last_special = { WORD("trade", $trade, form: "text") }
warning-team_full = Déjà { $limit } artisans : il faudra en renvoyer un.
warning-team_filling = Avec celui qui vous attend à Shiring, vous dépasserez { $limit } artisans : il faudra en renvoyer un.
warning-harmless_event = { harmless-event }
warning-no_mixer = Sans chaufournier, ce maçon ne travaillera pas.
warning-king_free = La case du roi est libre, et donne en plus 1 métal.
warning-last_round = Cette case ne sert à rien au dernier tour.

harmless-event = { $event ->
        [wall] C’est le dernier tour : le rempart n’aura aucun effet.
       *[other] Protection ou non, cet événement ne change rien pour vous.
    }

## Avant de renoncer à quelque chose

caution-no_resources = Vous n’avez pris aucune carte de ressources : vos { $workers } travailleurs iront tous à la manufacture, sans rapporter de cube. Passer vaut pour tout le tour.
    .title = Passer sans ressources ?
    .go = Passer quand même
caution-unpaid_workers = Votre bourse est limitée à { $most } or : en l’état, { $workers } de vos travailleurs iront à la manufacture pour rien. Ils pourraient encore chercher des cubes.
    .title = Passer déjà ?
    .go = Passer quand même
caution-unbuilt = Vos artisans peuvent encore construire { $points } PV. { $last ->
        [yes] C’est le dernier tour : ces points seraient perdus.
       *[no] Le travail qu’ils ne font pas ce tour-ci ne se rattrape pas.
    }
    .title = Laisser { $points } PV de côté ?
    .go = Terminer quand même
caution-last_market = C’est le dernier marché, et un échange vous permettrait de construire { $points } PV de plus.
    .title = Quitter le marché ?
    .go = Partir quand même
caution-needless_protection = { harmless-event } { $by ->
        [thomas] Vous perdriez Thomas pour rien.
       *[bishop] Vous renonceriez à un cube gratuit.
    }
    .title = Vous protéger pour rien ?
    .go = Me protéger quand même
caution-thomas_unused = C’est le dernier tour : Thomas ne servira plus, alors qu’il peut vous épargner cet événement ({ WORD("happening", $event) }).
    .title = Ne pas jouer Thomas ?
    .go = Subir l’événement
caution-exemption_unused = C’est le dernier impôt : l’exonération ne servira plus, alors qu’elle peut vous épargner { $tax } or.
    .title = Ne pas jouer l’exonération ?
    .go = Payer l’impôt
caution-remigius_unused = C’est votre dernière occasion de jouer Remigius, qui place ce bâtisseur tout de suite, sans payer { $price } or.
    .title = Ne pas jouer Remigius ?
    .go = { $waits ->
            [yes] Attendre quand même
           *[no] Payer { $price } or
        }

## Quand il n’y a pas le choix

forced-cannot_pay = Votre bâtisseur attend : il fallait { $price } or, et { $gold ->
        [0] vous n’en aviez pas
       *[other] vous n’en aviez que { $gold }
    }.
forced-no_card = Vous passez : il fallait { $needed ->
        [0] { gold-wanted }
       *[other] { $price ->
            [0] { workers-wanted }
           *[other] { workers-wanted } ou { gold-wanted }
        }
    }.
workers-wanted = { $needed } travailleurs (il vous en restait { $workers })
gold-wanted = { $price } or (vous en aviez { $gold })
forced-no_trade = Vous quittez le marché : { $poor ->
        [yes] l’or vous manque pour acheter
       *[no] il n’y reste rien que vous puissiez acheter avec { $gold } or
    }, et { $unsold ->
        [bought] on ne revend pas une ressource achetée dans le tour
        [stonecutter] il faut un tailleur de pierre pour vendre de la pierre
       *[nothing] vous n’avez aucun cube à vendre
    }.
forced-no_work = Votre chantier s’arrête là : { $cubes ->
        [0] vous n’aviez aucun cube
       *[other] aucun artisan n’avait les cubes qu’il lui faut
    }.
forced-no_mixer = Votre chantier s’arrête là : sans chaufournier, un maçon ne travaille pas.
forced-store_full = Vous abandonnez 1 { WORD("resource", $resource, form: "bare") } : aucun de vos artisans ne peut s’en servir, et votre réserve ne garde que { $most } cubes.

## La première fois

explain-draft = Vos artisans changent les cubes en points (PV). Envoyez des travailleurs chercher des cubes, ou engagez un artisan. Ceux qui restent libres gagnent de l’or.
explain-fire = Un artisan doit partir. Méfiez-vous de ceux qui portent une étoile : il faut un chaufournier pour les maçons, le tailleur pour vendre de la pierre et un menuisier pour acheter du bois.
explain-review = Comme premier joueur, vous pouvez remettre dans le sac un bâtisseur par tour : celui d’un rival avant qu’il prenne la meilleure case, ou le vôtre s’il coûte trop cher.
explain-place = Payez pour prendre une case dorée, ou attendez : ce sera gratuit, mais après les autres. Sélectionnez une case pour la lire, un joueur pour voir ses cubes et ses artisans.
explain-place_free = Ce bâtisseur ne coûte rien et doit être placé. Sélectionnez une case dorée pour voir ce qu’elle rapporte. Les lieux agissent dans l’ordre de leurs numéros.
explain-bishop = L’évêque accorde une faveur : sa protection contre un événement défavorable, ou un cube gratuit. Vous pouvez changer d’avis tant que vous n’avez pas validé.
explain-thomas = L’archevêque Thomas vous épargne un événement défavorable, puis quitte la partie. Vous pouvez le garder pour pire.
explain-exemption = L’exonération annule une fois votre impôt. Un dé le fixe à chaque tour : vous pouvez la garder pour un impôt plus lourd.
explain-market = À chaque passage, achetez ou vendez des cubes d’une seule sorte, jusqu’à ce que vous partiez. Sous les étals, voyez ce que vous bâtiriez alors.
explain-build = Vos artisans changent maintenant les cubes en points. Prenez le plan suggéré, ou faites le vôtre avec + et −. Quelques cubes peuvent attendre les tours suivants.

## Les coups, le journal et la fin

move-take = Prendre la carte de { $cubes }
move-hire = Engager { WORD("trade", $trade, form: "the") }
move-fire = Renvoyer { WORD("trade", $trade, form: "the") }
move-use = { WORD("trade", $trade) } ×{ $count }
move-pass = Passer
move-accept = Accepter le tirage
move-reject = Remettre le bâtisseur dans le sac
move-place = { $remigius ->
        [yes] Placer un bâtisseur avec Remigius ({ $space })
       *[no] Placer un bâtisseur ({ $space })
    }
move-park = Faire attendre le bâtisseur
move-protect = Prendre la protection de l’évêque
move-cube = Prendre { $cubes }
move-play = Jouer la carte { WORD("advantage", $card) }
move-keep = Garder la carte
move-buy = Acheter { $cubes }
move-sell = Vendre { $cubes }
move-leave = Quitter le marché
move-done = Arrêter de construire
move-drop = Abandonner { $cubes }
log-round = Tour { $round } · Phase I : les cartes
log-placed = { $you ->
        [yes] Vous placez
       *[no] { $who } place
    } un bâtisseur à { $town } ({ $card }){ $remigius ->
        [yes] , grâce à Remigius.
       *[no] { $gold ->
            [0] .
           *[other] , pour { $gold } or.
        }
    }
log-gold_capped = { event-gold_capped } Le maximum est de { $most }.
log-phase = { $phase ->
        [1] Phase I : les cartes
        [2] Phase II : les bâtisseurs
       *[3] Phase III : la ville rapporte
    }
purse-of = { $gold } pour { $name }
tie-break = À égalité de points, l’or départage : { $purses }.
