## Secrets

refusal-token_needed = Il faut être assis à cette table pour faire cela.
refusal-bad_token =
    { $removed ->
        [yes] L’hôte vous a retiré votre place à cette table.
       *[no] Ce jeton ne donne aucune place à cette table. Pour une place perdue, le propriétaire du serveur peut créer un lien avec « tablee tables link ».
    }
refusal-no_stand_in = Avec un capital de temps, aucun robot n’assure l’intérim : qui s’absente épuise son temps.
refusal-bad_link = Ce lien a déjà servi, ou date de plus de { $days } jours. Demandez-en un autre au propriétaire du serveur.
refusal-removed = L’hôte vous a retiré votre place à cette table.
refusal-bad_invite = Cette invitation n’est pas celle de la table. Redemandez le lien à l’hôte.
refusal-password_needed = Ce serveur demande son mot de passe.
refusal-bad_password = Ce n’est pas le mot de passe de ce serveur.
refusal-host_only = Seul l’hôte peut faire cela.

## People

refusal-sign_in_needed = Connectez-vous d’abord, ou prenez place à une table.
refusal-signed_out = Cet appareil a été déconnecté.
refusal-bad_sign_in = Ce nom et ce mot de passe ne correspondent pas.
refusal-bad_code = Ce code est faux, a déjà servi ou date de plus de dix minutes. Demandez-en un autre sur votre autre appareil.
refusal-wrong_password = Ce n’est pas votre mot de passe actuel.
refusal-weak_password = Un mot de passe compte de { $least } à { $most } caractères.
refusal-name_taken = Un membre porte déjà ce nom. Connectez-vous si c’est le vôtre, ou choisissez-en un autre.
refusal-banned = Le propriétaire vous a interdit l’accès à ce serveur.
refusal-no_such_person = Cette personne n’existe pas sur ce serveur.
refusal-not_seated = Vous n’avez pas de place à cette table.
refusal-already_seated = Une place par personne : celle-ci en a déjà une à cette table.
refusal-members_only = C’est réservé aux membres, donc ni aux invités ni aux robots. Choisissez un mot de passe pour devenir membre.
refusal-guests_only = Un membre se connecte avec son mot de passe, et n’a pas besoin de code personnel.
refusal-game_counts = Cette partie compte : personne ne peut faire cela ici.
refusal-rated_alone = Une table ne peut devenir classée que tant que son hôte y est seul.
refusal-rated_rematch = Une revanche n’est classée que si la partie précédente l’était, et aux mêmes conditions. Ouvrez plutôt une nouvelle table.
refusal-never_played = Vous ne pouvez défier qu’une personne avec qui vous avez fini une partie. Envoyez-lui plutôt le lien.
refusal-too_many_tries = Trop de mots de passe erronés ont été essayés pour ce nom. Attendez dix minutes, ou utilisez un code venant d’un autre appareil.
refusal-too_many_people = Cette adresse a atteint sa limite d’invités, de mots de passe et de codes en une heure ({ $most }). Réessayez plus tard.
deleted-person = Anonyme

## Tables et places

refusal-no_such_table = Cette table n’existe pas. Vérifiez le lien : une salle d’attente abandonnée finit par expirer.
refusal-no_such_player = Ce joueur n’est pas à cette table.
refusal-table_full = La table est complète.
refusal-seats_empty =
    { $empty ->
        [one] Il reste une place libre.
       *[other] Il reste { $empty } places libres.
    } Invitez quelqu’un, ajoutez un robot ou retirez une place.
refusal-seats_taken = { $seated } joueurs sont déjà assis. Retirez d’abord quelqu’un.
refusal-already_started = La partie a déjà commencé.
refusal-already_over = Cette table est terminée.
refusal-not_playing = Aucune partie n’est en cours à cette table.
refusal-not_started = Cette table a été fermée avant le début de la partie.
refusal-not_over = Il faut attendre la fin de la partie.
refusal-colour_taken = Un autre joueur a déjà cette couleur.
refusal-not_a_bot = Cette place est celle d’une personne, qui seule peut la modifier.
refusal-not_a_person = Un robot joue déjà à cette place.
refusal-bad_name = Un nom compte de 1 à { $most } caractères sur une seule ligne, et ne peut pas être vide.
refusal-bad_order = L’ordre doit citer une fois chaque joueur de la table.
refusal-bad_clock = Le temps par tour, move_seconds, va de { $least } secondes à { $days } jours.
refusal-damaged_table = Les coups enregistrés de cette partie ne peuvent pas être rejoués : elle ne peut pas continuer. Son hôte peut la fermer.

## En jeu

refusal-stale_prompt = La partie a avancé depuis que ce choix vous a été proposé.
refusal-stale_version = La table a changé entre-temps. Regardez-la de nouveau avant d’annuler.
refusal-cannot_undo = Vous n’avez aucun coup à annuler : ce n’est possible que tant que rien n’a été pioché ni révélé, et que personne d’autre n’a joué.
refusal-steps_apart = « { $move } » doit être envoyé à part : avant ce coup, il y a un tirage ou une révélation, ou c’est à quelqu’un d’autre de jouer.
refusal-no_prompt = Ce n’est pas à vous de jouer.
refusal-not_offered = « { $move } » ne peut pas servir de réponse automatique pour l’instant.
refusal-no_hints = Les conseils sont réservés aux tables où vous êtes la seule personne, dans une partie qui ne compte pas.
refusal-bots_unavailable = Le robot n’a pas pu répondre. Réessayez.
refusal-bad_message = Un message compte de 1 à { $most } caractères, sans tabulation ni code de contrôle, et ne peut pas être vide.
refusal-bad_push_service = Ce serveur n’envoie rien à ce service de notifications.
refusal-bad_push_keys = Les clés de cet abonnement aux notifications sont illisibles.
refusal-bad_viewer = Le point de vue « { $viewer } » n’existe pas. Choisissez parmi { $allowed }.
refusal-no_such_frame = Cette étape n’existe pas dans cette partie.

## Requêtes

refusal-not_found = Il n’y a rien à cette adresse.
refusal-no_client = La page n’a pas été construite. Installez Tablée avec « pip install . », ou lancez « make run ».
refusal-wrong_method = Cette adresse n’accepte pas cette méthode.
refusal-bad_json = Le corps de la requête n’est pas du JSON valide ({ $detail }).
refusal-not_an_object = Le corps de la requête doit être un objet JSON, envoyé en application/json.
refusal-missing_field = Il manque le champ « { $field } ».
refusal-unknown_field = Cette requête n’a pas de champ « { $field } ».
refusal-bad_request = Le champ « { $field } » ne peut pas valoir { $value }.
refusal-store_unavailable = Le serveur ne peut rien enregistrer pour le moment. Réessayez dans un instant.
refusal-damaged_store = La base de données du serveur est endommagée : ces données sont illisibles. Son propriétaire doit restaurer une sauvegarde.
refusal-unknown_host = Ce serveur ne répond pas au nom « { $name } ». Son propriétaire peut l’autoriser avec --allow-host ou --base-url.
refusal-foreign_origin = Cette requête vient d’un autre site, { $origin }. S’il s’agit de l’adresse de ce serveur, son propriétaire peut l’indiquer avec --base-url.
refusal-server_failed = Une erreur s’est produite sur le serveur. Son journal dit laquelle.

## Limites

refusal-body_too_large = Le corps de la requête dépasse la limite de { $most } octets.
refusal-body_too_slow = Le corps de la requête n’est pas arrivé à temps.
refusal-too_deep = Le corps de la requête dépasse { $most } niveaux d’imbrication.
refusal-too_many_tables = Cette adresse a atteint sa limite de tables par heure ({ $most }). Réessayez plus tard.
refusal-too_many_messages = Vous avez atteint la limite de messages par minute ({ $most }). Patientez un instant.
refusal-too_many_reviews = Cette adresse a atteint sa limite d’analyses par heure ({ $most }). Réessayez plus tard.
refusal-too_many_hints = Cette adresse a atteint sa limite de conseils par minute ({ $most }). Patientez un instant.
refusal-too_many_guesses = Trop de mots de passe erronés sont venus de cette adresse. Patientez une minute.
refusal-too_many_sockets = La limite de connexions ouvertes ({ $most }) est atteinte.
refusal-too_many_variations = Cette adresse a atteint sa limite de coups essayés par minute ({ $most }). Réessayez dans un instant.
refusal-too_many_analyses = Cette adresse a atteint sa limite de positions analysées par minute ({ $most }). Réessayez dans un instant.
refusal-analysis_busy = Beaucoup de positions attendent d’être analysées. Réessayez dans un instant.
refusal-still_playing = Cette partie est encore en cours à une table d’ici. Elle pourra être analysée une fois terminée.
refusal-no_decision = Personne n’a rien à décider dans cette position.
refusal-bad_step = « { $step } » n’est pas un coup : il doit commencer par un numéro de place, ou par « chance ».
refusal-reviews_busy = Le serveur a atteint sa limite d’analyses simultanées ({ $most }). Réessayez dans une minute.

## Les événements de la table

event-undo =
    { $you ->
        [yes] Vous annulez
       *[no] { $who } annule
    } un coup.
event-clock_ran_out =
    { $you ->
        [yes] Votre temps est écoulé
       *[no] Temps écoulé pour { $who }
    } : un robot termine le tour.
event-stand_in_started =
    { $you ->
        [yes] Un robot vous remplace jusqu’à votre retour.
       *[no] Un robot remplace { $who }.
    }
event-stand_in_ended =
    { $you ->
        [yes] Vous êtes de retour.
       *[no] { $who } est de retour.
    }
event-seat_left = { $who } quitte la table, et abandonne donc la partie.
event-resigned =
    { $you ->
        [yes] Vous abandonnez.
       *[no] { $who } abandonne.
    }
event-bank_ran_out =
    { $you ->
        [yes] Vous avez épuisé votre temps.
       *[no] { $who } a épuisé son temps.
    }
event-link_made =
    { $you ->
        [yes] Le propriétaire du serveur a créé un lien qui ouvre votre place à un appareil de plus.
       *[no] Le propriétaire du serveur a créé un lien pour que { $who } retrouve sa place sur un autre appareil.
    }
event-forced_move = Vous n’avez qu’un coup possible : il est joué pour vous.
# Cet événement et sa phrase ne figurent que dans des tables enregistrées.
event-link_replaced =
    { $you ->
        [yes] L’hôte a créé un nouveau lien pour votre place.
       *[no] L’hôte a créé un nouveau lien pour { $who }.
    }
event-host_changed =
    { $you ->
        [yes] Vous êtes maintenant l’hôte.
       *[no] { $who } est maintenant l’hôte.
    }
event-table_closed = La table est fermée.
phrase-link_made = (Le propriétaire du serveur a créé un lien qui ouvre cette place à un appareil de plus.)
phrase-link_replaced = (L’hôte a créé un nouveau lien pour cette place.)

## Alerts

refusal-bad_address =
    { $service ->
        [ntfy] Indiquez un sujet ntfy, comme tablee-k3v9x2, ou son adresse.
        [discord] Collez l’URL du webhook, qui commence par https://discord.com/api/webhooks/.
        [slack] Collez l’URL du webhook, qui commence par https://hooks.slack.com/services/.
        [telegram] Indiquez le jeton de votre bot, une barre oblique et le numéro de votre conversation, comme dans 123456:ABC-def/987654.
       *[mail] Indiquez une seule adresse e-mail, comme zoe@example.org.
    }
refusal-unlisted_service = Ce serveur n’envoie pas d’alertes par là. Son propriétaire peut ajouter un serveur ntfy avec --push-services, et les e-mails avec --mail-server.
refusal-channels_full = Vous avez déjà { $most } moyens de recevoir les alertes. Retirez-en un d’abord.
refusal-no_such_channel = Ce moyen de vous alerter a été retiré.
refusal-unconfirmed = Saisissez d’abord le code envoyé à cette adresse.
refusal-bad_confirmation = Ce n’est pas le code envoyé à cette adresse.
refusal-alert_failed = L’e-mail n’a pas pu partir. Vérifiez l’adresse, ou prévenez le propriétaire du serveur.
refusal-too_many_tests = Cette adresse a atteint sa limite d’alertes d’essai en une heure ({ $most }). Réessayez plus tard.
alert-turn-title = À vous de jouer
alert-turn-body = À la table : { $names }
alert-challenge-title = Un défi
alert-challenge-body = { $names } vous propose une partie.
alert-round-title = Votre partie de tournoi commence
alert-round-body = Vous jouez contre { $names }.
alert-league-title = Vos parties de ligue sont ouvertes
alert-league-body = { $names } : elles sont toutes sur votre accueil.
alert-test-title = Tablée
alert-test-body = Ceci est un essai. Votre tour vous sera annoncé ici.
confirm-title = Votre code pour les alertes de Tablée
confirm-body = Pour que votre tour vous soit annoncé à cette adresse, saisissez ce code dans Tablée : { $code }. Si vous n’avez rien demandé, ne faites rien : vous ne recevrez aucune alerte.

## Ailleurs

nameless-seat = Joueur { $number }
serving-at = Tablée vous attend sur { $address }
serving-shared = Les autres joueurs vous rejoignent sur { $address }
serving-alone = Seul cet ordinateur y a accès. Pour accueillir des téléphones, lancez « tablee --lan » ou « make run LAN=1 ».
serving-no_network = Aucun réseau local n’a été trouvé : connectez-vous, puis relancez.
serving-temporary = Cette adresse change à chaque lancement. Les parties sont conservées : la prochaine fois, les membres se connectent et les invités donnent leur code personnel.
serving-password = Pour ouvrir une table, il faut le mot de passe { $password }. Ceux que vous invitez n’en ont pas besoin.
serving-owner_link = Ce lien vous fait entrer, gardez-le pour vous : { $address }
serving-open = Il n’y a pas de mot de passe : quiconque trouve cette adresse peut ouvrir une table.
serving-stored = Les parties sont conservées dans { $database }. Ctrl+C pour arrêter.
serving-port_taken = Le port { $port } est déjà pris, peut-être par Tablée. Choisissez-en un autre avec « tablee --port { $other } » ou « make run PORT={ $other } ».

## Les tournois

refusal-no_such_tournament = Ce tournoi n’existe pas. Vérifiez le lien : il a peut-être été annulé.
refusal-damaged_tournament = Ce tournoi est illisible. La personne qui gère le serveur doit restaurer une sauvegarde.
refusal-no_such_entrant = Cette personne n’est pas inscrite à ce tournoi.
refusal-no_such_game = Cette partie n’existe pas dans cette ronde.
refusal-organiser_only = Seule la personne qui organise le tournoi peut le faire.
refusal-bad_tournament_invite = Cette invitation n’est pas celle du tournoi. Redemandez le lien à l’organisation.
refusal-removed_from_tournament = L’organisation a prononcé votre exclusion de ce tournoi.
refusal-rated_tournament = Ce tournoi est classé, donc réservé aux membres. Choisissez d’abord un mot de passe.
refusal-entries_closed = Les inscriptions sont closes : il ne reste aucune partie à donner à un nouveau venu.
refusal-tournament_full = Ce tournoi est complet : il compte { $most } places.
refusal-tournament_begun = Le tournoi a commencé : on peut l’arrêter, mais plus le supprimer.
refusal-tournament_over = Ce tournoi est terminé.
refusal-no_round_left = Ce tournoi est terminé : il ne reste aucune ronde.
refusal-round_unfinished =
    { $games ->
        [one] Une partie n’a pas encore de résultat.
       *[other] { $games } parties n’ont pas encore de résultat.
    }
refusal-too_few_entrants = Il faut au moins { $least } inscrits, et { $entrants ->
        [0] il n’y en a aucun
       *[other] il n’y en a que { $entrants }
    }.
refusal-too_many_rounds = À { $entrants } inscrits, il n’y a pas assez d’adversaires pour { $rounds } rondes suisses. Choisissez-en { $most } au plus, ou attendez d’autres joueurs.
refusal-top_too_large = Une phase finale à { $top } demande autant d’inscrits, et il n’y en a que { $entrants }. Réduisez-la, ou retirez-la.
refusal-top_too_small = Ce jeu se joue au moins à { $least } : une finale à { $top } est impossible.
refusal-rounds_played = La ronde { $rounds } est déjà lancée : il ne peut pas y en avoir moins.
refusal-knockout_begun = La phase finale a commencé : les rondes qui la précèdent ne changent plus.
refusal-swiss_only = Seul un tournoi au système suisse accepte « { $field } ».
refusal-league_is_round_robin = Seul un tournoi toutes rondes peut se jouer en ligue.
refusal-round_robin_is_for_two = Un tournoi toutes rondes se joue par tables de deux. Au-delà, choisissez le système suisse ou l’élimination directe.
refusal-bad_result = Le résultat de cette partie demande { $seats } places, chacune de 1 à { $seats }, ou { $seats } scores, ou les deux.
refusal-game_decided = Cette partie a déjà un résultat, que vous pouvez corriger.
refusal-bracket_moved_on = Le tour suivant a été tiré de ce résultat : ses places ne changent plus. Ses scores peuvent encore être corrigés.
refusal-own_rated_game = Vous jouez cette partie classée : vous ne pouvez pas l’arrêter.
