## Noms

feature-city = ville
    .a = une ville
    .this = Cette ville
feature-road = route
    .a = une route
    .this = Cette route
feature-field = pré
    .a = un pré
    .this = Ce pré
feature-monastery = abbaye
    .a = une abbaye
    .this = Cette abbaye
feature-garden = jardin
    .a = un jardin
    .this = Ce jardin
feature-river = rivière
    .a = la rivière

figure-follower = partisan
    .name = Partisan
    .a = un partisan
figure-big = grand partisan
    .name = Grand partisan
    .a = un grand partisan
figure-builder = bâtisseur
    .name = Bâtisseur
    .a = un bâtisseur
figure-pig = cochon
    .name = Cochon
    .a = un cochon
figure-abbot = abbé
    .name = Abbé
    .a = un abbé

goods-wine = vin
goods-grain = blé
goods-cloth = tissu

side-N = Au nord
side-E = À l’est
side-S = Au sud
side-W = À l’ouest

## Refus

refusal-place_first = Posez d’abord votre tuile ; le partisan vient ensuite.
refusal-already_placed = Votre tuile est déjà posée. Il reste à placer un partisan, ou non.
refusal-bad_rotation = Une tuile tourne de 0, 90, 180 ou 270 degrés, pas de { $rotation }.
refusal-square_taken = Il y a déjà une tuile sur cette case.
refusal-square_apart = Une tuile doit toucher par un côté une tuile déjà posée.
refusal-sides_differ = { WORD("side", $side) }, { WORD("feature", $shows, form: "a") } toucherait { WORD("feature", $meets, form: "a") }. Les côtés qui se touchent doivent se prolonger.
refusal-name_the_tile = Précisez la tuile à poser, comme dans « place 0,1 90 V ».
refusal-name_no_tile = Vous n’avez qu’une tuile : ne donnez pas sa lettre, comme dans « place 0,1 90 ».
refusal-not_in_hand = Vous n’avez pas de tuile { $tile } en main.
refusal-no_such_segment = La tuile ne montre pas { WORD("feature", $feature, form: "a") } à cet endroit.
refusal-no_follower_left = Vous n’avez plus de partisan. Ils reviennent quand ce qu’ils occupent est achevé.
refusal-no_farmers = Cette partie se joue sans paysans : personne ne va dans les prés.
refusal-feature_occupied = { WORD("feature", $feature, form: "this") } abrite déjà un partisan. On ne peut y entrer qu’en s’y raccordant.
refusal-sixth_seat = Pour jouer à six, il faut Auberges et Cathédrales, qui apporte la sixième couleur : activez l’option « inns ».
refusal-figure_not_in_play = Cette partie se joue sans { WORD("figure", $figure) }.
refusal-figure_in_use = Votre { WORD("figure", $figure) } est déjà sur le plateau.
refusal-wrong_place = { $figure ->
    [builder] Le bâtisseur ne va que dans une ville ou sur une route.
    [pig] Le cochon ne va que dans un pré.
    [abbot] L’abbé ne va que dans une abbaye ou un jardin.
   *[other] Seul un abbé peut occuper un jardin.
}
refusal-needs_own_follower = Votre { WORD("figure", $figure) } ne va que là où se trouve déjà un de vos partisans.
refusal-builder_too_late = { WORD("feature", $feature, form: "this") } est achevée : il n’y a plus rien à bâtir.
refusal-abbot_not_out = Votre abbé n’est pas sur le plateau.
refusal-abbot_comes_home = Cette tuile finit d’entourer votre abbé : il marque 9 points et rentre sans être rappelé.
refusal-river_elsewhere = Une tuile de rivière se pose au bout de la rivière.
refusal-river_broken = Tournez la tuile pour qu’elle prolonge la rivière.
refusal-river_u_turn = La rivière ferait demi-tour. Faites-la tourner de l’autre côté.

## Évènements

event-drew = { $you ->
    [yes] Vous piochez
   *[no] { $who } pioche
} { $tile ->
    [none] une tuile.
   *[other] la tuile { $tile }.
}
event-discarded = { $you ->
    [yes] Vous défaussez
   *[no] { $who } défausse
} la tuile { $tile }, qui ne va nulle part.
event-placed = { $you ->
    [yes] Vous posez
   *[no] { $who } pose
} la tuile { $tile } en { $x },{ $y }.
event-follower = { $you ->
    [yes] Vous placez
   *[no] { $who } place
} { $figure ->
   *[follower] { $feature ->
        [city] un chevalier dans une ville.
        [road] un voleur sur une route.
        [monastery] un moine dans une abbaye.
       *[field] un paysan dans un pré.
    }
    [big] { figure-placed }.
    [builder] { figure-placed }.
    [pig] { figure-placed }.
    [abbot] { figure-placed }.
}
figure-placed = { WORD("figure", $figure, form: "a") } { $feature ->
    [road] sur
   *[other] dans
} { WORD("feature", $feature, form: "a") }
event-recalled = { $you ->
    [yes] Vous rappelez votre abbé.
   *[no] { $who } rappelle son abbé.
}
event-extra_turn = { $you ->
    [yes] Votre bâtisseur vous fait rejouer.
   *[no] { $who } rejoue grâce à son bâtisseur.
}
event-goods = { $you ->
    [yes] Vous recevez
   *[no] { $who } reçoit
} des marchandises : { WORD("goods", $goods) }.
event-goods_scored = { $you ->
    [yes] Vous marquez
   *[no] { $who } marque
} { $points } points pour la majorité en { WORD("goods", $goods) } ({ $tokens ->
    [one] 1 jeton
   *[other] { $tokens } jetons
}).
event-no_follower = { $reason ->
    [no_supply] { $you ->
        [yes] Vous n’avez
       *[no] { $who } n’a
    } plus de partisan en réserve.
   *[no_room] La tuile n’a pas de place pour un partisan.
}
event-scored = { $you ->
    [yes] Vous marquez
   *[no] { $who } marque
} { $points ->
    [one] { $points } point
   *[other] { $points } points
} pour { WORD("feature", $feature, form: "a") }{ marked } : { arithmetic }.
event-final_scoring = Il ne reste plus de tuile : décompte final.

marked = { $mark ->
    [inn] { " " }avec auberge{ unfinished }
    [cathedral] { " " }avec cathédrale{ unfinished }
    [pig] { " " }avec cochon
   *[none] { "" }
}
unfinished = { $complete ->
    [yes] { "" }
   *[no] , inachevée
}
arithmetic = { $feature ->
    [field] { $count ->
        [one] { $count } ville achevée
       *[other] { $count } villes achevées
    }
   *[other] { $pennants ->
        [0] { tile-count }
        [one] ({ tile-count } + 1 blason)
       *[other] ({ tile-count } + { $pennants } blasons)
    }
} × { $each } = { $points }
tile-count = { $tiles ->
    [one] { $tiles } tuile
   *[other] { $tiles } tuiles
}

## Coups et zones, à l’écran comme dans le terminal

toward-N = au nord
toward-E = à l’est
toward-S = au sud
toward-W = à l’ouest
toward-NNW = au nord-nord-ouest
toward-NNE = au nord-nord-est
toward-ENE = à l’est-nord-est
toward-ESE = à l’est-sud-est
toward-SSE = au sud-sud-est
toward-SSW = au sud-sud-ouest
toward-WSW = à l’ouest-sud-ouest
toward-WNW = à l’ouest-nord-ouest
toward-inner = au centre

move-place = Tuile { $tile } en { $square }{ $rotation ->
    [0] { "" }
   *[other] , tournée de { $rotation }°
}
move-no-follower = Sans partisan
move-follower = { $feature ->
    [city] Chevalier dans la ville { WORD("toward", $side) }
    [road] Voleur sur la route { WORD("toward", $side) }
    [monastery] Moine dans l’abbaye
   *[field] Paysan dans le pré { WORD("toward", $side) }
}
move-figure = { WORD("figure", $figure, form: "name") } { $feature ->
    [city] dans la ville { WORD("toward", $side) }
    [road] sur la route { WORD("toward", $side) }
    [monastery] dans l’abbaye
    [garden] dans le jardin
   *[field] dans le pré { WORD("toward", $side) }
}
move-recall = Rappeler l’abbé, pour { points-count }
points-count = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
worth = { points-count } { $complete ->
    [yes] tout de suite
   *[no] si la partie s’arrêtait là
}
tiles-left = { $count ->
    [0] Pioche épuisée
    [one] 1 tuile restante
   *[other] { $count } tuiles restantes
}

## Terminal

terminal-legend =
    ▒ ville   ◆ blason   ─ route   · pré   [+] abbaye   ? case possible
    Un chiffre est un partisan de ce joueur ; dans un coin de tuile, un paysan.
terminal-legend-inns = ⌂ auberge   † cathédrale   + grand partisan
terminal-legend-traders = w vin   g blé   c tissu   b bâtisseur   p cochon
terminal-legend-river = ≈ rivière
terminal-legend-abbot = ✿ jardin   a abbé
terminal-legend-other-city = ░ une autre ville sur la même tuile
terminal-river-left = { $count ->
    [one] La prochaine tuile piochée sera le lac.
   *[other] Les { $count } prochaines tuiles piochées seront celles de la rivière.
}
terminal-extra-turn = { $name } rejoue grâce à son bâtisseur.
terminal-builder-gain = vous rejouez chaque fois que vous la prolongez
terminal-goods = Marchandises
terminal-score = Score
terminal-projected = Prévu
terminal-supply = Partisans
terminal-last-tile = Dernière tuile
terminal-tile = Tuile { $tile }
