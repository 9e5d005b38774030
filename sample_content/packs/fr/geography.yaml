format: gm-studio/pack
version: 1
id: starter-geography-fr
title: Géographie
description: Questions de base, à partir de 12 ans. Un modèle d’IA les a écrites, traduites et relues ; aucun locuteur natif ne les a vérifiées.
authors: [GM Studio (écrit par un modèle d’IA)]
licence: CC0-1.0
language: fr
questions:
  - id: australia-capital
    text: Quelle est la capitale de l’Australie ?
    options: [Canberra, Sydney, Brisbane, Melbourne]
    answer: Canberra
    note: Elle est née d’un compromis, car les deux plus grandes villes voulaient chacune ce rôle.
    tags: [villes]
    difficulty: easy
  - id: canada-capital
    text: Quelle est la capitale du Canada ?
    options: [Toronto, Montréal, Calgary, Ottawa]
    answer: Ottawa
    note: C’était une rude ville de bûcherons quand la reine Victoria en a fait le siège du gouvernement.
    tags: [villes]
    difficulty: easy
  - id: machu-picchu
    text: Dans quel pays se trouvent les ruines du Machu Picchu ?
    options: [Chili, Pérou, Colombie, Mexique]
    answer: Pérou
    note: "Ses plus beaux murs sont sans mortier : les pierres ont été taillées pour s’ajuster exactement."
    tags: [sites célèbres]
    difficulty: easy
  - id: two-triangle-flag
    text: Quel pays a un drapeau en forme de deux triangles superposés ?
    options: [Laos, Qatar, Bhoutan, Népal]
    answer: Népal
    note: La constitution explique comment le tracer, pas à pas, comme un exercice de géométrie.
    tags: [drapeaux]
    difficulty: medium
  - id: brazil-language
    text: Quelle est la langue principale du Brésil ?
    options: [Français, Portugais, Italien, Espagnol]
    answer: Portugais
    note: Le Brésil compte bien plus de locuteurs de cette langue que son pays d’origine.
    tags: [langues]
    difficulty: easy
  - id: around-lesotho
    text: Quel pays entoure entièrement le Lesotho ?
    options: [Zimbabwe, Namibie, Afrique du Sud, Mozambique]
    answer: Afrique du Sud
    note: "On surnomme le Lesotho le Royaume du ciel : même sa plus basse vallée dépasse mille mètres."
    tags: [pays]
    difficulty: medium
  - id: bosphorus-city
    text: Quelle ville s’étend sur les deux rives du Bosphore ?
    options: [Istanbul, Alexandrie, Athènes, Ankara]
    answer: Istanbul
    note: On y prend le bac d’Asie en Europe pour aller travailler, et l’on rentre le soir.
    tags: [villes]
    difficulty: easy
  - id: kilimanjaro
    text: Dans quel pays se trouve le sommet du Kilimandjaro ?
    options: [Ouganda, Kenya, Tanzanie, Éthiopie]
    answer: Tanzanie
    note: La montée traverse des cultures, la forêt tropicale, la lande et un désert froid.
    tags: [montagnes]
    difficulty: medium
  - id: atacama
    text: Dans quelle partie du monde se trouve le désert d’Atacama ?
    options: [Amérique du Nord, Australie, Afrique, Amérique du Sud]
    answer: Amérique du Sud
    note: Il est si sec qu’on y teste des robots destinés à d’autres planètes.
    tags: [déserts]
    difficulty: medium
  - id: baghdad-river
    text: Quel fleuve traverse Bagdad ?
    options: [L’Euphrate, Le Tigre, L’Indus, Le Jourdain]
    answer: Le Tigre
    note: La ville a été fondée sur sa rive au VIIIe siècle, selon un plan en cercle parfait.
    tags: [fleuves]
    difficulty: medium
  - id: niles-meet
    text: Dans quelle ville le Nil Bleu et le Nil Blanc se rejoignent-ils ?
    options: [Addis-Abeba, Kampala, Khartoum, Assouan]
    answer: Khartoum
    note: Sur une certaine distance, les deux eaux coulent côte à côte, chacune de sa couleur.
    tags: [fleuves]
    difficulty: hard
  - id: galapagos
    text: À quel pays appartiennent les îles Galápagos ?
    options: [Équateur, Chili, Costa Rica, Colombie]
    answer: Équateur
    note: Les îles doivent leur nom à leurs tortues géantes.
    tags: [îles]
    difficulty: medium
  - id: angkor-wat
    text: Dans quel pays se trouve le temple d’Angkor Vat ?
    options: [Indonésie, Thaïlande, Vietnam, Cambodge]
    answer: Cambodge
    note: Le pays en est si fier qu’il l’a mis sur son drapeau.
    tags: [sites célèbres]
    difficulty: medium
  - id: france-spain-range
    text: Quelles montagnes longent la frontière entre la France et l’Espagne ?
    options: [Les Carpates, Les Dolomites, Les Pyrénées, Les Apennins]
    answer: Les Pyrénées
    note: Un pays entier, l’Andorre, y est niché.
    tags: [montagnes]
    difficulty: easy
  - id: suez-link
    text: À quelle mer le canal de Suez relie-t-il la Méditerranée ?
    options: [La mer Morte, La mer Rouge, La mer Noire, La mer Caspienne]
    answer: La mer Rouge
    note: Le canal n’a pas d’écluses, car les deux mers sont presque au même niveau.
    tags: [mers]
    difficulty: easy
  - id: cut-off-bend
    text: Comment appelle-t-on le lac qui reste quand un méandre est coupé de sa rivière ?
    options: [Bras mort, Maar, Lagon, Aber]
    answer: Bras mort
    note: En Australie, on parle de billabong.
    tags: [relief]
    difficulty: medium
  - id: equal-height
    text: Sur une carte, comment s’appellent les lignes qui relient les points de même altitude ?
    options: [Méridiens, Isobares, Courbes de niveau, Isothermes]
    answer: Courbes de niveau
    note: Plus elles sont serrées, plus les jambes souffrent.
    tags: [cartes]
    difficulty: easy
  - id: doubly-landlocked
    text: Depuis lequel de ces pays faut-il franchir au moins deux frontières pour gagner la mer libre par voie de terre ?
    options: [Paraguay, Mongolie, Suisse, Ouzbékistan]
    answer: Ouzbékistan
    note: Ses voisins n’ont de côte que sur la Caspienne, qui est coupée des océans.
    tags: [pays]
    difficulty: hard
  - id: victoria-falls
    text: Quel fleuve plonge dans les chutes Victoria ?
    options: [Le Congo, Le Zambèze, Le Limpopo, Le Niger]
    answer: Le Zambèze
    note: Leur nom local, Mosi-oa-Tunya, signifie « la fumée qui gronde ».
    tags: [fleuves]
    difficulty: medium
  - id: timbuktu
    text: Dans quel pays se trouve Tombouctou ?
    options: [Maroc, Mali, Niger, Tchad]
    answer: Mali
    note: Des familles y gardent des bibliothèques de manuscrits depuis des siècles.
    tags: [villes]
    difficulty: hard
  - id: jakarta-island
    text: Sur quelle île se trouve la ville de Jakarta ?
    options: [Java, Bornéo, Bali, Sumatra]
    answer: Java
    note: L’île a donné son nom à un café, et le café à un langage de programmation.
    tags: [îles]
    difficulty: medium
  - id: cedar-flag
    text: Quel pays a un cèdre sur son drapeau ?
    options: [Liban, Tunisie, Chypre, Jordanie]
    answer: Liban
    note: Son bois de cèdre était déjà livré aux pharaons il y a des milliers d’années.
    tags: [drapeaux]
    difficulty: medium
  - id: suriname-language
    text: Quelle est la langue officielle du Suriname ?
    options: [Néerlandais, Français, Anglais, Espagnol]
    answer: Néerlandais
    note: Dans la rue, on entend aussi le sranan tongo, une langue née au Suriname même.
    tags: [langues]
    difficulty: hard
  - id: suomi
    text: Quel pays ses habitants appellent-ils Suomi ?
    options: [Estonie, Finlande, Islande, Hongrie]
    answer: Finlande
    note: Sa langue nous a donné le mot « sauna ».
    tags: [pays]
    difficulty: medium
  - id: ceylon
    text: Quel pays s’appelait autrefois Ceylan ?
    options: [Birmanie, Bangladesh, Maurice, Sri Lanka]
    answer: Sri Lanka
    note: L’ancien nom survit dans les magasins, sur les paquets de thé.
    tags: [pays]
    difficulty: medium
  - id: mongolia-desert
    text: Quel désert couvre une grande partie du sud de la Mongolie ?
    options: [Le Kalahari, Le Mojave, Le Gobi, Le Thar]
    answer: Le Gobi
    note: C’est un désert froid, et ses chameaux ont parfois de la neige sur les bosses.
    tags: [déserts]
    difficulty: easy
  - id: madagascar-ocean
    text: Dans quel océan se trouve Madagascar ?
    options: [Indien, Pacifique, Atlantique, Austral]
    answer: Indien
    note: L’île est isolée depuis si longtemps que la plupart de ses animaux indigènes ne vivent nulle part ailleurs.
    tags: [îles]
    difficulty: easy
  - id: line-across-australia
    text: Laquelle de ces lignes traverse l’Australie continentale ?
    options: [Le méridien de Greenwich, Le tropique du Cancer, La ligne de changement de date, Le tropique du Capricorne]
    answer: Le tropique du Capricorne
    note: À midi, fin décembre, votre ombre s’y cache sous vos pieds.
    tags: [cartes]
    difficulty: medium
  - id: uyuni
    text: Dans quel pays se trouve le salar d’Uyuni, un immense désert de sel ?
    options: [Argentine, Venezuela, Bolivie, Mexique]
    answer: Bolivie
    note: Après la pluie, il devient un miroir qui s’étend jusqu’à l’horizon.
    tags: [relief]
    difficulty: hard
  - id: okavango
    text: Dans quel pays se trouve le delta de l’Okavango ?
    options: [Malawi, Sénégal, Cameroun, Botswana]
    answer: Botswana
    note: "Ce cours d’eau n’atteint jamais la mer : il s’étale dans le sable et disparaît."
    tags: [fleuves]
    difficulty: hard
  - id: land-bridge
    text: Comment appelle-t-on une étroite bande de terre qui relie deux terres plus vastes ?
    options: [Un archipel, Un isthme, Un atoll, Un estuaire]
    answer: Un isthme
    note: Le mot vient du grec, où il désignait un passage étroit.
    tags: [relief]
    difficulty: medium
  - id: etna
    text: Sur quelle île se trouve l’Etna ?
    options: [Sardaigne, Crète, Sicile, Corse]
    answer: Sicile
    note: Les agriculteurs supportent les éruptions, car la cendre rend le sol très fertile.
    tags: [volcans]
    difficulty: easy
  - id: glacier-rubble
    text: Comment appelle-t-on l’amas de roches et de débris laissé par un glacier ?
    options: [Un cirque, Une moraine, Une levée, Une crevasse]
    answer: Une moraine
    note: Elle montre jusqu’où allait la glace, comme la trace laissée dans une baignoire.
    tags: [relief]
    difficulty: hard
  - id: new-zealand-strait
    text: Quel détroit sépare l’île du Nord et l’île du Sud de la Nouvelle-Zélande ?
    options: [Détroit de Cook, Détroit de Davis, Détroit de Torrès, Détroit de Bass]
    answer: Détroit de Cook
    note: Son nom maori est Te Moana-o-Raukawa.
    tags: [mers]
    difficulty: medium
  - id: furthest-north
    text: Laquelle de ces villes est la plus au nord ?
    options: [Toronto, New York, Venise, Pékin]
    answer: Venise
    note: L’Europe est plus au nord que ses hivers doux ne le laissent croire.
    tags: [cartes]
    difficulty: hard
  - id: great-herds
    text: Dans quel milieu vivent les grands troupeaux de zèbres et de gnous d’Afrique ?
    options: [Forêt tropicale, Toundra, Mangrove, Savane]
    answer: Savane
    note: Les troupeaux marchent toute l’année, en suivant la pluie et l’herbe fraîche qu’elle apporte.
    tags: [climat]
    difficulty: easy
  - id: equator-length
    text: Quelle est la longueur de l’équateur, au kilomètre près ?
    answer: 40075
    unit: km
    note: Le tour par les pôles est un peu plus court, car la Terre est légèrement aplatie.
    tags: [cartes]
    difficulty: easy
  - id: suez-opened
    text: En quelle année le canal de Suez a-t-il été ouvert à la navigation ?
    answer: 1869
    unit: year
    note: Il a fallu une dizaine d’années pour le creuser.
    tags: [mers]
    difficulty: medium
  - id: brazil-stars
    text: Combien d’étoiles compte le drapeau adopté par le Brésil en 1992 ?
    answer: 27
    note: Elles montrent le ciel de Rio de Janeiro le matin de la proclamation de la république.
    tags: [drapeaux]
    difficulty: medium
  - id: swiss-cantons
    text: Combien de cantons la Suisse avait-elle en 2000, chaque demi-canton comptant pour un ?
    answer: 26
    note: Chacun a sa constitution, son drapeau et ses propres vacances scolaires.
    tags: [pays]
    difficulty: medium
  - id: japan-prefectures
    text: En combien de préfectures le Japon était-il divisé en 2000 ?
    answer: 47
    note: Beaucoup ont une adorable mascotte officielle, comme l’ours aux joues rouges de Kumamoto.
    tags: [pays]
    difficulty: medium
  - id: channel-tunnel
    text: Quelle est la longueur du tunnel sous la Manche, au kilomètre près ?
    answer: 50
    unit: km
    note: "Il y a en fait trois tunnels : deux pour les trains, et un pour l’entretien et les secours."
    tags: [sites célèbres]
    difficulty: easy
  - id: trans-siberian
    text: Quelle est la longueur du Transsibérien, de Moscou à Vladivostok ?
    answer: 9289
    unit: km
    note: "Le voyage dure environ une semaine : prévoyez un gros livre."
    tags: [distances]
    difficulty: medium
  - id: everest-survey
    text: Quelle altitude la Chine et le Népal ont-ils annoncée pour l’Everest en 2020, au mètre près ?
    answer: 8849
    unit: m
    note: La roche du sommet contient des fossiles d’animaux marins.
    tags: [montagnes]
    difficulty: easy
  - id: titicaca-height
    text: À quelle altitude se trouve le lac Titicaca, selon le chiffre habituel ?
    answer: 3812
    unit: m
    note: Les Uros y vivent sur des îles flottantes en roseaux.
    tags: [lacs]
    difficulty: hard
  - id: baikal-depth
    text: Quelle est la profondeur maximale du lac Baïkal ?
    answer: 1642
    unit: m
    note: Il a sa propre espèce de phoque, très loin de toute mer.
    tags: [lacs]
    difficulty: medium
  - id: africa-area
    text: Quelle est la superficie de l’Afrique, îles comprises ?
    answer: 30370000
    unit: km²
    note: La Chine, l’Inde et les États-Unis y tiendraient ensemble, et il resterait de la place.
    tags: [continents]
    difficulty: hard
  - id: rome-latitude
    text: À combien de degrés au nord de l’équateur se trouve Rome, au degré près ?
    answer: 42
    unit: degrés
    note: C’est la latitude de Chicago, où les hivers sont bien plus froids.
    tags: [cartes]
    difficulty: easy
  - id: tokyo-longitude
    text: À combien de degrés à l’est de Greenwich se trouve le centre de Tokyo, au degré près ?
    answer: 140
    unit: degrés
    note: Quand Londres passe à table à midi, Tokyo songe à se coucher.
    tags: [cartes]
    difficulty: medium
  - id: nautical-mile
    text: Combien de mètres fait un mille marin ?
    answer: 1852
    unit: m
    note: Parcourez-en un par heure, et vous filez un nœud.
    tags: [cartes]
    difficulty: medium
  - id: panama-opened
    text: En quelle année le canal de Panama a-t-il été ouvert ?
    answer: 1914
    unit: year
    note: Ses écluses hissent les navires jusqu’à un lac, puis les redescendent de l’autre côté.
    tags: [sites célèbres]
    difficulty: medium
  - id: brasilia-capital
    text: En quelle année Brasilia est-elle devenue la capitale du Brésil ?
    answer: 1960
    unit: year
    note: Vu du ciel, son plan ressemble à un avion ou à un oiseau.
    tags: [villes]
    difficulty: medium
  - id: krakatoa
    text: En quelle année une énorme éruption a-t-elle détruit l’essentiel de l’île du Krakatoa ?
    answer: 1883
    unit: year
    note: L’explosion a été entendue à des milliers de kilomètres, et prise pour des coups de canon.
    tags: [volcans]
    difficulty: hard
  - id: yellowstone
    text: En quelle année Yellowstone est-il devenu un parc national ?
    answer: 1872
    unit: year
    note: Ses geysers sont chauffés par un volcan géant sous les pieds des visiteurs.
    tags: [sites célèbres]
    difficulty: hard
  - id: uluru-height
    text: De quelle hauteur Uluru domine-t-il la plaine qui l’entoure ?
    answer: 348
    unit: m
    note: Le rocher est rouge parce que le fer de sa surface a rouillé.
    tags: [relief]
    difficulty: medium
  - id: sea-salt
    text: Combien de grammes de sel contient en moyenne un kilo d’eau de mer, au gramme près ?
    answer: 35
    unit: g
    note: Une bonne part a été arrachée aux roches par la pluie, puis charriée par les fleuves.
    tags: [mers]
    difficulty: medium
  - id: fuji-height
    text: Quelle est l’altitude du mont Fuji, au mètre près ?
    answer: 3776
    unit: m
    note: En été, on peut envoyer une carte depuis un bureau de poste au sommet.
    tags: [montagnes]
    difficulty: easy
  - id: london-sydney
    text: Quelle distance sépare Londres de Sydney par le plus court chemin sur le globe, de centre à centre ?
    answer: 16990
    unit: km
    note: Les premiers vols réguliers entre les deux duraient des jours, avec de nombreuses escales.
    tags: [distances]
    difficulty: easy
  - id: cairo-cape-town
    text: Quelle distance sépare Le Caire du Cap à vol d’oiseau, de centre à centre ?
    answer: 7210
    unit: km
    note: Un chemin de fer entre les deux a été rêvé, commencé, et jamais achevé.
    tags: [distances]
    difficulty: medium
  - id: across-america
    text: Quelle distance sépare New York de Los Angeles à vol d’oiseau, de centre à centre ?
    answer: 3940
    unit: km
    note: Voler vers l’est est souvent plus rapide, grâce à un vent d’altitude, le courant-jet.
    tags: [distances]
    difficulty: easy
  - id: hurricane-wind
    text: À partir de quelle vitesse de vent soutenu une tempête tropicale devient-elle un ouragan ?
    answer: 119
    unit: km/h
    note: Dans le nord-ouest du Pacifique, le même phénomène s’appelle un typhon.
    tags: [climat]
    difficulty: easy
  - id: africa-un
    text: Combien de pays africains étaient membres des Nations unies en 2020 ?
    answer: 54
    note: C’était plus du quart de tous les membres.
    tags: [pays]
    difficulty: easy
  - id: burj-khalifa
    text: Quelle est la hauteur de la tour Burj Khalifa, à Dubaï ?
    answer: 828
    unit: m
    note: Le Soleil se couche quelques minutes plus tard au sommet qu’au pied de la tour.
    tags: [sites célèbres]
    difficulty: easy
  - id: golden-gate
    text: Quelle distance sépare les deux pylônes du pont du Golden Gate ?
    answer: 1280
    unit: m
    note: "Malgré son nom, le pont n’est pas doré : sa couleur s’appelle « orange international »."
    tags: [sites célèbres]
    difficulty: hard
