### The page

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
page-odd-actions = { $name } hat noch { $count } von { $printed } Aktionen, ohne einen Marker genutzt zu haben.
page-odd-over = In dieser Stellung ist die Partie zu Ende.
