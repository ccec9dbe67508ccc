you = Vous
bot-name = Robot { $seat }
prompt = À vous>
help = Tapez le numéro d’un coup ou sa notation, ou : conseil, annuler, sauver [FICHIER], quitter.
hint = Essayez le { $number } : { $text } ({ $move })
undone = Votre dernier choix est annulé.
saved = Partie enregistrée dans { $file }. Pour la reprendre : { $command }
saved-finished = La feuille de partie est dans { $file }.
failed = La partie s’est arrêtée sur une erreur de Tablée ({ $error }).
won = { $count ->
    [one] Vainqueur : { $winners }.
   *[other] Vainqueurs ex æquo : { $winners }.
}
unfinished = La partie n’est pas terminée.
record-valid = Feuille de partie valide : { $game }, { $moves } coups.
step-prompt = Entrée : coup suivant. q : arrêter.
review-progress = Analyse
review-mark = Position { $frame }, { $who } : { $grade ->
    [blunder] gaffe
    [mistake] erreur
   *[inaccuracy] imprécision
} ({ $points ->
    [0] −{ $percent } %
    [one] −{ $points } point
   *[other] −{ $points } points
})
review-line = { $kind ->
    [played] joué
   *[better] mieux
} : { $moves } ({ $percent } % de chances, écart { $margin })
review-heading =
    .accuracy = Précision
    .inaccuracies = Imprécisions
    .mistakes = Erreurs
    .blunders = Gaffes
    .lost = Choix
    .luck = Hasard
