## Matériaux et lieux

resource-sand = Sable
    .some = du sable
    .bare = sable
resource-wood = Bois
    .some = du bois
    .bare = bois
resource-stone = Pierre
    .some = de la pierre
    .bare = pierre
resource-metal = Métal
    .some = du métal
    .bare = métal
cubes-sand = { $count ->
        [one] { $count } sable
       *[other] { $count } sables
    }
cubes-wood = { $count } bois
cubes-stone = { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    }
cubes-metal = { $count ->
        [one] { $count } métal
       *[other] { $count } métaux
    }

site-sand = Sablière
site-wood = Forêt
site-stone = Carrière

kind-lasting = Permanente
kind-once = Usage unique
kind-now = Immédiate

phase-1 = Cartes
phase-2 = Bâtisseurs
phase-3 = Plateau

place-event = Événement
place-bishop = Siège épiscopal
place-mill = Manufacture de laine
place-kingsbridge = Kingsbridge
place-priory = Prieuré
place-production = Production
place-court = Cour du roi
place-shiring = Shiring
place-castle = Château de Shiring
place-market = Marché
place-building = Construction
place-cathedral = Cathédrale

origin-start = Départ
origin-craftsmen = Artisans
origin-priory = Prieuré
origin-advantages = Cartes avantage
origin-events = Événements
origin-debts = Dettes

space-bishop = Siège épiscopal
    .at = au siège épiscopal
    .text = Protection contre l’événement, ou un cube du marché.
space-adv1 = Kingsbridge, 1re carte
    .at = à Kingsbridge (1re carte)
    .text = Prenez cette carte avantage.
space-adv2 = Kingsbridge, 2e carte
    .at = à Kingsbridge (2e carte)
    .text = Prenez cette carte avantage.
space-priory = Prieuré
    .at = au prieuré
    .text = 2 PV pour le premier arrivé, 1 pour le second.
space-king = Auprès du roi
    .at = auprès du roi
    .text = Pas d’impôt, et 1 métal.
space-court = Cour du roi
    .at = à la cour du roi
    .text = Pas d’impôt.
space-shiring1 = Shiring, 1er artisan
    .at = à Shiring (1er artisan)
    .text = Engagez cet artisan gratuitement.
space-shiring2 = Shiring, 2e artisan
    .at = à Shiring (2e artisan)
    .text = Engagez cet artisan gratuitement.
space-castle = Château de Shiring
    .at = au château de Shiring
    .text = 2 travailleurs de plus au prochain tour.
space-market = Marché
    .at = au marché
    .text = Achetez et vendez des matériaux.
space-cathedral = Cathédrale
    .at = à la cathédrale
    .text = Soyez premier joueur au prochain tour.

## Artisans

trade-mixer = Chaufournier
    .the = le chaufournier
    .a = un chaufournier
    .text = Sans chaufournier, vos maçons ne travaillent pas.
trade-woodworker = Menuisier
    .the = le menuisier
    .a = un menuisier
    .text = Sans menuisier, vous ne pouvez pas acheter de bois.
trade-stonecutter = Tailleur de pierre
    .the = le tailleur de pierre
    .a = un tailleur de pierre
    .text = Sans tailleur de pierre, vous ne pouvez pas vendre de pierre.
trade-toolmaker = Outilleur
    .the = l’outilleur
    .a = un outilleur
    .text = Il suffit de lui montrer un métal, que vous gardez.
trade-mason = Maçon
    .the = le maçon
    .a = un maçon
    .text = Il ne travaille qu’avec un chaufournier.
trade-architect = Architecte
    .the = l’architecte
    .a = un architecte
    .text = Il marque à chaque tour, sans rien consommer.
trade-potter = Potier
    .the = le potier
    .a = un potier
trade-carpenter = Charpentier
    .the = le charpentier
    .a = un charpentier
trade-sculptor = Sculpteur
    .the = le sculpteur
    .a = un sculpteur
trade-glassblower = Souffleur de verre
    .the = le souffleur de verre
    .a = un souffleur de verre
trade-goldsmith = Orfèvre
    .the = l’orfèvre
    .a = un orfèvre
trade-bellmaker = Fondeur de cloche
    .the = le fondeur de cloche
    .a = un fondeur de cloche
trade-organbuilder = Facteur d’orgue
    .the = le facteur d’orgue
    .a = un facteur d’orgue

## Cartes avantage

advantage-richard = Richard
    .text = +{ $amount } sable à chaque production.
advantage-aliena = Aliena
    .text = +{ $amount } bois à chaque production.
advantage-tom = Tom le bâtisseur
    .text = +{ $amount } pierre à chaque production.
advantage-jack = Jack
    .text = Vous pouvez employer { $amount } artisans.
advantage-otto = Otto
    .text = +{ $amount } travailleur à partir du tour suivant.
advantage-francis = Francis
    .text = Votre impôt est toujours de { $amount } or.
advantage-philip = Prieur Philip
    .text = +{ $amount } PV pour chacun de vos bâtisseurs au prieuré.
advantage-ellen = Ellen
    .text = Vous voyez l’événement dès le début de chaque tour.
advantage-thomas = Archevêque Thomas
    .text = Échappez à un événement néfaste, une fois qu’il est révélé.
advantage-remigius = Remigius
    .text = Placez sans payer un de vos bâtisseurs tiré du sac.
advantage-exemption = Exonération
    .text = Ne payez pas l’impôt. Se joue après le dé.
advantage-madonna = Madone
    .text = Gagnez { $amount } PV.
advantage-woolfair = Foire à la laine
    .text = Recevez { $amount } or.
advantage-toledo = Tolède
    .text = Recevez { $amount } métaux.
advantage-festivities = Festivités
    .text = Recevez { $amount } métal.
advantage-completion = Achèvement
    .text = Recevez { $amount } pierre et { $amount } bois.

## Cartes événement

happening-gift = Don du roi
    .text = Chacun reçoit { $amount } or.
happening-ore = Métal de Richard
    .text = Chacun reçoit { $amount } métal.
happening-wool = Laine de Philip
    .text = 1 or de plus par travailleur à la manufacture, { $amount } au plus.
happening-volunteers = Volontaires
    .text = Chaque carte ressource produit { $amount } cube de plus ce tour-ci.
happening-hammer = Capacité
    .text = Un de vos artisans peut travailler une fois de plus ce tour-ci, sauf le fondeur de cloche, le facteur d’orgue, l’outilleur et l’architecte.
happening-william = Taxe de William
    .text = Chacun paie { $amount } or.
happening-conflict = Conflit
    .text = Chacun perd { $amount } PV.
happening-winter = Hiver rude
    .text = Chaque carte ressource produit { $amount } cube de moins ce tour-ci.
happening-collapse = Effondrement
    .text = Chacun renvoie un artisan de son choix.
happening-wall = Rempart
    .text = Chacun n’aura que { $amount } bâtisseurs au prochain tour.
