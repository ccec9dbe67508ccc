## La page des règles

rules-goal = Le but du jeu
    .text = Vous êtes l’un des maîtres d’œuvre de Kingsbridge. Pendant { $rounds } tours, vous amassez du sable, du bois, de la pierre et du métal, que vos artisans changent en points de victoire (PV) à mesure que la cathédrale s’élève. Quand elle est achevée, qui a le plus de PV l’emporte ; à égalité, c’est le plus riche.
    .more = Chaque tour compte trois phases : vous prenez des cartes, vous placez des bâtisseurs dans la ville, puis les lieux rapportent l’un après l’autre.

rules-start = Au départ
    .text = Vous avez { $builders } bâtisseurs, { $workers } travailleurs, { $starting_points } PV et les trois artisans ci-dessous. Le premier joueur a { $starting_gold } or, et chacun des suivants 1 de plus que le précédent.
    .caption = Chaque carte montre ce qu’un ouvrage demande et rapporte, et combien de fois par tour l’artisan peut travailler.

rules-cards = Phase I : prendre des cartes
    .text = Sept cartes de ressources et deux artisans sont proposés. À partir du premier joueur, chacun prend une carte ou passe, et l’on continue jusqu’à ce qu’il n’en reste plus ou que tous aient passé. Qui passe ne prend plus rien de la phase.
    .workers = Une carte de ressources occupe, jusqu’à la fin du tour, le nombre de travailleurs inscrit dans son coin. Ses cubes arrivent en phase III. Les travailleurs qui vous restent vont à la manufacture de laine, où chacun gagne 1 or.
    .hire = Un artisan coûte l’or inscrit dans son coin et travaille pour vous dès ce tour. Vous pouvez en employer { $most_craftsmen }. Si vous en engagez un de plus, vous en renvoyez un aussitôt, au besoin le nouveau venu.
    .caption = Les cartes de ressources. À chaque tour, deux sont écartées au hasard.

rules-builders = Phase II : placer les bâtisseurs
    .text = Tous les bâtisseurs vont dans un sac, d’où ils sortent un par un. Placer le premier coûte { $first_price } or, puis le prix baisse de 1 à chaque tirage, jusqu’à 0. Quand l’un des vôtres sort, payez pour le poser sur une case libre, même dans un lieu où vous êtes déjà, ou laissez-le attendre sur la rosace des prix.
    .wait = Une fois le sac vide, les bâtisseurs en attente sont placés gratuitement, dans l’ordre où ils sont sortis. Les meilleures cases risquent alors d’être prises. Un bâtisseur qui sort au prix de 0 ne peut pas attendre, et tous doivent être placés.
    .reject = Une fois par tour, le premier joueur peut remettre dans le sac le bâtisseur qui vient d’en sortir, à qui qu’il soit. Le prix ne change pas.
    .caption = Le prix baisse à chaque bâtisseur tiré. Le bleu, sorti en deuxième, a préféré attendre : il sera placé à la fin, gratuitement.

rules-places = Phase III : la ville rapporte
    .text = Les lieux agissent l’un après l’autre, dans l’ordre de leurs numéros sur le plateau.
    .event = On retourne une carte, qui touche tout le monde. La moitié des événements sont favorables, l’autre moitié défavorables.
    .bishop = Votre bâtisseur vous protège d’un événement défavorable, ou bien prend un cube dans le stock du marché. Vous choisissez après avoir vu l’événement.
    .mill = Vous gagnez 1 or par travailleur que vous n’avez pas envoyé sur une carte de ressources.
    .kingsbridge = Chacune des deux cartes avantage revient au bâtisseur posé à côté d’elle.
    .priory = Le premier bâtisseur arrivé gagne { $first } PV, le second { $second } PV.
    .production = Vos cartes de ressources livrent leurs cubes. Richard, Aliena et Tom le bâtisseur livrent le leur quel que soit l’événement.
    .court = Un dé fixe l’impôt du roi : { $faces } or. Tout le monde le paie, sauf ceux qui ont un bâtisseur à la cour. Celui qui occupe la case du roi reçoit en plus 1 métal.
    .shiring = Chacun des deux artisans rejoint gratuitement le bâtisseur posé à côté de lui.
    .castle = Votre bâtisseur vous vaut { $castle_workers } travailleurs de plus au tour suivant.
    .market = Seuls les bâtisseurs présents au marché peuvent y commercer.
    .cathedral = Tout le monde construit. Le bâtisseur posé ici fait de vous le premier joueur du tour suivant ; s’il n’y en a pas, ce rôle passe au joueur suivant.

rules-market = Le marché
    .text = Dans l’ordre d’arrivée, chaque bâtisseur fait un échange ou s’en va pour de bon, et l’on recommence. Un échange consiste à acheter ou à vendre autant de cubes d’une même sorte que l’on veut, au même prix dans les deux sens.
    .limits = Le stock revient à { $market_stock } sables, { $market_stock } bois et { $market_stock } pierres à chaque tour, et ce que vous vendez ne s’y ajoute pas. Le métal se vend mais ne s’achète pas. Dès que vous avez acheté une ressource, vous ne pouvez plus la vendre avant le tour suivant. Vendre puis acheter reste permis, et le cube de l’évêque n’est pas un achat.
    .caption = Le prix d’un cube.

rules-building = La construction
    .text = Tout le monde construit en même temps. La carte d’un artisan montre ce qu’il prend, ce qu’il en tire, et combien de fois par tour. Nul n’est tenu de travailler : vous pouvez garder des cubes pour un meilleur artisan.
    .order = Les artisans travaillent dans l’ordre qui vous plaît. L’outilleur peut ainsi être payé pour un métal que le souffleur de verre utilise ensuite, et un orfèvre dépenser l’or gagné l’instant d’avant.
    .store = Vous gardez ensuite { $most_stored } cubes en tout ; les autres sont perdus. L’écran vous suggère le plan qui rapporte le plus ce tour-ci, sans faire travailler les orfèvres avant le dernier tour, et vous le modifiez à votre guise.
    .caption = La même pierre vaut bien plus entre les mains d’un sculpteur. Servez-le d’abord, et laissez le reste au tailleur.
    .tip = De meilleurs artisans arrivent à chaque tour, et les derniers veulent du métal. En garder un ou deux pour les tours 5 et 6 rapporte gros.

rules-special = Trois artisans à ne pas renvoyer à la légère
    .text = Leur carte porte une étoile. Sans chaufournier, vos maçons ne travaillent pas. Sans tailleur de pierre, vous ne pouvez pas vendre de pierre. Sans menuisier, vous ne pouvez pas acheter de bois.

rules-gold = L’or
    .text = Vous n’avez jamais plus de { $most_gold } or : tout ce qui dépasse est perdu.
    .debt = Si vous ne pouvez pas payer l’impôt ou la taxe d’un événement, vous donnez tout votre or et perdez 1 PV par tranche entière de { $gold_per_point_of_debt } or manquants. Vous ne devez alors plus rien. Vos PV ne descendent jamais sous 0.
    .mistake = Passer tôt avec une bourse pleine. La paie de la manufacture est perdue au-delà de { $most_gold } : offrez-vous d’abord un artisan ou un bâtisseur.

rules-end = La fin de la partie
    .text = La partie s’achève après la construction du tour { $rounds }. Les cubes et l’or qui restent ne rapportent rien, mais l’or départage les ex æquo. Si l’égalité persiste, la place est partagée.

rules-dm = Option : dernier bâtisseur gratuit (dm)
    .text = Chacun ne met que deux bâtisseurs dans le sac. Quand ils sont tous sur le plateau, chacun place le troisième gratuitement, dans l’ordre inverse de la pose des premiers (attendre sur la rosace ne compte pas). Si le rempart vous prive d’un bâtisseur, c’est du deuxième : vous placez tout de même le troisième.

rules-craftsmen = Les artisans
    .text = Quatre nouveaux artisans arrivent à chaque tour : deux, au hasard, parmi les cartes proposées, et les deux autres à Shiring. Ceux que personne ne prend quittent la partie.

rules-advantages = Les cartes avantage
    .text = Il en arrive deux à Kingsbridge à chaque tour ; au dernier, ce sont toujours Festivités et Achèvement. Une carte permanente agit jusqu’à la fin, une carte à usage unique quand vous le décidez, une carte immédiate dès que vous la prenez.

rules-events = Les événements
    .text = Chaque événement survient au plus une fois par partie. L’évêque et l’archevêque Thomas ne protègent que des événements défavorables.

rules-questions = Pourquoi ne puis-je pas… ?
    .text = À table, touchez ce qui est grisé : la raison s’affiche, chiffres à l’appui.
    .card = <b>Prendre cette carte de ressources ?</b> Elle demande plus de travailleurs qu’il ne vous en reste.
    .craftsman = <b>Engager cet artisan ?</b> Il coûte plus d’or que vous n’en avez.
    .builder = <b>Placer mon bâtisseur ?</b> Vous ne pouvez pas payer le prix de la rosace : il attend, et sera placé gratuitement plus tard.
    .sell = <b>Vendre cette ressource ?</b> Vous en avez acheté ce tour-ci, ou bien c’est de la pierre et vous n’avez plus de tailleur de pierre.
    .gold = <b>Toucher tout l’or que j’ai gagné ?</b> L’or s’arrête à { $most_gold }.
    .six = <b>Avoir plus de { $most_craftsmen } artisans, comme mon adversaire ?</b> Il faut pour cela la carte avantage Jack.

unchecked =
    .workers = Coût non vérifié
    .price = Prix non vérifié
    .effect = Effet non vérifié
    .spaces = Nombre de cases non vérifié.

rules-unchecked = Les chiffres que nous n’avons pas pu vérifier sur une boîte
    .text = Certains chiffres viennent de descriptions du jeu, et non des cartes imprimées. Sur cette page, chaque carte ou lieu concerné porte la mention « non vérifié ».
    .mark = Les titres des cartes avantage et des événements sont de nous. Si votre boîte dit autre chose, c’est elle qui a raison : signalez-le-nous.
    .rulings = Là où les descriptions se taisent, nous avons tranché : une carte agit dès que vous la prenez ; la protection de l’évêque vaut aussi contre l’hiver et le rempart ; et l’on ne propose pas au premier joueur de rejeter un bâtisseur quand le sac ne contient aucune autre couleur.
