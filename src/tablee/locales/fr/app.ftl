## Éléments communs

close = Fermer
you = Vous
players = Joueurs
to-act = Doit jouer
played-by-bot = Joué par un robot
player-details = Détails : { $name }
points-unit = { $count ->
    [one] point
   *[other] points
}
draw-is-due = Un tirage doit suivre.
game-is-over = La partie est terminée.
waiting-for = { $count ->
    [one] <b>{ $names }</b> joue…
   *[other] On attend <b>{ $names }</b>…
}
time-left = Temps restant
days-short = { $count } j
hours-short = { $count } h
switch-on = Oui
switch-off = Non
stepper-minus = { $label } : un de moins
stepper-plus = { $label } : un de plus
rules-allowed = Permis
rules-forbidden = Interdit
rules-note-ruling = Notre arbitrage
rules-note-mistake = Erreur fréquente
rules-note-tip = Conseil
