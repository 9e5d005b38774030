format: gm-studio/pack
version: 1
id: starter-science-fr
title: Sciences
description: Questions de base, à partir de 12 ans. Un modèle d’IA les a écrites, traduites et relues ; aucun locuteur natif ne les a vérifiées.
authors: [GM Studio (écrit par un modèle d’IA)]
licence: CC0-1.0
language: fr
questions:
  - id: air-main-gas
    text: Quel gaz compose l’essentiel de l’air que nous respirons ?
    options: [Oxygène, Hydrogène, Azote, Dioxyde de carbone]
    answer: Azote
    note: Nous l’inspirons et l’expirons aussitôt sans l’utiliser.
    tags: [chimie]
    difficulty: easy
  - id: symbol-au
    text: Quel élément a pour symbole Au ?
    options: [Argon, Aluminium, Or, Argent]
    answer: Or
    note: Le symbole vient de son nom latin, aurum.
    tags: [chimie]
    difficulty: easy
  - id: hottest-planet
    text: Quelle planète a la surface la plus chaude ?
    options: [Mars, Mercure, Terre, Vénus]
    answer: Vénus
    note: Son épaisse atmosphère retient assez de chaleur pour fondre le plomb.
    tags: [espace]
    difficulty: medium
  - id: insulin-organ
    text: Quel organe produit l’insuline ?
    options: [Vésicule biliaire, Foie, Pancréas, Rate]
    answer: Pancréas
    note: "Il a un second métier : produire des sucs qui digèrent les aliments."
    tags: [corps humain]
    difficulty: medium
  - id: leaf-green
    text: Quelle substance rend les feuilles vertes ?
    options: [Hémoglobine, Chlorophylle, Cellulose, Carotène]
    answer: Chlorophylle
    note: Elle absorbe la lumière rouge et bleue, et nous laisse surtout voir le vert.
    tags: [biologie]
    difficulty: easy
  - id: liquid-metal
    text: Lequel de ces métaux est liquide à 20 °C ?
    options: [Magnésium, Sodium, Mercure, Plomb]
    answer: Mercure
    note: Il est si dense qu’un boulet de canon en fer y flotte.
    tags: [chimie]
    difficulty: easy
  - id: resistance-unit
    text: Quelle est l’unité de résistance électrique ?
    options: [Volt, Ohm, Ampère, Watt]
    answer: Ohm
    note: Elle porte le nom d’un enseignant allemand qui fabriquait ses propres fils.
    tags: [physique]
    difficulty: medium
  - id: ear-bone
    text: Dans quelle partie du corps se trouve l’os appelé étrier ?
    options: [Oreille, Genou, Poignet, Pied]
    answer: Oreille
    note: Long d’environ 3 mm, c’est le plus petit de vos os.
    tags: [corps humain]
    difficulty: medium
  - id: egg-mammal
    text: Lequel de ces mammifères pond des œufs ?
    options: [Wombat, Échidné, Pangolin, Tatou]
    answer: Échidné
    note: Son cousin l’ornithorynque en pond aussi.
    tags: [animaux]
    difficulty: medium
  - id: mould-medicine
    text: Qui a remarqué en 1928 qu’une moisissure tuait les bactéries de l’une de ses boîtes de culture ?
    options: [Louis Pasteur, Edward Jenner, Ignaz Semmelweis, Alexander Fleming]
    answer: Alexander Fleming
    note: Il avait laissé traîner ses boîtes en partant en vacances.
    tags: [scientifiques]
    difficulty: easy
  - id: polonium
    text: Quelle scientifique a découvert le polonium avec son mari, et l’a nommé d’après son pays natal ?
    options: [Lise Meitner, Marie Curie, Dorothy Hodgkin, Rosalind Franklin]
    answer: Marie Curie
    note: Ses carnets sont encore radioactifs.
    tags: [scientifiques]
    difficulty: easy
  - id: no-sound
    text: Où le son ne peut-il pas se propager ?
    options: [Dans le vide, Dans l’acier, Dans l’hélium, Dans l’eau de mer]
    answer: Dans le vide
    note: Les bruyantes batailles spatiales du cinéma devraient être silencieuses.
    tags: [physique]
    difficulty: easy
  - id: cell-energy
    text: Dans quelle partie d’une cellule animale a lieu l’essentiel de la respiration aérobie ?
    options: [Ribosomes, Noyau, Membrane, Mitochondries]
    answer: Mitochondries
    note: Elles descendent de bactéries installées il y a très longtemps, et jamais reparties.
    tags: [biologie]
    difficulty: medium
  - id: diamond-element
    text: Le diamant est une forme de quel élément ?
    options: [Calcium, Bore, Silicium, Carbone]
    answer: Carbone
    note: Le graphite de votre crayon a les mêmes atomes, disposés autrement.
    tags: [chimie]
    difficulty: easy
  - id: titan
    text: Autour de quelle planète tourne la lune Titan ?
    options: [Saturne, Jupiter, Neptune, Uranus]
    answer: Saturne
    note: Titan a de la pluie, des rivières et des lacs, mais ce n’est pas de l’eau.
    tags: [espace]
    difficulty: medium
  - id: negative-particle
    text: Laquelle de ces particules a une charge négative ?
    options: [Proton, Neutron, Photon, Électron]
    answer: Électron
    note: Son nom vient du mot grec pour l’ambre, qui attire les poussières quand on le frotte.
    tags: [physique]
    difficulty: easy
  - id: solid-to-gas
    text: Comment appelle-t-on le passage direct de l’état solide à l’état gazeux ?
    options: [Évaporation, Sublimation, Précipitation, Condensation]
    answer: Sublimation
    note: C’est ce que fait la glace carbonique, qui ne laisse donc pas de flaque.
    tags: [chimie]
    difficulty: medium
  - id: bronze
    text: Le bronze est traditionnellement fait de cuivre et de quel autre métal ?
    options: [Zinc, Étain, Nickel, Fer]
    answer: Étain
    note: L’alliage est plus dur que chacun des deux métaux.
    tags: [chimie]
    difficulty: medium
  - id: mendel-plants
    text: Quelles plantes Gregor Mendel a-t-il croisées pour établir ses lois de l’hérédité ?
    options: [Des pois, Des tulipes, Des rosiers, Des pommes de terre]
    answer: Des pois
    note: Il en a cultivé des milliers dans le jardin d’un monastère.
    tags: [scientifiques]
    difficulty: medium
  - id: scurvy
    text: Le manque de quelle vitamine provoque le scorbut ?
    options: [Vitamine C, Vitamine A, Vitamine D, Vitamine K]
    answer: Vitamine C
    note: La plupart des mammifères la fabriquent. Les humains et les cochons d’Inde doivent en manger.
    tags: [corps humain]
    difficulty: easy
  - id: marble
    text: Quelle roche devient du marbre sous l’effet de la chaleur et de la pression ?
    options: [Calcaire, Granite, Grès, Basalte]
    answer: Calcaire
    note: Bien des statues de marbre ont d’abord été des coquillages au fond de la mer.
    tags: [Terre]
    difficulty: medium
  - id: found-in-sunlight
    text: Quel élément a été détecté dans la lumière du Soleil avant d’être trouvé sur Terre ?
    options: [Hydrogène, Néon, Lithium, Hélium]
    answer: Hélium
    note: Il est apparu sous la forme d’une mystérieuse raie jaune pendant une éclipse.
    tags: [chimie]
    difficulty: hard
  - id: siren-pitch
    text: Quel effet rend le son d’une sirène plus grave quand elle vous dépasse ?
    options: [Effet Tyndall, Effet Venturi, Effet Doppler, Effet Coriolis]
    answer: Effet Doppler
    note: On l’a vérifié avec des musiciens qui tenaient une note sur un train en marche.
    tags: [physique]
    difficulty: medium
  - id: octopus-blood
    text: Quel métal aide à transporter l’oxygène dans le sang de la pieuvre ?
    options: [Cobalt, Cuivre, Zinc, Fer]
    answer: Cuivre
    note: Son sang est donc bleu, et elle a trois cœurs pour le faire circuler.
    tags: [animaux]
    difficulty: hard
  - id: plant-water
    text: Quel tissu fait monter l’eau depuis les racines d’une plante ?
    options: [Cambium, Xylème, Phloème, Épiderme]
    answer: Xylème
    note: "Le bois en est surtout fait : une table est un faisceau de vieux tuyaux."
    tags: [biologie]
    difficulty: medium
  - id: shortest-wave
    text: Lequel de ces rayonnements a la plus courte longueur d’onde ?
    options: [Ondes radio, Ultraviolets, Micro-ondes, Rayons gamma]
    answer: Rayons gamma
    note: Tous quatre sont des ondes de même nature que la lumière visible.
    tags: [physique]
    difficulty: medium
  - id: hair-protein
    text: De quelle protéine les cheveux et les ongles sont-ils surtout faits ?
    options: [Élastine, Collagène, Kératine, Myosine]
    answer: Kératine
    note: La corne du rhinocéros aussi.
    tags: [corps humain]
    difficulty: medium
  - id: pulsars
    text: Qui a repéré en 1967 les signaux qui ont mené à la découverte des pulsars ?
    options: [Henrietta Swan Leavitt, Jocelyn Bell Burnell, Vera Rubin, Annie Jump Cannon]
    answer: Jocelyn Bell Burnell
    note: Par jeu, l’équipe a baptisé le signal LGM, sigle anglais de « petits hommes verts ».
    tags: [scientifiques]
    difficulty: hard
  - id: symbol-w
    text: Quel élément a pour symbole W ?
    options: [Antimoine, Titane, Tungstène, Vanadium]
    answer: Tungstène
    note: Le W vient de son autre nom, wolfram.
    tags: [chimie]
    difficulty: hard
  - id: shark-skeleton
    text: De quoi est fait le squelette d’un requin ?
    options: [De cartilage, De kératine, D’os, De chitine]
    answer: De cartilage
    note: "Remuez le bout de votre nez : vous pliez la même matière."
    tags: [animaux]
    difficulty: easy
  - id: weather-layer
    text: Dans quelle couche de l’atmosphère ont lieu presque tous les phénomènes météo ?
    options: [Mésosphère, Thermosphère, Stratosphère, Troposphère]
    answer: Troposphère
    note: Son nom vient du grec pour « tourner », car son air est sans cesse brassé.
    tags: [Terre]
    difficulty: hard
  - id: dna-pair
    text: Dans l’ADN, quelle base s’apparie avec l’adénine ?
    options: [Thymine, Uracile, Cytosine, Guanine]
    answer: Thymine
    note: La recette d’un être humain entier s’écrit avec un alphabet de quatre lettres.
    tags: [biologie]
    difficulty: hard
  - id: sideways-planet
    text: Quelle planète est si inclinée qu’elle tourne couchée sur le côté ?
    options: [Jupiter, Neptune, Uranus, Mars]
    answer: Uranus
    note: Chacun de ses pôles a des décennies de jour, puis des décennies de nuit.
    tags: [espace]
    difficulty: medium
  - id: light-bends
    text: Comment appelle-t-on la déviation de la lumière qui passe de l’air dans l’eau ?
    options: [Réfraction, Réflexion, Diffraction, Polarisation]
    answer: Réfraction
    note: C’est pourquoi une piscine paraît moins profonde qu’elle ne l’est.
    tags: [physique]
    difficulty: easy
  - id: lichen
    text: Dans un lichen, à quoi des algues ou des bactéries sont-elles associées ?
    options: [Une fougère, Un virus, Un champignon, Une mousse]
    answer: Un champignon
    note: Des lichens ont survécu à l’extérieur d’un engin spatial en orbite.
    tags: [biologie]
    difficulty: hard
  - id: axolotl
    text: Quelle sorte d’animal est l’axolotl ?
    options: [Poisson, Crustacé, Reptile, Amphibien]
    answer: Amphibien
    note: S’il perd une patte, elle repousse.
    tags: [animaux]
    difficulty: easy
  - id: spinal-nerves
    text: Combien de paires de nerfs partent de la moelle épinière humaine, selon les manuels ?
    answer: 31
    unit: paires
    note: Chaque nerf transmet des signaux dans les deux sens, pour sentir et pour bouger.
    tags: [corps humain]
    difficulty: hard
  - id: sunlight-time
    text: Combien de secondes la lumière du Soleil met-elle en moyenne pour atteindre la Terre ?
    answer: 499
    unit: secondes
    note: On ne voit jamais le Soleil tel qu’il est, mais tel qu’il était un peu plus tôt.
    tags: [espace]
    difficulty: easy
  - id: moon-distance
    text: Quelle est la distance moyenne de la Terre à la Lune ?
    answer: 384400
    unit: km
    note: On la mesure avec des lasers renvoyés par des miroirs que les astronautes y ont laissés.
    tags: [espace]
    difficulty: medium
  - id: sound-speed
    text: Quelle est la vitesse du son dans l’air sec à 20 °C, au mètre par seconde près ?
    answer: 343
    unit: m/s
    note: Le claquement d’un fouet est un petit bang supersonique.
    tags: [physique]
    difficulty: easy
  - id: iron-melts
    text: À quelle température le fer pur fond-il ?
    answer: 1538
    unit: °C
    note: "Les forgerons ne le fondent pas : ils le chauffent juste assez pour le marteler."
    tags: [chimie]
    difficulty: medium
  - id: mars-year
    text: En combien de jours terrestres Mars fait-elle le tour du Soleil, au jour près ?
    answer: 687
    unit: jours
    note: Là-bas, vous attendriez bien plus longtemps entre deux anniversaires.
    tags: [espace]
    difficulty: easy
  - id: neptune-year
    text: En combien d’années terrestres Neptune fait-elle le tour du Soleil, à l’année près ?
    answer: 165
    unit: ans
    note: On l’a trouvée d’abord par le calcul, et ensuite au télescope.
    tags: [espace]
    difficulty: hard
  - id: dog-chromosomes
    text: Combien de chromosomes compte une cellule ordinaire du corps d’un chien ?
    answer: 78
    note: Un chihuahua et un loup en ont exactement le même nombre.
    tags: [biologie]
    difficulty: hard
  - id: milk-teeth
    text: Combien de dents de lait un enfant a-t-il quand elles sont toutes sorties ?
    answer: 20
    note: Elles commencent à se former des mois avant la naissance.
    tags: [corps humain]
    difficulty: easy
  - id: uranium-protons
    text: Combien de protons compte un atome d’uranium ?
    answer: 92
    note: On en ajoutait autrefois au verre, qui brille alors en vert sous les ultraviolets.
    tags: [chimie]
    difficulty: medium
  - id: sun-surface
    text: Quelle est la température de la surface visible du Soleil ?
    answer: 5500
    unit: °C
    note: Curieusement, le gaz ténu au-dessus est bien plus chaud que la surface elle-même.
    tags: [espace]
    difficulty: medium
  - id: sun-width
    text: Combien de Terres tiendraient côte à côte sur le diamètre du Soleil, à l’unité près ?
    answer: 109
    note: Ce n’est pourtant qu’une étoile assez ordinaire.
    tags: [espace]
    difficulty: medium
  - id: earth-age
    text: Quel est l’âge de la Terre ?
    answer: 4540000000
    unit: ans
    note: Les meilleurs indices viennent de météorites formées en même temps qu’elle.
    tags: [Terre]
    difficulty: easy
  - id: dinosaur-end
    text: Il y a combien d’années le Crétacé a-t-il pris fin ?
    answer: 66000000
    unit: ans
    note: Une branche des dinosaures a survécu. Nous les appelons les oiseaux.
    tags: [Terre]
    difficulty: easy
  - id: carbon-half-life
    text: Quelle est la demi-vie du carbone 14, selon les manuels ?
    answer: 5730
    unit: ans
    note: Sa désintégration régulière permet de dater le bois, les tissus et les os.
    tags: [physique]
    difficulty: hard
  - id: gold-litre
    text: Quelle est la masse d’un litre d’or massif ?
    answer: 19.3
    unit: kg
    note: Les voleurs de cinéma qui filent avec un sac plein de lingots doivent être d’une force remarquable.
    tags: [chimie]
    difficulty: medium
  - id: water-freezes
    text: De quel pourcentage l’eau se dilate-t-elle en gelant, à l’unité près ?
    answer: 9
    unit: "%"
    note: Cela suffit à faire éclater des tuyaux et à fendre des rochers.
    tags: [physique]
    difficulty: easy
  - id: red-cell-life
    text: Combien de jours vit environ un globule rouge humain, selon les manuels ?
    answer: 120
    unit: jours
    note: Votre corps en fabrique environ deux millions par seconde.
    tags: [corps humain]
    difficulty: medium
  - id: hen-egg
    text: Combien de jours un œuf de poule met-il d’ordinaire à éclore ?
    answer: 21
    unit: jours
    note: Le poussin commence à pépier avant d’avoir percé sa coquille.
    tags: [animaux]
    difficulty: easy
  - id: constellations
    text: Combien de constellations compte la liste adoptée par les astronomes dans les années 1920 ?
    answer: 88
    note: On y trouve une girafe, une mouche et une machine pneumatique.
    tags: [espace]
    difficulty: medium
  - id: earth-speed
    text: À quelle vitesse moyenne la Terre tourne-t-elle autour du Soleil ?
    answer: 29.8
    unit: km/s
    note: C’est votre vitesse en ce moment même, et sans ceinture.
    tags: [espace]
    difficulty: hard
  - id: escape-speed
    text: Sans tenir compte de l’air, quelle vitesse faut-il à un objet pour échapper à la Terre depuis sa surface ?
    answer: 11.2
    unit: km/s
    note: La réponse est la même pour un caillou et pour un vaisseau spatial.
    tags: [physique]
    difficulty: medium
  - id: nitrogen-boils
    text: À pression normale, à combien de degrés au-dessous de 0 °C l’azote liquide bout-il, au degré près ?
    answer: 196
    unit: degrés
    note: Une rose qu’on y plonge devient cassante comme du verre.
    tags: [physique]
    difficulty: medium
  - id: origin-species
    text: En quelle année « L’Origine des espèces » de Charles Darwin a-t-elle été publiée ?
    answer: 1859
    unit: year
    note: Le livre s’ouvre sur un long exposé consacré aux animaux de ferme et aux pigeons.
    tags: [scientifiques]
    difficulty: medium
  - id: principia
    text: En quelle année les « Principia » d’Isaac Newton ont-ils paru pour la première fois ?
    answer: 1687
    unit: year
    note: "La Royal Society avait dépensé son argent pour un livre sur les poissons : Edmond Halley a donc payé."
    tags: [scientifiques]
    difficulty: hard
  - id: x-rays
    text: En quelle année Wilhelm Röntgen a-t-il découvert les rayons X ?
    answer: 1895
    unit: year
    note: L’un de ses premiers clichés montre les os de la main de sa femme, et sa bague.
    tags: [scientifiques]
    difficulty: medium
  - id: dolly
    text: En quelle année Dolly, la brebis clonée, est-elle née ?
    answer: 1996
    unit: year
    note: Elle doit son nom à la chanteuse Dolly Parton.
    tags: [biologie]
    difficulty: medium
  - id: pluto-found
    text: En quelle année Clyde Tombaugh a-t-il découvert Pluton ?
    answer: 1930
    unit: year
    note: Son nom a été proposé au petit déjeuner par une fille de 11 ans.
    tags: [espace]
    difficulty: medium
