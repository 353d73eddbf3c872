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
