### German, written by a language model.

## Words that the coach, the picture and the page share

word-language = Deutsch
word-comma = {", "}
word-list = { $most } und { $last }
word-seat = Platz { $seat }
word-shape = { $shape ->
    [t] Händler
   *[m] Kaufmann
}
word-ability = { $ability ->
    [keys] Stadtschlüssel
    [actions] Aktionen
    [privilege] Privileg
    [book] Buch
   *[bank] Geldsack
}
word-marker = { $marker ->
    [extra] Marker „Zusatzkontor“
    [swap] Marker „Kontortausch“
    [remove3] Marker „3 entfernen“
    [move3] Marker „3 versetzen“
    [develop] Marker „Entwickeln“
    [actions3] Marker „3 Aktionen“
   *[actions4] Marker „4 Aktionen“
}
word-permanent = { $permanent ->
    [privilege] Dauermarker „Privileg“
    [move2] Dauermarker „2 versetzen“
    [settle] Dauermarker „Ansiedeln“
    [keep2] Dauermarker „2 behalten“
   *[send2] Dauermarker „2 entsenden“
}
word-category = { $category ->
    [prestige] Prestige
    [abilities] Fähigkeiten
    [markers] Marker
    [table] Prestigetafel
    [cities] Städte
    [network] Netz
   *[regions] Regionen
}
word-verdict = { $verdict ->
    [best] bester Zug
    [good] gut
    [inaccuracy] ungenau
    [mistake] Fehler
    [blunder] Patzer
   *[forced] erzwungen
}
word-colour = { $colour ->
    [red] Rot
    [blue] Blau
    [green] Grün
    [yellow] Gelb
    [purple] Lila
    [orange] Orange
    [pink] Rosa
    [white] Weiß
    [black] Schwarz
    [brown] Braun
    [grey] Grau
   *[other] { $colour }
}
