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

## Forms that only this language's own messages use. A seat that is spoken to is `you`

form-rival = { $rival ->
    [you] dich
   *[other] { $rival }
}
form-to-rival = { $rival ->
    [you] dir
   *[other] { $rival }
}
form-player = { $player ->
    [you] dich
   *[other] { $player }
}
form-to-player = { $player ->
    [you] dir
   *[other] { $player }
}
form-count = { $count ->
    [1] ein
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}
form-points = { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
form-reward = { $reward ->
    [office] für ein Kontor in { $city }
    [extra] für ein Zusatzkontor in { $city }{ $shape ->
        [m] {" "}mit einem Kaufmann
       *[t] {""}
        }
    [develop] für eine Stufe { word-ability }
    [table] für { form-points } auf der Prestigetafel
   *[none] ohne Belohnung
}
form-unit = { $ability ->
    [keys] {" "}Punkte je Kontor
    [actions] {" "}je Zug
    [book] {" "}Steine je Versetzen
    [bank] {" "}Steine je Einkommen
   *[privilege] {""}
}

## Joining things

text-gap = {" "}
text-sentence = { $text }.
text-and = und
text-clause-gap = {", "}
text-clauses = { $most } und { $last }
text-steps = { $most }, dann { $last }
text-percent = { $edge ->
    [low] unter 1 %
    [high] über 99 %
   *[other] { $percent } %
}
text-aside = { $text } ({ $aside })
text-you = du
text-colour = { word-colour }
text-level = { $level ->
    [white] Weiß
    [orange] Orange
    [pink] Rosa
    [black] Schwarz
    [all] alle
   *[other] { $level }
}

## Moves, each as an order or an infinitive

move-pieces = { $count ->
    [1] einen { word-shape }
   *[other] { form-count } { $shape ->
        [m] Kaufleute
       *[t] Händler
        }
}
move-owned = { move-pieces } von { form-to-rival }
move-post = { $route }{ $ship ->
    [yes] {" "}(Schiff)
   *[no] {""}
}
move-onto = { $pieces } auf { $post }
move-from = { $pieces } aus { $post }
move-income = { $pieces } als Einkommen nehmen
move-place = { $placed } setzen
move-put = { $placed } legen
move-lift = { $lifted } aufnehmen
move-shift = { $lifted } auf { $post } versetzen
move-spread = { $lifted } aufnehmen und { $placed } legen
move-remove = { $lifted } entfernen
move-stop = es dabei belassen
move-displace = auf { $post } { $victim } mit einem { word-shape } verdrängen und dafür { $pieces } zahlen
move-claim = { $again ->
    [yes] die Route
   *[no] { $route }
} { form-reward } abschließen
move-permanent = { $claim } und { $used ->
    [yes] mit dem { word-permanent } { $doing }
   *[no] auf den { word-permanent } verzichten
}
move-settle = { $pieces } in { $city } ansiedeln
move-use = den { word-marker } einsetzen
move-use-to = mit dem { word-marker } { $doing }
move-develop = { word-ability } entwickeln
move-swap = in { $city } das { $left }. und das { $right }. Kontor tauschen
move-end = den Zug { $count ->
    [0] {""}
    [1] mit einer ungenutzten Aktion{" "}
   *[other] mit { form-count } ungenutzten Aktionen{" "}
}beenden
move-marker = den { $drawn ->
    [yes] { word-marker }
   *[no] neuen Marker (etwa den { word-marker })
} an { $route } legen
move-pawn = die Figur in die Provinz { $province } (zwischen { $cities }) { $how ->
    [pawn] stellen
    [jump] springen lassen
    [walk] ziehen
   *[end] ziehen und damit den Zug beenden
}

## Lines of play. `$moves` is one move or several

line-expect = { $rival ->
    [you] Du dürftest
   *[other] { $rival } dürfte
} { $moves }.
line-then = Danach { $moves }.
line-goes-on = Danach { $player ->
    [you] würdest du
   *[other] würde { $player }
} { $moves }.
line-better = { $error ->
    [yes] Besser
   *[no] Etwas besser
}: { $moves }.
line-cut = Die Variante ist hier gekürzt.
line-next-turn = Ziel für den nächsten Zug: { $moves }.
line-effect = { $order ->
    [1] Das
    [2] Es
   *[other] Und es
} { $clauses }.
line-effect-for = Aus Sicht von { form-to-rival }: Das { $clauses }.

## Reasons, each a clause whose subject is the move

reason-win = beendet und gewinnt das Spiel, { $tie ->
    [yes] im Tiebreak
   *[no] { $own } zu { $other }
}
reason-shared = beendet das Spiel mit einem geteilten Sieg bei { $points } { $points ->
    [one] Punkt
   *[other] Punkten
}
reason-lose = beendet das Spiel mit einem Sieg für { form-rival }, { $other } zu { $own }
reason-category = { $category ->
    [prestige] Prestige
    [abilities] für Fähigkeiten
    [markers] für Marker
    [table] auf der Prestigetafel
    [cities] für Städte
    [regions] für Regionen
   *[network] für das Netz
}
reason-amount = { $category ->
    [prestige] { $points }
   *[other] { form-points }
} { reason-category }
reason-share = { $points } { reason-category }
reason-amounts = { form-points } ({ $shares })
reason-gain = bringt { $own ->
    [yes] {""}
   *[no] { form-to-rival }{" "}
}{ $amount }
reason-loss = kostet { $own ->
    [yes] {""}
   *[no] { form-rival }{" "}
}{ $amount }
reason-but = { $gain }, { $loss }
reason-ability = { $change ->
    [none] bringt { word-ability } bis auf eine Stufe an { $after }{ form-unit } heran
    [all] erhöht { word-ability } von { $before } Steinen je Einkommen auf das ganze Lager
   *[other] erhöht { word-ability } von { $before } auf { $after }{ form-unit }
}
reason-marker = bringt den { word-marker }
reason-control = { $taken ->
    [yes] nimmt { form-to-rival } die Kontrolle über { $city } ab
   *[no] bringt die Kontrolle über { $city }
}
reason-complete = { $late ->
    [yes] vollendet die { $after }. von { $limit } Städten bis zum Spielende
   *[no] vollendet { $city }
}
reason-network = vergrößert das Netz von { $before } auf { $after } Kontore
reason-east-west = { $count ->
    [0] verbindet Ost und West
    [1] lässt für Ost-West nur noch ein Kontor fehlen
   *[other] lässt für Ost-West nur noch { form-count } Kontore fehlen
}
reason-break = verwehrt { form-to-rival } { $named ->
    [yes] dort den Abschluss
   *[no] den Abschluss von { $route }
}
reason-block = blockiert { form-rival } { $named ->
    [yes] dort
   *[no] auf { $route }
} ({ $later ->
    [yes] dann
   *[no] bisher
} { $before } von { $posts } Feldern)
reason-fill = füllt { $named ->
    [yes] die Route
   *[no] { $route }
}
reason-hold = belegt { $named ->
    [yes] dort
   *[no] auf { $route }
} { $after } von { $posts } Feldern
reason-aim = { $clause } (mit Blick auf { $aims })
reason-aim-marker = den { word-marker }
reason-aim-ability = eine Stufe { word-ability }
reason-aim-city = ein Kontor in { $city }
reason-supply = bringt den Vorrat von { $before } auf { $after } { $after ->
    [one] Stein
   *[other] Steine
}
reason-actions = lässt noch { $after } { $after ->
    [one] Aktion
   *[other] Aktionen
} übrig
reason-reach = bringt { $route } in Reichweite
reason-lure = lockt Abschlüsse nach { $city } (jeder bringt { form-to-player } Prestige)
reason-follow-up = bereitet den Abschluss von { $route } im nächsten Zug vor
reason-permit = { $taken ->
    [yes] nimmt { form-to-rival } die Erlaubnis von { $city } ab
   *[no] bringt die Erlaubnis von { $city }
}
reason-permit-spent = verbraucht für diesen Zug die Erlaubnis von { $city }
reason-permanent = löst den { word-permanent } aus

## Causes. `$player` is the mover, and `$claim` the claim that the cause's line ends with

cause-otherwise = Sonst könnte { $rival } { $now ->
    [yes] noch in diesem
   *[no] im nächsten
} Zug { $claim }.
cause-squat = Auf { $route } zu sitzen lohnt sich: { $rival } hält dort { $before ->
    [one] das andere Feld
   *[other] die anderen { $before } Felder
}. Wer { form-player } verdrängt, zahlt Steine und bringt { form-to-player } weitere aufs Brett.
cause-bait = Auf { $route } zu sitzen lohnt sich: { $rival } dürfte { form-player } dort verdrängen. Das bringt { form-to-player } gratis { $after } statt { $before } Steine aufs Brett.
cause-free-fill = { $own ->
    [yes] Die Verdrängung füllt { $route } für { form-player }, ohne eine Aktion zu kosten.
   *[no] Durch die Verdrängung kann { $rival } { $route } gratis füllen{ $prize ->
        [yes] , und dort liegt der { word-marker }
       *[no] {""}
        }.
}
cause-trap = Das ist eine Falle: { $rival } dürfte { $route } auf { $before } Steine ausbauen, und dann { $player ->
    [you] räumst du
   *[other] räumt { $player }
} mit dem { word-marker } { $after ->
    [0] alle
   *[other] alle bis auf { $after }
} ab.
cause-trapped = Das läuft in eine Falle: { $rival } hat den { word-marker } und lässt { form-to-player } auf { $route } von { $before } Steinen noch { $after }.
cause-break-up = { $error ->
    [yes] Das bricht die eigene volle Route { $route } auf, die bereit zum Abschluss war.
   *[no] Der Plan bricht die eigene volle Route { $route } bewusst auf, um die Steine anderswo zu nutzen.
}
cause-toll = Wer { $city } hält, kassiert an seinen Routen mit: { $rival } dürfte { $route } abschließen, und das bringt { form-to-player } Prestige.
cause-pays-toll = Der Abschluss von { $route } bringt { $rival } Prestige, wegen der Kontrolle über { $city }.
cause-hasten = { $over ->
    [yes] Das beendet das Spiel
   *[no] Das beschleunigt das Ende
}, während { $own ->
    [yes] { $player ->
        [you] du führst
       *[other] { $player } führt
        }
   *[no] { $rival } führt
}: { $ending ->
    [prestige] Das höchste Prestige liegt dann bei { $after } von { $limit }
    [cities] Dann sind { $after } von { $limit } Städten vollendet
   *[markers] Im Stapel { $after ->
        [0] liegt dann kein
        [1] liegt dann noch ein
       *[other] liegen dann noch { $after }
        } Marker
}.
cause-delay = Der Plan zögert das Ende hinaus: Ein Abschluss von { $route } könnte das Spiel jetzt beenden, aber der Sieg ginge an { $winners }.
cause-allows = { $left ->
    [yes] Weil auf { $route } von { $before } eigenen Steinen nur { $after } bleiben, kann
   *[no] Nun kann
} { $rival } { $wins ->
    [yes] mit dem Abschluss von { $route } gewinnen
   *[no] { $claim }
}. Der bessere Zug verhindert das.
cause-misses = Das verpasst eine Gelegenheit in diesem Zug: { $wins ->
    [yes] das Spiel gewinnen
   *[no] { $claim }
}.
cause-idle = Das verschenkt { $before ->
    [one] eine Aktion
   *[other] { $before } Aktionen
}.
cause-costly = Das Verdrängen auf { $route } kostet Steine und bringt { $rival } gratis von { $before } auf { $after } Steine auf dem Brett.
cause-refill = Das Einkommen bezahlt, was folgt: Bis zum Ende des nächsten Zugs braucht die erwartete Variante { $after } { $after ->
    [one] Stein
   *[other] Steine
} aus dem Vorrat, der sonst { $before ->
    [0] leer ist
   *[other] nur { $before } hat
}.
cause-gathers = { $route } ist eine Zwischenstation: Im nächsten Zug versetzt die erwartete Variante Steine von dort und belegt { $after } von { $posts } Feldern auf { $target }.
cause-exposed = Das baut, wo andere dazwischengehen können: Bei { $before } von { $posts } Feldern auf { $route } stellt sich { $rival } { form-to-player } in den Weg.
cause-slower = Das ist auf { $route } langsamer: Der Zug lässt { form-to-player } { $after } von { $posts } Feldern, der bessere { $before }.
cause-runs-dry = Danach ist der Vorrat leer, nach dem besseren Zug blieben { $before } Steine.

## Threats

threat-claim = { $already ->
    [yes] { $rival } kann
   *[no] Nach dem Plan kann { $rival }
} sofort { $bare ->
    [yes] { $route } abschließen
   *[no] { $claim }
}{ $prize ->
    [yes] {" "}und den { word-marker } nehmen
   *[no] {""}
}.
form-when = { $now ->
    [yes] in diesem Zug
   *[no] im nächsten Zug
}
form-by = { $claims ->
    [yes] {" "}mit dem Abschluss von { $route }
   *[no] {""}
}
form-can = { $answered ->
    [yes] könnte
   *[no] kann
}
form-stopped = { $answered ->
    [yes] {" "}Der Plan verhindert das.
   *[no] {""}
}
threat-east-west = { $rival } { form-can } { form-when }{ form-by } Ost und West verbinden.{ form-stopped }
threat-win = { $rival } { form-can } das Spiel { form-when }{ form-by } beenden und mit { $points } { $points ->
    [one] Punkt
   *[other] Punkten
} gewinnen.{ form-stopped }
threat-end = { $rival } kann das Spiel { form-when }{ form-by } beenden, doch { $count ->
    [one] es gewinnt dann
   *[other] den Sieg teilen sich dann
}: { $winners }.

## Nudges

nudge-forced = Es gibt nichts mehr zu entscheiden.
nudge-win = Schau genau hin: Du kannst in diesem Zug gewinnen.
nudge-finish = Suche einen Weg, das Spiel in diesem Zug zu beenden.
nudge-threat = Schau, was { $rival } als Nächstes tun könnte und wie du es verhinderst.
nudge-trap = Dein { word-marker } ist am meisten wert, wenn jemand viel in eine Route gesteckt hat. Kannst du jemanden dazu verleiten?
nudge-link = Ost-West ist in diesem Zug in Reichweite.
nudge-delay = Du könntest das Spiel beenden. Zähle vorher die Punkte.
nudge-table = Denk an die Prestigetafel.
nudge-toll = Eine Stadt bringt bei jedem Abschluss daneben Prestige. Wo wird { $rival } bald abschließen?
nudge-permit = Ein Kontor würde dir eine Erlaubnis bringen.
nudge-develop = Du kannst in diesem Zug eine Fähigkeit entwickeln. Welche Route führt dahin?
nudge-hasten = Du kannst kurz vor dem Ende vorn liegen. Wie bringst du es näher?
nudge-prize = Ein Bonusmarker ist in diesem Zug in Reichweite.
nudge-control = Du kannst in diesem Zug die Kontrolle über eine Stadt übernehmen.
nudge-permanent = Eine Route mit Dauermarker lohnt den Abschluss.
nudge-office = Du kannst in diesem Zug ein weiteres Kontor eröffnen.
nudge-prestige = Ein Abschluss kann sich auch ohne Belohnung lohnen. Wer kontrolliert die Städte an den Enden?
nudge-use = Jetzt ist ein guter Moment für deinen { word-marker }.
nudge-race = { $rival } steht kurz vor einem Abschluss. Kannst du zuvorkommen oder dich in den Weg stellen?
nudge-squat = Verdrängt zu werden bringt dir Steine. Wo stünde einer von dir { $rival } im Weg?
nudge-free-fill = Die Verdrängung ist hier ein Geschenk: Kann deine Antwort eine Route füllen?
nudge-block = { $rival } hat eine Route ganz für sich. Soll das so bleiben?
nudge-build-ability = Denk einen Zug voraus: Welche Fähigkeit könntest du als Nächstes entwickeln?
nudge-build-marker = Denk einen Zug voraus: Welcher Bonusmarker könnte als Nächstes dir gehören?
nudge-build-office = Denk einen Zug voraus: Wo soll dein nächstes Kontor stehen?
nudge-regroup = Eine volle Route musst du nicht abschließen. Nützen ihre Steine anderswo mehr?
nudge-gather = Bring jetzt Steine aufs Brett: Später versetzt eine Aktion gleich mehrere.
nudge-lure = Ein Marker lockt Abschlüsse an. Neben wessen Stadt willst du sie haben?
nudge-marker = Wer kann die Route des Markers zuerst füllen? Leg ihn dahin, wo dir das passt.
nudge-refill = Zähle die Steine in deinem Vorrat: Reichen sie für den nächsten Zug?
nudge-answer = Diese Steine kosten dich keine Aktion. An welcher Route bei { $city } willst du beteiligt sein?
nudge-build = In diesem Zug wird aufgebaut. Welche Route bei { $city } lohnt sich?
nudge-pawn = Überlege, an welche Routen die Figur grenzen soll.
nudge-enough = Nicht alles, was du noch tun könntest, hilft. Hebst du es besser für später auf?

## The forecast

forecast-when = Das Spiel dürfte { $sure ->
    [yes] in Runde { $middle } enden
   *[no] um Runde { $middle } enden, wohl zwischen Runde { $earliest } und { $latest }
}.
forecast-how = Nach { $games } ausgespielten Partien zu urteilen, endet es { $endings }.
forecast-ending = zu { $chance } { $ending ->
    [prestige] durch Prestige
    [markers] mit dem letzten Marker
   *[cities] durch vollendete Städte
}
forecast-over = Der Plan beendet das Spiel.
forecast-endless = Kein Ende in Sicht: Die meisten ausgespielten Partien liefen nach { $rounds } weiteren Runden noch.
forecast-points = In den Partien, die für dich am besten laufen, holst du vor allem noch etwa { $amounts }.
forecast-goals = { $first ->
    [yes] In den Partien, die für dich am besten laufen,
   *[no] Dabei
} gelingt dir: { $goals }.
forecast-develop = meist { $abilities } entwickeln
forecast-control = meist am Ende { $cities } kontrollieren
forecast-link = in { $chance } der Fälle Ost und West verbinden
forecast-hold = Es ist kaum noch etwas zu holen, also sichere deine Punkte.

## Verdicts

verdict-forced = Der einzige Zug.
form-verdict = { $verdict ->
    [best] Der beste Zug
    [good] Ein guter Zug
    [inaccuracy] Eine Ungenauigkeit
    [mistake] Ein Fehler
   *[blunder] Ein Patzer
}
verdict-plain = { form-verdict }.
verdict-costs = { form-verdict }{ $verdict ->
    [good] , aber das
   *[other] : Das
} { $costs }.
verdict-chance = senkt { $player ->
    [you] deine Siegchance
   *[other] die Siegchance von { $player }
} von { $before } auf { $after }
verdict-points = kostet etwa { form-points }
verdict-unsure = Dieses Urteil ist unsicher: Auch längere Suchen haben es nicht geklärt.

## A review's summary

review-swing = { form-verdict } senkt die Siegchance von { $player } von { $before } auf { $after }{ $unsure ->
    [yes] , was aber unsicher ist
   *[no] {""}
}.
review-favourite = { $rival } ist nun Favorit{ $stays ->
    [yes] {" "}und bleibt es
   *[no] {""}
}.
review-stand-in = Ersatzspieler
review-stand-in-note = { $player } wurde disqualifiziert, und ab Zug { $move } spielte ein Ersatzspieler. Dessen Züge zählen für niemandes Genauigkeit.
review-stopped = Nach { $done } von { $total } { $total ->
    [one] Zug
   *[other] Zügen
} angehalten.
review-empty = Es gibt keine Züge zu bewerten.
review-standing = { $over ->
    [yes] Sieg für { $winners } in Runde { $round }
   *[no] Nicht beendet, in Runde { $round }. Bisherige Punkte
}: { $scores }.
review-loss = Verliert { $chance } % und { form-points } gegenüber:{" "}
review-turn = Spielzug { $turn }, Runde { $round }
review-move = Zug { $move }
review-mark = { $mark ->
    [unsure] unsicher
   *[decided] entschieden
}
review-luck = Glück und Verspielt sind Prozentpunkte der Siegchance: was die gezogenen Marker brachten und was die eigenen Züge kosteten.
review-credit = Bewertet von hansa, einer inoffiziellen KI für das Spiel von Andreas Steding.
review-title = Hansa Teutonica: { $players }

## Headings

head-label = { $label }:{" "}
head-plan = Plan für { $player }
head-position = Die { $over ->
    [yes] Endstellung
   *[no] letzte Stellung
}
head-score = { $over ->
    [yes] Endstand
   *[no] Zwischenstand
}
head-your-move = Dein Zug
head-nudge = Anstoß
head-why = Warum
head-threats = Vorsicht
head-steps = Schritte und die Siegchance danach
head-alternatives = Alternativen
head-chances = Siegchancen
head-chance = Siegchance nach dem Zug
head-scores = Punktestände
head-forecast = Prognose
head-expected = Erwartete Punkte
head-abilities = Wahrscheinliche Fähigkeiten
head-control = Kontrolliert wohl
head-east-west = Ost-West
head-total = Summe
head-assumed = Angenommen
head-seat = Platz
head-accuracy = Genauigkeit
head-best = Beste
head-good = Gute
head-inaccuracies = Ungenaue
head-mistakes = Fehler
head-blunders = Patzer
head-luck = Glück
head-lost = Verspielt
head-worst = Schlechteste Züge
head-turning-points = Wendepunkte
head-moves = Züge
head-played = Gespielt
head-better = Besser
head-record = Das Protokoll
head-round = Runde
head-reviewing = Bewerte
head-move = Zug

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

## The page: the frame

page-about = Ein inoffizieller Gegner und Trainer für Hansa Teutonica, ein Spiel von Andreas Steding
page-games-nav = Partien und Einstellungen
page-my-games = Meine Partien
page-new-game = Neue Partie
page-copy-table = Tisch übernehmen
page-open = Öffnen
page-save = Speichern
page-settings = Einstellungen
page-map = Spielplan
page-players = Spieler
page-tab-play = Spielen
page-tab-moves = Züge
page-tab-games = Partien
page-zoom-in = Vergrößern
page-zoom-out = Verkleinern
page-close = Schließen
page-cancel = Abbrechen
page-apply = Übernehmen
page-finish = Fertig
page-stop = Anhalten
page-thinking = Denkt nach …
page-sentences = { $first } { $second }

## The page: the service and the browser's storage

page-retry = Erneut versuchen
page-server-away = Der Server ist nicht erreichbar. Die Seite versucht es weiter, deine Partie bleibt erhalten, und Speichern geht weiterhin.
page-service-says = Der Grund, vom Server auf Englisch genannt:
page-token = Zugangscode
page-token-needed = Dieser Server verlangt einen Zugangscode
page-token-refused = Dieser Zugangscode wurde abgelehnt
page-token-advice = Öffne den Link, den der Server beim Start ausgegeben hat, oder gib hier den Zugangscode ein.
page-connect = Verbinden
page-storage-full = Der Speicher dieses Browsers ist voll, deine Partie übersteht also kein Neuladen. Speichere sie als Datei oder lösche andere Partien.
page-storage-off = Dieser Browser lässt die Seite nichts speichern, deine Partie übersteht also kein Neuladen. Speichere sie als Datei.
page-two-tabs = Ein anderer Tab hat diese Partie geändert, darum geht es hier mit einer Kopie weiter. Beide stehen unter Meine Partien.
page-newer-version = Diese Partie wurde von einer neueren Version dieser Seite gespeichert.

## The page: my games, and files

page-games-note = Die Partien liegen nur in diesem Browser. Exportiere eine, um sie anderswo aufzubewahren.
page-untitled = Eine Partie
page-game-kind = { $kind ->
    [played] Gespielt
    [copied] Vom Tisch übernommen
   *[opened] Aus einer Mitschrift geöffnet
}
page-board = { $board ->
    [base] Grundspiel
    [east] Ost-Erweiterung
    [britannia] Britannien
   *[other] { $title }
}
page-finished = Beendet
page-round = Runde { $round }
page-reviewed = Analysiert
page-tab-copy = Kopie aus einem zweiten Tab
page-resume-game = Fortsetzen
page-rename = Umbenennen
page-title = Titel
page-export = Exportieren
page-delete = Löschen
page-delete-title = Diese Partie löschen?
page-delete-warning = „{ $title }“ wird mit allen Varianten und Analysen endgültig gelöscht.
page-record = Mitschrift
page-open-title = Mitschrift öffnen
page-paste-record = Füge hier eine Mitschrift oder eine gespeicherte Analyse ein
page-choose-file = Oder wähle eine Datei
page-file-too-large = Diese Datei ist für eine Mitschrift viel zu groß.
page-at-line = Zeile { $line }: { $text }
page-did-you-mean = Meintest du „{ $hint }“?
page-save-title = Mitschrift speichern
page-download = Herunterladen
page-download-review = Mit der Analyse herunterladen
page-saving-another-line = Das ist die Variante auf dem Spielplan, nicht die Partie selbst.
page-saving-without-edits = Die laufenden Änderungen sind noch nicht enthalten.

## The page: setting up

page-edition = Ausgabe
page-edition-name = { $edition ->
    [classic] Klassisch (2009)
   *[bigbox] Big Box (2020)
}
page-house-rules = Hausregeln
page-house-rule = { $rule ->
    [keys-score] Voll entwickelte Stadtschlüssel zählen wie andere Fähigkeiten
    [finish-turn] Ein leerer Stapel beendet die Partie erst nach dem Zug
   *[longest-network] Das beste Netz hat die meisten Städte
}
page-name = Spielername
page-seat-name = Platz { $seat }: Spielername
page-seat-colour = Platz { $seat }: Farbe
page-seat-level = Platz { $seat }: Stufe
page-seat-style = Platz { $seat }: Spielweise
page-person = Mensch
page-level = Stufe { $level }
page-level-first = Stufe { $level }, Anfänger
page-level-top = Stufe { $level }, am stärksten
page-styled-level = Stufe { $level }, { page-style }
page-style = { $style ->
    [hansa] Vielseitig
    [actions] Will fünf Aktionen
    [rush] Eilt zu 20
    [east-west] Verbindet Ost-West
    [keys] Baut ein Netz
    [markers] Sammelt Marker
    [coellen] Füllt die Tafel
   *[blocker] Blockiert Routen
}
page-under-way = Die Partie läuft schon: als Nächstes die Stellung aufbauen
page-taverns = Die Marker an den Wirtshäusern
page-game-is-kept = Die bisherige Partie bleibt unter Meine Partien.
page-start = Beginnen
page-tutor = Trainer: vor Patzern warnen
page-own-draws = Fragen, welche Marker gezogen werden
page-pace = Tempo der Computergegner
page-pace-choice = { $pace ->
    [slow] Langsam
    [normal] Mittel
    [fast] Schnell
   *[none] Ohne Pause
}
page-language = Sprache
page-browser-language = Wie der Browser
page-translations-note = Die Übersetzungen hat ein Sprachmodell geschrieben.

## The page: pieces, markers and places

page-traders = { $count } Händler
page-merchants = { $count ->
    [one] 1 Kaufmann
   *[other] { $count } Kaufleute
}
page-no-pieces = nichts
page-points = { $count ->
    [one] 1 Punkt
   *[other] { $count } Punkte
}
page-marker = { $marker ->
    [extra] Zusatzkontor
    [swap] Kontortausch
    [remove3] 3 entfernen
    [move3] 3 versetzen
    [develop] Entwickeln
    [actions3] 3 Aktionen
   *[actions4] 4 Aktionen
}
page-with-ship = { $words } (Schiff)
page-province = Provinz { $name }
page-prestige-table = Prestigetafel
page-east-west = Ost-West

## The page: the turn

page-actions-left = { $count ->
    [one] noch 1 Aktion
   *[other] noch { $count } Aktionen
}
page-supply = Vorrat
page-in-hand = Auf der Hand
page-hint = Tipp
page-forecast = Prognose
page-undo = Zurück
page-edit-board = Bearbeiten
page-pause = Halt
page-let-bots-play = Computergegner weiterspielen lassen
page-bot-thinks = { $name } ({ $bot }) denkt nach …
page-bot-waits = { $name } ({ $bot }) wartet.
page-prompt-act = Wähle eine markierte Route zum Setzen, Versetzen, Verdrängen oder Abschließen.
page-prompt-choose = Wähle, was du tust, oder beende den Zug.
page-prompt-nothing = Es gibt nichts mehr zu tun.
page-prompt-lift = Nimm einen Stein von einer markierten Route auf.
page-prompt-lift-or-drop = Nimm noch einen Stein auf oder setze einen auf einer markierten Route ab.
page-prompt-drop = Setze einen Stein auf einer markierten Route ab.
page-prompt-displaced = Du wurdest von { $route } verdrängt. Setze deinen Stein auf einer markierten Route ab.
page-prompt-add = { $count ->
    [one] Du darfst einen Stein auf eine markierte Route hinzusetzen.
   *[other] Du darfst bis zu { $count } Steine auf markierte Routen hinzusetzen.
}
page-prompt-remove = { $count ->
    [one] Du darfst noch einen Stein von einer markierten Route entfernen.
   *[other] Entferne bis zu { $count } Steine von den markierten Routen.
}
page-prompt-marker = Lege den { word-marker } an eine markierte Route.
page-prompt-draw = Welcher Marker wurde aufgedeckt?
page-prompt-pawn = Stelle die Figur in eine Provinz.
page-prompt-settling = Du darfst in einer markierten grünen Stadt ein Kontor eröffnen.
page-permanent-acts = Jetzt wirkt der { word-permanent }.
page-permits-left = Du hast eine Erlaubnis von { $cities }.
page-income = Einkommen
page-settle = Ansiedeln
page-draw-any = Einen zufällig ziehen
page-how-many-traders = Und wie viele Händler?
page-group-income = { $count ->
    [0] Ohne Kaufmann
    [one] Mit 1 Kaufmann
   *[other] Mit { $count } Kaufleuten
}
page-group-displace = { word-shape } von { $owner } verdrängen
page-group-extra = Für ein Zusatzkontor abschließen
page-group-table = Für die Prestigetafel abschließen

## The page: steps, as choices

page-order-income = { $pieces } nehmen
page-order-place = { word-shape } setzen
page-order-displace = { word-shape } von { $owner } mit einem { $with } verdrängen, { $pieces } zahlen
page-order-lift = { word-shape } aufnehmen
page-order-lift-owned = { word-shape } von { $owner } aufnehmen
page-order-drop = { word-shape } absetzen
page-order-drop-owned = { word-shape } von { $owner } absetzen
page-order-add = { word-shape } hinzusetzen
page-order-remove = { word-shape } von { $owner } entfernen
page-order-claim-none = Ohne Belohnung abschließen
page-order-claim-office = Abschließen, Kontor in { $city } eröffnen
page-order-claim-extra = Abschließen, Zusatzkontor in { $city } mit einem { word-shape }
page-order-claim-develop = Abschließen, { word-ability } entwickeln
page-order-claim-table = Abschließen, { $points } Punkte der Tafel nehmen
page-order-use = { word-marker } einsetzen
page-order-use-develop = { word-ability } entwickeln
page-order-use-swap = Kontore von { $left } und { $right } in { $city } tauschen ({ $space }. Paar)
page-ordinal = { $space }.
page-order-settle = { word-shape } in { $city } ansiedeln
page-order-draw = { page-marker }
page-order-marker = Marker hierher legen
page-order-pawn = Figur in { $province } stellen
page-order-walk = Figur nach { $province } ziehen
page-order-jump = Figur für eine Aktion nach { $province } versetzen
page-order-end = Zug beenden
page-order-done = Fertig
page-order-ends-turn = { $order } und den Zug beenden
page-order-wastes = { $order }: Der Marker verfällt ungenutzt

## The page: steps, as told afterwards

page-did-income = Nimmt { $pieces } als Einkommen.
page-did-place = Setzt einen { word-shape } auf { $place }.
page-did-displace = Verdrängt auf { $place } einen { word-shape } von { $owner } mit einem { $with } und zahlt { $pieces }.
page-did-move = Versetzt { $pieces } von { $from } nach { $to }.
page-did-lift = Nimmt einen { word-shape } von { $place } auf.
page-did-lift-owned = Nimmt auf { $place } einen { word-shape } von { $owner } auf.
page-did-drop = Setzt einen { word-shape } auf { $place } ab.
page-did-drop-owned = Setzt einen { word-shape } von { $owner } auf { $place } ab.
page-did-add = Setzt einen { word-shape } auf { $place } hinzu.
page-did-remove = Entfernt auf { $place } einen { word-shape } von { $owner }.
page-did-claim-none = Schließt { $route } ohne Belohnung ab.
page-did-claim-office = Schließt { $route } ab und eröffnet ein Kontor in { $city }.
page-did-claim-extra = Schließt { $route } ab und eröffnet mit einem { word-shape } ein Zusatzkontor in { $city }.
page-did-claim-develop = Schließt { $route } ab und entwickelt { word-ability }.
page-did-claim-table = Schließt { $route } ab und nimmt die { $points } Punkte der Tafel.
page-did-use = Setzt den { word-marker } ein.
page-did-use-develop = Entwickelt { word-ability } mit einem Marker.
page-did-use-swap = Tauscht in { $city } das { page-ordinal } Kontor mit dem nächsten.
page-did-settle = Siedelt einen { word-shape } in { $city } an.
page-did-draw = Der { word-marker } wird aufgedeckt.
page-did-marker = Legt den neuen Marker an { $route }.
page-did-pawn = Stellt die Figur in Provinz { $province }.
page-did-walk = Zieht die Figur in Provinz { $province }.
page-did-jump = Versetzt die Figur in Provinz { $province }.
page-did-end = Beendet den Zug.
page-did-done = Verzichtet auf den Rest.
page-did-correct = Die Stellung wird berichtigt: { $places }.
page-corrected-part = { $part ->
    [table] Prestigetafel
    [unseen] Stapel
    [pawn] Figur
    [east-west] Ost-West
   *[other] Zug
}
page-takes-marker = Nimmt den { word-marker }.
page-gains = { $name } erhält { $count } Prestige.
page-since-last-turn = Seit deinem letzten Zug
page-replay = Abspielen

## The page: the result

page-winners = { $count ->
    [1] { $names } gewinnt
   *[other] { $names } teilen sich den Sieg
}
page-ending = { $ending ->
    [prestige] Jemand hat das letzte Prestigefeld erreicht.
    [markers] Die Marker sind ausgegangen.
   *[cities] Genug Städte sind voll besetzt.
}
page-tie-break = { $names } haben gleich viele Punkte. In der Big Box gewinnt dann, wer Aktionen am seltensten entwickelt hat, und danach, wer mehr Punkte für das Netz hat.
page-total = Summe

## The page: advice

page-hint-for = Tipp für { $name }
page-show-plan = Plan zeigen
page-show-steps = Schritte zeigen
page-play = Spielen
page-win-chance = Siegchance
page-no-forecast = Für eine Prognose reichte die Zeit nicht. Versuche es noch einmal.
page-forecast-note = Erwartete Punkte am Ende, aus { $count } schnell zu Ende gespielten Partien. Der Spielplan zeigt, wer jede Stadt wohl beherrschen wird.
page-blunder-seen = Der Trainer sieht einen Patzer
page-take-back = Zurücknehmen
page-play-on = Weiterspielen
page-better-move = Besserer Zug

## The page: lines and fixes

page-to-start = Zum Anfang
page-back = Einen Zug zurück
page-forward = Einen Zug vor
page-to-end = Zum Ende
page-no-moves = Hier erscheinen die Züge.
page-earlier = Rückblick auf Runde { $round }. Die Partie wartet.
page-another-line = Eine Variante
page-back-to-game = Zur Partie
page-adopt-line = Variante behalten
page-lines = Die Varianten dieser Partie
page-lines-count = Varianten ({ $count })
page-line = { $kind ->
    [main] Die Partie
    [undo] Vor einer Rücknahme
    [fix] Vor einer Berichtigung
    [edit] Vor einer Bearbeitung
    [unfinished] Eine unfertige Berichtigung
   *[trial] Eine Variante
}
page-line-length = { $count ->
    [one] 1 Zug
   *[other] { $count } Züge
}
page-line-parts = Sie zweigt in Runde { $round } ab: { $move }
page-try-another = Davor weiterspielen
page-fix-move = Zug berichtigen
page-fixing = Einen Zug berichtigen
page-fixing-advice = Spiele, was wirklich geschah, oder nichts, um den Zug zu streichen. Er lautete: { $move }
page-keep-rest = Rest behalten
page-old-line-kept = Die späteren Züge bleiben. Die Partie von vorher steht unter Varianten.
page-misfit = Ein späterer Zug passt nicht mehr
page-misfit-seat = Gespielt hat ihn { $name }, jetzt wäre aber { $due } an der Reihe.
page-misfit-advice = Spiele, was fehlt oder was stattdessen geschah. Fahre dann fort.
page-go-on-without = Ohne ihn fortfahren
page-go-on-with = Mit ihm fortfahren
page-stop-here = Partie hier enden lassen

## The page: reviews and practice

page-review = Analyse
page-stop-review = Analyse anhalten
page-chart = Die Siegchance jedes Platzes, Zug für Zug
page-accuracy = Genauigkeit
page-inaccuracies = ?! Ungenau
page-mistakes = ? Fehler
page-blunders = ?? Patzer
page-luck = Markerglück
page-turning-points = Wendepunkte
page-worst-moves = Die schwächsten Züge von { $name }
page-cost = Runde { $round }, { $loss } Siegchance verloren.
page-practise = { $count ->
    [one] Diesen Fehler nachspielen
   *[other] { $count } Fehler nachspielen
}
page-practice-title = Fehler { $number } von { $count }
page-practice-task = Finde einen besseren Zug für { $name }. In der Partie hieß es: { $move }
page-practice-best = Ja! Das ist auch die Wahl des Trainers.
page-practice-good = Ja! Das ist ein guter Zug.
page-practice-same = Das ist der Zug aus der Partie. Es gibt einen besseren.
page-practice-not-yet = Noch nicht. Das Urteil des Trainers: { word-verdict }.
page-try-again = Noch einmal
page-show-answer = Lösung zeigen
page-next-mistake = Nächster Fehler

## The page: editing the board

page-editing = Stellung bearbeiten
page-editing-advice = Wähle eine Route, eine Stadt oder einen Spieler, in beliebiger Reihenfolge.
page-done-editing = Bearbeitung beenden
page-discard = Verwerfen
page-discard-title = Diese Änderungen verwerfen?
page-discard-warning = Die Stellung wird wieder so, wie sie vorher war.
page-edit-seat = Tableau von { $name } bearbeiten
page-turn = Zug
page-pile = Stapel
page-add = Dazu
page-add-piece = { word-shape } von { $owner } hinzufügen
page-remove-piece = { word-shape } von { $owner } entfernen
page-on-posts = Auf Feldern
page-on-ships = Auf Schiffen
page-offices = Kontore, von links
page-extra-offices = Zusatzkontore
page-add-extra-office = Zusatzkontor hinzufügen
page-bonus-marker = Bonusmarker
page-no-marker = Keiner
page-nobody = Niemand
page-all = alle
page-second = { $value } (zweites Feld)
page-abilities-and-prestige = Fähigkeiten und Prestige
page-supply-legend = Vorrat (das Lager wird errechnet)
page-traders-label = Händler
page-merchants-label = Kaufleute
page-markers-held = Ungenutzte Marker
page-other-markers = Weitere Marker
page-markers-used = Schon genutzt
page-on-plate = Auf dem Teller
page-has-linked = Hat Ost-West gewertet
page-empty-is-worked-out = Ein leeres Feld wird errechnet und zeigt das Ergebnis in Grau.
page-whose-turn = Wer ist am Zug?
page-assumed-value = { $value } (angenommen)
page-actions-label = Übrige Aktionen
page-round-label = Runde
page-permit-spent = Die Erlaubnis von { $city } ist verbraucht
page-unseen-legend = Verdeckt, im Stapel oder auf einem Teller
page-assumptions = Angenommen, bis du es angibst
page-assumed-turn = { $name } ist am Zug
page-assumed-supply = Vorrat von { $name }: { $pieces }
page-assumed-pawn = Die Figur steht in Provinz { $name }
page-assumed-pile = Verdeckt: { $markers }
page-problems = So noch nicht möglich
page-not-possible-yet = So noch nicht möglich: siehe unten
page-problems-advice = Alle Eingaben bleiben erhalten. Mach weiter: Sobald alles zusammenpasst, verschwindet dieser Hinweis.
page-problem = Etwas passt nicht.
page-problem-pieces = { $name } hat mehr Steine, als die Fähigkeiten freigegeben haben.
page-problem-markers = Die Marker passen nicht zu dieser Ausgabe.
page-oddities = Das ginge nur mit einem Regelfehler
page-oddities-count = { $count ->
    [0] Die Stellung ist möglich
    [one] 1 Warnung: siehe unten
   *[other] { $count } Warnungen: siehe unten
}
page-odd-marker-count = Marker an Routen und auf Tellern: { $count }. Nach den Regeln sind es { $usual }.
page-odd-marker-kind = Den { word-marker } gibt es { $count }-mal, in dieser Ausgabe aber { $printed }-mal.
page-odd-marker-place = An { $route } darf kein Marker gelegt werden.
page-odd-office = Das Privileg von { $name } reicht nicht für das Kontor in { $city }.
page-odd-table = Das Privileg von { $name } reicht nicht für die { $points } Punkte der Tafel.
page-odd-over = In dieser Stellung ist die Partie zu Ende.
