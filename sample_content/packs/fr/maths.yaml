format: gm-studio/pack
version: 1
id: starter-maths-fr
title: Mathématiques
description: Questions de base, à partir de 12 ans. Un modèle d’IA les a écrites, traduites et relues ; aucun locuteur natif ne les a vérifiées.
authors: [GM Studio (écrit par un modèle d’IA)]
licence: CC0-1.0
language: fr
questions:
  - id: longest-side
    text: Comment s’appelle le plus long côté d’un triangle rectangle ?
    options: [Médiatrice, Hypoténuse, Diamètre, Apothème]
    answer: Hypoténuse
    note: "Le mot grec signifie « tendue dessous » : elle se tend sous l’angle droit."
    tags: [géométrie]
    difficulty: easy
  - id: which-prime
    text: Lequel de ces nombres est premier ?
    options: [87, 97, 57, 91]
    answer: 97
    note: Les imposteurs sont 7 × 13, 3 × 29 et 3 × 19.
    tags: [nombres]
    difficulty: medium
  - id: roman-numeral
    text: Comment écrit-on 90 en chiffres romains ?
    options: [XC, XL, CX, LX]
    answer: XC
    note: "Un chiffre plus petit placé devant un plus grand se soustrait : cent moins dix."
    tags: [nombres]
    difficulty: easy
  - id: seven-sides
    text: Comment appelle-t-on un polygone à sept côtés ?
    options: [Heptagone, Pentagone, Ennéagone, Hexagone]
    answer: Heptagone
    note: S’il est régulier, on ne peut pas le construire exactement à la règle et au compas.
    tags: [géométrie]
    difficulty: easy
  - id: most-common
    text: Comment appelle-t-on la valeur la plus fréquente d’une série statistique ?
    options: [Moyenne, Étendue, Mode, Médiane]
    answer: Mode
    note: "Comme pour les vêtements : c’est ce qui se porte le plus."
    tags: [statistiques]
    difficulty: easy
  - id: two-dice
    text: Vous lancez deux dés ordinaires et additionnez les points. Quel total est le plus probable ?
    options: [6, 7, 10, 8]
    answer: 7
    note: Quoi que donne le premier dé, le second peut encore compléter ce total.
    tags: [probabilités]
    difficulty: easy
  - id: up-then-down
    text: Un prix augmente de 10 %, puis baisse de 10 %. Où en est-il par rapport au prix initial ?
    options: [1 % plus bas, 2 % plus bas, 1 % plus haut, Inchangé]
    answer: 1 % plus bas
    note: "100 monte à 110, et le dixième de 110 est 11 : on arrive à 99."
    tags: [pourcentages]
    difficulty: medium
  - id: binary-1010
    text: Que vaut le nombre binaire 1010 en écriture décimale ?
    options: [20, 12, 5, 10]
    answer: 10
    note: "Les rangs valent 8, 4, 2 et 1 : cela fait un huit et un deux."
    tags: [nombres]
    difficulty: medium
  - id: largest-fraction
    text: Laquelle de ces fractions est la plus grande ?
    options: [2/3, 7/10, 5/8, 3/4]
    answer: 3/4
    note: Elle vaut 75 %, et sa plus proche rivale 70 %.
    tags: [fractions]
    difficulty: easy
  - id: divide-by-half
    text: Combien font 30 divisé par un demi ?
    options: [15, 45, 60, 90]
    answer: 60
    note: Demandez-vous combien de demi-pizzas on tire de 30 pizzas entières.
    tags: [fractions]
    difficulty: easy
  - id: irrational
    text: Lequel de ces nombres est irrationnel ?
    options: [√2, "0,125", √9, 22/7]
    answer: √2
    note: Ses décimales continuent sans fin, sans jamais devenir périodiques.
    tags: [nombres]
    difficulty: medium
  - id: perfect-number
    text: Lequel de ces nombres est égal à la somme de ses diviseurs autres que lui-même ?
    options: [18, 28, 32, 12]
    answer: 28
    note: 1 + 2 + 4 + 7 + 14 = 28. De tels nombres sont dits parfaits.
    tags: [nombres]
    difficulty: medium
  - id: one-sided
    text: Tordez une bande de papier d’un demi-tour et collez ses bouts. De qui cette forme porte-t-elle le nom ?
    options: [Möbius, Riemann, Cantor, Klein]
    answer: Möbius
    note: Coupée en long par le milieu, elle reste d’un seul tenant. Essayez !
    tags: [topologie]
    difficulty: medium
  - id: bridges
    text: Qui a montré qu’aucune promenade ne passe exactement une fois par chacun des sept ponts de Königsberg ?
    options: [Gottfried Leibniz, Isaac Newton, Leonhard Euler, Blaise Pascal]
    answer: Leonhard Euler
    note: Sa façon de penser les réseaux sert aujourd’hui à planifier les tournées de livraison.
    tags: [mathématiciens]
    difficulty: hard
  - id: elements-author
    text: Qui a écrit les « Éléments », le traité de géométrie de l’Antiquité ?
    options: [Archimède, Platon, Thalès, Euclide]
    answer: Euclide
    note: Deux mille ans plus tard, les élèves l’étudiaient encore.
    tags: [mathématiciens]
    difficulty: medium
  - id: algebra-word
    text: De quelle langue vient à l’origine le mot « algèbre » ?
    options: [Hébreu, Grec, Sanskrit, Arabe]
    answer: Arabe
    note: Al-jabr signifie « remise en place », et se disait aussi des os cassés.
    tags: [mots]
    difficulty: medium
  - id: last-theorem
    text: Qui a démontré le dernier théorème de Fermat dans les années 1990 ?
    options: [Andrew Wiles, Terence Tao, John Conway, Grigori Perelman]
    answer: Andrew Wiles
    note: Il avait découvert le problème à dix ans, dans un livre de bibliothèque.
    tags: [mathématiciens]
    difficulty: hard
  - id: taxi-number
    text: Quel mathématicien a expliqué à G. H. Hardy l’intérêt du numéro de taxi 1729 ?
    options: [Bertrand Russell, Satyendra Nath Bose, John Edensor Littlewood, Srinivasa Ramanujan]
    answer: Srinivasa Ramanujan
    note: "C’est la plus petite somme de deux cubes positifs de deux façons : 1³ + 12³ et 9³ + 10³."
    tags: [mathématiciens]
    difficulty: hard
  - id: engine-notes
    text: Qui a publié en 1843 un programme pour la machine analytique de Charles Babbage ?
    options: [Sophie Germain, Emmy Noether, Ada Lovelace, Mary Somerville]
    answer: Ada Lovelace
    note: Elle a pressenti qu’une telle machine pourrait un jour composer de la musique.
    tags: [mathématiciens]
    difficulty: medium
  - id: double-cube
    text: Si l’on double toutes les arêtes d’un cube, par combien son volume est-il multiplié ?
    options: [2, 6, 4, 8]
    answer: 8
    note: Il est deux fois plus long, deux fois plus large et deux fois plus haut.
    tags: [géométrie]
    difficulty: medium
  - id: no-tiling
    text: Quel polygone régulier ne peut pas, à lui seul, paver un sol plat sans laisser de trous ?
    options: [Carré, Pentagone, Hexagone, Triangle]
    answer: Pentagone
    note: Trois autour d’un point laissent un vide, et un quatrième ne tient pas.
    tags: [géométrie]
    difficulty: medium
  - id: big-angle
    text: Comment appelle-t-on un angle compris entre 180° et 360° ?
    options: [Rentrant, Aigu, Plat, Obtus]
    answer: Rentrant
    note: Un angle de moins de 180° est dit saillant.
    tags: [géométrie]
    difficulty: easy
  - id: three-coins
    text: Vous lancez trois pièces équilibrées. Quelle est la probabilité d’obtenir trois fois face ?
    options: [1 sur 8, 1 sur 9, 1 sur 6, 1 sur 3]
    answer: 1 sur 8
    note: Chaque pièce de plus divise vos chances par deux.
    tags: [probabilités]
    difficulty: easy
  - id: power-zero
    text: Combien vaut 5 puissance 0 ?
    options: [25, 1, 0, 5]
    answer: 1
    note: "Descendez les puissances en divisant chaque fois par cinq : 125, 25, 5, puis ceci."
    tags: [nombres]
    difficulty: medium
  - id: square-graph
    text: Quelle est la forme de la courbe d’équation y = x² ?
    options: [Hyperbole, Ellipse, Parabole, Demi-cercle]
    answer: Parabole
    note: Le jet d’une fontaine trace presque la même courbe, à l’envers.
    tags: [algèbre]
    difficulty: medium
  - id: touching-line
    text: Quelle droite touche un cercle en un seul point, aussi loin qu’on la prolonge ?
    options: [Rayon, Tangente, Sécante, Corde]
    answer: Tangente
    note: Qui la prend s’esquive pour ne plus revenir.
    tags: [géométrie]
    difficulty: easy
  - id: map-colours
    text: Combien de couleurs suffisent, au minimum, pour toute carte plane de régions d’un seul tenant, si deux régions limitrophes doivent différer ?
    options: [Cinq, Quatre, Trois, Six]
    answer: Quatre
    note: Sa démonstration de 1976 a fait du bruit, car un ordinateur avait fait une grande part des vérifications.
    tags: [topologie]
    difficulty: hard
  - id: pen-and-pencil
    text: Un stylo et un crayon coûtent 22 pièces en tout. Le stylo coûte 20 pièces de plus que le crayon. Combien coûte le crayon ?
    options: [2 pièces, 3 pièces, 4 pièces, 1 pièce]
    answer: 1 pièce
    note: Le stylo coûte 21 pièces. Si vous avez dit deux, vous êtes en très bonne compagnie.
    tags: [énigmes]
    difficulty: medium
  - id: pond-weed
    text: Des nénuphars doublent de surface chaque jour et couvrent un étang le 30e jour. Quel jour en couvraient-ils la moitié ?
    options: [Le 20e, Le 25e, Le 29e, Le 15e]
    answer: Le 29e
    note: Cinq jours avant la fin, ils ne couvraient qu’environ 3 % de l’étang.
    tags: [énigmes]
    difficulty: easy
  - id: twenty-faces
    text: Quel solide a 20 faces triangulaires ?
    options: [Dodécaèdre, Icosaèdre, Tétraèdre, Octaèdre]
    answer: Icosaèdre
    note: Beaucoup de virus ont cette forme, tout comme certains dés de jeu.
    tags: [géométrie]
    difficulty: hard
  - id: solve-for-x
    text: Si 3x + 5 = 26, combien vaut x ?
    options: [6, 8, 9, 7]
    answer: 7
    note: "Faites comme pour vous déshabiller : le dernier vêtement mis s’enlève en premier."
    tags: [algèbre]
    difficulty: easy
  - id: order-of-operations
    text: Combien font 2 + 3 × 4² ?
    options: [146, 80, 50, 26]
    answer: 50
    note: D’abord les puissances, puis les multiplications, et enfin les additions.
    tags: [calcul]
    difficulty: easy
  - id: average-speed
    text: Vous montez une côte à vélo à 10 km/h et la redescendez à 30 km/h. Quelle est votre vitesse moyenne ?
    options: [15 km/h, 20 km/h, 25 km/h, 18 km/h]
    answer: 15 km/h
    note: Vous passez trois fois plus de temps à rouler lentement, ce qui fait baisser la moyenne.
    tags: [énigmes]
    difficulty: hard
  - id: unequal-triangle
    text: Comment appelle-t-on un triangle dont les trois côtés sont de longueurs différentes ?
    options: [Isocèle, Isométrique, Scalène, Équilatéral]
    answer: Scalène
    note: Le nom vient d’un mot grec qui signifie « inégal ».
    tags: [géométrie]
    difficulty: easy
  - id: maya-base
    text: Quelle était la base principale de la numération maya ?
    options: [12, 60, 20, 16]
    answer: 20
    note: Les Mayas écrivaient les nombres avec des points, des barres et un coquillage pour zéro.
    tags: [nombres]
    difficulty: hard
  - id: doughnut
    text: Comment les mathématiciens appellent-ils la forme d’une chambre à air ?
    options: [Tronc de cône, Ellipsoïde, Hélice, Tore]
    answer: Tore
    note: En topologie, c’est la même chose qu’une tasse, car chacune a un trou.
    tags: [topologie]
    difficulty: medium
  - id: month-minutes
    text: Combien de minutes compte le mois de janvier ?
    answer: 44640
    unit: minutes
    note: Consacrez-en juste un pour cent à quelque chose, et vous y aurez passé plus de sept heures.
    tags: [temps]
    difficulty: easy
  - id: million-seconds
    text: À combien de jours correspond un million de secondes, au dixième près ?
    answer: 11.6
    unit: jours
    note: Compter jusqu’à un million, à un nombre par seconde, ne laisserait pas le temps de dormir.
    tags: [temps]
    difficulty: easy
  - id: heartbeats
    text: À 70 battements par minute, combien de fois un cœur bat-il en 365 jours ?
    answer: 36792000
    unit: battements
    note: Et il n’a jamais de jour de congé.
    tags: [estimation]
    difficulty: medium
  - id: shared-birthday
    text: Avec 365 dates équiprobables, quel est le plus petit groupe où un anniversaire commun a plus d’une chance sur deux d’exister ?
    answer: 23
    unit: personnes
    note: Cela semble peu, mais chaque paire de personnes est une chance de plus.
    tags: [probabilités]
    difficulty: medium
  - id: primes-thousand
    text: Combien y a-t-il de nombres premiers inférieurs à 1 000 ?
    answer: 168
    note: Ils se raréfient à mesure que l’on compte, mais ne s’épuisent jamais.
    tags: [nombres]
    difficulty: medium
  - id: hundredth-prime
    text: Quel est le 100e nombre premier ?
    answer: 541
    note: Aucune règle simple ne dit où surgira le prochain nombre premier.
    tags: [nombres]
    difficulty: medium
  - id: chessboard-squares
    text: Combien de carrés de toutes tailles trouve-t-on sur un échiquier de 8 sur 8 ?
    answer: 204
    note: Additionnez les carrés parfaits de 1 à 64.
    tags: [dénombrement]
    difficulty: medium
  - id: handshakes
    text: Dans une classe de 32, chacun serre une fois la main de tous les autres. Combien cela fait-il de poignées de main ?
    answer: 496
    note: Chacun serre 31 mains, mais cela compte chaque poignée deux fois.
    tags: [dénombrement]
    difficulty: easy
  - id: shelf-orders
    text: De combien de façons peut-on ranger huit livres différents côte à côte ?
    answer: 40320
    note: À raison d’un ordre par jour, il vous faudrait environ 110 ans.
    tags: [dénombrement]
    difficulty: medium
  - id: doubling
    text: Partez de 1 et doublez 20 fois. Quel nombre obtenez-vous ?
    answer: 1048576
    note: Doubler dix fois revient à peu près à multiplier par mille.
    tags: [puissances]
    difficulty: easy
  - id: paper-folds
    text: Imaginez plier en deux, encore et encore, un papier de 0,1 mm. Après combien de pliages dépasse-t-il pour la première fois 1 km d’épaisseur ?
    answer: 24
    unit: pliages
    note: Une feuille ordinaire abandonne au bout de six ou sept.
    tags: [puissances]
    difficulty: medium
  - id: fibonacci-term
    text: La suite de Fibonacci commence par 1, 1, 2, 3, 5, 8. Quel est son 20e terme ?
    answer: 6765
    note: Fibonacci l’a utilisée dans un problème sur la reproduction des lapins.
    tags: [suites]
    difficulty: medium
  - id: compound-growth
    text: 100 pièces rapportent 7 % par an, à intérêts composés. Combien y en a-t-il après 50 ans, à l’unité près ?
    answer: 2946
    unit: pièces
    note: À ce taux, une somme double environ tous les dix ans.
    tags: [pourcentages]
    difficulty: hard
  - id: five-cards
    text: Combien de mains différentes de cinq cartes peut-on tirer d’un jeu de 52 ?
    answer: 2598960
    note: Seules quatre d’entre elles sont des quintes flush royales.
    tags: [dénombrement]
    difficulty: hard
  - id: football-edges
    text: Un ballon de football classique a 32 panneaux à cinq ou six côtés. Combien de coutures relient un panneau à un autre ?
    answer: 90
    note: "Une molécule a exactement la même forme : on la surnomme footballène."
    tags: [géométrie]
    difficulty: medium
  - id: polygon-diagonals
    text: Combien de diagonales a un polygone régulier à 25 côtés ?
    answer: 275
    note: Tracez-les toutes, et vous obtenez une sorte de napperon en dentelle.
    tags: [géométrie]
    difficulty: medium
  - id: digits-written
    text: Combien de chiffres écrit-on en notant tous les entiers de 1 à 750 ?
    answer: 2142
    unit: chiffres
    note: "La plupart ont trois chiffres : trois fois 750 est donc une bonne première estimation."
    tags: [dénombrement]
    difficulty: easy
  - id: root-estimate
    text: Quelle est la racine carrée de 200 000, à l’unité près ?
    answer: 447
    note: "Encadrez-la d’abord : 400² est trop petit et 500² trop grand."
    tags: [estimation]
    difficulty: easy
  - id: circle-in-square
    text: Un disque tient tout juste dans un carré. Quel pourcentage du carré couvre-t-il, à l’unité près ?
    answer: 79
    unit: "%"
    note: La réponse est la même pour un biscuit dans sa boîte et une pizza dans son carton.
    tags: [géométrie]
    difficulty: easy
  - id: ball-volume
    text: Combien de litres d’eau remplissent une boule d’un mètre de diamètre, au litre près ?
    answer: 524
    unit: litres
    note: "N’essayez pas de la soulever : chaque litre a une masse d’environ un kilo."
    tags: [géométrie]
    difficulty: medium
  - id: wheel-turns
    text: Combien de tours fait en un kilomètre une roue de vélo de 70 cm de diamètre, au tour près ?
    answer: 455
    unit: tours
    note: Un simple compteur de vélo mesure la distance en comptant justement cela.
    tags: [estimation]
    difficulty: easy
  - id: at-least-one-six
    text: Vous lancez quatre dés ordinaires. Quelle est la probabilité d’obtenir au moins un six, à 1 % près ?
    answer: 52
    unit: "%"
    note: Les questions du chevalier de Méré sur de tels paris ont contribué à fonder les probabilités.
    tags: [probabilités]
    difficulty: medium
  - id: collect-stickers
    text: Chaque pochette contient une vignette parmi 50, équiprobables. Combien de pochettes faut-il en moyenne pour tout avoir, à l’unité près ?
    answer: 225
    unit: pochettes
    note: "La toute dernière vignette demande 50 pochettes en moyenne : voilà pourquoi on échange."
    tags: [probabilités]
    difficulty: hard
  - id: hailstone-steps
    text: Si un nombre est pair, divisez-le par 2 ; sinon, triplez-le et ajoutez 1. En partant de 27, combien d’étapes faut-il pour atteindre 1 ?
    answer: 111
    unit: étapes
    note: En chemin, il grimpe jusqu’à 9 232.
    tags: [suites]
    difficulty: hard
  - id: eight-queens
    text: De combien de façons peut-on placer huit dames sur un échiquier sans qu’elles se menacent, rotations et symétries comprises ?
    answer: 92
    note: "Douze seulement sont vraiment différentes : les autres s’en déduisent par rotation ou symétrie."
    tags: [énigmes]
    difficulty: hard
  - id: pitch-diagonal
    text: Un terrain mesure 105 m sur 68 m. Quelle distance sépare deux coins opposés, au mètre près ?
    answer: 125
    unit: m
    note: "Couper fait gagner environ 48 mètres : voilà pourquoi les pelouses s’usent en diagonale."
    tags: [géométrie]
    difficulty: easy
  - id: equals-sign
    text: En quelle année Robert Recorde a-t-il introduit le signe égal dans un livre imprimé ?
    answer: 1557
    unit: year
    note: Il a choisi deux traits parallèles, car rien ne saurait être plus égal.
    tags: [mathématiciens]
    difficulty: hard
  - id: cube-puzzle
    text: En quelle année Ernő Rubik a-t-il inventé son cube ?
    answer: 1974
    unit: year
    note: Après l’avoir mélangé, il lui a fallu environ un mois pour le résoudre.
    tags: [énigmes]
    difficulty: medium
