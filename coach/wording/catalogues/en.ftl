### English. A further language is a copy of this file, named for its tag.

## Words that the coach, the picture and the page share

word-language = English
word-comma = {", "}
word-list = { $most } and { $last }
word-seat = Seat { $seat }
word-shape = { $shape ->
    [t] trader
   *[m] merchant
}
word-ability = { $ability ->
    [keys] keys
    [actions] actions
    [privilege] privilege
    [book] book
   *[bank] bank
}
word-marker = { $marker ->
    [extra] extra-office marker
    [swap] swap marker
    [remove3] remove-3 marker
    [move3] move-3 marker
    [develop] develop marker
    [actions3] 3-actions marker
   *[actions4] 4-actions marker
}
word-permanent = { $permanent ->
    [privilege] permanent privilege marker
    [move2] permanent move-2 marker
    [settle] permanent settle marker
    [keep2] permanent keep-2 marker
   *[send2] permanent send-2 marker
}
word-category = { $category ->
    [prestige] prestige
    [abilities] abilities
    [markers] markers
    [table] table
    [cities] cities
    [network] network
   *[regions] regions
}
word-verdict = { $verdict ->
    [best] best
    [good] good
    [inaccuracy] inaccuracy
    [mistake] mistake
    [blunder] blunder
   *[forced] forced
}
word-colour = { $colour ->
    [red] Red
    [blue] Blue
    [green] Green
    [yellow] Yellow
    [purple] Purple
    [orange] Orange
    [pink] Pink
    [white] White
    [black] Black
    [brown] Brown
    [grey] Grey
   *[other] { $colour }
}

## Forms that only this language's own messages use. A seat that is spoken to is `you`

form-rival = { $rival ->
    [you] you
   *[other] { $rival }
}
form-rivals = { $rival ->
    [you] your
   *[other] { $rival }'s
}
form-player = { $player ->
    [you] you
   *[other] { $player }
}
form-players = { $player ->
    [you] your
   *[other] { $player }'s
}
form-count = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
form-points = { $points } { $points ->
    [one] point
   *[other] points
}
form-reward = { $reward ->
    [office] for an office in { $city }
    [extra] for an extra office in { $city }{ $shape ->
        [m] , with a merchant
       *[t] {""}
        }
    [develop] to develop { word-ability }
    [table] for the prestige table's { form-points }
   *[none] with no reward
}
form-unit = { $ability ->
    [keys] {" "}points an office
    [actions] {" "}a turn
    [book] {" "}pieces a move
    [bank] {" "}pieces an income
   *[privilege] {""}
}

## Joining things

text-gap = {" "}
text-sentence = { $text }.
text-and = and
text-clause-gap = {", "}
text-clauses = { $most }{ $long ->
    [yes] ,
   *[no] {""}
} and { $last }
text-steps = { $most }, then { $last }
text-percent = { $edge ->
    [low] under 1%
    [high] over 99%
   *[other] { $percent }%
}
text-aside = { $text } ({ $aside })
text-you = you
text-colour = { $colour ->
    [red] red
    [blue] blue
    [green] green
    [yellow] yellow
    [purple] purple
   *[other] { $colour }
}
text-level = { $level ->
    [white] white
    [orange] orange
    [pink] pink
    [black] black
    [all] all
   *[other] { $level }
}

## Moves, each as an order or an infinitive

move-pieces = { $count ->
    [1] a { word-shape }
   *[other] { form-count } { $shape ->
        [m] merchants
       *[t] traders
        }
}
move-owned = { $count ->
    [1] { form-rivals } { word-shape }
   *[other] { form-count } of { form-rivals } { $shape ->
        [m] merchants
       *[t] traders
        }
}
move-post = { $route }{ $ship ->
    [yes] {" "}(ship)
   *[no] {""}
}
move-onto = { $pieces } on { $post }
move-from = { $pieces } from { $post }
move-income = take income of { $pieces }
move-place = place { $placed }
move-put = put { $placed }
move-lift = pick up { $lifted }
move-shift = move { $lifted } to { $post }
move-spread = pick up { $lifted }, and put { $placed }
move-remove = take back { $lifted }
move-stop = leave it at that
move-displace = displace { $victim } from { $post } with a { word-shape }, paying { $pieces }
move-claim = claim { $again ->
    [yes] it
   *[no] { $route }
} { form-reward }
move-permanent = { $claim }, and { $used ->
    [yes] use its { word-permanent } to { $doing }
   *[no] decline its { word-permanent }
}
move-settle = settle { $pieces } in { $city }
move-use = use the { word-marker }
move-use-to = use the { word-marker } to { $doing }
move-develop = develop { word-ability }
move-swap = swap the offices on spaces { $left } and { $right } of { $city }
move-end = end the turn{ $count ->
    [0] {""}
    [1] {" "}with one action unused
   *[other] {" "}with { form-count } actions unused
}
move-marker = put the { $drawn ->
    [yes] { word-marker }
   *[no] new marker (say the { word-marker })
} on { $route }
move-pawn = { $how ->
    [pawn] put the pawn in
    [jump] jump the pawn to
    [walk] walk the pawn to
   *[end] end the turn by walking the pawn to
} province { $province } (between { $cities })

## Lines of play. `$moves` is one move or several

line-expect = Expect { form-rival } to { $moves }.
line-then = Then { $moves }.
line-goes-on = From there, { form-player } would { $moves }.
line-better = { $error ->
    [yes] Better
   *[no] A little better
}: { $moves }.
line-cut = The line is cut short here.
line-next-turn = Next turn, aim to { $moves }.
line-effect = { $order ->
    [1] That
    [2] It
   *[other] And it
} { $clauses }.
line-effect-for = For { form-rival }, that { $clauses }.

## Reasons, each a clause whose subject is the move

reason-win = ends the game and wins it, { $tie ->
    [yes] on the tie-break
   *[no] { $own } to { $other }
}
reason-shared = ends the game in a shared win, on { form-points }
reason-lose = ends the game as a win for { form-rival }, { $other } to { $own }
reason-category = { $category ->
    [prestige] prestige
    [abilities] for abilities
    [markers] for markers
    [table] on the prestige table
    [cities] for cities
    [regions] for regions
   *[network] for the network
}
reason-amount = { $category ->
    [prestige] { $points }
   *[other] { form-points }
} { reason-category }
reason-share = { $points } { reason-category }
reason-amounts = { form-points } ({ $shares })
reason-gain = { $own ->
    [yes] scores { $amount }
   *[no] gives { $amount } to { form-rival }
}
reason-loss = { $own ->
    [yes] loses { $amount }
   *[no] takes { $amount } from { form-rival }
}
reason-but = { $gain } but { $loss }
reason-ability = { $change ->
    [none] moves { word-ability } one step short of { $after }{ form-unit }
    [all] raises { word-ability } from { $before } pieces an income to the whole stock
   *[other] raises { word-ability } from { $before } to { $after }{ form-unit }
}
reason-marker = picks up the { word-marker }
reason-control = takes control of { $city }{ $taken ->
    [yes] {" "}from { form-rival }
   *[no] {""}
}
reason-complete = { $late ->
    [yes] completes city { $after } of the { $limit } that end the game
   *[no] completes { $city }
}
reason-network = grows the network from { $before } to { $after } offices
reason-east-west = { $count ->
    [0] links East and West
    [1] brings East-West within one office
   *[other] brings East-West within { form-count } offices
}
reason-break = breaks up { form-rivals } claim { $named ->
    [yes] there
   *[no] on { $route }
}
reason-block = blocks { form-rival }, who { $later ->
    [yes] by then holds
   *[no] had
} { $before } of { $posts } posts { $named ->
    [yes] there
   *[no] on { $route }
}
reason-fill = fills { $named ->
    [yes] the route
   *[no] { $route }
}
reason-hold = { $player ->
    [you] gives you
   *[other] holds
} { $after } of { $named ->
    [yes] its { $posts } posts
   *[no] the { $posts } posts on { $route }
}
reason-aim = { $clause }, with a view to { $aims }
reason-aim-marker = the { word-marker }
reason-aim-ability = developing { word-ability }
reason-aim-city = an office in { $city }
reason-supply = brings the supply from { $before } to { $after } { $after ->
    [one] piece
   *[other] pieces
}
reason-actions = leaves { $after } { $after ->
    [one] action
   *[other] actions
} to play
reason-reach = brings { $route } within reach
reason-lure = draws claims to { $city }, where each earns { form-player } prestige
reason-follow-up = prepares to claim { $route } next turn
reason-permit = gains the permit of { $city }{ $taken ->
    [yes] {" "}from { form-rival }
   *[no] {""}
}
reason-permit-spent = spends this turn's permit of { $city }
reason-permanent = sets off the { word-permanent }

## Causes. `$player` is the mover, and `$claim` the claim that the cause's line ends with

cause-otherwise = Otherwise { $rival } could { $claim }{ $now ->
    [yes] {" "}in this turn
   *[no] {" "}next turn
}.
cause-squat = It pays to sit on { $route }: { $rival } holds { $before ->
    [one] its other post
   *[other] its other { $before } posts
}, and displacing { form-player } would cost { $rival } pieces and put more of { form-players } pieces on the board.
cause-bait = It pays to sit on { $route }: { $rival } is expected to displace { form-player } there, which takes { form-players } pieces on the board from { $before } to { $after } for free.
cause-free-fill = { $own ->
    [yes] Being displaced fills { $route } for { form-player } at no cost in actions.
   *[no] The displacement lets { $rival } fill { $route } for free{ $prize ->
        [yes] , where the { word-marker } lies
       *[no] {""}
        }.
}
cause-trap = It is a trap: { $rival } is expected to build up to { $before } pieces on { $route }, and { form-players } { word-marker } then clears { $after ->
    [0] them all
   *[other] all but { $after }
} off it.
cause-trapped = It walks into a trap: { $rival } has the { word-marker }, and can cut { form-players } pieces on { $route } from { $before } to { $after }.
cause-break-up = { $error ->
    [yes] It breaks up { form-players } own full route { $route }, which was ready to claim.
   *[no] The plan breaks up { form-players } own full route { $route } on purpose, to use its pieces elsewhere.
}
cause-toll = Holding { $city } taxes its routes: { $rival } is expected to claim { $route }, which earns { form-player } prestige.
cause-pays-toll = Claiming { $route } pays prestige to { $rival }, who controls { $city }.
cause-hasten = { $over ->
    [yes] It ends the game
   *[no] It hastens the end
} while { $own ->
    [yes] { $player ->
        [you] you lead
       *[other] { $player } leads
        }
   *[no] { $rival } leads
}: { $ending ->
    [prestige] the most prestige is then { $after } of { $limit }
    [cities] { $after } of { $limit } cities are then complete
   *[markers] { $after ->
        [0] no marker is
        [1] one marker is
       *[other] { $after } markers are
        } then left in the pile
}.
cause-delay = The plan puts off the end: claiming { $route } could finish the game now, but { $winners } would win.
cause-allows = { $left ->
    [yes] By taking { form-players } pieces on { $route } from { $before } to { $after }, it
   *[no] It
} lets { $rival } { $wins ->
    [yes] win the game by claiming { $route }
   *[no] { $claim }
}, which the better move prevents.
cause-misses = It misses the chance to { $wins ->
    [yes] win the game in this turn
   *[no] { $claim } in this turn
}.
cause-idle = It throws away { $before ->
    [one] an action
   *[other] { $before } actions
}.
cause-costly = Displacing on { $route } costs pieces, and takes { $rival } from { $before } to { $after } pieces on the board for free.
cause-refill = The income pays for what follows: by the end of next turn the expected line takes { $after } { $after ->
    [one] piece
   *[other] pieces
} from a supply that { $before ->
    [0] is empty
   *[other] has only { $before }
} without it.
cause-gathers = { $route } is a staging post: next turn the expected line moves pieces on from there, and holds { $after } of the { $posts } posts on { $target }.
cause-exposed = It builds where a rival can step in: once { form-players } pieces hold { $before } of the { $posts } posts on { $route }, { $rival } gets in the way.
cause-slower = It is slower on { $route }: the turn leaves { form-player } with { $after } of its { $posts } posts, and the better turn with { $before }.
cause-runs-dry = It leaves { form-players } supply empty, where the better turn keeps { $before } pieces.

## Threats

threat-claim = { $already ->
    [yes] { $rival } is
   *[no] After the plan, { $rival } will be
} ready to { $bare ->
    [yes] claim { $route }
   *[no] { $claim }
}{ $prize ->
    [yes] {" "}and pick up the { word-marker }
   *[no] {""}
}.
form-when = { $now ->
    [yes] this turn
   *[no] next turn
}
form-by = { $claims ->
    [yes] , by claiming { $route }
   *[no] {""}
}
form-can = { $answered ->
    [yes] threatens to
   *[no] can
}
form-stopped = { $answered ->
    [yes] {" "}The plan stops that.
   *[no] {""}
}
threat-east-west = { $rival } { form-can } link East and West { form-when }{ form-by }.{ form-stopped }
threat-win = { $rival } { form-can } end the game { form-when } and win with { form-points }{ form-by }.{ form-stopped }
threat-end = { $rival } can end the game { form-when }{ form-by }, though { $winners } would { $count ->
    [one] win
   *[other] share the win
}.

## Nudges

nudge-forced = There is nothing left to decide.
nudge-win = Look closely: you can win the game this turn.
nudge-finish = Look for a way to end the game this turn.
nudge-threat = Look at what { $rival } could do next, and how to stop it.
nudge-trap = Your { word-marker } is worth most once a rival has invested in a route. Can you tempt one?
nudge-link = East-West is within your reach this turn.
nudge-delay = You could end the game. Count the scores before you do.
nudge-table = Remember the prestige table.
nudge-toll = A city earns prestige from every claim beside it. Where is { $rival } about to claim?
nudge-permit = One office would bring you a permit.
nudge-develop = You can develop an ability this turn. Which route gets you there?
nudge-hasten = You can be in the lead with the end close. How can you bring it closer?
nudge-prize = A bonus marker is within your reach this turn.
nudge-control = You can take control of a city this turn.
nudge-permanent = A route with a permanent marker is worth claiming.
nudge-office = You can open another office this turn.
nudge-prestige = A claim can pay even with no reward. Who controls the cities at its ends?
nudge-use = This is a good moment for your { word-marker }.
nudge-race = { $rival } is about to claim something. Can you get there first, or get in the way?
nudge-squat = Being displaced brings you pieces. Where would one of yours be in { $rival }'s way?
nudge-free-fill = Being displaced is a gift here: can your answer fill a route?
nudge-block = { $rival } has a route all to themselves. Should it stay so?
nudge-build-ability = Think a turn ahead: which ability could you develop next?
nudge-build-marker = Think a turn ahead: which bonus marker could be yours next?
nudge-build-office = Think a turn ahead: where should your next office be?
nudge-regroup = A full route need not be claimed. Would its pieces do more elsewhere?
nudge-gather = Get pieces onto the board now: one action can move several of them later.
nudge-lure = A marker draws claims. Beside whose city do you want them?
nudge-marker = Who can fill the marker's route first? Put it where that suits you.
nudge-refill = Count the pieces in your supply: are they enough for your next turn?
nudge-answer = These pieces cost you no action. Which route near { $city } do you want a share of?
nudge-build = This is a turn for building. Which route near { $city } is worth a share?
nudge-pawn = Think about which routes the pawn should border.
nudge-enough = Not everything that you could still do would help. Is it better kept for later?

## The forecast

forecast-when = The game should end { $sure ->
    [yes] in round { $middle }
   *[no] around round { $middle }, and probably between rounds { $earliest } and { $latest }
}.
forecast-how = Judging by { $games } games played out, the chance is { $endings }.
forecast-ending = { $chance } that it ends { $ending ->
    [prestige] on prestige
    [markers] with the last marker
   *[cities] on complete cities
}
forecast-over = The plan ends the game.
forecast-endless = No end is in sight: most of the games played out were still going after { $rounds } more rounds.
forecast-points = In the games that go best for you, your largest gains from here are about { $amounts }.
forecast-goals = { $first ->
    [yes] In the games that go best for you, you
   *[no] In those games you
} { $goals }.
forecast-develop = usually develop { $abilities }
forecast-control = usually end in control of { $cities }
forecast-link = link East and West { $chance } of the time
forecast-hold = Little is left to gain, so play for the points that you have.

## Verdicts

verdict-forced = The only move.
form-verdict = { $verdict ->
    [best] The best move
    [good] A good move
    [inaccuracy] An inaccuracy
    [mistake] A mistake
   *[blunder] A blunder
}
verdict-plain = { form-verdict }.
verdict-costs = { form-verdict }{ $verdict ->
    [good] , though
   *[other] :
} it { $costs }.
verdict-chance = lowers { form-players } win chance from { $before } to { $after }
verdict-points = costs about { form-points }
verdict-unsure = This verdict is unsure: longer searches did not settle it.

## A review's summary

review-swing = { form-verdict } takes { form-players } win chance from { $before } to { $after }{ $unsure ->
    [yes] , though that is unsure
   *[no] {""}
}.
review-favourite = { $rival } becomes the favourite{ $stays ->
    [yes] , and stays so
   *[no] {""}
}.
review-stand-in = stand-in
review-stand-in-note = { $player } forfeited, and a stand-in played that seat from move { $move } on. Its moves count for nobody's accuracy.
review-stopped = Stopped after { $done } of { $total } { $total ->
    [one] move
   *[other] moves
}.
review-empty = There are no moves to review.
review-standing = { $over ->
    [yes] Won by { $winners } in round { $round }
   *[no] Unfinished, in round { $round }. Scores so far
}: { $scores }.
review-loss = Loses { $chance }% and { form-points } against:{" "}
review-turn = Turn { $turn }, round { $round }
review-move = Move { $move }
review-mark = { $mark ->
    [unsure] unsure
   *[decided] decided
}
review-luck = Luck and Lost are in points of win chance: what the draws gave a seat, and what its own moves gave away.
review-credit = Reviewed by hansa, an unofficial AI for the game by Andreas Steding.
review-title = Hansa Teutonica: { $players }

## Headings

head-label = { $label }:{" "}
head-plan = Plan for { $player }
head-position = The { $over ->
    [yes] final
   *[no] last
} position
head-score = { $over ->
    [yes] Final score
   *[no] Score so far
}
head-your-move = Your move
head-nudge = Nudge
head-why = Why
head-threats = Watch out
head-steps = Steps, and the win chance after them
head-alternatives = Alternatives
head-chances = Win chances
head-chance = Win chance after the move
head-scores = Scores
head-forecast = Forecast
head-expected = Expected points
head-abilities = Likely abilities
head-control = Likely to control
head-east-west = East-West
head-total = Total
head-assumed = Assumed
head-seat = Seat
head-accuracy = Accuracy
head-best = Best
head-good = Good
head-inaccuracies = Inaccuracies
head-mistakes = Mistakes
head-blunders = Blunders
head-luck = Luck
head-lost = Lost
head-worst = Worst moves
head-turning-points = Turning points
head-moves = Moves
head-played = Played
head-better = Better
head-record = The record
head-round = round
head-reviewing = Reviewing
head-move = move

## The picture. Words on tags, markers and tracks have room for about ten letters.

picture-whole = Hansa Teutonica. { $status }
picture-player = Player { $seat }
picture-to-move = { $draw ->
    [yes] Round { $round }: { $name } to draw
   *[no] Round { $round }: { $name } to move
}
picture-won = { $winners ->
    [1] { $names } wins
   *[other] { $names } share the win
}
picture-counts = Complete cities: { $complete } of { $needed } · Markers in the pile: { $pile }
picture-hand = In hand
picture-privilege = { $colour ->
    [white] white
    [orange] orange
    [pink] pink
   *[black] black
}
picture-province = Province { $province }
picture-pawn = The pawn
picture-ship = A ship, which only a merchant fits
picture-coin = { $prestige } prestige for this office
picture-table = Prestige table
picture-table-meaning = The prestige table, reached by { $route }
picture-green = a green city
picture-complete = complete
picture-scored-in = scored in { $region }
picture-extra = An extra office
picture-ability = { $ability ->
    [keys] keys
    [actions] actions
    [privilege] privilege
    [book] book
   *[bank] bank
}
picture-develops = Its routes develop { word-ability }
picture-link = { $end ->
    [west] West
   *[east] East
}
picture-link-meaning = East-West links { $cities }
picture-linked = East-West
picture-permit = { $spent ->
    [yes] spent
   *[no] permit
}
picture-permit-meaning = { $regions ->
    [1] Once a turn, the owner of the rightmost office may place or displace in { $first }
   *[other] Once a turn, the owner of the rightmost office may place or displace in { $first } or { $last }
}
picture-marker = { $marker ->
    [extra] extra
    [swap] swap
    [remove3] remove 3
    [move3] move 3
    [develop] develop
    [actions3] +3 actions
   *[actions4] +4 actions
}
picture-marker-meaning = { $marker ->
    [extra] Marker: an extra office, left of all others
    [swap] Marker: swap two neighbouring offices
    [remove3] Marker: remove up to 3 pieces from routes
    [move3] Marker: move up to 3 rivals' pieces
    [develop] Marker: develop any ability
    [actions3] Marker: 3 more actions this turn
   *[actions4] Marker: 4 more actions this turn
}
picture-permanent = { $permanent ->
    [privilege] privilege
    [move2] move 2
    [settle] settle
    [keep2] keep 2
   *[send2] send 2
}
picture-permanent-meaning = { $permanent ->
    [privilege] On every claim: develop privilege
    [move2] On every claim: move up to 2 pieces of any owners
    [settle] On every claim: an office in any green city, from the supply
    [keep2] On every claim: put up to 2 of the route's pieces on free posts
   *[send2] On every claim: put up to 2 pieces from the stock on routes of any region
}
picture-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
picture-category = { word-category } { $points }
picture-score = { $name }: { $parts }
picture-track = { $value ->
    [white] { word-ability }: white
    [orange] { word-ability }: orange
    [pink] { word-ability }: pink
    [black] { word-ability }: black
    [all] { word-ability }: all
   *[other] { word-ability }: { $value }
}
picture-pile = { $pile ->
    [supply] supply
   *[stock] stock
}
picture-no-markers = no markers
picture-used = { $count } used
picture-plate = { $count } on the plate
picture-percent = { $percent }%
picture-chance = { $name } { picture-percent }
picture-control = Who will control { $city } at the end: { $chances }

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
page-odd-over = In this position the game is over.
