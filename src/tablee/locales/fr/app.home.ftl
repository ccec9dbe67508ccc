## Toutes les pages

cancel = Annuler
continue = Continuer
done = Terminé
loading = Chargement…
offline = Le serveur est injoignable. Nouvel essai en cours…
offline-errand = Le serveur est injoignable. Votre demande partira dès son retour.
server-unreachable = { $status ->
    [0] Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.
   *[other] Le serveur n’a pas répondu comme prévu (erreur { $status }).
}
problem-title = Un contretemps
page-fault = Cette page a rencontré une erreur. Aucun coup n’est perdu : réessayez.
no-such-page = Il n’y a pas de page à cette adresse.
unknown-game = Il n’y a pas ici de jeu nommé « { $game } ».
game-not-loaded = Le jeu n’a pas pu être chargé. Vérifiez votre connexion, puis réessayez.
try-again = Réessayer
go-home = Accueil
top-home = Tablée : accueil
rules = Règles
rules-of = { $game } : les règles
rules-contents = Sommaire
copy = Copier le lien
copied = Lien copié.
copy-by-hand = Le texte est sélectionné : copiez-le à la main.
share = Partager
qr-code = Le lien en code QR
password-title = Mot de passe du serveur
password-help = Ce serveur est réservé à ceux qui en connaissent le mot de passe. Une invitation n’en demande pas.

## Accueil

tagline = Des jeux de société, entre amis ou contre des robots
your-tables = Vos tables
finished-tables = Parties terminées
    .all = Toutes mes parties
resume = Reprendre
under-way = Partie en cours
seats-taken = Hôte : { $host } · { $taken } sur { $players } à table
table-of = Hôte : { $host }
open-table = Ouvrir une table
    .aside = Sans compte : un lien suffit pour inviter vos amis.
    .aside-member = Invitez d’un lien, ou défiez quelqu’un avec qui vous avez joué.
    .next = Vous pourrez ensuite inviter vos amis, ajouter des robots et choisir les options du jeu.
    .next-rated = Vous pourrez ensuite inviter des membres et choisir les options du jeu.
    .yes = Ouvrir la table
player-range = { $least } à { $most }
against-bots = Contre des robots
with-friends = Entre amis
listed-tables = Tables publiques
    .join = Rejoindre
    .watch = Regarder
    .unlock = Saisir le mot de passe pour les voir
paste-link = Ouvrir un lien
    .help = Collez une invitation, ou tout autre lien vers une table de ce serveur.
    .refused = Ce n’est pas le lien d’une table. Copiez-le en entier, jusqu’à la dernière lettre.
    .yes = Ouvrir
open-record = Analyser une partie
    .help = Ouvrez une feuille de partie Tablée, un journal de Carcassonne venu de Board Game Arena ou une partie enregistrée par JCloisterZone (.jcz).
    .file = Choisir un fichier, ou le déposer ici
    .text = Ou collez son texte ici
    .empty = Choisissez d’abord un fichier, ou collez une partie.
    .yes = Ouvrir la partie
practice = Entraînement
    .aside = Vos propres erreurs, tirées des parties analysées
    .count = { $count ->
        [one] { $count } position à résoudre
       *[other] { $count } positions à résoudre
    }
    .begin = S’entraîner

## Le menu

menu = Menu
menu-device = Cet appareil
language = Langue
sound = Un son quand c’est à moi
explaining = Expliquer chaque nouvelle décision
    .help = Une fois par type de décision. Réactivez pour tout revoir.
alerts = Me prévenir quand c’est à moi
    .help = Une notification, même quand la page est fermée.
alerts-need-https = Les navigateurs réservent les notifications aux sites en HTTPS, ce que ce serveur n’est pas. Le titre de l’onglet et le son vous préviennent quand même.
alerts-unsupported = Ce navigateur n’a pas de notifications. Sur iPhone, ajoutez d’abord Tablée à l’écran d’accueil.
alerts-refused = Le navigateur refuse les notifications de ce site. Autorisez-les dans ses réglages.
alerts-failed = Le navigateur n’a pas pu joindre son service de notifications.
install = Ajouter à l’écran d’accueil
    .by-hand = Dans le menu du navigateur, ou sous Partager, choisissez « Ajouter à l’écran d’accueil » ou « Installer ».
    .needs-https = Les navigateurs n’installent que les sites en HTTPS. « Ajouter à l’écran d’accueil », dans leur menu, crée tout de même un raccourci.

## Place perdue

lost-seat = J’ai perdu ma place
    .title = Retrouver sa place
    .other-device = Si vous êtes membre, ou si un autre de vos appareils a encore votre place, connectez-vous.
    .owner = Sinon, demandez à la personne qui gère ce serveur de taper la commande écrite sous votre nom, puis de vous envoyer le lien obtenu.
claim = Le propriétaire du serveur a créé ce lien pour rendre une place à son joueur. Il ne sert qu’une fois.
    .title = Votre place
    .yes = Reprendre ma place

## Crédits

credits = Crédits
credits-games = Carcassonne (Klaus-Jürgen Wrede), Citadelles (Bruno Faidutti), Les Piliers de la Terre (Michael Rieneck et Stefan Stadler) et Aztec (Stéphane Beaume) appartiennent à leurs auteurs et éditeurs, qui ne sont pas associés à Tablée. Si un jeu vous plaît ici, achetez sa boîte.
    .title = Les jeux
credits-art = Les dessins sont propres à Tablée. Les icônes des cartes viennent de { $site } ; elles sont de Lorc, Delapouite, Carl Olsen, Caro Asercion, Cathelineau, DarkZaitzev, Faithtoken, HeavenlyDog, Sbed et Skoll, sous licence { $licence }, et nous en changeons la couleur et le contour.
    .title = Les images
credits-fonts = Les polices sont Cinzel, de Natanael Gama, et Inter, de Rasmus Andersson, sous licence SIL Open Font.
credits-code = Tablée { $version } est un logiciel libre, sous licence MIT. Cette page est construite avec Preact, Fluent, D3, PartySocket et uqr. Elle ne charge rien depuis un autre site.
    .title = Le programme
    .licences = Les licences de ces bibliothèques et de ces polices
