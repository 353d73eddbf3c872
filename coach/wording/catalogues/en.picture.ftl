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
