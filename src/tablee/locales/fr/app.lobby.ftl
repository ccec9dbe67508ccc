## Joueurs

your-name = Votre nom
default-name = Joueur { $number }
bot-name = { $colour ->
    [red] Robot rouge
    [blue] Robot bleu
    [green] Robot vert
    [white] Robot blanc
    [purple] Robot violet
    [orange] Robot orange
    [teal] Robot turquoise
   *[pink] Robot rose
}
    .short = { $colour ->
        [red] Rouge
        [blue] Bleu
        [green] Vert
        [white] Blanc
        [purple] Violet
        [orange] Orange
        [teal] Turquoise
       *[pink] Rose
    }
colour = Couleur
seat-colour-red = Rond rouge
seat-colour-blue = Carré bleu
seat-colour-green = Triangle vert
seat-colour-white = Losange blanc
seat-colour-purple = Étoile violette
seat-colour-orange = Hexagone orange
seat-colour-teal = Croix turquoise
seat-colour-pink = Cœur rose
role-host = Hôte
role-here = Sur cet appareil
forfeit-resigned = Abandon
forfeit-time = Temps épuisé
role-stand-in = Un robot assure l’intérim
bot-level = Niveau
    .next = Niveau des robots
    .own = Un robot propre à ce serveur. Il ne voit que ce que sa place peut voir.
level-random = Au hasard
    .help = Joue n’importe quel coup permis.
level-easy = Facile
    .help = Pour apprendre le jeu.
level-medium = Moyen
    .help = Un adversaire solide et rapide.
level-strong = Fort
    .help = Calcule ses coups. Comme tous les robots, il ne voit que ce que sa place peut voir.

## La salle d’attente

waiting-room = Salle d’attente
join = <b>{ $host }</b> vous invite à jouer : { $game }.
    .as = Prendre place ({ $name })
    .yes = Prendre place
invite = Inviter
    .help = Envoyez ce lien, ou faites scanner le code.
    .local = Ce lien ne fonctionne que sur cet ordinateur. Pour accueillir des téléphones, lancez le serveur avec « make run LAN=1 » ou « tablee serve --lan ».
    .link = Lien d’invitation
spectator-link = Lien pour les spectateurs
already-seated = Vous avez déjà une place à cette table.
free-seat = Place libre
add-bot = Ajouter un robot
add-companion = Ajouter un joueur sur cet appareil
    .title = Sur cet appareil
    .help = Vous vous passez l’appareil, et un écran cache les secrets de chacun.
    .name = Son nom
    .yes = Ajouter
edit-seat = Modifier : { $name }
move-up = Faire monter : { $name }
remove-seat = Retirer
    .done = { $name } n’est plus à table. L’invitation a changé : envoyez le nouveau lien à ceux que vous attendez.
removed = L’hôte vous a retiré votre place à sa table ({ $game }).
    .title = Place retirée
leave-table = Quitter la table
lobby-wait = Vous êtes à table. <b>{ $host }</b> va lancer la partie.
lobby-full = Cette table est complète. Restez pour regarder la partie.
lobby-watch = Vous regardez. Pour prendre place, demandez l’invitation à <b>{ $host }</b>.
start = Commencer
    .short-handed = Commencer à { $count }
    .too-few = Il faut au moins { $least } joueurs : invitez des amis ou ajoutez des robots.
    .too-few-members = Il faut au moins { $least } joueurs : invitez d’autres membres.
    .say = { $free ->
        [0] Tout le monde est à table.
        [one] Il reste une place libre.
       *[other] Il reste { $free } places libres.
    }

## Les réglages

options = Options du jeu
    .host-only = C’est l’hôte qui les choisit.
    .fixed = La partie est classée : ses réglages sont figés dès que deux joueurs sont à table.
menu-table = Cette table
seat-count = Nombre de joueurs
shuffle = Tirer les places au sort
    .help = Sinon, on joue dans l’ordre de la liste.
listed = Afficher sur l’accueil
    .help = Tout visiteur de ce serveur peut alors s’asseoir ou regarder.
clock = Pendule
    .per-turn = Temps par tour
    .is = Temps par tour : { $clock }
    .arrival = Chacun dispose de { $clock } pour son premier coup, le temps de rejoindre sa table.
    .per-game = Temps par joueur, et bonus à chaque tour
    .is-bank = Temps par joueur : { $clock }
pace-none = Sans limite
    .help = Chacun prend le temps qu’il lui faut.
pace-live = En direct
    .help = Une fois le temps écoulé, un robot finit le tour.
pace-bank = Capital de temps
    .help = Comme aux échecs : qui épuise son temps perd la partie.
pace-days = En différé
    .help = Jouez quand vous pouvez. Une fois le temps écoulé, un robot finit le tour.
seconds-short = { $count } s
minutes-short = { $count } min
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
