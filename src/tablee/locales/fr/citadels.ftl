## Couleurs

colour-yellow = Noble
    .text = Quartier noble : rapporte 1 pièce au Roi ou à l’Empereur.
colour-blue = Religieux
    .text = Quartier religieux : rapporte 1 pièce à l’Évêque ou à l’Abbé.
colour-green = Commerçant
    .text = Quartier commerçant : rapporte 1 pièce au Marchand.
colour-red = Militaire
    .text = Quartier militaire : rapporte 1 pièce au Condottiere ou au Diplomate.
colour-purple = Merveille

## Personnages

character-assassin = Assassin
    .the = l’Assassin
    .of = de l’Assassin
    .text = Désignez un personnage : il ne se révèle pas et passe son tour.
character-witch = Sorcière
    .the = la Sorcière
    .of = de la Sorcière
    .text = Après votre action, ensorcelez un personnage et arrêtez-vous. Son joueur ne fait que son action, puis vous finissez le tour à sa place, avec son pouvoir. Si personne ne l’a choisi, vous ne rejouez pas.
character-thief = Voleur
    .the = le Voleur
    .of = du Voleur
    .text = Désignez un personnage, sauf le rang 1 et sa victime : quand il se révèle, vous prenez tout son or.
character-tax_collector = Bailli
    .the = le Bailli
    .of = du Bailli
    .text = Tout autre joueur qui bâtit vous paie 1 pièce à la fin de son tour, s’il lui en reste. L’Assassin paie quand vous vous révélez.
character-magician = Magicien
    .the = le Magicien
    .of = du Magicien
    .text = Échangez votre main contre celle d’un autre joueur, ou placez des cartes sous la pioche et piochez-en autant.
character-wizard = Sorcier
    .the = le Sorcier
    .of = du Sorcier
    .text = Regardez la main d’un joueur et prenez-y une carte, à garder ou à bâtir aussitôt en plus de votre construction. Vous pouvez bâtir des doublons.
character-king = Roi
    .the = le Roi
    .of = du Roi
    .text = Prenez la couronne : vous choisirez en premier. Chaque quartier noble vous rapporte 1 pièce.
character-emperor = Empereur
    .the = l’Empereur
    .of = de l’Empereur
    .text = Donnez la couronne à un autre joueur qui ne l’a pas : il vous paie 1 pièce ou une carte, à son choix. Chaque quartier noble vous rapporte 1 pièce.
character-bishop = Évêque
    .the = l’Évêque
    .of = de l’Évêque
    .text = Votre cité est à l’abri du Condottiere et du Diplomate. Chaque quartier religieux vous rapporte 1 pièce.
character-abbot = Abbé
    .the = l’Abbé
    .of = de l’Abbé
    .text = Le joueur le plus riche vous donne 1 pièce, sauf en cas d’égalité ou si c’est vous. Chaque quartier religieux vous rapporte 1 pièce.
character-merchant = Marchand
    .the = le Marchand
    .of = du Marchand
    .text = Recevez 1 pièce de plus. Chaque quartier commerçant vous rapporte 1 pièce.
character-alchemist = Alchimiste
    .the = l’Alchimiste
    .of = de l’Alchimiste
    .text = À la fin de votre tour, récupérez l’or dépensé pour bâtir. Il vous faut tout de même avancer le prix.
character-architect = Architecte
    .the = l’Architecte
    .of = de l’Architecte
    .text = Piochez 2 cartes de plus. Vous pouvez bâtir jusqu’à 3 quartiers.
character-navigator = Navigateur
    .the = le Navigateur
    .of = du Navigateur
    .text = Après votre action, prenez 4 pièces ou 4 cartes, ce qui finit votre tour. Vous ne pouvez pas bâtir.
character-warlord = Condottiere
    .the = le Condottiere
    .of = du Condottiere
    .text = À la fin de votre tour, vous pouvez détruire un quartier en payant sa valeur moins 1, sauf dans une cité achevée. Chaque quartier militaire vous rapporte 1 pièce.
character-diplomat = Diplomate
    .the = le Diplomate
    .of = du Diplomate
    .text = À la fin de votre tour, vous pouvez échanger un de vos quartiers contre celui d’un autre joueur, en lui payant la différence si vous y gagnez. Chaque quartier militaire vous rapporte 1 pièce.
character-artist = Artiste
    .the = l’Artiste
    .of = de l’Artiste
    .text = Décorez jusqu’à 2 de vos quartiers en posant 1 pièce sur chacun : il vaut 1 de plus. Un quartier n’est décoré qu’une fois.
character-queen = Reine
    .the = la Reine
    .of = de la Reine
    .text = Recevez 3 pièces si vous êtes à côté du Roi ou de l’Empereur ; en fin de manche s’il a été assassiné.

## Quartiers

district-manor = Manoir
    .the = le Manoir
    .a = un Manoir
district-castle = Château
    .the = le Château
    .a = un Château
district-palace = Palais
    .the = le Palais
    .a = un Palais
district-temple = Temple
    .the = le Temple
    .a = un Temple
district-church = Église
    .the = l’Église
    .a = une Église
district-monastery = Monastère
    .the = le Monastère
    .a = un Monastère
district-cathedral = Cathédrale
    .the = la Cathédrale
    .a = une Cathédrale
district-tavern = Taverne
    .the = la Taverne
    .a = une Taverne
district-trading_post = Échoppe
    .the = l’Échoppe
    .a = une Échoppe
district-market = Marché
    .the = le Marché
    .a = un Marché
district-docks = Comptoir
    .the = le Comptoir
    .a = un Comptoir
district-harbor = Port
    .the = le Port
    .a = un Port
district-town_hall = Hôtel de ville
    .the = l’Hôtel de ville
    .a = un Hôtel de ville
district-watchtower = Tour de guet
    .the = la Tour de guet
    .a = une Tour de guet
district-prison = Prison
    .the = la Prison
    .a = une Prison
district-barracks = Caserne
    .the = la Caserne
    .a = une Caserne
district-fortress = Forteresse
    .the = la Forteresse
    .a = une Forteresse
district-haunted_city = Cour des miracles
    .the = la Cour des miracles
    .a = la Cour des miracles
    .text = Au décompte, prend la couleur qui vous rapporte le plus, sauf si elle est bâtie à la dernière manche.
district-keep = Donjon
    .the = le Donjon
    .a = un Donjon
    .text = Ni le Condottiere ni le Diplomate ne peuvent s’en prendre au Donjon.
district-imperial_treasury = Trésor impérial
    .the = le Trésor impérial
    .a = le Trésor impérial
    .text = Rapporte 1 point par pièce que vous possédez.
district-map_room = Salle des cartes
    .the = la Salle des cartes
    .a = la Salle des cartes
    .text = Rapporte 1 point par carte dans votre main.
district-wishing_well = Fontaine aux souhaits
    .the = la Fontaine aux souhaits
    .a = la Fontaine aux souhaits
    .text = Rapporte 1 point par autre quartier violet de votre cité.
district-laboratory = Laboratoire
    .the = le Laboratoire
    .a = le Laboratoire
    .text = Une fois par tour, défaussez une carte pour recevoir 1 pièce.
district-smithy = Forge
    .the = la Forge
    .a = la Forge
    .text = Une fois par tour, payez 2 pièces pour piocher 3 cartes.
district-observatory = Observatoire
    .the = l’Observatoire
    .a = l’Observatoire
    .text = Quand votre action est de piocher, tirez 3 cartes au lieu de 2.
district-graveyard = Cimetière
    .the = le Cimetière
    .a = le Cimetière
    .text = Quand le Condottiere détruit un autre quartier, vous pouvez payer 1 pièce pour le prendre en main, sauf si vous jouez le Condottiere.
district-library = Bibliothèque
    .the = la Bibliothèque
    .a = la Bibliothèque
    .text = Quand votre action est de piocher, gardez 2 cartes au lieu d’une.
district-school_of_magic = École de magie
    .the = l’École de magie
    .a = l’École de magie
    .text = Pour les revenus, prend la couleur de votre personnage.
district-great_wall = Grande Muraille
    .the = la Grande Muraille
    .a = la Grande Muraille
    .text = Vos autres quartiers coûtent 1 pièce de plus au Condottiere et au Diplomate.
district-university = Université
    .the = l’Université
    .a = l’Université
    .text = Rapporte 2 points de plus que son coût.
district-dragon_gate = Dracoport
    .the = le Dracoport
    .a = le Dracoport
    .text = Rapporte 2 points de plus que son coût.
district-lighthouse = Phare
    .the = le Phare
    .a = le Phare
    .text = Quand vous le bâtissez, prenez la carte de votre choix dans la pioche, puis mélangez celle-ci.
district-armory = Poudrière
    .the = la Poudrière
    .a = la Poudrière
    .text = Pendant votre tour, détruisez-la pour détruire gratuitement un quartier d’une autre cité. Aucune des deux cités ne doit être achevée.
district-museum = Musée
    .the = le Musée
    .a = le Musée
    .text = Une fois par tour, placez dessous une carte de votre main, face cachée. Chacune rapporte 1 point.
district-poor_house = Hospice
    .the = l’Hospice
    .a = l’Hospice
    .text = Si vous finissez votre tour sans or, recevez 1 pièce.
district-bell_tower = Beffroi
    .the = le Beffroi
    .a = le Beffroi
    .text = Quand vous le bâtissez, vous pouvez le sonner : tant qu’il est debout, toute cité s’achève avec un quartier de moins.
district-quarry = Carrière
    .the = la Carrière
    .a = la Carrière
    .text = Vous pouvez bâtir des doublons, jusqu’à deux quartiers du même nom.
district-factory = Manufacture
    .the = la Manufacture
    .a = la Manufacture
    .text = Les autres quartiers violets vous coûtent 1 pièce de moins à bâtir.
district-park = Parc
    .the = le Parc
    .a = le Parc
    .text = Si vous finissez votre tour sans carte en main, piochez-en 2.
district-hospital = Hôpital
    .the = l’Hôpital
    .a = l’Hôpital
    .text = Si votre personnage est assassiné, vous faites tout de même votre action, et rien d’autre.
district-throne_room = Salle du trône
    .the = la Salle du trône
    .a = la Salle du trône
    .text = Recevez 1 pièce chaque fois que la couronne change de main.
district-ball_room = Salle de bal
    .the = la Salle de bal
    .a = la Salle de bal
    .text = Tant que vous avez la couronne, les autres vous remercient quand vous les appelez. Ici, c’est dit d’office : personne ne perd son tour.

## Décisions

step-pick = choisir un personnage
step-drop = écarter un personnage, face cachée
step-turn = jouer votre tour
step-keep = choisir une carte à garder
step-bewitch = ensorceler un personnage
step-redraw = défausser une autre carte, ou repiocher
step-steal = prendre une carte dans cette main
step-stolen = bâtir la carte prise, ou la garder en main
step-crown = donner la couronne
step-give = payer l’Empereur, d’une pièce ou d’une carte
step-destroy = détruire un quartier, ou passer
step-claim = choisir un quartier à prendre, ou passer
step-offer = choisir le quartier à donner en échange, ou passer
step-graveyard = reprendre le quartier détruit, ou passer
step-lighthouse = prendre une carte dans la pioche
step-bell_tower = sonner le Beffroi, ou passer
step-laboratory = défausser une carte, ou passer
step-museum = placer une carte sous le Musée, ou passer
step-armory = choisir le quartier à faire sauter, ou passer

## Mise en place refusée

refusal-too_few_players = { WORD("character", $character, form: "The") } demande au moins { $least } joueurs, et vous êtes { $players }.
refusal-needs_rank_9 = À { $players } joueurs, il faut un neuvième personnage : l’Artiste ou la Reine.
refusal-not_a_list = L’option { $option } attend une liste de quartiers, pas { $value }.
refusal-too_many_copies =
    { WORD("district", $district, form: "The") } n’existe qu’en { $copies ->
        [one] un exemplaire
       *[other] { $copies } exemplaires
    }, et la liste en compte davantage.
refusal-unequal_lists = Il faut retirer autant de quartiers violets qu’on en ajoute : { $added } à ajouter, { $removed } à retirer.
refusal-graveyard_must_leave = Avec le Diplomate, le Cimetière doit faire partie des quartiers retirés.

## Coups refusés

refusal-wrong_step = Pour l’instant, vous devez { WORD("step", $step) }.
refusal-not_in_packet = { WORD("character", $character, form: "The") } ne fait pas partie des personnages que vous avez en main.
refusal-action_first = Faites d’abord votre action : prenez de l’or ou des cartes.
refusal-action_taken = Vous avez déjà fait votre action pendant ce tour.
refusal-action_only = Ce tour se limite à votre action : prenez de l’or ou des cartes.
refusal-deck_empty = La pioche est vide.
refusal-must_sail = Le Navigateur finit son tour en prenant 4 pièces ou 4 cartes.
refusal-not_in_hand = Vous n’avez pas la carte « { WORD("district", $district) } » en main.
refusal-not_drawn = La carte « { WORD("district", $district) } » ne fait pas partie de celles que vous avez piochées.
refusal-not_in_deck = La pioche ne contient pas de carte « { WORD("district", $district) } ».
refusal-not_in_that_hand = Cette main ne contient pas de carte « { WORD("district", $district) } ».
refusal-hand_empty = Vous n’avez aucune carte en main.
refusal-no_builds_left =
    { WORD("character", $character, form: "The") } ne peut { $limit ->
        [0] pas bâtir
        [one] bâtir qu’un quartier par tour
       *[other] bâtir que { $limit } quartiers par tour
    }.
refusal-duplicate = Votre cité a déjà { WORD("district", $district, form: "a") }, et les doublons sont interdits.
refusal-quarry_limit = Même avec la Carrière, votre cité ne peut pas avoir plus de deux quartiers « { WORD("district", $district) } ».
refusal-too_dear =
    Bâtir { WORD("district", $district, form: "the") } coûte { $price ->
        [one] { $price } pièce
       *[other] { $price } pièces
    }, et vous en avez { $gold }.
refusal-income_taken = Vous avez déjà touché vos revenus pendant ce tour.
refusal-no_income = Aucun quartier de votre cité ne rapporte de revenus avec { WORD("character", $character, form: "the") }.
refusal-power_used = Vous avez déjà utilisé le pouvoir { WORD("character", $character, form: "of") } pendant ce tour.
refusal-not_your_power = { WORD("character", $character, form: "The") } n’a pas ce pouvoir.
refusal-not_in_your_city = Votre cité n’a pas de quartier « { WORD("district", $district) } ».
refusal-not_in_city =
    Cette cité n’a pas de quartier « { WORD("district", $district) } » { $decorated ->
        [yes] décoré
       *[other] sans décoration
    }.
refusal-district_used = { WORD("district", $district, form: "The") } ne sert qu’une fois par tour.
refusal-smithy_too_dear = Utiliser la Forge coûte { $price } pièces, et vous en avez { $gold }.
refusal-no_target = Aucune autre cité n’a de quartier à détruire.
refusal-not_yourself = Il faut choisir un autre joueur que vous.
refusal-not_in_cast = { WORD("character", $character, form: "The") } n’est pas en jeu dans cette partie.
refusal-rank_too_low = Il faut désigner un personnage de rang supérieur à { $rank }, ce que { WORD("character", $character, form: "the") } n’est pas.
refusal-face_up = La carte { WORD("character", $character, form: "of") } est écartée face visible : personne ne l’a.
refusal-victim_killed = On ne peut pas voler le personnage assassiné, ici { WORD("character", $character, form: "the") }.
refusal-victim_bewitched = On ne peut pas voler le personnage ensorcelé, ici { WORD("character", $character, form: "the") }.
refusal-nothing_to_see = Ce joueur n’a aucune carte en main.
refusal-already_crowned = Ce joueur a déjà la couronne : elle doit changer de main.
refusal-no_gold = Il faut 1 pièce, et vous n’en avez pas.
refusal-you_are_richest =
    Pas de dîme : avec { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }, personne n’est plus riche que vous.
refusal-tithe_tie =
    Pas de dîme : les plus riches sont à égalité, avec { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }.
refusal-city_complete = Cette cité est achevée : on ne peut plus y toucher.
refusal-own_city_complete = Votre cité est achevée : ses quartiers ne peuvent plus en sortir.
refusal-bishop_protects = L’Évêque protège cette cité jusqu’à la fin de la manche.
refusal-own_city_protected = L’Évêque protège votre cité, même de votre propre Diplomate.
refusal-keep_is_safe = Le Donjon est à l’abri de ce pouvoir.
refusal-destroy_too_dear =
    Détruire { WORD("district", $district, form: "the") } coûte { $price ->
        [one] { $price } pièce
       *[other] { $price } pièces
    }, et vous en avez { $gold }.
refusal-exchange_too_dear =
    Cet échange coûte au moins { $price ->
        [one] { $price } pièce
       *[other] { $price } pièces
    }, et vous en avez { $gold }.
refusal-nothing_to_offer = Vous n’avez aucun quartier à donner que cette cité n’ait pas déjà.
refusal-they_have_it = Cette cité a déjà { WORD("district", $district, form: "a") }, et les doublons sont interdits.
refusal-already_decorated = { WORD("district", $district, form: "The") } a déjà sa décoration.

## Événements

event-omitted = On retire { WORD("district", $district, form: "a") } de la pioche.
event-round_began =
    Manche { $round } : { $you ->
        [yes] vous avez
       *[other] { $who } a
    } la couronne.
event-face_up = On écarte { WORD("character", $character, form: "the") }, face visible.
event-face_down = On écarte un personnage, face cachée.
event-picked =
    { $you ->
        [yes] Vous choisissez
       *[other] { $who } choisit
    } { $character ->
        [none] un personnage
       *[other] { WORD("character", $character, form: "the") }
    }.
event-dropped =
    { $you ->
        [yes] Vous écartez
       *[other] { $who } écarte
    } { $character ->
        [none] un personnage
       *[other] { WORD("character", $character, form: "the") }
    }, face cachée.
event-silent = On appelle { WORD("character", $character, form: "the") } : personne ne répond.
event-called =
    { $you ->
        [yes] Vous révélez
       *[other] { $who } révèle
    } { WORD("character", $character, form: "the") }{ $part ->
        [hospital] , et l’Hôpital sauve son action.
        [bewitched] , sous le sort de la Sorcière.
       *[other] .
    }
event-thanked =
    { $you ->
        [yes] Vous vous inclinez
       *[other] { $who } s’incline
    } : « Merci, Votre Excellence. »
event-killed =
    { $you ->
        [yes] Vous assassinez
       *[other] { $who } assassine
    } { WORD("character", $character, form: "the") }.
event-marked =
    { $you ->
        [yes] Vous allez
       *[other] { $who } va
    } voler { WORD("character", $character, form: "the") }.
event-bewitched =
    { $you ->
        [yes] Vous ensorcelez
       *[other] { $who } ensorcelle
    } { WORD("character", $character, form: "the") }.
event-robbed =
    { $gold ->
        [0] { $you ->
            [yes] Vous trouvez
           *[other] { $who } trouve
        } { $atYou ->
            [yes] votre bourse vide
           *[other] la bourse { WORD("character", $character, form: "of") } vide
        }
       *[other] { $atYou ->
            [yes] { $who } vous vole { $gold ->
                [one] { $gold } pièce
               *[other] { $gold } pièces
            }
           *[other] { $you ->
                [yes] Vous volez
               *[other] { $who } vole
            } { $gold ->
                [one] { $gold } pièce
               *[other] { $gold } pièces
            } à { $whom }
        }
    }.
event-resumed =
    { $you ->
        [yes] Vous reprenez
       *[other] { $who } reprend
    } le tour { WORD("character", $character, form: "of") }, grâce à la Sorcière.
event-crowned =
    { $you ->
        [yes] Vous recevez
       *[other] { $who } reçoit
    } la couronne.
event-protected =
    { $you ->
        [yes] Vous mettez votre
       *[other] { $who } met sa
    } cité sous la protection de l’Évêque.
event-gained =
    { $you ->
        [yes] Vous recevez
       *[other] { $who } reçoit
    } { $gold ->
        [one] { $gold } pièce
       *[other] { $gold } pièces
    }{ $source ->
        [action] .
        [income] { " " }de revenus.
        [merchant] { " " }en tant que Marchand.
        [navigator] { " " }en tant que Navigateur.
        [alchemist] { " " }en retour, en tant qu’Alchimiste.
        [queen] { " " }en tant que Reine.
        [laboratory] { " " }grâce au Laboratoire.
        [poor_house] { " " }grâce à l’Hospice.
       *[other] { " " }grâce à la Salle du trône.
    }
event-paid =
    { $atYou ->
        [yes] { $who } vous paie { $gold ->
            [one] { $gold } pièce
           *[other] { $gold } pièces
        }
       *[other] { $you ->
            [yes] Vous payez
           *[other] { $who } paie
        } { $gold ->
            [one] { $gold } pièce
           *[other] { $gold } pièces
        } à { $whom }
    } { $reason ->
        [tax] pour l’impôt
        [tithe] pour la dîme
       *[other] pour la couronne
    }.
event-drew =
    { $you ->
        [yes] Vous piochez
       *[other] { $who } pioche
    } { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    }{ $source ->
        [architect] { " " }en tant qu’Architecte.
        [navigator] { " " }en tant que Navigateur.
        [smithy] { " " }à la Forge, pour 2 pièces.
        [park] { " " }grâce au Parc.
       *[other] .
    }
event-kept =
    { $you ->
        [yes] Vous gardez
       *[other] { $who } garde
    } { $district ->
        [none] une carte
       *[other] { WORD("district", $district, form: "a") }
    }.
event-discarded =
    { $you ->
        [yes] Vous placez
       *[other] { $who } place
    } { $district ->
        [none] une carte
       *[other] { WORD("district", $district, form: "a") }
    } sous la pioche.
event-exhibited =
    { $you ->
        [yes] Vous placez
       *[other] { $who } place
    } { $district ->
        [none] une carte
       *[other] { WORD("district", $district, form: "a") }
    } sous le Musée.
event-searched =
    Grâce au Phare, { $you ->
        [yes] vous prenez
       *[other] { $who } prend
    } { $district ->
        [none] une carte
       *[other] { WORD("district", $district, form: "a") }
    } dans la pioche.
event-built =
    { $you ->
        [yes] Vous bâtissez
       *[other] { $who } bâtit
    } { WORD("district", $district, form: "a") } pour { $price ->
        [one] { $price } pièce
       *[other] { $price } pièces
    }.
event-swapped =
    { $you ->
        [yes] Vous échangez votre
       *[other] { $who } échange sa
    } main avec { $atYou ->
        [yes] vous
       *[other] { $whom }
    } : { $gave ->
        [one] { $gave } carte
       *[other] { $gave } cartes
    } contre { $took }.
event-looked =
    { $atYou ->
        [yes] { $who } regarde votre main
       *[other] { $you ->
            [yes] { $whom } vous montre sa main
           *[other] { $whom } montre sa main à { $who }
        }
    }.
event-stole =
    { $atYou ->
        [yes] { $who } vous prend { WORD("district", $district, form: "a") }
       *[other] { $you ->
            [yes] Vous prenez
           *[other] { $who } prend
        } { $district ->
            [none] une carte
           *[other] { WORD("district", $district, form: "a") }
        } à { $whom }
    }.
event-gave =
    { $atYou ->
        [yes] { $who } vous donne { WORD("district", $district, form: "a") }
       *[other] { $you ->
            [yes] Vous donnez
           *[other] { $who } donne
        } { $district ->
            [none] une carte
           *[other] { WORD("district", $district, form: "a") }
        } à { $whom }
    } pour la couronne.
event-destroyed =
    { $you ->
        [yes] Vous détruisez
       *[other] { $who } détruit
    } { WORD("district", $district, form: "the") } { $atYou ->
        [yes] dans votre cité
       *[other] chez { $whom }
    }{ $by ->
        [armory] , en faisant sauter la Poudrière.
       *[other] { $price ->
            [0] , gratuitement.
           *[other] , pour { $price ->
                [one] { $price } pièce
               *[other] { $price } pièces
            }.
        }
    }
event-recovered =
    Grâce au Cimetière, { $you ->
        [yes] vous reprenez
       *[other] { $who } reprend
    } { WORD("district", $district, form: "the") } pour 1 pièce.
event-decorated =
    { $you ->
        [yes] Vous décorez
       *[other] { $who } décore
    } { WORD("district", $district, form: "the") }.
event-exchanged =
    { $atYou ->
        [yes] { $who } vous prend { WORD("district", $taken, form: "the") }
       *[other] { $you ->
            [yes] Vous prenez
           *[other] { $who } prend
        } { WORD("district", $taken, form: "the") } à { $whom }
    }, contre { WORD("district", $given, form: "the") }{ $price ->
        [0] .
       *[other] { " " }et { $price ->
            [one] { $price } pièce
           *[other] { $price } pièces
        }.
    }
event-rang =
    { $you ->
        [yes] Vous sonnez
       *[other] { $who } sonne
    } le Beffroi : { $size } quartiers suffisent à achever une cité.
event-bell_fell = Le Beffroi est tombé : il faut de nouveau { $size } quartiers.
event-completed =
    { $you ->
        [yes] Vous achevez votre
       *[other] { $who } achève sa
    } cité{ $first ->
        [yes] { " " }en premier : c’est la dernière manche.
       *[other] .
    }
event-passed =
    { $step ->
        [stolen] { $you ->
            [yes] Vous gardez
           *[other] { $who } garde
        } la carte en main
        [destroy] { $you ->
            [yes] Vous ne détruisez
           *[other] { $who } ne détruit
        } rien
        [claim] { $you ->
            [yes] Vous n’échangez
           *[other] { $who } n’échange
        } rien
        [offer] { $you ->
            [yes] Vous n’échangez
           *[other] { $who } n’échange
        } rien
       *[other] { $you ->
            [yes] Vous renoncez
           *[other] { $who } renonce
        } à utiliser { WORD("district", $step, form: "the") }
    }.
event-unmasked =
    { $you ->
        [yes] Vous aviez
       *[other] { $who } avait
    } choisi { WORD("character", $character, form: "the") }, victime de l’Assassin.
event-ended = La partie s’achève avec la manche { $round }.

## Terminal

terminal-heading =
    Manche { $round } · { $deck ->
        [one] { $deck } carte
       *[other] { $deck } cartes
    } dans la pioche{ $last ->
        [yes] { " " }· dernière manche
       *[other] { "" }
    }
terminal-player = Joueur
terminal-gold = Or
terminal-cards = Main
terminal-score = Pts
terminal-city = Cité
terminal-crown = couronne
terminal-protected = cité protégée
terminal-face_up = face visible
terminal-silent = sans réponse
terminal-playing = joue
terminal-killed = cible de l’Assassin
terminal-robbed = cible du Voleur
terminal-bewitched = cible de la Sorcière
terminal-hand = Votre main :
terminal-drawn = Cartes tirées :
terminal-shown = Vous regardez :
terminal-passed_on = Vous avez laissé : { $characters }
terminal-seen = Vu dans sa main :
terminal-museum =
    { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    } sous le Musée
terminal-prompt = Vous devez { WORD("step", $step) }.
move-pick = Choisir { WORD("character", $character, form: "the") }
move-drop = Écarter { WORD("character", $character, form: "the") }
move-kill = Assassiner { WORD("character", $character, form: "the") }
move-rob = Voler { WORD("character", $character, form: "the") }
move-bewitch = Ensorceler { WORD("character", $character, form: "the") }
move-take =
    { $what ->
        [gold] Prendre 2 pièces
       *[other] Piocher des cartes
    }
move-sail =
    { $what ->
        [gold] Prendre 4 pièces
       *[other] Piocher 4 cartes
    } et finir le tour
move-keep = Garder { WORD("district", $district, form: "the") } ({ $cost })
move-build = Bâtir { WORD("district", $district, form: "the") } ({ $cost })
move-discard =
    { $step ->
        [museum] Placer { WORD("district", $district, form: "the") } sous le Musée
       *[other] Défausser { WORD("district", $district, form: "the") }
    }
move-steal = Prendre { WORD("district", $district, form: "the") } ({ $cost })
move-give =
    Donner { $what ->
        [gold] 1 pièce
       *[other] { WORD("district", $district, form: "the") }
    }
move-decorate = Décorer { WORD("district", $district, form: "the") }
move-use = Utiliser { WORD("district", $district, form: "the") }
move-swap = Échanger votre main avec { $whom }
move-look = Regarder la main que tient { $whom }
move-crown = Donner la couronne à { $whom }
move-destroy = Détruire { WORD("district", $district, form: "the") } ({ $cost }) chez { $whom }
move-claim = Prendre { WORD("district", $district, form: "the") } ({ $cost }) à { $whom }
move-offer = Donner { WORD("district", $district, form: "the") } ({ $cost }) en échange
move-income = Toucher vos revenus
move-tithe = Lever la dîme
move-redraw = Repiocher
move-recover = Reprendre le quartier pour 1 pièce
move-ring = Sonner le Beffroi
move-pass =
    { $step ->
        [stolen] Garder la carte en main
       *[other] Passer
    }
move-end = Finir le tour
