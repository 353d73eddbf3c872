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

threat-claim = { $rival } kann sofort { $bare ->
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
forecast-how = Von { $games } ausgespielten Partien endeten { $endings }.
forecast-ending = { $chance } { $ending ->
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
review-loss = Verliert { $chance } % und { $points } Punkte gegenüber:{" "}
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
