## Coups

refusal-game_over = La partie est terminée.
refusal-not_your_turn = Ce n’est pas à vous de jouer.
refusal-no_such_seat = La place { $seat } n’existe pas : les places vont de 0 à { $last }.
refusal-unknown_move = « { $move } » n’est pas un coup jouable pour l’instant.
refusal-impossible_draw = Ce tirage ne peut pas donner « { $move } ».

## Mise en place

refusal-unknown_game = Aucun jeu ne s’appelle « { $game } ». Choisissez parmi : { $allowed }.
refusal-bad_players = Ce jeu se joue de { $least } à { $most } joueurs, pas à { $players }.
refusal-options_not_a_mapping = Les options associent des noms à des valeurs, ce que { $options } ne fait pas.
refusal-unknown_option = Ce jeu n’a pas d’option « { $option } ». Ses options : { $allowed }.
refusal-bad_option = L’option { $option } ne peut pas valoir { $value }. Choisissez parmi : { $allowed }.
refusal-option_range = L’option { $option } attend un entier de { $least } à { $most }, pas { $value }.
refusal-bad_seed = Une graine est un entier, pas { $seed }.
refusal-bad_chance = Le hasard est « auto » ou « manual », pas « { $chance } ».
refusal-unknown_level = Aucun robot n’a le niveau « { $level } ». Choisissez parmi : { $allowed }.
refusal-bad_effort = L’effort d’une analyse est un nombre entier positif de positions, pas { $effort }.
refusal-bad_seconds = Le temps de réflexion d’un robot est un nombre positif de secondes, pas { $seconds }.

## Feuilles de partie

refusal-sample_has_no_record = Un échantillon n’a pas de passé, donc pas de feuille de partie.
refusal-record_not_text = Une feuille de partie est du texte ou des octets, pas { $given }.
refusal-record_too_large = Cette feuille de partie dépasse 1 Mo, bien plus qu’il n’en faut à une partie.
refusal-no_header = Ligne { $line } : ce n’est pas une feuille de partie Tablée, qui commence par « { $header } ».
refusal-newer_format = Ligne { $line } : cette feuille est au format { $version }, d’une version plus récente de Tablée. Faites la mise à jour pour l’ouvrir.
refusal-newer_rules = Ligne { $line } : cette partie suit la version { $version } des règles, d’une version plus récente de Tablée. Faites la mise à jour pour l’ouvrir.
refusal-missing_field = Ligne { $line } : il manque une ligne commençant par « { $field } ».
refusal-bad_number = Ligne { $line } : « { $field } » attend un entier à partir de 1, pas « { $value } ».
refusal-repeated_option = Ligne { $line } : l’option { $option } figure deux fois.
refusal-bad_option_value = Ligne { $line } : la valeur d’une option s’écrit en JSON, chaque "mot" entre guillemets. Trouvé : { $value }
refusal-not_a_move_line = Ligne { $line } : il faut un numéro de place ou « chance », puis un coup, et non « { $text } ».
refusal-bad_line = Ligne { $line } : { $cause }
refusal-file_too_large = Ce fichier dépasse 4 Mo, bien plus qu’il n’en faut à une partie.
refusal-bad_json_file = Ligne { $line }, colonne { $column } : le JSON de ce fichier est abîmé ou tronqué. Enregistrez-le ou copiez-le de nouveau en entier.
refusal-unknown_file = Ce n’est ni une feuille de partie Tablée, ni un journal de Board Game Arena, ni une partie enregistrée par JCloisterZone.
refusal-damaged_file = Ce fichier semble venir de { $program }, mais il est incomplet ou en partie illisible.
refusal-no_tile_laid = Aucune tuile n’est posée dans ce journal. Parmi les jeux de Board Game Arena, seul Carcassonne peut être lu.
refusal-base_game_only =
    Cette partie utilise { $expansion ->
        [unknown] les tuiles d’une extension
       *[other] l’extension { $expansion }
    }. De Board Game Arena, seul le jeu de base peut être lu.
refusal-expansion_lacking = Cette partie utilise l’extension { $expansion }, que Tablée n’a pas.
refusal-setup_lacking = Cette partie a une mise en place que Tablée ne propose pas : { $setting }.
refusal-bad_setup_in_file = Cette partie ne peut pas être mise en place. { $cause }
refusal-bad_turn = Tour { $turn } : { $cause }
refusal-needless_discard = Tour { $turn } : le fichier défausse la tuile { $tile }, qui peut pourtant être posée.
refusal-scores_differ = Après le tour { $turn }, le fichier donne { $theirs }, et nous comptons { $ours }. La partie suit peut-être d’autres règles, ou le fichier est abîmé.

## Tournois et extensions

refusal-unknown_entrant = « { $entrant } » n’est ni un niveau ({ $allowed }) ni une classe, notée module:Classe.
refusal-entrant_arguments = Notez les arguments de « { $entrant } » ainsi : module:Classe(nom=valeur, nom=valeur).
refusal-records_there = { $folder } contient déjà les parties d’un match. Choisissez un autre dossier.
refusal-round_too_long = Un tour complet de ces robots demande { $games } parties. Inscrivez-en moins, réduisez le nombre de places, ou demandez-en autant avec --games.
refusal-entrant_not_found = Impossible de charger « { $entrant } » : { $cause }
refusal-entrant_not_a_bot = « { $entrant } » n’est pas un robot : il faut une classe dotée d’une méthode choose(game, seat).
refusal-no_cluster = Aucun ordonnanceur Dask ne répond à l’adresse { $address } : { $cause }
refusal-missing_extra = Il manque l’extension « { $extra } ». Dans le dossier de Tablée, lancez : pip install ".[{ $extra }]"
refusal-no_features = Les coups n’ont pas de descripteurs dans « { $game } », où chaque action désigne toujours le même coup.
refusal-bad_actions = Donnez un nombre entier pour chacune des { $count } parties.
refusal-bad_seeds = Donnez une seule graine, ou une pour chacune des { $count } parties.
refusal-no_action = C’est à { $agent } de jouer, et aucune action ne lui est donnée.
refusal-illegal_action_in = L’action { $action } n’est pas permise pour l’instant dans la partie { $game }. Les actions permises valent 1 dans le masque.
refusal-illegal_action = L’action { $action } n’est pas permise pour l’instant. Les actions permises valent 1 dans le masque.
refusal-reset_first = Appelez reset() avant d’utiliser l’environnement.
refusal-spectator_observation = Une observation part de la vue d’un joueur, pas de celle d’un spectateur.
refusal-observer_params = Un observateur ne prend aucun paramètre, or il a reçu { $params }.

## Places

seat-name = Place { $seat }

## Fichiers et terminal

refusal-cannot_read = Impossible de lire { $file } : { $cause }.
refusal-cannot_write = Impossible d’écrire { $file } : { $cause }.
refusal-file_exists = { $file } existe déjà. Choisissez un autre nom.
refusal-record_of_another_game = C’est une feuille de partie de { $found }, pas de { $game }.
refusal-no_such_choice = Il n’y a pas de coup { $choice } : choisissez de 1 à { $count }.
refusal-nothing_to_take_back = Vous n’avez aucun choix à annuler.
