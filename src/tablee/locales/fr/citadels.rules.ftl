rules-goal = Le but
    .build = Bâtissez la plus belle cité. Chaque carte de quartier coûte de l’or à bâtir, et vaut autant de points.
    .bluff = À chaque manche, vous prenez en secret un personnage qui vous prête son pouvoir et fixe votre rang de jeu. Vos rivaux visent des personnages, pas des joueurs : soyez là où ils ne vous attendent pas.
    .figure = La pièce donne le coût, et le symbole la couleur. Ces cinq quartiers valent 15 points, plus la prime des cinq couleurs et celle de l’Université.

rules-setup = Mise en place
    .deal = Chacun commence avec 4 cartes de quartier et 2 pièces, et un joueur reçoit la couronne. Les mains sont secrètes ; l’or et les cités ne le sont pas.
    .round = Une manche se joue en deux temps : on choisit les personnages, puis on les appelle dans l’ordre de leur rang.

rules-draft = Le choix des personnages
    .aside = Quelques personnages sont écartés face visible, jamais le Roi ni l’Empereur, puis un autre face cachée. Personne ne les jouera.
    .pick = Qui a la couronne prend en secret l’un des autres, et fait passer le paquet. Chacun fait de même à son tour, et la carte qui reste est écartée face cachée.
    .last = Si le dernier joueur ne reçoit qu’une carte, il y joint la carte face cachée et choisit entre les deux.
    .few = À 2 ou 3 joueurs, chacun a <b>deux personnages</b>, donc deux tours, mais une seule bourse, une seule main et une seule cité. À 3, le paquet fait deux fois le tour de la table. À 2, après le deuxième et le troisième choix, on écarte un personnage de plus, face cachée.
    .figure = Le numéro est le rang, qui fixe l’ordre du jeu. Un symbole indique les quartiers qui rapportent des revenus.
rules-face-up = Personnages écartés face visible
    .players = Joueurs
    .cast = Avec { $count } personnages
rules-draft-rulings =
    .nine = Avec 9 personnages, à 2 ou 3 joueurs, on en écarte un face visible.

rules-turn = Votre tour
    .call = Les rangs sont appelés à partir du plus petit. Quand vient le vôtre, vous révélez votre personnage et jouez. Un personnage que personne n’a pris, ou qui a été assassiné, ne répond pas.
    .action = <b>D’abord, votre action :</b> prenez 2 pièces, ou piochez 2 cartes, gardez-en une et glissez l’autre sous la pioche.
    .build = <b>Ensuite, vous pouvez bâtir</b> un quartier de votre main en payant son coût. À moins qu’un pouvoir le permette, on ne bâtit pas un quartier que l’on a déjà.
    .power = <b>Votre pouvoir</b> sert une fois, quand vous voulez pendant votre tour, sauf si sa carte en décide autrement. Le Roi, l’Empereur, le Marchand et l’Architecte exercent le leur dès qu’ils se révèlent.
    .income = <b>Les revenus :</b> un personnage de couleur touche 1 pièce par quartier de cette couleur dans votre cité. Prenez-les en une fois : avant de bâtir pour les dépenser, ou après pour compter le nouveau quartier.
rules-turn-rulings =
    .closing = Quand vous finissez votre tour, la dîme puis les revenus que vous auriez oubliés vous sont versés. Viennent ensuite, dans l’ordre : le pouvoir du Condottiere ou du Diplomate, le remboursement de l’Alchimiste, l’impôt, l’Hospice et le Parc.
    .purples = Le Laboratoire, la Forge, le Musée et la Poudrière servent dès le tour où ils sont bâtis.
    .deck = L’or ne manque jamais. Si la pioche s’épuise, on tire ce qu’il en reste ; une fois vide, votre action est forcément de prendre de l’or.

rules-end = Fin de partie et décompte
    .complete = Une cité est <b>achevée</b> à 8 quartiers, ou à 7 ou 6 en partie courte. La manche où cela arrive est la dernière. Chacun marque alors :
    .districts = la valeur de chaque quartier : son coût, et 1 de plus s’il est décoré ;
    .colours = <b>3 points</b> s’il a les cinq couleurs ;
    .first = <b>4 points</b> pour la première cité achevée, et <b>2</b> pour chacune des suivantes ;
    .purples = ce que ses quartiers violets y ajoutent.
    .ties = À égalité, la cité dont les quartiers valent le plus l’emporte, puis le joueur le plus riche.
rules-end-rulings =
    .shared = Si l’égalité persiste, la victoire est partagée. La pièce d’un quartier décoré compte dans sa valeur, pas dans votre bourse.
    .running = Le score affiché en cours de partie est celui que vous auriez si elle s’arrêtait là.
    .stalled = Une partie qui s’enlise s’arrête après la manche 100.

rules-characters = Les personnages
    .mix = Chaque rang de 1 à 8 a deux personnages : celui du jeu de base et celui de La Cité sombre. Tous les mélanges sont permis. Le rang 9 est facultatif, sauf à 8 joueurs. La Reine demande 5 joueurs.
rules-characters-rulings =
    .naming = L’Assassin, la Sorcière et le Voleur peuvent désigner tout personnage de rang supérieur qui n’est pas face visible, même leur propre second personnage.
    .two = Avec deux personnages, un meurtre ou un sort n’en frappe qu’un, mais un vol vide toute votre bourse. Les limites par tour valent pour chacun des deux tours.

rules-districts = Les quartiers
    .count = La boîte annonce 82 quartiers, et cette table en compte 80 : 54 de couleur, 15 merveilles et 11 de La Cité sombre. Faute d’avoir pu identifier les deux autres, nous jouons sans eux.
    .colours = Quatre couleurs rapportent des revenus aux personnages qui les portent. Chacune a aussi son symbole.
rules-purples = Les merveilles
    .base = Chacun de ces quartiers violets a un pouvoir. La pioche en compte un de chaque, et deux Donjons.
rules-purples-rulings =
    .base = Le Trésor impérial, la Salle des cartes et la Fontaine aux souhaits font partie du jeu de base. Quand les éditions diffèrent sur un coût ou un nombre d’exemplaires, nous suivons l’édition anglaise de 2010.
rules-dark-city = La Cité sombre
    .swap = L’hôte peut ajouter ceux de ces quartiers qu’il veut. Autant de cartes violettes quittent alors le jeu de base.
rules-dark-city-rulings =
    .leaving = Celles qui sortent sont choisies par l’hôte ou tirées au sort devant tous. Avec le Diplomate, le Cimetière sort toujours, et il est le premier à céder sa place.

rules-copies = { $count ->
    [one] 1 carte
   *[other] { $count } cartes
}
rules-expansion = La Cité sombre

## Ce que le texte d’une carte ne dit pas (.detail), et ce qu’il a fallu trancher (.ruling)

note-assassin =
    .detail = On n’apprend qui tenait la victime qu’à la fin de la manche. Un Roi assassiné prend tout de même la couronne à ce moment-là.
note-witch =
    .detail = Elle ne refait pas d’action, et joue avec son or, sa main et sa cité. Un Roi ensorcelé prend tout de même la couronne ; si l’Évêque est ensorcelé, c’est la cité de la Sorcière qui est à l’abri.
    .ruling = Avant qu’elle reprenne la main, ni elle ni sa victime n’utilisent de merveille, hormis l’Observatoire et la Bibliothèque.
note-thief =
    .ruling = Le vol a lieu avant que la victime ne gagne quoi que ce soit. Voler votre propre second personnage est sans effet.
note-tax_collector =
    .ruling = L’impôt est de 1 pièce par tour, quoi qu’on ait bâti, et n’est dû qu’une fois le Bailli révélé. Assassiné, il ne perçoit rien. Un échange n’est pas imposé.
note-magician =
    .detail = Il peut échanger une main vide.
note-wizard =
    .ruling = Il ne peut pas regarder une main vide.
note-king =
    .detail = Si personne ne joue le Roi, la couronne reste où elle est.
note-emperor =
    .detail = Un joueur sans or ni carte ne paie rien. Un Empereur assassiné laisse la couronne où elle est.
    .ruling = Il demande 3 joueurs.
note-bishop =
    .detail = Un Évêque assassiné ne protège rien.
    .ruling = La protection dure toute la manche, même contre votre second personnage.
note-alchemist =
    .ruling = Le remboursement précède l’impôt et l’Hospice.
note-navigator =
    .ruling = Votre second personnage, si vous en avez un, peut bâtir.
note-warlord =
    .detail = Il peut frapper sa propre cité.
    .ruling = La ruine va sous la pioche, et sa décoration est perdue.
note-diplomat =
    .detail = Il ne peut ni prendre un Donjon, ni toucher à la cité de l’Évêque ou à une cité achevée, même la sienne.
    .ruling = Il peut céder un Donjon. Aucune des deux cités ne peut recevoir un nom qu’elle a déjà. Les décorations et les cartes du Musée suivent leur quartier ; les pouvoirs « quand vous le bâtissez » ne jouent pas.
note-artist =
    .ruling = À 8 joueurs, l’Artiste entre en jeu, sauf si vous choisissez la Reine.
note-queen =
    .ruling = Elle est payée quand elle se révèle, et seul compte qui tient le rang 4, ensorcelé ou non. Assassinée, elle ne reçoit rien.
note-haunted_city =
    .ruling = La table choisit pour vous la meilleure couleur, la même pour les cinq couleurs et pour la Fontaine aux souhaits.
note-library =
    .detail = Avec l’Observatoire, tirez 3 cartes et gardez-en 2.
note-graveyard =
    .ruling = Il vaut pour la perte de n’importe quelle cité, même si votre personnage a été assassiné.
note-lighthouse =
    .ruling = Si la pioche est vide, il est sans effet.
note-armory =
    .ruling = Ni le Donjon, ni l’Évêque, ni la Grande Muraille ne l’arrêtent. Le Cimetière ne sauve aucune des deux cartes.
note-museum =
    .ruling = S’il est détruit, ses cartes vont sous la pioche.
note-bell_tower =
    .detail = S’il est détruit, il faut de nouveau le compte entier de quartiers.
    .ruling = Les cités qu’une même sonnerie achève partagent leur place. Celles que sa chute laisse inachevées perdent la leur. Un échange n’annule pas la sonnerie.
note-quarry =
    .detail = Les doublons restent si la Carrière disparaît.
note-factory =
    .ruling = Leur valeur ne change pas.
note-hospital =
    .ruling = Vous devez révéler votre personnage, qui reste assassiné pour tout le reste.
note-throne_room =
    .ruling = Elle paie avant le choix du présent fait à l’Empereur.
note-ball_room =
    .ruling = Dans le jeu sur table, qui oublie de remercier perd son tour.
