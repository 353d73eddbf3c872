### The page

## The page: the frame

page-about = An unofficial opponent and coach for Hansa Teutonica, a game by Andreas Steding
page-games-nav = Games and settings
page-my-games = My games
page-new-game = New game
page-copy-table = Copy a table
page-open = Open
page-save = Save
page-settings = Settings
page-map = Map
page-players = Players
page-tab-play = Play
page-tab-moves = Moves
page-tab-games = Games
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-close = Close
page-cancel = Cancel
page-apply = Apply
page-finish = Finish
page-stop = Stop
page-thinking = Thinking…
page-sentences = { $first } { $second }

## The page: the service and the browser's storage

page-retry = Retry
page-server-away = The server cannot be reached. The page keeps trying, your game is kept, and Save still works.
page-service-says = The reason, as the server gives it in English:
page-token = Token
page-token-needed = This server needs a token
page-token-refused = That token was refused
page-token-advice = Open the link that the server printed when it started, or enter the token here.
page-connect = Connect
page-storage-full = This browser’s storage is full, so your game will not outlast a reload. Save it to a file, or delete other games.
page-storage-off = This browser lets the page store nothing, so your game will not outlast a reload. Save it to a file.
page-two-tabs = Another tab has changed this game, so this one goes on in a copy. Both are in My games.
page-newer-version = That game was stored by a newer version of this page.

## The page: my games, and files

page-games-note = Games are kept in this browser alone. Export one to keep it elsewhere.
page-untitled = A game
page-game-kind = { $kind ->
    [played] Played
    [copied] Copied from a table
   *[opened] Opened from a record
}
page-board = { $board ->
    [base] Base board
    [east] Eastern map
    [britannia] Britannia
   *[other] { $title }
}
page-finished = Finished
page-round = Round { $round }
page-reviewed = Reviewed
page-tab-copy = A copy from a second tab
page-resume-game = Resume
page-rename = Rename
page-title = Title
page-export = Export
page-delete = Delete
page-delete-title = Delete this game?
page-delete-warning = “{ $title }” will be gone for good, with all its lines and reviews.
page-record = Record
page-open-title = Open a record
page-paste-record = Paste a record or a saved review here
page-choose-file = Or choose a file
page-file-too-large = That file is far too large to be a record.
page-at-line = Line { $line }: { $text }
page-did-you-mean = Did you mean “{ $hint }”?
page-save-title = Save the record
page-download = Download
page-download-review = Download it with its review
page-saving-another-line = This is the line on the board, not the game itself.
page-saving-without-edits = The edits that are under way are not in it yet.

## The page: setting up

page-edition = Edition
page-edition-name = { $edition ->
    [classic] Classic (2009)
   *[bigbox] Big Box (2020)
}
page-house-rules = House rules
page-house-rule = { $rule ->
    [keys-score] Keys at the top score like other abilities
    [finish-turn] An empty pile ends the game after the turn
   *[longest-network] The best network has most cities
}
page-name = Name
page-seat-name = Seat { $seat }: name
page-seat-colour = Seat { $seat }: colour
page-seat-level = Seat { $seat }: level
page-seat-style = Seat { $seat }: style
page-person = Person
page-level = Level { $level }
page-level-first = Level { $level }, beginner
page-level-top = Level { $level }, strongest
page-styled-level = level { $level }, { page-style }
page-style = { $style ->
    [hansa] All-round
    [actions] Goes for five actions
    [rush] Races to 20
    [east-west] Links East-West
    [keys] Builds a network
    [markers] Collects markers
    [coellen] Fills the table
   *[blocker] Blocks routes
}
page-under-way = The game is under way: set up its position next
page-taverns = The markers on the taverns
page-game-is-kept = The game on the board stays in My games.
page-start = Start
page-tutor = Tutor: warn me of a blunder
page-own-draws = Ask me which markers are drawn
page-pace = The bots’ pace
page-pace-choice = { $pace ->
    [slow] Slow
    [normal] Normal
    [fast] Fast
   *[none] No pause
}
page-language = Language
page-browser-language = As the browser
page-translations-note = The translations are model-written.

## The page: pieces, markers and places

page-traders = { $count ->
    [one] 1 trader
   *[other] { $count } traders
}
page-merchants = { $count ->
    [one] 1 merchant
   *[other] { $count } merchants
}
page-no-pieces = nothing
page-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
page-marker = { $marker ->
    [extra] Extra office
    [swap] Swap
    [remove3] Remove 3
    [move3] Move 3
    [develop] Develop
    [actions3] 3 actions
   *[actions4] 4 actions
}
page-with-ship = { $words } (ship)
page-province = Province { $name }
page-prestige-table = Prestige table
page-east-west = East-West

## The page: the turn

page-actions-left = { $count ->
    [one] 1 action left
   *[other] { $count } actions left
}
page-supply = Supply
page-in-hand = In hand
page-hint = Hint
page-forecast = Forecast
page-undo = Undo
page-edit-board = Edit board
page-pause = Pause
page-let-bots-play = Let the bots play on
page-bot-thinks = { $name } ({ $bot }) is thinking…
page-bot-waits = { $name } ({ $bot }) is waiting.
page-prompt-act = Choose a lit route to place, move, displace or claim.
page-prompt-choose = Choose what to do, or end the turn.
page-prompt-nothing = Nothing is left to do.
page-prompt-lift = Lift a piece from a lit route.
page-prompt-lift-or-drop = Lift another piece, or drop one on a lit route.
page-prompt-drop = Drop a piece on a lit route.
page-prompt-displaced = You were displaced from { $route }. Drop your piece on a lit route.
page-prompt-add = { $count ->
    [one] You may add a piece on a lit route.
   *[other] You may add up to { $count } pieces on the lit routes.
}
page-prompt-remove = { $count ->
    [one] You may remove one more piece from a lit route.
   *[other] Remove up to { $count } pieces from the lit routes.
}
page-prompt-marker = Put the { word-marker } on a lit route.
page-prompt-draw = Which marker was turned over?
page-prompt-pawn = Put the pawn in a province.
page-prompt-settling = You may open an office in a lit green city.
page-permanent-acts = The { word-permanent } acts now.
page-permits-left = You have a permit from { $cities }.
page-income = Income
page-settle = Settle
page-draw-any = Draw one at random
page-how-many-traders = And how many traders?
page-group-income = { $count ->
    [0] With no merchant
    [one] With 1 merchant
   *[other] With { $count } merchants
}
page-group-displace = Displace { $owner }’s { word-shape }
page-group-extra = Claim for an extra office
page-group-table = Claim for the prestige table

## The page: steps, as choices

page-order-income = Take { $pieces }
page-order-place = Place a { word-shape }
page-order-displace = Displace { $owner }’s { word-shape } with a { $with }, paying { $pieces }
page-order-lift = Lift a { word-shape }
page-order-lift-owned = Lift { $owner }’s { word-shape }
page-order-drop = Drop a { word-shape }
page-order-drop-owned = Drop { $owner }’s { word-shape }
page-order-add = Add a { word-shape }
page-order-remove = Remove { $owner }’s { word-shape }
page-order-claim-none = Claim with no reward
page-order-claim-office = Claim and open an office in { $city }
page-order-claim-extra = Claim for an extra office in { $city }, with a { word-shape }
page-order-claim-develop = Claim and develop { word-ability }
page-order-claim-table = Claim and take the table’s { $points } points
page-order-use = Use the { word-marker }
page-order-use-develop = Develop { word-ability }
page-order-use-swap = Swap { $left }’s and { $right }’s offices in { $city } ({ page-ordinal } pair)
page-ordinal = { $space ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
   *[other] seventh
}
page-order-settle = Settle a { word-shape } in { $city }
page-order-draw = { page-marker }
page-order-marker = Put the marker here
page-order-pawn = Put the pawn in { $province }
page-order-walk = Walk the pawn to { $province }
page-order-jump = Jump the pawn to { $province }, for an action
page-order-end = End turn
page-order-done = Done
page-order-ends-turn = { $order } and end the turn
page-order-wastes = { $order }: the marker is spent for nothing

## The page: steps, as told afterwards

page-did-income = Takes { $pieces } as income.
page-did-place = Places a { word-shape } on { $place }.
page-did-displace = Displaces { $owner }’s { word-shape } on { $place } with a { $with }, paying { $pieces }.
page-did-move = Moves { $pieces } from { $from } to { $to }.
page-did-lift = Lifts a { word-shape } from { $place }.
page-did-lift-owned = Lifts { $owner }’s { word-shape } from { $place }.
page-did-drop = Drops a { word-shape } on { $place }.
page-did-drop-owned = Drops { $owner }’s { word-shape } on { $place }.
page-did-add = Adds a { word-shape } on { $place }.
page-did-remove = Removes { $owner }’s { word-shape } from { $place }.
page-did-claim-none = Claims { $route } with no reward.
page-did-claim-office = Claims { $route } for an office in { $city }.
page-did-claim-extra = Claims { $route } for an extra office in { $city }, with a { word-shape }.
page-did-claim-develop = Claims { $route } and develops { word-ability }.
page-did-claim-table = Claims { $route } for the table’s { $points } points.
page-did-use = Uses the { word-marker }.
page-did-use-develop = Develops { word-ability } with a marker.
page-did-use-swap = Swaps the { page-ordinal } office in { $city } with the next.
page-did-settle = Settles a { word-shape } in { $city }.
page-did-draw = The { word-marker } is turned over.
page-did-marker = Puts the new marker on { $route }.
page-did-pawn = Puts the pawn in province { $province }.
page-did-walk = Walks the pawn to province { $province }.
page-did-jump = Jumps the pawn to province { $province }.
page-did-end = Ends the turn.
page-did-done = Does no more.
page-did-correct = The board is corrected: { $places }.
page-corrected-part = { $part ->
    [table] the prestige table
    [unseen] the pile
    [pawn] the pawn
    [east-west] East-West
   *[other] the turn
}
page-takes-marker = Takes the { word-marker }.
page-gains = { $name } gains { $count } prestige.
page-since-last-turn = Since your last turn
page-replay = Replay

## The page: the result

page-winners = { $count ->
    [1] { $names } wins
   *[other] { $names } share the win
}
page-ending = { $ending ->
    [prestige] A player reached the last space of prestige.
    [markers] The markers ran out.
   *[cities] Enough cities are complete.
}
page-tie-break = { $names } are tied on points. The Big Box gives a tie to whoever developed actions least often, and then to the most network points.
page-total = Total

## The page: advice

page-hint-for = Hint for { $name }
page-show-plan = Show the plan
page-show-steps = Show the steps
page-play = Play
page-win-chance = Win chance
page-no-forecast = There was no time for a forecast. Try again.
page-forecast-note = Expected points at the end, from { $count } games played out quickly. The map shows who is likely to control each city.
page-blunder-seen = The tutor sees a blunder
page-take-back = Take it back
page-play-on = Play on
page-better-move = Better move

## The page: lines and fixes

page-to-start = To the start
page-back = Back one move
page-forward = Forward one move
page-to-end = To the end
page-no-moves = The moves will be listed here.
page-earlier = Looking back at round { $round }. Play waits.
page-another-line = Another line
page-back-to-game = Back to the game
page-adopt-line = Keep this line
page-lines = The lines of this game
page-lines-count = Lines ({ $count })
page-line = { $kind ->
    [main] The game
    [undo] Before a move was taken back
    [fix] Before a fix
    [edit] Before an edit
    [unfinished] A fix that is not finished
   *[trial] Another line
}
page-line-length = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
page-line-parts = It leaves the game in round { $round }: { $move }
page-try-another = Play from before it
page-fix-move = Fix this move
page-fixing = Fixing a move
page-fixing-advice = Play what really happened, or nothing to drop the move. It was: { $move }
page-keep-rest = Keep the rest
page-old-line-kept = The later moves were kept. The game as it was is under Lines.
page-misfit = A later move no longer fits
page-misfit-seat = { $name } played it, but now it would fall to { $due }.
page-misfit-advice = Play what is missing, or what happened in its place. Then go on.
page-go-on-without = Go on without it
page-go-on-with = Go on with it
page-stop-here = Stop the game here

## The page: reviews and practice

page-review = Review
page-stop-review = Stop the review
page-chart = Each seat’s chance of winning, move by move
page-accuracy = Accuracy
page-inaccuracies = ?! Inaccuracies
page-mistakes = ? Mistakes
page-blunders = ?? Blunders
page-luck = Luck of draws
page-turning-points = Turning points
page-worst-moves = { $name }’s worst moves
page-cost = Round { $round }, { $loss } of win chance lost.
page-practise = { $count ->
    [one] Replay this mistake
   *[other] Replay { $count } mistakes
}
page-practice-title = Mistake { $number } of { $count }
page-practice-task = Find a better move for { $name }. In the game it was: { $move }
page-practice-best = Yes! That is the coach’s own choice.
page-practice-good = Yes! That is a good move.
page-practice-same = That is the move of the game. There is a better one.
page-practice-not-yet = Not yet. The coach’s verdict: { word-verdict }.
page-try-again = Try again
page-show-answer = Show the answer
page-next-mistake = Next mistake

## The page: editing the board

page-editing = Editing the board
page-editing-advice = Choose a route, a city or a player, in any order.
page-done-editing = Done editing
page-discard = Discard
page-discard-title = Discard these edits?
page-discard-warning = The board goes back to how it was before them.
page-edit-seat = Edit { $name }’s board
page-turn = Turn
page-pile = Pile
page-add = Add
page-add-piece = Add { $owner }’s { word-shape }
page-remove-piece = Remove { $owner }’s { word-shape }
page-on-posts = On posts
page-on-ships = On ships
page-offices = Offices, from the left
page-extra-offices = Extra offices
page-add-extra-office = Add an extra office
page-bonus-marker = Marker
page-no-marker = None
page-nobody = Nobody
page-all = all
page-second = { $value } (second)
page-abilities-and-prestige = Abilities and prestige
page-supply-legend = Supply (the stock is worked out)
page-traders-label = Traders
page-merchants-label = Merchants
page-markers-held = Unused markers
page-other-markers = Other markers
page-markers-used = Already used
page-on-plate = On the plate
page-has-linked = Has scored East-West
page-empty-is-worked-out = An empty field is worked out, and shows in grey what it comes to.
page-whose-turn = Whose turn is it?
page-assumed-value = { $value } (assumed)
page-actions-label = Actions left
page-round-label = Round
page-permit-spent = The permit of { $city } is spent
page-unseen-legend = Face down, in the pile or on a plate
page-assumptions = Assumed, until you state it
page-assumed-turn = It is { $name }’s turn
page-assumed-supply = { $name }’s supply holds { $pieces }
page-assumed-pawn = The pawn is in province { $name }
page-assumed-pile = Face down: { $markers }
page-problems = Not possible as it stands
page-not-possible-yet = Not possible as it stands: see below
page-problems-advice = All that you entered is kept. Go on, and this clears once the whole fits together.
page-problem = Something does not fit.
page-problem-pieces = { $name } has more pieces than the abilities have freed.
page-problem-markers = The markers are not those of this edition.
page-oddities = Only a misplay could reach this
page-oddities-count = { $count ->
    [0] The position is possible
    [one] 1 warning: see below
   *[other] { $count } warnings: see below
}
page-odd-marker-count = Markers on routes and plates: { $count }. The rules keep { $usual } there.
page-odd-marker-kind = There are { $count } of the { word-marker }, and this edition has { $printed }.
page-odd-marker-place = No marker may be put on { $route }.
page-odd-office = { $name }’s privilege is too low for the office in { $city }.
page-odd-table = { $name }’s privilege is too low for the table’s { $points } points.
page-odd-actions = { $name } has { $count } actions left of { $printed }, and has used no marker.
page-odd-over = In this position the game is over.
