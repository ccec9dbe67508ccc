## Moves

refusal-game_over = The game is over.
refusal-not_your_turn = It is not your turn.
refusal-no_such_seat = There is no seat { $seat }: seats go from 0 to { $last }.
refusal-unknown_move = “{ $move }” is not a move that can be played now.
refusal-impossible_draw = “{ $move }” is not a possible outcome of this draw.

## Setting up

refusal-unknown_game = There is no game called “{ $game }”. Choose from { $allowed }.
refusal-bad_players = This game takes { $least } to { $most } players, not { $players }.
refusal-options_not_a_mapping = Options must map names to values, unlike { $options }.
refusal-unknown_option = This game has no option “{ $option }”. Its options are { $allowed }.
refusal-bad_option = The option { $option } cannot be { $value }. Choose from { $allowed }.
refusal-option_range = The option { $option } takes a whole number from { $least } to { $most }, not { $value }.
refusal-bad_seed = A seed is a whole number, not { $seed }.
refusal-bad_chance = Chance is “auto” or “manual”, not “{ $chance }”.
refusal-unknown_level = There is no bot level “{ $level }”. Choose from { $allowed }.
refusal-bad_effort = An analysis’s effort is a positive whole number of positions, not { $effort }.
refusal-bad_seconds = A bot’s thinking time is a positive number of seconds, not { $seconds }.

## Records

refusal-sample_has_no_record = A sample has no past, so it has no record.
refusal-record_not_text = A record is text or bytes, not { $given }.
refusal-record_too_large = This record is over 1 MB, far more than any game needs.
refusal-no_header = Line { $line }: this is not a Tablée record, which starts with “{ $header }”.
refusal-newer_format = Line { $line }: this record is in format { $version }, from a newer Tablée. Update to open it.
refusal-newer_rules = Line { $line }: this game was played with rules version { $version }, from a newer Tablée. Update to open it.
refusal-missing_field = Line { $line }: expected a line that starts with “{ $field }”.
refusal-bad_number = Line { $line }: “{ $field }” takes a whole number from 1, not “{ $value }”.
refusal-repeated_option = Line { $line }: the option { $option } is given twice.
refusal-bad_option_value = Line { $line }: an option’s value is written in JSON, with any "word" in double quotes. Found: { $value }
refusal-not_a_move_line = Line { $line }: expected a seat’s number or “chance”, then a move, but found “{ $text }”.
refusal-bad_line = Line { $line }: { $cause }
refusal-file_too_large = This file is over 4 MB, far more than any game needs.
refusal-bad_json_file = Line { $line }, column { $column }: this file’s JSON is broken or cut short. Save or copy all of it again.
refusal-unknown_file = This is neither a Tablée record, nor a Board Game Arena log, nor a game saved by JCloisterZone.
refusal-damaged_file = This file looks like one from { $program }, but a part of it is missing or cannot be read.
refusal-no_tile_laid = No tile is laid in this log. Of Board Game Arena’s games, only Carcassonne can be read.
refusal-base_game_only =
    This game uses { $expansion ->
        [unknown] an expansion’s tiles
       *[other] { $expansion }
    }. From Board Game Arena, only the base game can be read.
refusal-expansion_lacking = This game uses { $expansion }, which Tablée does not have.
refusal-setup_lacking = This game is set up in a way that Tablée does not have: { $setting }.
refusal-bad_setup_in_file = This game cannot be set up. { $cause }
refusal-bad_turn = Turn { $turn }: { $cause }
refusal-needless_discard = Turn { $turn }: the file discards tile { $tile }, which can be laid.
refusal-scores_differ = After turn { $turn } the file’s scores are { $theirs }, and ours are { $ours }. The game may follow other rules, or the file may be damaged.

## Matches and extras

refusal-unknown_entrant = “{ $entrant }” is neither a level ({ $allowed }) nor a class, written module:Class.
refusal-entrant_arguments = Write the arguments of “{ $entrant }” as module:Class(name=value, name=value).
refusal-records_there = { $folder } already holds a match’s records. Name another folder.
refusal-round_too_long = A round of these bots takes { $games } games. Enter fewer, use fewer seats, or ask for that many with --games.
refusal-entrant_not_found = “{ $entrant }” cannot be loaded: { $cause }
refusal-entrant_not_a_bot = “{ $entrant }” is not a bot: it needs to be a class with a choose(game, seat) method.
refusal-no_cluster = No Dask scheduler answers at { $address }: { $cause }
refusal-missing_extra = This needs the “{ $extra }” extra. In Tablée’s folder, run: pip install ".[{ $extra }]"
refusal-no_features = Moves have no features in “{ $game }”, where each action always means the same move.
refusal-bad_actions = Give a whole number for each of the { $count } games.
refusal-bad_seeds = Give one seed, or a seed for each of the { $count } games.
refusal-no_action = { $agent } is to act, and was given no action.
refusal-illegal_action_in = Action { $action } is not legal now in game { $game }. Legal actions have a 1 in the action mask.
refusal-illegal_action = Action { $action } is not legal now. Legal actions have a 1 in the action mask.
refusal-reset_first = Call reset() before using the environment.
refusal-spectator_observation = An observation needs a seat’s view, not a spectator’s.
refusal-observer_params = An observer takes no parameters, but was given { $params }.

## Seats

seat-name = Seat { $seat }

## Files and the terminal

refusal-cannot_read = Cannot read { $file }: { $cause }.
refusal-cannot_write = Cannot write { $file }: { $cause }.
refusal-file_exists = { $file } already exists. Choose another name.
refusal-record_of_another_game = This is a record of { $found }, not of { $game }.
refusal-no_such_choice = There is no move { $choice }: choose from 1 to { $count }.
refusal-nothing_to_take_back = You have no choice to take back.
