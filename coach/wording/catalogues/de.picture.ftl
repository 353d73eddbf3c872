## The picture. Words on tags, markers and tracks have room for about ten letters.

picture-whole = Hansa Teutonica. { $status }
picture-player = Platz { $seat }
picture-to-move = { $draw ->
    [yes] Runde { $round }: { $name } deckt auf
   *[no] Runde { $round }: { $name } ist am Zug
}
picture-won = { $winners ->
    [1] { $names } gewinnt
   *[other] { $names } teilen sich den Sieg
}
picture-counts = Volle Städte: { $complete } von { $needed } · Marker im Stapel: { $pile }
picture-hand = Zu setzen
picture-privilege = { $colour ->
    [white] weiß
    [orange] orange
    [pink] rosa
   *[black] schwarz
}
picture-province = Provinz { $province }
picture-pawn = Die Spielfigur
picture-ship = Ein Schiff, nur für Kaufleute
picture-coin = { $prestige } Prestige für dieses Kontor
picture-table = Prestigetafel
picture-table-meaning = Die Prestigetafel, erreichbar über { $route }
picture-green = eine grüne Stadt
picture-complete = voll
picture-scored-in = zählt für { $region }
picture-extra = Ein Zusatzkontor
picture-ability = { $ability ->
    [keys] Schlüssel
    [actions] Aktionen
    [privilege] Privileg
    [book] Buch
   *[bank] Geldsack
}
picture-develops = Ihre Routen entwickeln: { word-ability }
picture-link = { $end ->
    [west] Westen
   *[east] Osten
}
picture-link-meaning = Ost-West verbindet { $cities }
picture-linked = Ost-West
picture-permit = { $spent ->
    [yes] genutzt
   *[no] Erlaubnis
}
picture-permit-meaning = { $regions ->
    [1] Wer das Kontor ganz rechts hat, darf einmal pro Zug in { $first } einsetzen oder verdrängen
   *[other] Wer das Kontor ganz rechts hat, darf einmal pro Zug in { $first } oder { $last } einsetzen oder verdrängen
}
picture-marker = { $marker ->
    [extra] Zusatz
    [swap] Tausch
    [remove3] 3 entfernen
    [move3] 3 versetzen
    [develop] Entwickeln
    [actions3] +3 Aktionen
   *[actions4] +4 Aktionen
}
picture-marker-meaning = { $marker ->
    [extra] Marker: ein Zusatzkontor, links von allen anderen
    [swap] Marker: zwei benachbarte Kontore tauschen
    [remove3] Marker: bis zu 3 Steine von Routen entfernen
    [move3] Marker: bis zu 3 fremde Steine versetzen
    [develop] Marker: eine beliebige Fähigkeit entwickeln
    [actions3] Marker: 3 weitere Aktionen für diesen Zug
   *[actions4] Marker: 4 weitere Aktionen für diesen Zug
}
picture-permanent = { $permanent ->
    [privilege] Privileg
    [move2] 2 versetzen
    [settle] Ansiedeln
    [keep2] 2 behalten
   *[send2] 2 entsenden
}
picture-permanent-meaning = { $permanent ->
    [privilege] Bei jedem Abschluss: Privileg entwickeln
    [move2] Bei jedem Abschluss: bis zu 2 beliebige Steine versetzen
    [settle] Bei jedem Abschluss: ein Kontor aus dem Vorrat in eine grüne Stadt
    [keep2] Bei jedem Abschluss: bis zu 2 Steine der Route auf freie Felder setzen
   *[send2] Bei jedem Abschluss: bis zu 2 Steine aus dem Lager auf Routen der Regionen setzen
}
picture-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
picture-category = { word-category } { $points }
picture-score = { $name }: { $parts }
picture-track = { $value ->
    [white] { word-ability }: weiß
    [orange] { word-ability }: orange
    [pink] { word-ability }: rosa
    [black] { word-ability }: schwarz
    [all] { word-ability }: alle
   *[other] { word-ability }: { $value }
}
picture-pile = { $pile ->
    [supply] Vorrat
   *[stock] Lager
}
picture-no-markers = keine Marker
picture-used = { $count } genutzt
picture-plate = { $count } auf dem Teller
picture-percent = { $percent } %
picture-chance = { $name } { picture-percent }
picture-control = Wer { $city } am Ende kontrolliert: { $chances }
