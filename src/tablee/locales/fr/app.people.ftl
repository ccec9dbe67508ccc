## Invités et membres

guest = Invité
member = Membre
account = Mon compte
save = Enregistrer
show-more = Voir plus
cookies-needed = Ce navigateur refuse le cookie grâce auquel Tablée vous reconnaît. Autorisez les cookies pour ce site, puis réessayez.
become-member = Devenir membre
    .help = Choisissez un mot de passe, et votre nom vous est réservé sur ce serveur. Vous gardez vos parties, vous vous connectez de n’importe quel appareil et vous pouvez jouer des parties classées. Aucune adresse e-mail n’est demandée.
    .done = Vous voilà membre.
password = Mot de passe
    .help = Au moins 8 caractères.
    .show = Afficher la saisie
    .current = Mot de passe actuel
    .new = Nouveau mot de passe
    .change = Changer de mot de passe
    .changed = Votre mot de passe a été changé.
    .enter = Saisir le mot de passe
rename = Changer de nom
    .member = C’est sous ce nouveau nom que vous vous connecterez.
sign-in = Se connecter
    .already = Déjà joué ici ? Se connecter
    .with = Avec
    .done = Bonjour, { $name } !
    .forgotten = Mot de passe oublié ? Utilisez un code donné par un autre de vos appareils, ou demandez-en un nouveau à la personne qui gère ce serveur.
    .new = Pas besoin de compte pour jouer. Les membres, eux, gardent leur nom et jouent des parties classées.
    .link = Ce lien vous connecte sur cet appareil. Ne continuez que si vous l’avez créé vous-même, sur un autre de vos appareils.
    .here = Me connecter ici
    .replaces = Cet appareil est connecté au compte de <b>{ $name }</b>, et ne le sera plus.
    .replaces-guest = <b>{ $name }</b> joue sur cet appareil, sans mot de passe.
    .bring = Emporter les parties de { $name }
    .brought = Elles rejoignent pour de bon le compte auquel vous vous connectez.
    .left = Elles ne s’ouvriront plus sur cet appareil.
leave-games = { $name } n’a pas de mot de passe. Sans un autre appareil ou un code personnel, ces parties sont perdues pour de bon.
    .title = Laisser les parties de { $name } ?
    .yes = Les laisser
sign-out = Se déconnecter
guest-sign-out = Vous n’avez pas de mot de passe. Sans un autre appareil ou votre code personnel, vous perdez pour de bon vos places et vos parties passées.
    .title = Partir et perdre vos parties ?
    .yes = Me déconnecter
your-data = Mes données
    .download = Télécharger mes parties
erase = Supprimer mon compte
    .help = Votre profil et vos cotes sont effacés, et vous abandonnez vos parties en cours. Les autres joueurs gardent leurs tables. C’est irréversible.
    .yes = Supprimer définitivement
    .done = Votre compte a été supprimé.

## Appareils

devices = Mes appareils
    .unknown = Appareil inconnu
    .seen = Dernière visite le { $date }
    .alerts = Reçoit les notifications
device-sign-out = « { $label } » n’ouvrira plus vos parties, tant que vous ne vous y reconnecterez pas.
    .title = Déconnecter cet appareil ?
    .yes = Déconnecter
private-link = Lien privé
other-device = Utiliser un autre appareil
    .help = Sur l’autre appareil, scannez le code QR, ou choisissez « Se connecter » et tapez ce code.
    .care = Il sert une seule fois, pendant dix minutes. Gardez-le pour vous : il donne accès à tout votre compte.
    .expired = Ce code a expiré.
    .again = En créer un autre
code = Code
    .yours = Votre code
    .help = Celui qu’affiche « Utiliser un autre appareil » là où vous jouez déjà, ou votre code personnel.
    .copy = Copier le code
    .copied = Code copié.
personal-code = Code personnel
    .help = Il vous ramène à vos parties sans mot de passe, depuis n’importe quel appareil, même si l’adresse de ce serveur change. Un nouveau code remplace le précédent.
    .make = Créer mon code
    .keep = Notez-le en lieu sûr : il ne sera plus affiché. Pour revenir, choisissez « Se connecter », puis « Code ».

## Alertes par d’autres services

channels = Alertes
    .help = Tablée peut aussi vous prévenir là où vous regardez déjà, sur tous vos appareils.
    .add = Ajouter un service
    .service = Service
    .yes = Ajouter
    .test = Envoyer un test
    .tested = { $service } : test envoyé.
    .test-failed = Le test n’est pas arrivé.
    .remove = Retirer : { $service }
    .failing = Les alertes n’arrivent pas. Envoyez un test, ou retirez ce service pour l’ajouter à nouveau.
    .unconfirmed = Un code a été envoyé à cette adresse. Les alertes commenceront quand vous l’aurez saisi ici.
    .code = Code de confirmation
    .confirm = Confirmer
service-ntfy = ntfy
    .address = Sujet
    .help = Abonnez-vous à un sujet dans l’application ntfy, puis tapez son nom ou collez son adresse. Choisissez-le difficile à deviner.
    .example = mon-tour-8k2xq7
service-discord = Discord
    .address = Adresse du webhook
    .help = Dans les paramètres du salon, choisissez Intégrations, Webhooks, puis Copier l’URL du webhook.
    .example = https://discord.com/api/webhooks/…
service-slack = Slack
    .address = Adresse du webhook
    .help = Ajoutez « Incoming Webhooks » à un canal, puis copiez son adresse.
    .example = https://hooks.slack.com/services/…
service-telegram = Telegram
    .address = Jeton du bot et identifiant de la discussion
    .help = Créez un bot avec @BotFather, et écrivez-lui une fois. Donnez son jeton, une barre oblique, puis l’identifiant de votre discussion.
    .example = 123456:ABC…/987654
service-mail = E-mail
    .address = Adresse e-mail
    .help = Vous recevrez un code pour la confirmer.
    .example = nom@example.org

## Défis

challenge = Défier
    .title = Lancer un défi
    .help = Cette table s’affiche sur leur page d’accueil, sans lien à envoyer.
    .named = Défier { $name }
    .sent = Défi lancé, en attente de réponse
    .withdraw = Annuler
    .from = <b>{ $host }</b> vous défie
    .accept = Accepter
    .decline = Refuser
games-together = { $count ->
    [one] { $count } partie ensemble
   *[other] { $count } parties ensemble
}

## Parties classées

rated = Partie classée
    .short = Classée
    .help = Elle compte pour le classement : entre membres, toujours à la pendule, sans robots ni conseils.
    .locked = Seulement tant que l’hôte est seul à table.
    .members-only = Les parties classées sont réservées aux membres. Il suffit de choisir un mot de passe.
terms =
    .undo = Annulation permise
    .no-undo = Sans annulation
    .allow-undo = Permettre d’annuler un coup
rating = Cote
    .chart = Courbe de la cote, partie après partie, de { $from } à { $to }
new-ratings = Nouvelles cotes
provisional = Provisoire
    .help = Un point d’interrogation signale une cote provisoire : elle se stabilise après quelques parties.
ladder = Classement
    .see = Voir le classement
    .games = Jeux
    .rank = Rang
    .player = Joueur
    .played = Parties
    .empty = Personne n’a encore terminé de partie classée à ce jeu.
    .help = Pour figurer au classement, devenez membre et activez « Partie classée » en ouvrant une table.

## Profils

profile = Profil
    .own = Mon profil
    .played = { $count ->
        [0] Aucune partie terminée
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }
    .results = { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }, { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }
    .against = Contre
    .won = Gagnées
    .drawn = Nulles
    .lost = Perdues
    .bot = Robot : { $level }
    .nameless = Autres joueurs

## Un serveur sur Internet

entered = Vous pouvez maintenant ouvrir des tables sur cet appareil.
    .refused = Ce lien ne contient pas le mot de passe du serveur. Reprenez, en entier, le dernier que Tablée a affiché.
temporary = Cette adresse va changer. Gardez votre code personnel pour retrouver vos parties.
    .code = Mon code
    .back = Vous avez déjà joué ici ? Revenez avec votre code personnel ou votre mot de passe.
