## La table

round = Manche { $round }
in-round = à la manche { $round }
progress = Manche { $round } · { $built }/{ $size } quartiers
last-round = Dernière manche
cast = Personnages
cast-and-deck = Personnages et pioche
cast-open = Voir les personnages et la pioche
cast-choose = Choisir parmi les personnages
cities = Cités
dock = Votre côté de la table
deck = La pioche
deck-count = Pioche : { $count }
deck-summary =
    { $count ->
        [0] La pioche est vide.
        [one] La pioche compte <b>1 carte</b>.
       *[other] La pioche compte <b>{ $count } cartes</b>.
    } { $under ->
        [0] { "" }
        [one] Une a été glissée dessous, et sortira en dernier.
       *[other] { $under } ont été glissées dessous, et sortiront en dernier.
    }
deck-added = Ajoutés pour cette partie
deck-omitted = Retirés de cette partie
known-under-deck = Cartes vues passer sous la pioche, dans l’ordre
known-in-hand = Cartes connues de sa main
known-in-museum = Cartes connues sous le Musée
hand-of =
    { $you ->
        [yes] Votre main
       *[other] Les cartes que tient { $who }
    }
hand-empty = Aucune carte en main
hands-are-secret = Vous regardez la partie : les mains restent secrètes.
gold-count =
    { $gold } { $gold ->
        [one] pièce
       *[other] pièces
    }
gold-left = { $gold } ensuite
has-picked = A choisi un personnage
city-summary =
    { $points } { $points ->
        [one] point
       *[other] points
    }, { gold-count }, { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } en main, { $built } { $built ->
        [one] quartier
       *[other] quartiers
    } sur { $size }.{ $crowned ->
        [yes] { " " }Détient la couronne.
       *[other] { "" }
    }{ $protected ->
        [yes] { " " }Cité protégée par l’Évêque.
       *[other] { "" }
    }{ $complete ->
        [none] { "" }
       *[other] { " " }Cité achevée.
    }
city-label = { $name } : { $summary }
city-roles = Cette manche : { $names }.
city-choose = Choisissez un quartier qui brille.

## Les cartes

card-rank = rang { $rank }
card-figures =
    { WORD("colour", $colour) }, coût { $cost }{ $decorated ->
        [yes] , décoration (+1)
       *[other] { "" }
    }
museum-count =
    { $count } { $count ->
        [one] carte
       *[other] cartes
    } dessous
price =
    { $price ->
        [0] Gratuit
       *[other] { $least ->
            [yes] Dès { $price } or
           *[other] { $price } or
        }
    }
price-in-full =
    { $price } { $price ->
        [one] pièce
       *[other] pièces
    }
points-in-full =
    { $points } { $points ->
        [one] point
       *[other] points
    }
points-short = { $points } pts
points-count =
    { $points } { $points ->
        [one] pt
       *[other] pts
    }
claimed = Convoité
leaving = S’en va
would-earn = Revenus +{ $gold }
remark-built = Déjà bâti
remark-held = Déjà en main
remark-new_colour = +1 couleur
refused-duplicate = Déjà bâti
refused-quarry_limit = Déjà deux
refused-too_dear =
    Manque { $missing } { $missing ->
        [one] pièce
       *[other] pièces
    }
    .short = Trop cher

# Sur une petite carte, ces noms se coupent entre deux syllabes.
label-monastery = Monas{"\u00AD"}tère
label-cathedral = Cathé{"\u00AD"}drale
label-watchtower = { district-watchtower }
label-laboratory = Labora{"\u00AD"}toire
label-observatory = Observa{"\u00AD"}toire
label-library = Biblio{"\u00AD"}thèque
label-lighthouse = { district-lighthouse }
label-factory = Manu{"\u00AD"}facture

blurb-assassin = Élimine un personnage
blurb-witch = Joue à la place d’un personnage
blurb-thief = Prend tout l’or d’un personnage
blurb-tax_collector = Prend 1 pièce à qui bâtit
blurb-magician = Échange sa main contre une autre
blurb-wizard = Prend une carte à un rival
blurb-king = Prend la couronne
blurb-emperor = Vend la couronne à un rival
blurb-bishop = Met sa cité à l’abri
blurb-abbot = Prend 1 pièce au plus riche
blurb-merchant = Reçoit 1 pièce de plus
blurb-alchemist = Récupère l’or de ce qu’il bâtit
blurb-architect = +2 cartes, jusqu’à 3 quartiers
blurb-navigator = 4 pièces ou 4 cartes, sans bâtir
blurb-warlord = Paie pour détruire un quartier
blurb-diplomat = Échange un quartier de force
blurb-artist = Décore jusqu’à 2 quartiers
blurb-queen = 3 pièces si voisine du rang 4

# À table, une carte ne cite que les personnages de la partie.
in-cast-colour-yellow = Quartier noble : { WORD("character", $rank4, form: "the") } en tire 1 pièce.
in-cast-colour-blue = Quartier religieux : { WORD("character", $rank5, form: "the") } en tire 1 pièce.
in-cast-colour-red = Quartier militaire : { WORD("character", $rank8, form: "the") } en tire 1 pièce.
in-cast-district-keep = À l’abri { WORD("character", $rank8, form: "of") }.
in-cast-district-great_wall = { WORD("character", $rank8, form: "The") } paie 1 pièce de plus pour vos autres quartiers.
in-cast-character-bishop = Votre cité est à l’abri { WORD("character", $rank8, form: "of") }. Chaque quartier religieux vous rapporte 1 pièce.
in-cast-character-queen = Recevez 3 pièces si vous êtes à côté { WORD("character", $rank4, form: "of") } ; en fin de manche s’il a été assassiné.

## Ce qu’on sait d’un personnage. Un téléphone a la place de six lettres.

role-face_up = À l’écart
    .short = Écarté
role-waiting = À venir
    .short = { "" }
role-silent = Sans réponse
    .short = { "" }
role-playing =
    { $you ->
        [yes] À vous
       *[other] { $who } joue
    }
    .short = Joue
role-played = { $who }
    .short = { "" }
role-held = { $who }, en secret
    .short =
        { $you ->
            [yes] Vous
           *[other] { "" }
        }
role-killed = Assassinat
    .short = Mort
role-robbed = Cible du Voleur
    .short = Cible
role-bewitched = Sortilège
    .short = Sort
role-in_packet = Au choix
    .short = { "" }
role-passed = Laissé aux suivants
    .short = Laissé
role-for_last = Laissé au dernier
    .short = Laissé
role-face_down = Face cachée
    .short = Caché
role-taken = Parti depuis
    .short = Pris ?
role-unseen = Pris ou caché
    .short = Pris ?

herald-yours = C’est votre personnage.
herald-killed = À l’assassin !
herald-marked = Un voleur rôde
herald-bewitched = Un sort est jeté
herald-robbed = Au voleur !
herald-destroyed = En ruines !
herald-exchanged = Un échange forcé
herald-completed = Une cité est achevée

## Le choix des personnages, et les cartes à trancher

draft-pick =
    { $you ->
        [yes] Choisissez votre personnage
       *[other] { $who } choisit
    }
draft-drop =
    { $you ->
        [yes] Écartez-en un, face cachée
       *[other] { $who } en écarte un
    }
draft-yours =
    { $count ->
        [one] Votre personnage
       *[other] Vos personnages
    }
in-play = Les personnages en jeu cette manche.
absent-face_up = Face visible, donc hors jeu : { $names }.
absent-face_down = Face cachée, donc à personne : { $names }.
absent-for_last = Face cachée, pour le dernier à choisir : { $names }.
absent-unseen = Déjà pris ou face cachée : { $names }.
passed-on = Vous avez laissé aux suivants : { $names }.
tray-keep =
    { $asked ->
        [yes]
            { $left ->
                [one] Gardez une carte
               *[other] Gardez { $left } cartes
            }
       *[other] Les cartes piochées
    }
tray-steal = { $who } vous montre sa main
tray-stolen = La carte prise
tray-lighthouse =
    La pioche : { $choices } { $choices ->
        [one] quartier
       *[other] quartiers
    } au choix
tray-graveyard =
    { $own ->
        [yes] Votre quartier, en ruines
       *[other] En ruines chez { $who }
    }
tray-bell_tower =
    { $asked ->
        [yes] Sonner le Beffroi ?
       *[other] Le Beffroi peut sonner
    }

## Le tour

turn-title =
    { $part ->
        [resumed] La Sorcière joue { WORD("character", $character, form: "the") }
        [bewitched] { WORD("character", $character) }, sous un sort
        [hospital] { WORD("character", $character) }, à l’Hôpital
       *[other] { $you ->
            [yes] Votre tour
           *[other] { $who } joue
        }
    }
turn-power = { WORD("character", $character) } · { WORD("blurb", $character) }
turn-action =
    { $acted ->
        [yes] Action faite
       *[other] { $alone ->
            [yes] Action seule
           *[other] Action
        }
    }
turn-builds =
    { $count ->
        [0] { $built ->
            [0] Pas de construction
            [one] Quartier bâti
           *[other] Quartiers bâtis
        }
        [one] 1 construction
       *[other] { $count } constructions
    }
turn-taxed = +1 d’impôt

power-take-gold = Prendre l’or
    .detail = +{ gold-count }
power-take-cards = Piocher
    .detail =
        { $cards ->
            [0] Pioche vide
           *[other] Garder { $kept } sur { $cards }
        }
power-income = Revenus
    .detail = +{ gold-count }
    .raised = +{ $gold }, ou +{ $raised } une fois bâti
power-tithe = Dîme
    .detail =
        { $refused ->
            [yes] Nul ne paie
           *[other] { $who } paie 1
        }
power-sail-gold = Cap sur l’or
    .detail = +{ gold-count }, et fin
power-sail-cards = Cap sur les cartes
    .detail =
        +{ $cards } { $cards ->
            [one] carte
           *[other] cartes
        }, et fin
power-give-gold = Donner 1 pièce
    .detail = Garder vos cartes
power-kill = Assassiner
    .detail = Un personnage
    .title = Qui assassinez-vous ?
power-rob = Voler
    .detail = Un personnage
    .title = Qui volez-vous ?
power-bewitch = Ensorceler
    .detail = Un personnage
    .title = Qui ensorcelez-vous ?
power-swap = Échanger
    .detail = Avec un joueur
power-discard = Remplacer
    .detail = Avec la pioche
power-look = Prendre une carte
    .detail = À un rival
power-decorate = Décorer
    .detail = 1 pièce, encore { $left }
power-end =
    { $leads_to ->
        [claim] Échanger
       *[other] Détruire
    }
    .detail = En fin de tour
power-use-laboratory = Laboratoire
    .detail = 1 carte : 1 pièce
power-use-smithy = Forge
    .detail = 2 or : 3 cartes
power-use-museum = Musée
    .detail = 1 carte : 1 point
power-use-armory = Poudrière
    .detail = Raser un quartier

## Ce qu’il y a à faire

ask-pick =
    { $round ->
        [1] <b>Sélectionnez un personnage</b> pour lire son pouvoir. Une cité de { $size } quartiers annonce la fin de la partie.
       *[other] <b>À vous de choisir</b> un personnage.
    }
ask-drop = <b>Écartez un personnage.</b> Personne ne le jouera cette manche.
ask-action =
    { $part ->
        [bewitched] <b>La Sorcière vous tient :</b> prenez l’or ou piochez, et c’est tout.
        [hospital] <b>L’Assassin a frappé,</b> mais l’Hôpital sauve votre action : or ou cartes.
        [witch] <b>À vous, Sorcière :</b> prenez l’or ou piochez, puis jetez votre sort.
       *[other] <b>À vous, { WORD("character", $character) } :</b> prenez l’or ou piochez.
    }
ask-build =
    { $part ->
        [resumed] <b>Vous jouez { WORD("character", $character, form: "the") } :</b>
       *[other] <b>À vous :</b>
    } bâtissez une carte qui brille.
ask-end =
    { $unused ->
        [income] <b>Touchez vos revenus :</b> vous aurez de quoi bâtir.
        [tithe] <b>Levez la dîme</b> et ce qui vous est dû : vous aurez de quoi bâtir.
        [swap] <b>Rien à bâtir :</b> échangez votre main avec un rival.
        [discard] <b>Rien à bâtir :</b> remplacez vos cartes.
        [decorate] <b>Dernier tour :</b> décorez un quartier, pour 1 point.
        [use] <b>Dernier tour :</b> placez une carte sous le Musée, pour 1 point.
        [kill] <b>Désignez votre victime,</b> ou finissez votre tour.
        [rob] <b>Désignez qui voler,</b> ou finissez votre tour.
        [look] <b>Prenez une carte</b> à un rival, ou finissez votre tour.
       *[other] { $part ->
            [resumed] <b>Vous jouez { WORD("character", $character, form: "the") },</b> sans rien à bâtir.
           *[other] <b>Plus rien à bâtir :</b> vous pouvez finir votre tour.
        }
    }
ask-sail = <b>Prenez la mer,</b> pour de l’or ou des cartes. Cela finit votre tour.
ask-keep = <b>Choisissez la carte à garder.</b> Le reste va sous la pioche.
ask-bewitch = <b>Ensorcelez un personnage :</b> vous finirez son tour, si quelqu’un l’a choisi.
ask-swap = <b>Choisissez une cité</b> pour échanger votre main avec son joueur.
ask-look = <b>Choisissez une cité</b> pour voir la main de son joueur.
ask-discard =
    { $chosen ->
        [0] <b>Choisissez les cartes</b> que vous voulez remplacer.
        [one] <b>1 carte</b> va sous la pioche, et vous en tirez une autre.
       *[other] <b>{ $chosen } cartes</b> vont sous la pioche, et vous en tirez autant.
    }
ask-decorate = <b>Choisissez un de vos quartiers</b> pour le décorer.
ask-steal = <b>Choisissez la carte</b> que vous prenez à { $who }.
ask-stolen = <b>Gardez-la,</b> ou bâtissez-la en plus.
ask-crown = <b>Choisissez une cité</b> pour couronner son joueur.
ask-give = <b>L’Empereur vous couronne.</b> Vous lui devez 1 pièce ou une carte de votre main.
ask-destroy =
    { $rivals ->
        [yes] <b>Choisissez un quartier</b> à détruire, au prix affiché.
       *[other] <b>Aucun quartier rival</b> n’est à votre portée.
    }
ask-claim = <b>Choisissez le quartier</b> à prendre à un rival.
ask-offer = <b>Choisissez le quartier que vous cédez</b> contre { WORD("district", $other, form: "the") }.
ask-graveyard =
    { $own ->
        [yes] <loss>Le Condottiere a détruit votre { WORD("district", $other) }.</loss> Racheter la carte
       *[other] <b>Cimetière :</b> racheter cette carte
    } pour { price-in-full } ?
ask-lighthouse = <b>Phare :</b> choisissez la carte que vous voulez.
ask-bell_tower = S’il sonne, toute cité s’achève avec <b>un quartier de moins</b>.
ask-laboratory = <b>Laboratoire :</b> choisissez la carte à changer en 1 pièce.
ask-museum = <b>Musée :</b> choisissez la carte à placer dessous.
ask-armory = <b>Poudrière :</b> choisissez le quartier qui saute avec elle.

yours-killed = <loss>L’Assassin vous prive d’un tour.</loss>
yours-robbed = <loss>Le Voleur vous guette.</loss>
yours-bewitched = <loss>La Sorcière vous tient.</loss>
waiting-pick = <b>{ $who }</b> choisit un personnage…
waiting-drop = <b>{ $who }</b> écarte un personnage…
waiting-give = <b>{ $who }</b> choisit un présent pour l’Empereur…
waiting-graveyard = <b>{ $who }</b> peut utiliser le Cimetière…
waiting-turn =
    { $part ->
        [resumed] <b>{ $who }</b>, la Sorcière, joue { WORD("character", $character, form: "the") }…
       *[other] <b>{ $who }</b> joue { WORD("character", $character, form: "the") }…
    }

## Ce qui vous est arrivé depuis votre dernière décision

news-robbed =
    { $atYou ->
        [yes] <loss>{ $who } vous a volé { gold-count }.</loss>
       *[other] { $gold ->
            [0] { $whom } n’avait rien à voler.
           *[other] <gain>Vous avez volé { gold-count } à { $whom }.</gain>
        }
    }
news-paid =
    <loss>{ $whom } vous a pris { gold-count } { $reason ->
        [tax] d’impôt
       *[tithe] de dîme
    }.</loss>
news-collected = <gain>L’impôt vous a rapporté { gold-count }.</gain>
news-swapped = <loss>{ $who } a échangé sa main contre la vôtre.</loss>
news-stole = <loss>{ $who } vous a pris { WORD("district", $district, form: "a") }.</loss>
news-destroyed = <loss>{ $who } a détruit votre { WORD("district", $district) }.</loss>
news-exchanged =
    <loss>{ $who } vous a pris { WORD("district", $taken, form: "the") }, contre { WORD("district", $given, form: "the") }{ $price ->
        [0] { "" }
       *[other] { " " }et { price-in-full }
    }.</loss>
news-unmasked =
    { $you ->
        [yes] <loss>L’Assassin vous a coûté un tour.</loss>
       *[other] <gain>Votre Assassin a frappé { $who }.</gain>
    }
news-missed = Coup manqué : personne n’avait { WORD("character", $character, form: "the") }.

## Ce que fera un choix

confirm-pick = Vous jouerez <b>{ WORD("character", $what, form: "the") }</b>.
confirm-drop = <b>{ WORD("character", $what, form: "The") }</b> ne jouera pas cette manche.
confirm-kill = Qui a <b>{ WORD("character", $what, form: "the") }</b> perd son tour.
confirm-rob = Qui a <b>{ WORD("character", $what, form: "the") }</b> vous cède tout son or.
confirm-bewitch = Vous finirez le tour <b>{ WORD("character", $what, form: "of") }</b>.
confirm-keep = <b>{ WORD("district", $what, form: "The") }</b> rejoint votre main.
confirm-steal = Vous prenez <b>{ WORD("district", $what, form: "the") }</b> à { $who }.
confirm-build =
    { $completes ->
        [yes] Pour { price-in-full }, vous <b>achevez votre cité</b> : <gain>+{ $points } points</gain>.
       *[other] Vous payez <b>{ price-in-full } sur { $purse }</b>, et marquez <gain>{ $change }</gain>.
    }
confirm-swap =
    Vous donnez { $held } { $held ->
        [one] carte
       *[other] cartes
    }, et en prenez <b>{ $count }</b> à { $who }.
confirm-look =
    { $who } a <b>{ $count } { $count ->
        [one] carte
       *[other] cartes
    }</b> en main.
confirm-crown = <b>{ $who }</b> choisira en premier, et vous doit un présent.
confirm-give = L’Empereur reçoit <b>{ WORD("district", $what, form: "the") }</b>.
confirm-discard =
    { $step ->
        [museum] Cette carte y vaudra <gain>1 point</gain>.
       *[other] Elle va sous la pioche, contre <gain>1 pièce</gain>.
    }
confirm-decorate = Pour { price-in-full }, vous gagnez <gain>1 point</gain>.
confirm-use =
    Vous payez { price-in-full }, et piochez <b>{ $cards } { $cards ->
        [one] carte
       *[other] cartes
    }</b>.
confirm-destroy =
    { $own ->
        [yes] <loss>Dans votre cité,</loss> pour { price-in-full }.
       *[other] Chez <b>{ $who }</b>, { $step ->
            [armory] au prix de la Poudrière.
           *[other] { $price ->
                [0] gratuitement.
               *[other] pour { price-in-full }.
            }
        }
    }
confirm-offer =
    Vous recevez <b>{ WORD("district", $other, form: "the") }</b>{ $price ->
        [0] , sans rien payer.
       *[other] , et payez { price-in-full }.
    }

## Avant un coup qui sacrifie quelque chose pour rien

caution-could_build = Vous pouvez encore bâtir <b>{ WORD("district", $district, form: "the") }</b>, et marquer <gain>{ points-in-full }</gain>.
    .title = Finir sans bâtir ?
    .go = Finir quand même
caution-collect_and_build =
    { $tithe ->
        [yes] Avec la dîme et tout ce qui vous est dû
       *[other] Avec vos revenus
    }, vous pouvez encore bâtir <b>{ WORD("district", $district, form: "the") }</b>, et marquer <gain>{ points-in-full }</gain>.
    .title = Finir sans bâtir ?
    .go = Finir quand même
caution-unused_power =
    { $verb ->
        [kill] Vous n’avez <b>assassiné personne</b>.
        [rob] Vous n’avez désigné <b>personne à voler</b>.
        [look] Vous pouvez encore <b>prendre une carte</b> à un rival.
        [discard] Vous avez déjà bâti tout ce que contient votre main : vous pouvez <b>remplacer ces cartes</b>.
       *[swap] { $cards ->
            [0] Votre main est vide
           *[other] Vous avez déjà bâti tout ce que contient votre main
        } : vous pouvez <b>l’échanger</b> contre celle d’un rival.
    }
    .title = Finir sans votre pouvoir ?
    .go = Finir quand même
caution-last_points =
    C’est votre dernier tour, et vous pouvez encore { $verb ->
        [decorate] <b>décorer un quartier</b>, pour 1 point.
        [use] <b>placer une carte sous le Musée</b>, pour 1 point.
        [claim] <b>gagner des points</b> par un échange.
       *[destroy] <b>détruire un quartier</b> rival.
    }
    .title = Laisser passer l’occasion ?
    .go = Y renoncer
caution-free_target = Vous pouvez détruire <b>gratuitement</b> { WORD("district", $district, form: "the") } chez { $who }.
    .title = Ne rien détruire ?
    .go = Épargner tout le monde
caution-tithe_first = Si vous prenez cet or, { $who } ne sera plus le joueur le plus riche. <b>Levez d’abord la dîme</b> : elle ne vous coûte rien.
    .title = Renoncer à la dîme ?
    .go = Y renoncer
caution-own_character =
    <b>C’est vous qui avez { WORD("character", $character, form: "the") } :</b> { $verb ->
        [kill] vous perdriez votre second tour.
        [rob] vous voler vous-même ne rapporte rien.
       *[bewitch] votre sort ne prendrait le tour d’aucun rival.
    }
    .title = Viser votre propre personnage ?
    .go = { caution-naming } quand même
caution-unheld_character = <b>Personne n’a { WORD("character", $character, form: "the") } :</b> vous savez que cette carte est restée face cachée.
    .title = Viser un absent ?
    .go = { caution-naming } quand même
caution-naming =
    { $verb ->
        [kill] Assassiner
        [rob] Voler
       *[bewitch] Ensorceler
    }
caution-own_district = Vous allez détruire <b>votre { WORD("district", $district) }</b>, et en perdre les points.
    .title = Détruire dans votre cité ?
    .go = Détruire quand même
caution-no_cards_to_take = { $who } n’a <b>aucune carte</b> : vous ne recevrez rien.
    .title = Échanger contre une main vide ?
    .go = Échanger quand même
caution-no_cards_to_draw = <b>La pioche est vide :</b> vous ne recevrez aucune carte.
    .title = Renoncer à l’or ?
    .go = Y renoncer

## Quand la table joue pour vous le seul coup possible

forced-deck_empty = La pioche est vide : votre action est donc de prendre { gold-count }.
forced-one_heir = La couronne ne peut ni vous revenir, ni rester où elle est : vous la donnez donc à { $whom }.
forced-no_card_to_give = { $whom } vous couronne. N’ayant aucune carte à lui offrir, vous lui payez 1 pièce.

## Les coups : sur un bouton, et en entier pour un conseil

cancel-choice = Annuler
do-pick = Choisir { WORD("character", $what, form: "the") }
do-drop = Écarter { WORD("character", $what, form: "the") }
do-kill = Assassiner { WORD("character", $what, form: "the") }
do-rob = Voler { WORD("character", $what, form: "the") }
do-bewitch = Ensorceler { WORD("character", $what, form: "the") }
do-take =
    { $what ->
        [gold] Prendre l’or
       *[other] Piocher
    }
do-sail =
    { $what ->
        [gold] Mettre le cap sur l’or
       *[other] Mettre le cap sur les cartes
    }
do-keep = Garder { WORD("district", $what, form: "the") }
do-build = Bâtir { WORD("district", $what, form: "the") }
do-steal = Prendre { WORD("district", $what, form: "the") }
do-discard =
    { $step ->
        [museum] Exposer
       *[other] Défausser
    } { WORD("district", $what, form: "the") }
do-give =
    Donner { $what ->
        [gold] 1 pièce
       *[other] { WORD("district", $what, form: "the") }
    }
do-decorate = Décorer { WORD("district", $what, form: "the") }
do-use = Utiliser { WORD("district", $what, form: "the") }
do-swap = Échanger les mains
    .whole = Échanger sa main avec { $who }
do-look = Regarder sa main
    .whole = Regarder la main de { $who }
do-crown = Couronner
    .whole = Donner la couronne à { $who }
do-destroy = Détruire { WORD("district", $what, form: "the") }
    .whole = Détruire { WORD("district", $what, form: "the") } chez { $who }
do-claim = Réclamer { WORD("district", $what, form: "the") }
    .whole = Réclamer { WORD("district", $what, form: "the") } à { $who }
do-offer = Céder { WORD("district", $what, form: "the") }
    .whole = Céder { WORD("district", $what, form: "the") } en échange
do-income = Toucher les revenus
do-tithe = Lever la dîme
do-redraw = Remplacer
    .whole = Piocher les nouvelles cartes
do-recover = Récupérer
    .whole = Récupérer le quartier grâce au Cimetière
do-ring = Sonner
    .whole = Sonner le Beffroi
do-pass =
    { $step ->
        [stolen] Garder
        [destroy] Ne rien détruire
        [claim] Ne rien échanger
        [offer] Ne rien échanger
       *[other] Passer
    }
do-end =
    { $leads_to ->
        [destroy] Finir, puis détruire
        [claim] Finir, puis échanger
       *[other] Finir le tour
    }

## La première fois qu’une décision se présente

explain-pick = Le but : bâtir la plus belle cité. Choisissez en secret un personnage pour cette manche. Son pouvoir est à vous, et son numéro dit quand vous jouez.
explain-drop = À deux, vous écartez aussi un personnage, face cachée. Votre adversaire ne pourra pas le choisir, et ne saura pas lequel vous avez gardé.
explain-action = Un tour commence par une action : prendre 2 pièces, ou piocher des cartes et en garder une. Vous pourrez bâtir ensuite.
explain-build = Choisissez une carte qui brille dans votre main, puis confirmez. Son chiffre est à la fois son prix et les points qu’elle rapporte.
explain-end = Quand vous n’avez plus rien à faire, finissez votre tour. Les revenus oubliés vous sont versés quand même.
explain-sail = Le Navigateur ne bâtit pas. À la place, son tour finit par 4 pièces ou 4 cartes de plus.
explain-keep = Gardez la carte qui vous sert le mieux. Une cité n’a jamais deux fois le même quartier, et les cinq couleurs valent 3 points.
explain-kill = L’Assassin désigne un personnage, pas un joueur. Si quelqu’un l’a choisi, il perd son tour. Vous pouvez aussi bâtir.
explain-rob = Le Voleur désigne un personnage, pas un joueur. Quand il se révèle, vous prenez tout son or. Vous pouvez aussi bâtir.
explain-bewitch = Désignez un personnage. Si quelqu’un l’a choisi, il ne fait que son action, et vous finissez le tour avec son pouvoir. Sinon, votre manche s’arrête là.
explain-swap = Le Magicien peut échanger sa main avec un joueur, ou remplacer des cartes par celles de la pioche : l’un ou l’autre, avant ou après avoir bâti.
explain-redraw = Choisissez d’autres cartes à glisser sous la pioche si vous le voulez, puis tirez-en autant.
explain-look = Le Sorcier regarde la main d’un rival et y prend une carte, en plus de sa construction habituelle.
explain-steal = Voici la main de votre rival. Prenez-y une carte : vous pourrez la bâtir aussitôt, ou la garder.
explain-stolen = Bâtir cette carte maintenant ne compte pas comme votre construction du tour. Si vous la gardez, elle rejoint votre main.
explain-decorate = L’Artiste peut poser 1 pièce sur un ou deux de ses quartiers. Chacun vaut alors 1 point de plus, et coûte plus cher à détruire.
explain-crown = L’Empereur doit faire changer la couronne de main. Qui la reçoit choisira en premier à la prochaine manche, et vous donne 1 pièce ou une carte.
explain-give = Avec la couronne, vous choisirez en premier à la prochaine manche. En retour, décidez de ce que reçoit l’Empereur : 1 pièce, ou une carte de votre main.
explain-destroy = Le Condottiere peut détruire un quartier, au prix affiché dessus. Le Donjon, la cité de l’Évêque et les cités achevées sont à l’abri.
explain-claim = Le Diplomate peut échanger un quartier. Choisissez celui que vous voulez, puis celui que vous cédez. Vous payez la différence de valeur.
explain-offer = Choisissez le quartier que vous cédez en échange. Chacun affiche ce que l’échange vous coûterait.
explain-graveyard = Le Condottiere a détruit un quartier. Votre Cimetière vous permet d’en racheter la carte, pour la bâtir plus tard.
explain-lighthouse = Le Phare vous montre toute la pioche. Prenez-y la carte de votre choix ; la pioche est ensuite mélangée.
explain-bell_tower = Si vous le sonnez, toute cité s’achève avec un quartier de moins, la vôtre comme celles de vos rivaux. C’est maintenant ou jamais.
explain-laboratory = Une fois par tour, le Laboratoire change une carte de votre main en 1 pièce.
explain-museum = Chaque carte sous le Musée vaut 1 point, tant que le Musée est à vous.
explain-armory = La Poudrière saute et emporte gratuitement un quartier d’une autre cité. Seules les cités achevées sont à l’abri.

## Dans le journal, sous le titre de la manche

event-round_began-brief =
    { $you ->
        [yes] Vous avez la couronne, et choisissez
       *[other] { $who } a la couronne, et choisit
    } en premier.
event-silent-brief = { WORD("character", $character, form: "The") } ne répond pas.

## Le décompte

score-districts = Quartiers
    .detail =
        { $count } { $count ->
            [one] quartier
           *[other] quartiers
        }{ $decorated ->
            [0] { "" }
            [one] , dont 1 décoré
           *[other] , dont { $decorated } décorés
        }
score-colours = Cinq couleurs
    .detail = Un quartier de chaque couleur
score-completion = Cité achevée
    .detail =
        { $complete ->
            [first] La première
           *[other] Après la première
        }
tie-values = Égalité à { $points } points : { $who } l’emporte à la valeur des quartiers, { $own } contre { $others }.
tie-gold = Égalité à { $points } points, avec des quartiers de même valeur : { $who } l’emporte à l’or, { $own } contre { $others }.
tie-shared = Égalité à { $points } points, avec des quartiers de même valeur et autant d’or : la victoire est partagée.

## Les options

option-cards = Cartes
preset-base = Jeu de base
    .help = Les personnages classiques : l’idéal pour une première partie.
preset-dark_city = La Cité sombre
    .help = Les personnages de l’extension, et tous ses quartiers.
preset-surprise = Surprenez-moi
    .help = Un mélange au hasard des deux boîtes.
    .again = Tirer un autre mélange
preset-free = Choix libre
    .help = Personnages et quartiers ajoutés sont choisis un par un.
option-added =
    { $count ->
        [one] Quartier ajouté
       *[other] Quartiers ajoutés
    } : { $names }.
option-rank = Rang { $rank }
option-no-ninth = Aucun
    .help = Jouez avec huit personnages.
option-add =
    Quartiers de La Cité sombre ({ $count } { $count ->
        [one] ajouté
       *[other] ajoutés
    })
option-remove = Choisir les merveilles qui sortent
    .help =
        { $chosen ->
            [none] Sinon, le hasard en retire { $count }.
           *[other] { $chosen } sur { $count }.
        }
    .card = { $name }, exemplaires retirés
option-city-size = Taille d’une cité achevée
    .help = Plus elle est petite, plus la partie est courte.
district-count = { $size } quartiers
