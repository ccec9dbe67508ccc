## À table

your-turn = À vous de jouer
turn-of = { $count ->
    [one] { $names } joue
   *[other] On attend { $names }
}
spectator = Spectateur
offline-move = Le serveur est injoignable. Votre coup partira dès son retour.
seat-lost = Cet appareil ne détient plus cette place.
begun = La partie a déjà commencé : vous la suivez en spectateur.
    .had-a-seat = J’avais une place
absent = La table attend <b>{ $name }</b> depuis longtemps.
only-move = Seul coup possible, joué pour vous
caution-back = Revenir
undo = Annuler le coup
    .why-not = Vous ne pouvez reprendre votre coup que tant que rien n’a été pioché ni révélé, et que personne d’autre n’a joué.
hint = Conseil
    .why-not = Un conseil se demande à votre tour, à une table sans autre humain.
    .says = Le robot conseille : <b>{ $move }</b>
    .play = Jouer ce coup
got-it = Compris
time-is-up = Votre temps est écoulé : un robot termine votre tour.
stand-in = Un robot joue à votre place.
    .return = Me revoilà
standing-answers = Réponses automatiques
since-last-look = Depuis votre dernière visite
fault-unreadable = La feuille de cette partie est abîmée : elle ne peut pas continuer. Les autres tables ne sont pas touchées.
fault-newer_rules = Cette partie a commencé sur une version plus récente de Tablée. Il faut mettre le serveur à jour pour la continuer.
fault-engine = Une erreur dans les règles du jeu a arrêté cette table. Les autres tables ne sont pas touchées.

## Un appareil pour plusieurs

pass-device = Passer l’appareil
cover-pass = Passez l’appareil à { $name }
cover-help = Les autres, regardez ailleurs.
cover-show = Je suis { $name }
cover-back = Revenir à { $name }

## Départs et pouvoirs de l’hôte

resign = { $players ->
    [2] La partie s’arrête, et vous la perdez.
   *[other] Un robot finit la partie pour vous, et vous finissez en dernière position.
}
    .title = { $sharing ->
        [yes] { $name }, abandonnez-vous ?
       *[no] Abandonner cette partie ?
    }
    .for = Abandonner pour { $name }
    .yes = Abandonner
given-up = { $forfeit ->
    [time] Vous avez épuisé votre temps.
   *[resigned] Vous avez abandonné.
} Un robot finit la partie.
    .ranks-last = Qui abandonne prend la dernière place, quel que soit son score.
close-table = La partie s’arrête pour tout le monde, sans vainqueur.
    .title = Fermer cette table ?
    .yes = Fermer la table
table-closed = Cette table a été fermée.
    .short = Table fermée
hand-to-bot = Un robot jouera en attendant que { $name } revienne.
    .title = Confier la place à un robot ?
    .yes = Confier à un robot
    .why-not = Seul l’hôte le peut, tant que la table n’a pas attendu ce joueur dix minutes ou que son temps n’est pas écoulé.

## Journal et discussion

log = Journal
log-and-chat = Journal et discussion
log-empty = Il ne s’est encore rien passé.
log-earlier = Voir les coups précédents
chat = Discussion
chat-empty = Pas encore de message.
chat-earlier = Voir les messages précédents
chat-message = Votre message
chat-join = Tapez /join pour prendre place
chat-send = Envoyer
chat-read-only = Les spectateurs peuvent lire, mais pas écrire.
chat-says = <b>{ $name }</b> : { $text }
phrase-hello = Bonjour !
phrase-good_luck = Bonne partie !
phrase-well_played = Bien joué !
phrase-oops = Oups !
phrase-back_soon = Je reviens
phrase-good_game = Belle partie !

## La fin

ended-resigned = { $you ->
    [yes] Vous avez abandonné.
   *[no] { $who } a abandonné.
}
ended-time = { $you ->
    [yes] Vous avez épuisé votre temps.
   *[no] { $who } a épuisé son temps.
}
verdict = { $count ->
    [0] Personne ne l’emporte
    [one] { $you ->
        [yes] Vous gagnez !
       *[no] { $names } l’emporte
    }
   *[other] { $names } se partagent la victoire
}
place = { $place ->
    [1] 1er
   *[other] { $place }e
}
results = Résultats
final-board = Voir le plateau
rematch = Revanche
    .join = Rejoindre la revanche
too-late = Il n’y a plus de place pour vous : la revanche est complète, ou a déjà commencé.
    .title = Trop tard pour cette fois
    .yes = La regarder

## Revoir et analyser

replay = Revoir
    .title = Revoir la partie
    .leave = Revenir à la table
played-on = Partie du { $date }
step-back = Coup précédent
step-on = Coup suivant
step-run = Dérouler la partie
step-pause = Pause
step-track = Moment de la partie
    .turn = Coup { $turn } sur { $turns }
    .end = Fin
viewer = Point de vue
viewer-all = Tout révélé
viewer-seat = Vu par { $name }
download-record = Télécharger la feuille de partie
analysis = Analyse
    .and-log = Analyse et journal
