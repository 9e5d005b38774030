format: gm-studio/pack
version: 2
id: showcase-fr
title: Voir et écouter
description: Questions avec formules, schémas, sons et vidéos, à partir de 14 ans. Un modèle d’IA les a écrites, traduites et relues ; aucun locuteur natif ne les a vérifiées.
authors: [GM Studio (écrit par un modèle d’IA)]
licence: CC0-1.0
language: fr
questions:
  - id: solve-fraction
    text: Résoudre \(\frac{2x+1}{3} = 5\).
    options: [\(x = 2\), \(x = 7\), \(x = 8\), \(x = 14\)]
    answer: \(x = 7\)
    note: En multipliant par 3, on obtient \(2x + 1 = 15\).
    tags: [formules]
  - id: hypotenuse
    kind: number
    text: Combien mesure le côté \(x\) ?
    picture: media/right-triangle.png
    answer: 13
    unit: cm
    note: \(\sqrt{12^2 + 5^2} = \sqrt{169}\)
    tags: [images]
  - id: ode-to-joy
    kind: text
    text: Qui a composé cet air ?
    sound: media/tune-1.ogg
    answer: Beethoven
    accept: [Ludwig van Beethoven, van Beethoven]
    note: C’est l’Ode à la joie, de sa Neuvième Symphonie.
    tags: [son]
  - id: cubic-graph
    text: Quelle est la courbe de \(y = x^3\) ?
    options: [Courbe A, Courbe B, Courbe C, Courbe D]
    option_pictures: [media/graph-1.png, media/graph-2.png, media/graph-3.png, media/graph-4.png]
    answer: Courbe C
    locked: true
    note: Les autres sont \(y = x^2\), \(y = |x|\) et \(y = 2^x\).
    tags: [images]
  - id: dots
    text: Combien y a-t-il de points ?
    picture: media/dots.png
    reveal_picture: media/dots-in-rows.png
    answer: 137
    unit: points
    seconds: 15
    note: Six rangées de 20, et 17 de plus.
    tags: [images]
  - id: burning-methane
    kind: number
    text: Quel nombre \(n\) équilibre cette équation ? \(\ce{CH4} + n\,\ce{O2 -> CO2 + 2H2O}\)
    answer: 2
    note: Il y a quatre atomes d’oxygène à droite.
    tags: [formules]
  - id: bounces
    kind: number
    text: Combien de fois la balle touche-t-elle le sol ?
    video: media/ball.webm
    answer: 7
    note: Une vraie balle perdrait de la hauteur à chaque rebond.
    tags: [vidéo]
  - id: negative-power
    text: Quelle est l’écriture décimale de \(10^{-4}\) ?
    options: ['0,001', '0,0001', '0,00001', '0,0004']
    answer: 0,0001
    note: \(10^{-4} = \frac{1}{10000}\)
    tags: [formules]
  - id: irish-flag
    text: Lequel porte les couleurs du drapeau irlandais dans le bon ordre ?
    options: [Drapeau A, Drapeau B, Drapeau C]
    option_pictures: [media/flag-1.png, media/flag-2.png, media/flag-3.png]
    answer: Drapeau B
    locked: true
    note: A est celui de la Côte d’Ivoire, et C celui de l’Italie.
    tags: [images]
  - id: frere-jacques
    text: Quelle chanson commence ainsi ?
    sound: media/tune-2.ogg
    options: [Frère Jacques, Au clair de la lune, Alouette, Vive le vent]
    answer: Frère Jacques
    note: 'C’est un canon : chaque voix entre deux mesures après la précédente.'
    tags: [son]
  - id: third-angle
    text: Combien mesure l’angle \(x\) ?
    picture: media/angles.png
    options: [60°, 70°, 80°, 110°]
    answer: 70°
    note: La somme des angles d’un triangle vaut 180°.
    tags: [images]
  - id: sulfuric-acid
    kind: text
    text: Quel acide a pour formule \(\ce{H2SO4}\) ?
    answer: Acide sulfurique
    accept: [L’acide sulfurique, Sulfurique]
    note: C’est l’acide des batteries au plomb des voitures.
    tags: [formules]
  - id: cycloid
    text: Comment s’appelle la courbe que trace un point du bord d’une roue qui roule ?
    picture: media/wheel.gif
    options: [Cycloïde, Parabole, Sinusoïde, Spirale]
    answer: Cycloïde
    note: Chaque arche mesure quatre fois le diamètre de la roue.
    tags: [images]
  - id: ten-factorial
    text: Combien vaut \(10 \times 9 \times 8 \times \dots \times 1\) ?
    answer: 3628800
    note: C’est le nombre de secondes en six semaines.
    tags: [formules]
  - id: fifth
    text: Quel intervalle sépare ces deux notes ?
    sound: media/intervals.ogg
    end: 3
    options: [Une tierce majeure, Une quarte juste, Une quinte juste, Une octave]
    answer: Une quinte juste
    locked: true
    note: De do à sol, comme dans « Ah ! vous dirai-je, maman ».
    tags: [son]
  - id: series-circuit
    kind: number
    text: Quelle est l’intensité du courant dans ce circuit ?
    picture: media/circuit.png
    answer: 0.5
    unit: A
    note: \(I = \frac{U}{R} = \frac{6}{4 + 8}\)
    tags: [images]
  - id: add-fractions
    text: Combien vaut \(\frac{1}{2} + \frac{1}{3}\) ?
    options: ['\(\frac{2}{5}\)', '\(\frac{5}{6}\)', '\(\frac{1}{6}\)', '\(\frac{2}{3}\)']
    answer: \(\frac{5}{6}\)
    note: \(\frac{3}{6} + \frac{2}{6} = \frac{5}{6}\)
    tags: [formules]
  - id: heptagon
    text: Laquelle de ces figures est un heptagone ?
    options: [Figure A, Figure B, Figure C, Figure D, Figure E, Figure F]
    option_pictures: [media/shape-1.png, media/shape-2.png, media/shape-3.png, media/shape-4.png, media/shape-5.png, media/shape-6.png]
    answer: Figure E
    locked: true
    note: Un heptagone a sept côtés.
    tags: [images]
  - id: tempo
    text: Quel est le tempo de cette pulsation ?
    sound: media/beat.ogg
    answer: 96
    unit: battements par minute
    note: Une horloge bat à 60, et une marche à environ 120.
    tags: [son]
  - id: odd-numbers
    kind: number
    text: Combien vaut \(1 + 3 + 5 + \dots + 19\) ?
    reveal_picture: media/odd-numbers.png
    answer: 100
    note: Chaque nombre impair ajoute une équerre au carré.
    tags: [formules, images]
  - id: straight-line
    text: Quelle est l’équation de cette droite ?
    picture: media/line.png
    options: [\(y = 2x - 1\), \(y = 2x + 1\), '\(y = \frac{1}{2}x - 1\)', \(y = -x + 2\)]
    answer: \(y = 2x - 1\)
    note: Elle coupe l’axe des ordonnées en −1, et sa pente vaut 2.
    tags: [formules, images]
  - id: planets
    kind: number
    text: Combien de tours fait la planète intérieure pendant que l’autre en fait un ?
    video: media/planets.webm
    answer: 4
    unit: tours
    note: D’après la troisième loi de Kepler, \(T^2 \propto r^3\).
    tags: [vidéo]
  - id: sulfate-ion
    text: Lequel est l’ion sulfate ?
    options: ['\(\ce{SO4^2-}\)', '\(\ce{SO3^2-}\)', '\(\ce{S^2-}\)', '\(\ce{NO3-}\)']
    answer: \(\ce{SO4^2-}\)
    note: Les autres sont les ions sulfite, sulfure et nitrate.
    tags: [formules]
  - id: measuring-cylinder
    kind: number
    text: Quel volume d’eau contient l’éprouvette graduée ?
    picture: media/cylinder.png
    answer: 34
    unit: ml
    note: Chaque petite graduation vaut 2 ml.
    tags: [images]
  - id: night-music
    text: De qui est l’œuvre qui commence ainsi ?
    sound: media/tune-3.ogg
    options: [Mozart, Bach, Vivaldi, Chopin]
    answer: Mozart
    note: C’est le début d’Une petite musique de nuit, de 1787.
    tags: [son]
  - id: circle-area
    kind: number
    text: Un disque a pour rayon \(r = 5\) cm. Quelle est son aire \(\pi r^2\), arrondie au dixième ?
    answer: 78.5
    tolerance: 0.05
    unit: cm²
    note: \(25\pi \approx 78{,}54\)
    tags: [formules]
  - id: mean-of-bars
    kind: number
    text: Le diagramme montre les livres prêtés du lundi au vendredi. Quelle est la moyenne par jour ?
    picture: media/bars.png
    answer: 5
    unit: livres
    note: \(\frac{3 + 8 + 4 + 7 + 3}{5} = 5\)
    tags: [images]
  - id: octave
    kind: text
    text: La seconde note a une fréquence double de la première. Comment s’appelle cet intervalle ?
    sound: media/intervals.ogg
    start: 4
    answer: Octave
    accept: [Une octave, L’octave, Octave juste]
    note: Les deux notes sont des do, à environ 262 et 523 Hz.
    tags: [son]
  - id: quadratic
    text: Quelles sont les solutions de \(x^2 - 5x + 6 = 0\) ?
    options: [2 et 3, −2 et −3, 1 et 6, −1 et 6]
    answer: 2 et 3
    note: \(x = \frac{5 \pm \sqrt{25 - 24}}{2}\)
    tags: [formules]
  - id: sum-of-squares
    text: Combien vaut \(\sum_{k=1}^{100} k^2\), la somme des cent premiers carrés ?
    answer: 338350
    note: La somme des \(n\) premiers carrés vaut \(\frac{n(n+1)(2n+1)}{6}\).
    tags: [formules]
