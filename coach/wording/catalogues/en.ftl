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
}, and displacing { form-player } would cost { $rival } pieces and put more of { form-players } on the board.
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

threat-claim = { $rival } is ready to { $bare ->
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
forecast-how = Of { $games } games played out, { $endings }.
forecast-ending = { $chance } ended { $ending ->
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
review-loss = Loses { $chance }% and { $points } points against:{" "}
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
