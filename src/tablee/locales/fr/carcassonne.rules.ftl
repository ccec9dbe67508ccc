rules-goal = Le but
    .text = Tuile après tuile, vous bâtissez ensemble le pays de Carcassonne, et vos sept partisans en occupent les routes, les villes, les abbayes et les prés. Une fois la dernière tuile posée, le meilleur score l’emporte.
    .added = Extensions en jeu à cette table, expliquées après le jeu de base : { $names }.

rules-turn = Votre tour
rules-place = 1. Posez une tuile
    .text = Vous piochez une tuile et la posez contre au moins une autre, dans le sens de votre choix. Partout où deux tuiles se touchent, elles doivent s’accorder : route contre route, ville contre ville, pré contre pré. Une tuile qui a sa place quelque part doit être posée.
rules-follower = 2. Ajoutez un partisan, si vous le voulez
    .text = Vous pouvez mettre un partisan sur la tuile que vous venez de poser : un voleur sur une route, un chevalier dans une ville, un moine dans une abbaye ou un paysan couché dans un pré. Cette route, cette ville ou ce pré doit être libre sur toute son étendue.
rules-score = 3. Comptez ce qui est achevé
    .text = Chaque route, ville ou abbaye que votre tuile achève rapporte aussitôt ses points à qui la tient, et ses partisans rentrent en réserve. Vous pouvez occuper une zone avec la tuile même qui l’achève.

rules-points = Les points
rules-road = Les routes
    .text = Une route est achevée quand ses deux bouts atteignent un carrefour, une porte de ville ou une abbaye, ou quand elle forme une boucle. Elle rapporte 1 point par tuile.
rules-city = Les villes
    .text = Une ville est achevée quand ses remparts se referment sans laisser de trou. Elle rapporte 2 points par tuile et 2 par blason.
rules-monastery = Les abbayes
    .text = Une abbaye est achevée quand huit tuiles l’entourent. Elle rapporte 9 points.
rules-field = Les prés
    .text = Les routes et les villes séparent les prés. Un pré ne rapporte qu’en fin de partie : 3 points par ville achevée qu’il borde.
rules-majority = Partager ou tout rafler
    .text = On n’entre pas dans une zone occupée, mais une tuile peut réunir deux zones occupées séparément. Celui qui y compte le plus de partisans prend alors tous les points. À égalité, chacun les marque en entier.
rules-end = La fin de la partie
    .text = Après la dernière tuile, on compte tout ce qui est encore occupé. Une route vaut 1 point par tuile ; une ville, 1 par tuile et 1 par blason ; une abbaye, 1 point, plus 1 par tuile voisine. Viennent ensuite les prés. Les joueurs à égalité en tête se partagent la victoire.

rules-mistakes = Les erreurs fréquentes
rules-occupied = Entrer dans une zone occupée
    .text = Un seul partisan suffit à fermer toute une route, une ville ou un pré, même s’il est à vous, et si loin soit-il.
rules-farmers = Reprendre ses paysans
    .text = Un paysan reste jusqu’à la fin de la partie, même dans un pré clos de toutes parts. C’est pour cela qu’on le couche.
rules-pennants = Oublier les blasons
    .text = Un blason vaut autant qu’une tuile de plus : 2 points dans une ville achevée, 1 dans une ville inachevée.
rules-corners = Achever une abbaye trop tôt
    .text = Les quatre coins comptent aussi : il faut à l’abbaye ses huit voisines.

rules-tips = Quelques conseils
rules-reserve = Gardez un ou deux partisans
    .text = Si votre réserve est vide, il faudra achever une de vos zones avant de pouvoir en occuper une autre.
rules-sneak = Invitez-vous chez le voisin
    .text = Fondez une petite ville près de la grande cité d’un rival, puis reliez-les pour partager ses points, ou les lui prendre.
rules-beginners = Commencez sans les paysans
    .text = Les prés sont ce qu’il y a de plus difficile à lire. Pour une première partie, retirez les paysans dans les options de la table.

rules-rulings = Nos arbitrages
    .field = Un pré paie une seule fois le joueur qui y est majoritaire, et non chaque paysan.
    .cities = Une ville ne compte qu’une fois par pré, quel que soit le nombre de tuiles où ils se touchent. Elle peut compter pour plusieurs prés, même si personne ne l’a occupée.
    .once = Une tuile ne compte qu’une fois dans une route ou une ville, même si celle-ci y passe deux fois.
    .small = Une ville achevée de deux tuiles vaut 4 points. Une option rétablit l’ancienne règle, où elle en vaut 2.
    .joined = Pour savoir si une zone est libre, on regarde la nouvelle tuile une fois posée, avec les liaisons que créent ses autres parties.
    .return = Les partisans qui rentrent pendant votre tour arrivent trop tard pour être joués à ce tour.
    .discard = Une tuile qui ne va nulle part est écartée pour de bon, et le même joueur pioche à nouveau.
    .hand = Avec une main de 2 ou 3 tuiles, vous la complétez au début de votre tour et posez la tuile de votre choix. Les mains sont secrètes. Si aucune de vos tuiles ne convient, vous les montrez, les écartez et piochez à nouveau. Une fois la pioche épuisée, qui n’a plus de tuile passe son tour.

rules-controls = À cette table
    .place = Touchez une case dorée pour y essayer votre tuile ; un chiffre sur la case dit dans combien de sens elle y va. Touchez la tuile pour la tourner, et un repère doré pour ajouter un partisan. Rien n’est joué tant que vous n’avez pas validé.
    .figures = Pour ajouter un de vos autres pions, touchez-le sous le plateau une fois votre tuile posée, ou appuyez sur G.
    .recall = Pour rappeler votre abbé, touchez-le sous le plateau une fois votre tuile posée, ou appuyez sur A. Ses points s’affichent avant que vous validiez.
    .look = Faites glisser le plateau pour le déplacer ; pincez ou utilisez la molette pour zoomer. Sur un bord, une flèche dorée compte les cases hors de vue, et vous y mène.
    .scores = Touchez un score du journal pour voir d’où il vient, ou un joueur pour le détail de ses points.
    .keys = Au clavier : les flèches choisissent une case, Entrée l’essaie, R tourne la tuile, F déplace le partisan, C valide et Échap annule. + et − règlent le zoom, 0 montre tout le plateau, et Maj avec une flèche le déplace.

figure-fits = La route continue, la ville aussi.
figure-clash = Une ville ne peut pas couper une route.
figure-followers = Un chevalier, un voleur, un moine et un paysan.
figure-road = 3 tuiles : 3 points.
figure-city = (3 tuiles + 1 blason) × 2 = 8 points.
figure-monastery = L’abbaye et ses 8 voisines : 9 points.
figure-field = 2 villes achevées × 3 = 6 points. La ville ouverte ne rapporte rien.
figure-majority = Deux chevaliers contre un : ils prennent les 8 points.
figure-occupied = Cette route a déjà son voleur.
figure-farmers = La route est bouclée, mais le paysan reste.
figure-pennants = 8 points, et non 6.
figure-corners = Il manque un coin : le moine doit attendre.

## Les extensions, dans les options

option-preset = Version
    .help = Un assortiment tout prêt. Les quatre extensions se combinent aussi librement.
    .classic = Classique
    .today = Boîte actuelle
    .everything = La totale
option-river = La Rivière
    .help = La partie s’ouvre sur 12 tuiles de rivière, de la source au lac.
option-abbot = L’Abbé
    .help = Un partisan pour les abbayes et les jardins, qu’on peut rappeler plus tôt pour marquer ses points.
option-inns = Auberges et Cathédrales
    .help = 18 tuiles, un grand partisan, et des routes et des villes qui rapportent plus, ou rien.
option-traders = Marchands et Bâtisseurs
    .help = 24 tuiles, des marchandises à amasser, un bâtisseur pour rejouer et un cochon pour les prés.
option-needed = Toujours en jeu à { $players } joueurs.

## Les extensions, dans les règles

rules-additions = Les extensions
    .text = L’hôte peut ajouter celles qu’il veut dans la salle d’attente. À une table, ce livre n’explique que celles qui sont en jeu.

rules-spring = De la source au lac
    .text = La source remplace la tuile de départ. On pioche d’abord les dix tuiles du cours de la rivière, puis le lac, puis toutes les autres. Chacune donne un tour ordinaire, où vous pouvez ajouter un partisan. Personne ne va sur la rivière elle-même, et elle ne rapporte rien.
rules-u-turn = Pas de demi-tour
    .text = Une tuile de rivière doit prolonger la rivière, sans la ramener contre elle-même. Deux coudes de suite ne tournent donc jamais du même côté.
rules-banks = Les rives
    .text = La rivière sépare les prés, comme une route. Mais un même pré fait le tour de la source, et un autre celui du lac.
rules-ruling-river = La case où va couler la rivière doit avoir cinq voisines vides : à sa gauche, à sa droite, et les trois de devant. Une tuile de rivière qui ne le permet pas est écartée.
    .hand = Avec des mains de 2 ou 3 tuiles, celles de la rivière se piochent quand même une à une, face visible. Les mains se remplissent après le lac.

rules-garden = L’abbé et les jardins
    .text = Au lieu d’un partisan, vous pouvez mettre votre abbé dans une abbaye ou un jardin de la tuile que vous venez de poser. Seul un abbé peut occuper un jardin. Celui-ci compte comme une abbaye : 9 points quand huit tuiles l’entourent ; sinon, en fin de partie, 1 point, plus 1 par tuile voisine.
rules-recall = Rappeler l’abbé
    .text = Une fois votre tuile posée, au lieu d’ajouter un pion, vous pouvez reprendre votre abbé, où qu’il soit. Il marque aussitôt 1 point, plus 1 par tuile voisine, y compris celle que vous venez de poser. Le lieu qu’il quitte ne rapportera plus rien.
rules-ruling-abbot = Si votre tuile est la huitième autour de votre abbé, vous ne le rappelez pas : il marque ses 9 points comme d’habitude, et vous pouvez encore placer un autre pion.

rules-inn = Les auberges
    .text = Une route bordée d’une auberge rapporte 2 points par tuile une fois achevée, mais rien si elle est inachevée en fin de partie. Une auberge ne compte que pour le tronçon de route qu’elle borde.
rules-cathedral = Les cathédrales
    .text = Une ville qui a une cathédrale rapporte 3 points par tuile et 3 par blason une fois achevée, mais rien si elle est inachevée en fin de partie. Une deuxième cathédrale n’ajoute rien, pas plus qu’une deuxième auberge.
rules-big = Le grand partisan
    .text = Il se place et rentre comme les autres, mais compte pour deux dans une majorité. Il ne double jamais les points.
rules-ruling-inns = La sixième couleur vient avec cette extension : à six, elle est donc toujours en jeu.

rules-goods = Le vin, le blé et le tissu
    .text = Qui pose la tuile qui achève une ville reçoit un jeton par symbole de marchandise qu’elle contient, même sans y avoir de chevalier. En fin de partie, celui qui a le plus de vin marque 10 points ; de même pour le blé et pour le tissu. À égalité, chacun marque 10 points, à condition d’avoir au moins un jeton.
rules-builder = Le bâtisseur
    .text = Au lieu d’un partisan, vous pouvez mettre votre bâtisseur sur la tuile que vous venez de poser, sur une route ou dans une ville où vous avez déjà un partisan. Ensuite, chaque fois que vous la prolongez ou l’achevez, vous rejouez, mais jamais deux fois de suite. Il ne compte pas dans les majorités, et ne rentre qu’une fois sa route ou sa ville achevée.
rules-pig = Le cochon
    .text = Au lieu d’un partisan, vous pouvez mettre votre cochon sur la tuile que vous venez de poser, dans un pré où vous avez déjà un paysan. Il y reste jusqu’à la fin, et ne compte pas dans les majorités. Si ce pré vous revient, il vous rapporte 4 points par ville achevée au lieu de 3.
rules-bridge = Le pont
    .text = Sur une des tuiles, une route en enjambe une autre. Elles ne s’y rejoignent pas et ne s’y arrêtent pas.
rules-ruling-traders = Le bâtisseur ne peut pas aller sur une route ou dans une ville que votre tuile achève. On ne peut pas refuser de rejouer. Ce tour vient après le décompte : un bâtisseur tout juste rentré peut donc y être replacé.

figure-river = Un coude à droite, puis un à gauche.
figure-u-turn = Deux à droite : la rivière ferait demi-tour.
figure-garden = L’abbé dans une abbaye. À droite, un jardin.
figure-recall = Rappelé maintenant : le jardin et ses 5 voisines, soit 6 points.
figure-inn = Achevée : 3 tuiles × 2 = 6 points.
figure-open-inn = Inachevée à la fin : 0 point.
figure-cathedral = Achevée : 5 tuiles × 3 = 15 points.
figure-open-cathedral = Inachevée à la fin : 0 point.
figure-two-to-one = Le grand partisan l’emporte sur le chevalier, et prend les 6 points.
figure-goods = Le chevalier marque 8 points. Le vin et le blé vont à celui qui a fermé la ville.
figure-extra-turn = Rouge ajoute le virage à la route de son bâtisseur, et rejoue.
figure-pig-field = 2 villes achevées × 4 = 8 points.
figure-bridge = Deux routes distinctes, chacune avec son voleur.
