format: gm-studio/pack
version: 2
id: showcase-de
title: Sehen und hören
description: Fragen mit Formeln, Diagrammen, Ton und Video, ab 14 Jahren. Ein Sprachmodell hat sie geschrieben, übersetzt und durchgesehen; niemand mit Deutsch als Muttersprache hat sie geprüft.
authors: [GM Studio (von einem Sprachmodell geschrieben)]
licence: CC0-1.0
language: de
questions:
  - id: solve-fraction
    text: Löse \(\frac{2x+1}{3} = 5\).
    options: [\(x = 2\), \(x = 7\), \(x = 8\), \(x = 14\)]
    answer: \(x = 7\)
    note: Multiplizieren mit 3 ergibt \(2x + 1 = 15\).
    tags: [Formeln]
  - id: hypotenuse
    kind: number
    text: Wie lang ist die Seite \(x\)?
    picture: media/right-triangle.png
    answer: 13
    unit: cm
    note: \(\sqrt{12^2 + 5^2} = \sqrt{169}\)
    tags: [Bilder]
  - id: ode-to-joy
    kind: text
    text: Wer hat diese Melodie komponiert?
    sound: media/tune-1.ogg
    answer: Beethoven
    accept: [Ludwig van Beethoven, van Beethoven]
    note: Es ist die Ode an die Freude aus seiner 9. Sinfonie.
    tags: [Ton]
  - id: cubic-graph
    text: Welcher Graph gehört zu \(y = x^3\)?
    options: [Graph A, Graph B, Graph C, Graph D]
    option_pictures: [media/graph-1.png, media/graph-2.png, media/graph-3.png, media/graph-4.png]
    answer: Graph C
    locked: true
    note: Die anderen sind \(y = x^2\), \(y = |x|\) und \(y = 2^x\).
    tags: [Bilder]
  - id: dots
    text: Wie viele Punkte sind das?
    picture: media/dots.png
    reveal_picture: media/dots-in-rows.png
    answer: 137
    unit: Punkte
    seconds: 15
    note: Sechs Reihen zu 20 und 17 weitere.
    tags: [Bilder]
  - id: burning-methane
    kind: number
    text: Welche Zahl \(n\) gleicht diese Gleichung aus? \(\ce{CH4} + n\,\ce{O2 -> CO2 + 2H2O}\)
    answer: 2
    note: Rechts stehen vier Sauerstoffatome.
    tags: [Formeln]
  - id: bounces
    kind: number
    text: Wie oft trifft der Ball den Boden?
    video: media/ball.webm
    answer: 7
    note: Ein echter Ball würde mit jedem Aufprall an Höhe verlieren.
    tags: [Video]
  - id: negative-power
    text: Was ist \(10^{-4}\) als Dezimalzahl?
    options: ['0,001', '0,0001', '0,00001', '0,0004']
    answer: 0,0001
    note: \(10^{-4} = \frac{1}{10000}\)
    tags: [Formeln]
  - id: irish-flag
    text: Welche zeigt die Farben der irischen Flagge in der richtigen Reihenfolge?
    options: [Flagge A, Flagge B, Flagge C]
    option_pictures: [media/flag-1.png, media/flag-2.png, media/flag-3.png]
    answer: Flagge B
    locked: true
    note: A ist die der Elfenbeinküste, C die Italiens.
    tags: [Bilder]
  - id: frere-jacques
    text: Welches Lied beginnt so?
    sound: media/tune-2.ogg
    options: [Bruder Jakob, Alle meine Entchen, Hänschen klein, O Tannenbaum]
    answer: Bruder Jakob
    note: 'Es ist ein Kanon: Jede Stimme setzt zwei Takte nach der vorigen ein.'
    tags: [Ton]
  - id: third-angle
    text: Wie groß ist der Winkel \(x\)?
    picture: media/angles.png
    options: [60°, 70°, 80°, 110°]
    answer: 70°
    note: Die Winkelsumme im Dreieck beträgt 180°.
    tags: [Bilder]
  - id: sulfuric-acid
    kind: text
    text: Welche Säure ist \(\ce{H2SO4}\)?
    answer: Schwefelsäure
    accept: [Die Schwefelsäure, Schwefelsaeure]
    note: Es ist die Säure im Bleiakku eines Autos.
    tags: [Formeln]
  - id: cycloid
    text: Wie heißt die Kurve, die ein Punkt auf dem Rand eines rollenden Rades zeichnet?
    picture: media/wheel.gif
    options: [Zykloide, Parabel, Sinuskurve, Spirale]
    answer: Zykloide
    note: Jeder Bogen ist viermal so lang wie der Durchmesser des Rades.
    tags: [Bilder]
  - id: ten-factorial
    text: Wie viel ist \(10 \cdot 9 \cdot 8 \cdot \dots \cdot 1\)?
    answer: 3628800
    note: So viele Sekunden haben sechs Wochen.
    tags: [Formeln]
  - id: fifth
    text: Welches Intervall liegt zwischen diesen beiden Tönen?
    sound: media/intervals.ogg
    end: 3
    options: [Eine große Terz, Eine reine Quarte, Eine reine Quinte, Eine Oktave]
    answer: Eine reine Quinte
    locked: true
    note: Von C hinauf zu G, wie in „Morgen kommt der Weihnachtsmann“.
    tags: [Ton]
  - id: series-circuit
    kind: number
    text: Wie groß ist die Stromstärke in diesem Stromkreis?
    picture: media/circuit.png
    answer: 0.5
    unit: A
    note: \(I = \frac{U}{R} = \frac{6}{4 + 8}\)
    tags: [Bilder]
  - id: add-fractions
    text: Wie viel ist \(\frac{1}{2} + \frac{1}{3}\)?
    options: ['\(\frac{2}{5}\)', '\(\frac{5}{6}\)', '\(\frac{1}{6}\)', '\(\frac{2}{3}\)']
    answer: \(\frac{5}{6}\)
    note: \(\frac{3}{6} + \frac{2}{6} = \frac{5}{6}\)
    tags: [Formeln]
  - id: heptagon
    text: Welche Figur ist ein Siebeneck?
    options: [Figur A, Figur B, Figur C, Figur D, Figur E, Figur F]
    option_pictures: [media/shape-1.png, media/shape-2.png, media/shape-3.png, media/shape-4.png, media/shape-5.png, media/shape-6.png]
    answer: Figur E
    locked: true
    note: Es heißt auch Heptagon.
    tags: [Bilder]
  - id: tempo
    text: Wie schnell ist dieser Takt?
    sound: media/beat.ogg
    answer: 96
    unit: Schläge pro Minute
    note: Eine Uhr tickt mit 60, ein Marsch hat etwa 120.
    tags: [Ton]
  - id: odd-numbers
    kind: number
    text: Wie viel ist \(1 + 3 + 5 + \dots + 19\)?
    reveal_picture: media/odd-numbers.png
    answer: 100
    note: Jede ungerade Zahl legt einen Winkel um das Quadrat.
    tags: [Formeln, Bilder]
  - id: straight-line
    text: Wie lautet die Gleichung dieser Geraden?
    picture: media/line.png
    options: [\(y = 2x - 1\), \(y = 2x + 1\), '\(y = \frac{1}{2}x - 1\)', \(y = -x + 2\)]
    answer: \(y = 2x - 1\)
    note: Sie schneidet die y-Achse bei −1 und hat die Steigung 2.
    tags: [Formeln, Bilder]
  - id: planets
    kind: number
    text: Wie viele Umläufe macht der innere Planet, während der äußere einen macht?
    video: media/planets.webm
    answer: 4
    unit: Umläufe
    note: Nach dem dritten Keplerschen Gesetz gilt \(T^2 \propto r^3\).
    tags: [Video]
  - id: sulfate-ion
    text: Welches ist das Sulfat-Ion?
    options: ['\(\ce{SO4^2-}\)', '\(\ce{SO3^2-}\)', '\(\ce{S^2-}\)', '\(\ce{NO3-}\)']
    answer: \(\ce{SO4^2-}\)
    note: Die anderen sind Sulfit, Sulfid und Nitrat.
    tags: [Formeln]
  - id: measuring-cylinder
    kind: number
    text: Wie viel Wasser ist im Messzylinder?
    picture: media/cylinder.png
    answer: 34
    unit: ml
    note: Jeder kleine Strich steht für 2 ml.
    tags: [Bilder]
  - id: night-music
    text: Wessen Musik beginnt so?
    sound: media/tune-3.ogg
    options: [Mozart, Bach, Vivaldi, Chopin]
    answer: Mozart
    note: So beginnt „Eine kleine Nachtmusik“ von 1787.
    tags: [Ton]
  - id: circle-area
    kind: number
    text: Ein Kreis hat den Radius \(r = 5\) cm. Wie groß ist seine Fläche \(\pi r^2\), auf eine Nachkommastelle gerundet?
    answer: 78.5
    tolerance: 0.05
    unit: cm²
    note: \(25\pi \approx 78{,}54\)
    tags: [Formeln]
  - id: mean-of-bars
    kind: number
    text: Das Diagramm zeigt die von Montag bis Freitag verliehenen Bücher. Wie viele sind es im Mittel pro Tag?
    picture: media/bars.png
    answer: 5
    unit: Bücher
    note: \(\frac{3 + 8 + 4 + 7 + 3}{5} = 5\)
    tags: [Bilder]
  - id: octave
    kind: text
    text: Der zweite Ton hat die doppelte Frequenz des ersten. Wie heißt dieses Intervall?
    sound: media/intervals.ogg
    start: 4
    answer: Oktave
    accept: [Eine Oktave, Die Oktave, Reine Oktave, Oktav]
    note: Beide Töne sind ein C, mit etwa 262 und 523 Hz.
    tags: [Ton]
  - id: quadratic
    text: Welche Lösungen hat \(x^2 - 5x + 6 = 0\)?
    options: [2 und 3, −2 und −3, 1 und 6, −1 und 6]
    answer: 2 und 3
    note: \(x = \frac{5 \pm \sqrt{25 - 24}}{2}\)
    tags: [Formeln]
  - id: sum-of-squares
    text: Wie viel ist \(\sum_{k=1}^{100} k^2\), die Summe der ersten hundert Quadratzahlen?
    answer: 338350
    note: Die ersten \(n\) Quadratzahlen ergeben zusammen \(\frac{n(n+1)(2n+1)}{6}\).
    tags: [Formeln]
