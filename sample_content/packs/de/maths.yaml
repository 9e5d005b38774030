format: gm-studio/pack
version: 1
id: starter-maths-de
title: Mathematik
description: Startfragen ab 12 Jahren. Ein Sprachmodell hat sie geschrieben, übersetzt und durchgesehen; niemand mit Deutsch als Muttersprache hat sie geprüft.
authors: [GM Studio (von einem Sprachmodell geschrieben)]
licence: CC0-1.0
language: de
questions:
  - id: longest-side
    text: Wie heißt die längste Seite eines rechtwinkligen Dreiecks?
    options: [Gegenkathete, Hypotenuse, Durchmesser, Ankathete]
    answer: Hypotenuse
    note: 'Das griechische Wort heißt „die darunter Gespannte“: Sie spannt sich unter dem rechten Winkel.'
    tags: [Geometrie]
    difficulty: easy
  - id: which-prime
    text: Welche dieser Zahlen ist eine Primzahl?
    options: [87, 97, 57, 91]
    answer: 97
    note: Die Hochstapler sind 7 · 13, 3 · 29 und 3 · 19.
    tags: [Zahlen]
    difficulty: medium
  - id: roman-numeral
    text: Wie schreibt man 90 als römische Zahl?
    options: [XC, XL, CX, LX]
    answer: XC
    note: 'Ein kleineres Zeichen vor einem größeren wird abgezogen: zehn weniger als hundert.'
    tags: [Zahlen]
    difficulty: easy
  - id: seven-sides
    text: Welches Fremdwort bezeichnet ein Siebeneck?
    options: [Heptagon, Pentagon, Nonagon, Hexagon]
    answer: Heptagon
    note: Ein regelmäßiges Siebeneck lässt sich mit Zirkel und Lineal nicht exakt konstruieren.
    tags: [Geometrie]
    difficulty: easy
  - id: most-common
    text: Wie heißt der häufigste Wert einer Datenreihe?
    options: [Mittelwert, Spannweite, Modalwert, Median]
    answer: Modalwert
    note: 'Als Merkhilfe taugt die Mode: das, was die meisten tragen.'
    tags: [Statistik]
    difficulty: easy
  - id: two-dice
    text: Du wirfst zwei normale Würfel und addierst die Augen. Welche Summe ist am wahrscheinlichsten?
    options: [6, 7, 10, 8]
    answer: 7
    note: Was der erste auch zeigt, mit dem zweiten ist diese Summe noch möglich.
    tags: [Wahrscheinlichkeit]
    difficulty: easy
  - id: up-then-down
    text: Ein Preis steigt um 10 % und sinkt dann um 10 %. Wie ist er nun im Vergleich zum Anfang?
    options: [1 % niedriger, 2 % niedriger, 1 % höher, Unverändert]
    answer: 1 % niedriger
    note: Aus 100 wird 110, ein Zehntel davon ist 11, also bleiben 99.
    tags: [Prozente]
    difficulty: medium
  - id: binary-1010
    text: Was ist die Binärzahl 1010 im Dezimalsystem?
    options: [20, 12, 5, 10]
    answer: 10
    note: Die Stellen sind 8, 4, 2 und 1 wert, also eine Acht und eine Zwei.
    tags: [Zahlen]
    difficulty: medium
  - id: largest-fraction
    text: Welcher dieser Brüche ist der größte?
    options: [2/3, 7/10, 5/8, 3/4]
    answer: 3/4
    note: Das sind 75 %, der nächste Verfolger hat 70 %.
    tags: [Brüche]
    difficulty: easy
  - id: divide-by-half
    text: Was ist 30 geteilt durch ein Halb?
    options: [15, 45, 60, 90]
    answer: 60
    note: Überlege, wie viele halbe Pizzen du aus 30 ganzen schneiden kannst.
    tags: [Brüche]
    difficulty: easy
  - id: irrational
    text: Welche dieser Zahlen ist irrational?
    options: [√2, '0,125', √9, 22/7]
    answer: √2
    note: Ihre Nachkommastellen gehen endlos weiter, ohne periodisch zu werden.
    tags: [Zahlen]
    difficulty: medium
  - id: perfect-number
    text: Welche dieser Zahlen ist die Summe all ihrer Teiler außer sich selbst?
    options: [18, 28, 32, 12]
    answer: 28
    note: 1 + 2 + 4 + 7 + 14 = 28. Solche Zahlen heißen vollkommen.
    tags: [Zahlen]
    difficulty: medium
  - id: one-sided
    text: Verdrehe einen Papierstreifen um eine halbe Drehung und klebe die Enden zusammen. Nach wem heißt diese Form?
    options: [Möbius, Riemann, Cantor, Klein]
    answer: Möbius
    note: Schneidest du ihn längs in der Mitte durch, bleibt er ein Stück. Probier es aus!
    tags: [Topologie]
    difficulty: medium
  - id: bridges
    text: Wer zeigte, dass kein Spaziergang jede der sieben Königsberger Brücken genau einmal überquert?
    options: [Gottfried Leibniz, Isaac Newton, Leonhard Euler, Blaise Pascal]
    answer: Leonhard Euler
    note: Seine Art, über Netze nachzudenken, hilft heute bei der Planung von Lieferrouten.
    tags: [Persönlichkeiten]
    difficulty: hard
  - id: elements-author
    text: Wer schrieb das antike Geometrielehrbuch „Die Elemente“?
    options: [Archimedes, Platon, Thales, Euklid]
    answer: Euklid
    note: Noch zweitausend Jahre später gab es daraus Hausaufgaben.
    tags: [Persönlichkeiten]
    difficulty: medium
  - id: algebra-word
    text: Aus welcher Sprache stammt das Wort „Algebra“?
    options: [Hebräisch, Griechisch, Sanskrit, Arabisch]
    answer: Arabisch
    note: Al-dschabr heißt Wiederherstellen und meinte auch das Einrichten gebrochener Knochen.
    tags: [Begriffe]
    difficulty: medium
  - id: last-theorem
    text: Wer bewies in den 1990er-Jahren den Großen Fermatschen Satz?
    options: [Andrew Wiles, Terence Tao, John Conway, Grigori Perelman]
    answer: Andrew Wiles
    note: Mit zehn Jahren stieß er in einem Büchereibuch auf das Problem.
    tags: [Persönlichkeiten]
    difficulty: hard
  - id: taxi-number
    text: Welcher Mathematiker erklärte G. H. Hardy, warum die Taxinummer 1729 interessant ist?
    options: [Bertrand Russell, Satyendra Nath Bose, John Edensor Littlewood, Srinivasa Ramanujan]
    answer: Srinivasa Ramanujan
    note: 'Sie ist die kleinste Zahl, die auf zwei Arten Summe zweier positiver Kubikzahlen ist: 1³ + 12³ und 9³ + 10³.'
    tags: [Persönlichkeiten]
    difficulty: hard
  - id: engine-notes
    text: Wer veröffentlichte 1843 ein Programm für Charles Babbages Analytical Engine?
    options: [Sophie Germain, Emmy Noether, Ada Lovelace, Mary Somerville]
    answer: Ada Lovelace
    note: Sie sah voraus, dass eine solche Maschine einmal Musik komponieren könnte.
    tags: [Persönlichkeiten]
    difficulty: medium
  - id: double-cube
    text: Du verdoppelst jede Kante eines Würfels. Mit welchem Faktor wächst sein Volumen?
    options: [2, 6, 4, 8]
    answer: 8
    note: Er ist doppelt so lang, doppelt so breit und doppelt so hoch.
    tags: [Geometrie]
    difficulty: medium
  - id: no-tiling
    text: Mit welchem regelmäßigen Vieleck allein lässt sich ein ebener Boden nicht lückenlos fliesen?
    options: [Quadrat, Fünfeck, Sechseck, Dreieck]
    answer: Fünfeck
    note: Drei um einen Punkt lassen eine Lücke, und ein viertes passt nicht.
    tags: [Geometrie]
    difficulty: medium
  - id: big-angle
    text: Wie heißt ein Winkel zwischen 180° und 360°?
    options: [Überstumpf, Spitz, Gestreckt, Stumpf]
    answer: Überstumpf
    note: Man nennt ihn auch einen erhabenen Winkel.
    tags: [Geometrie]
    difficulty: easy
  - id: three-coins
    text: Du wirfst drei faire Münzen. Wie wahrscheinlich zeigen alle drei Kopf?
    options: [1/8, 1/9, 1/6, 1/3]
    answer: 1/8
    note: Jede weitere Münze halbiert deine Chance.
    tags: [Wahrscheinlichkeit]
    difficulty: easy
  - id: power-zero
    text: Was ist 5 hoch 0?
    options: [25, 1, 0, 5]
    answer: 1
    note: 'Geh die Potenzen abwärts und teile jedes Mal durch fünf: 125, 25, 5 und dann dies.'
    tags: [Zahlen]
    difficulty: medium
  - id: square-graph
    text: Welche Form hat der Graph von y = x²?
    options: [Hyperbel, Ellipse, Parabel, Halbkreis]
    answer: Parabel
    note: Das Wasser eines Springbrunnens zeichnet fast dieselbe Kurve, nur kopfüber.
    tags: [Algebra]
    difficulty: medium
  - id: touching-line
    text: Wie heißt eine Gerade, die einen Kreis in genau einem Punkt berührt?
    options: [Radius, Tangente, Sekante, Sehne]
    answer: Tangente
    note: 'Das lateinische „tangere“ heißt berühren. Daher auch: „Das tangiert mich nicht.“'
    tags: [Geometrie]
    difficulty: easy
  - id: map-colours
    text: Welche kleinste Zahl an Farben reicht für jede ebene Karte ohne Exklaven, wenn Länder mit gemeinsamer Grenzlinie verschieden gefärbt sind?
    options: [Fünf, Vier, Drei, Sechs]
    answer: Vier
    note: Der Beweis von 1976 erregte Aufsehen, weil ein Computer einen großen Teil prüfte.
    tags: [Topologie]
    difficulty: hard
  - id: pen-and-pencil
    text: Ein Füller und ein Bleistift kosten zusammen 22 Taler. Der Füller kostet 20 Taler mehr als der Bleistift. Was kostet der Bleistift?
    options: [2 Taler, 3 Taler, 4 Taler, 1 Taler]
    answer: 1 Taler
    note: Der Füller kostet 21. Wer zwei gesagt hat, ist in bester Gesellschaft.
    tags: [Rätsel]
    difficulty: medium
  - id: pond-weed
    text: Wasserlinsen verdoppeln täglich ihre Fläche und bedecken an Tag 30 den Teich. An welchem Tag war er halb bedeckt?
    options: [Tag 20, Tag 25, Tag 29, Tag 15]
    answer: Tag 29
    note: Fünf Tage vor dem Ende waren erst etwa 3 % des Teichs bedeckt.
    tags: [Rätsel]
    difficulty: easy
  - id: twenty-faces
    text: Welcher Körper hat 20 dreieckige Flächen?
    options: [Dodekaeder, Ikosaeder, Tetraeder, Oktaeder]
    answer: Ikosaeder
    note: Viele Viren haben diese Form, und manche Spielwürfel auch.
    tags: [Geometrie]
    difficulty: hard
  - id: solve-for-x
    text: Wenn 3x + 5 = 26 ist, wie groß ist x?
    options: [6, 8, 9, 7]
    answer: 7
    note: 'Löse es wie beim Ausziehen: Was zuletzt dazukam, kommt zuerst weg.'
    tags: [Algebra]
    difficulty: easy
  - id: order-of-operations
    text: Was ist 2 + 3 · 4²?
    options: [146, 80, 50, 26]
    answer: 50
    note: Erst die Potenz, dann Punkt vor Strich.
    tags: [Rechnen]
    difficulty: easy
  - id: average-speed
    text: Du radelst mit 10 km/h bergauf und dieselbe Strecke mit 30 km/h zurück. Wie hoch ist deine Durchschnittsgeschwindigkeit?
    options: [15 km/h, 20 km/h, 25 km/h, 18 km/h]
    answer: 15 km/h
    note: Du bist dreimal so lange langsam unterwegs, das drückt den Schnitt.
    tags: [Rätsel]
    difficulty: hard
  - id: unequal-triangle
    text: Wie heißt ein Dreieck mit drei verschieden langen Seiten?
    options: [Gleichschenklig, Kongruent, Unregelmäßig, Gleichseitig]
    answer: Unregelmäßig
    note: Auch seine drei Winkel sind alle verschieden.
    tags: [Geometrie]
    difficulty: easy
  - id: maya-base
    text: Auf welcher Basis beruhte das Zahlensystem der Maya vor allem?
    options: [12, 60, 20, 16]
    answer: 20
    note: Sie schrieben Zahlen mit Punkten, Strichen und einer Muschel für die Null.
    tags: [Zahlen]
    difficulty: hard
  - id: doughnut
    text: Wie heißt in der Mathematik die Form eines Donuts?
    options: [Kegelstumpf, Ellipsoid, Helix, Torus]
    answer: Torus
    note: Für die Topologie ist er dasselbe wie eine Tasse, denn beide haben ein Loch.
    tags: [Topologie]
    difficulty: medium
  - id: month-minutes
    text: Wie viele Minuten hat der Januar?
    answer: 44640
    unit: Minuten
    note: Schon ein Prozent davon sind mehr als sieben Stunden.
    tags: [Zeit]
    difficulty: easy
  - id: million-seconds
    text: Wie viele Tage sind eine Million Sekunden, auf eine Nachkommastelle gerundet?
    answer: 11.6
    unit: Tage
    note: Wer im Sekundentakt bis zu einer Million zählt, kommt nicht zum Schlafen.
    tags: [Zeit]
    difficulty: easy
  - id: heartbeats
    text: Wie oft schlägt ein Herz bei 70 Schlägen pro Minute in 365 Tagen?
    answer: 36792000
    unit: Schläge
    note: Und es hat nie einen Tag frei.
    tags: [Schätzen]
    difficulty: medium
  - id: shared-birthday
    text: Ab wie vielen Personen ist ein gemeinsamer Geburtstag zu über 50 % wahrscheinlich, bei 365 gleich wahrscheinlichen Tagen?
    answer: 23
    unit: Personen
    note: Das wirkt zu wenig, aber jedes mögliche Paar ist eine weitere Chance.
    tags: [Wahrscheinlichkeit]
    difficulty: medium
  - id: primes-thousand
    text: Wie viele Primzahlen gibt es unter 1000?
    answer: 168
    note: Sie werden nach oben hin seltener, gehen aber nie aus.
    tags: [Zahlen]
    difficulty: medium
  - id: hundredth-prime
    text: Wie lautet die 100. Primzahl?
    answer: 541
    note: Kein einfaches Muster verrät, wo die nächste Primzahl auftaucht.
    tags: [Zahlen]
    difficulty: medium
  - id: chessboard-squares
    text: Wie viele Quadrate aller Größen stecken in einem Schachbrett mit 8 × 8 Feldern?
    answer: 204
    note: Addiere die Quadratzahlen von 1 bis 64.
    tags: [Kombinatorik]
    difficulty: medium
  - id: handshakes
    text: In einer Klasse mit 32 Kindern gibt jedes jedem einmal die Hand. Wie viele Handschläge sind das?
    answer: 496
    note: Jedes schüttelt 31 Hände, doch so zählt man jeden Handschlag doppelt.
    tags: [Kombinatorik]
    difficulty: easy
  - id: shelf-orders
    text: In wie vielen Reihenfolgen können acht verschiedene Bücher nebeneinanderstehen?
    answer: 40320
    note: Bei einer Reihenfolge pro Tag brauchst du etwa 110 Jahre.
    tags: [Kombinatorik]
    difficulty: medium
  - id: doubling
    text: Beginne mit 1 und verdopple 20-mal. Welche Zahl erreichst du?
    answer: 1048576
    note: Zehn Verdopplungen machen eine Zahl ungefähr tausendmal so groß.
    tags: [Potenzen]
    difficulty: easy
  - id: paper-folds
    text: Stell dir vor, du faltest 0,1 mm dickes Papier immer wieder in der Mitte. Nach wie vielen Faltungen ist es erstmals über 1 km dick?
    answer: 24
    unit: Faltungen
    note: Ein normales Blatt gibt nach sechs oder sieben auf.
    tags: [Potenzen]
    difficulty: medium
  - id: fibonacci-term
    text: Die Fibonacci-Folge beginnt mit 1, 1, 2, 3, 5, 8. Wie lautet ihre 20. Zahl?
    answer: 6765
    note: Fibonacci nutzte sie in einem Rätsel über die Vermehrung von Kaninchen.
    tags: [Folgen]
    difficulty: medium
  - id: compound-growth
    text: 100 Taler wachsen mit Zinseszins um 7 % pro Jahr. Wie viele sind es nach 50 Jahren, auf ganze Taler gerundet?
    answer: 2946
    unit: Taler
    note: Bei diesem Zins verdoppelt sich Geld etwa alle zehn Jahre.
    tags: [Prozente]
    difficulty: hard
  - id: five-cards
    text: Wie viele verschiedene Blätter aus fünf Karten lassen sich aus 52 Karten geben?
    answer: 2598960
    note: Nur vier davon sind ein Royal Flush.
    tags: [Kombinatorik]
    difficulty: hard
  - id: football-edges
    text: Ein klassischer Fußball ist aus 32 Fünf- und Sechsecken genäht. Wie viele Nähte hat er, wenn jede gemeinsame Kante eine ist?
    answer: 90
    note: Es gibt ein Molekül mit genau dieser Form, genannt Buckyball.
    tags: [Geometrie]
    difficulty: medium
  - id: polygon-diagonals
    text: Wie viele Diagonalen hat ein regelmäßiges 25-Eck?
    answer: 275
    note: Zeichnest du alle, sieht es aus wie ein Spitzendeckchen.
    tags: [Geometrie]
    difficulty: medium
  - id: digits-written
    text: Wie viele Ziffern schreibst du, wenn du alle ganzen Zahlen von 1 bis 750 notierst?
    answer: 2142
    unit: Ziffern
    note: Die meisten Zahlen sind dreistellig, also ist dreimal 750 eine gute erste Schätzung.
    tags: [Kombinatorik]
    difficulty: easy
  - id: root-estimate
    text: Was ist die Quadratwurzel aus 200 000, auf eine ganze Zahl gerundet?
    answer: 447
    note: 'Kreise sie erst ein: 400² ist zu klein und 500² zu groß.'
    tags: [Schätzen]
    difficulty: easy
  - id: circle-in-square
    text: Ein Kreis passt genau in ein Quadrat. Wie viel Prozent des Quadrats bedeckt er, auf ganze Prozent gerundet?
    answer: 79
    unit: '%'
    note: Das gilt für den Keks in der Schachtel wie für die Pizza im Karton.
    tags: [Geometrie]
    difficulty: easy
  - id: ball-volume
    text: Wie viele Liter Wasser füllen eine Kugel mit einem Meter Durchmesser, auf Liter gerundet?
    answer: 524
    unit: Liter
    note: 'Heb sie lieber nicht an: Jeder Liter wiegt etwa ein Kilogramm.'
    tags: [Geometrie]
    difficulty: medium
  - id: wheel-turns
    text: Wie oft dreht sich ein Rad mit 70 cm Durchmesser auf einem Kilometer, auf ganze Umdrehungen gerundet?
    answer: 455
    unit: Umdrehungen
    note: Ein einfacher Fahrradtacho misst die Strecke, indem er genau das zählt.
    tags: [Schätzen]
    difficulty: easy
  - id: at-least-one-six
    text: Du wirfst vier normale Würfel. Wie wahrscheinlich ist mindestens eine Sechs, auf ganze Prozent gerundet?
    answer: 52
    unit: '%'
    note: Fragen eines französischen Spielers zu solchen Wetten gaben den Anstoß zur Wahrscheinlichkeitsrechnung.
    tags: [Wahrscheinlichkeit]
    difficulty: medium
  - id: collect-stickers
    text: Jede Tüte enthält einen von 50 gleich häufigen Stickern. Wie viele Tüten braucht man im Mittel für alle, gerundet?
    answer: 225
    unit: Tüten
    note: Allein der letzte Sticker kostet im Mittel 50 Tüten. Darum wird getauscht.
    tags: [Wahrscheinlichkeit]
    difficulty: hard
  - id: hailstone-steps
    text: Gerade Zahlen werden halbiert, ungerade verdreifacht und um 1 erhöht. Wie viele Schritte führen von 27 bis zur 1?
    answer: 111
    unit: Schritte
    note: Unterwegs geht es bis auf 9232 hinauf.
    tags: [Folgen]
    difficulty: hard
  - id: eight-queens
    text: Auf wie viele Arten können acht Damen auf einem Schachbrett stehen, ohne sich zu bedrohen, Drehungen und Spiegelungen mitgezählt?
    answer: 92
    note: Nur zwölf sind wirklich verschieden, die übrigen sind gedreht oder gespiegelt.
    tags: [Rätsel]
    difficulty: hard
  - id: pitch-diagonal
    text: Ein Spielfeld ist 105 m lang und 68 m breit. Wie weit ist es von einer Ecke zur gegenüberliegenden, auf Meter gerundet?
    answer: 125
    unit: m
    note: Die Abkürzung spart etwa 48 Meter. Darum laufen Trampelpfade diagonal.
    tags: [Geometrie]
    difficulty: easy
  - id: equals-sign
    text: In welchem Jahr führte Robert Recorde das Gleichheitszeichen in einem gedruckten Buch ein?
    answer: 1557
    unit: year
    note: Er wählte zwei parallele Linien, weil keine zwei Dinge gleicher sein könnten.
    tags: [Persönlichkeiten]
    difficulty: hard
  - id: cube-puzzle
    text: In welchem Jahr erfand Ernő Rubik seinen Zauberwürfel?
    answer: 1974
    unit: year
    note: Nach dem Verdrehen brauchte er selbst etwa einen Monat, um ihn zu lösen.
    tags: [Rätsel]
    difficulty: medium
