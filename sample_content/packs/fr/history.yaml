format: gm-studio/pack
version: 1
id: starter-history-fr
title: Histoire
description: Questions de base, à partir de 12 ans. Un modèle d’IA les a écrites, traduites et relues ; aucun locuteur natif ne les a vérifiées.
authors: [GM Studio (écrit par un modèle d’IA)]
licence: CC0-1.0
language: fr
questions:
  - id: pompeii
    text: Quel volcan a enseveli la ville romaine de Pompéi ?
    options: [Santorin, Stromboli, Vésuve, Vulcano]
    answer: Vésuve
    note: La cendre a conservé des pains, des comptoirs de restauration et quantité de graffitis grossiers.
    tags: [Antiquité]
    difficulty: easy
  - id: tomb-1922
    text: De qui l’équipe de Howard Carter a-t-elle découvert le tombeau en 1922 ?
    options: [Amenhotep III, Hatchepsout, Toutânkhamon, Ramsès II]
    answer: Toutânkhamon
    note: "On lui demandait s’il voyait quelque chose ; Carter dit avoir répondu : « Oui, des merveilles. »"
    tags: [Antiquité]
    difficulty: easy
  - id: paper-origin
    text: Dans quel pays le papier fait de pâte a-t-il été inventé ?
    options: [Grèce, Chine, Perse, Inde]
    answer: Chine
    note: Les premières recettes mêlaient écorce, chiffons et vieux filets de pêche.
    tags: [inventions]
    difficulty: easy
  - id: elephants-alps
    text: Quel général a franchi les Alpes avec une armée et des éléphants pour attaquer Rome ?
    options: [Spartacus, Attila, Hannibal, Xerxès]
    answer: Hannibal
    note: Il a ensuite combattu une quinzaine d’années en Italie sans jamais prendre Rome.
    tags: [Antiquité]
    difficulty: medium
  - id: tenochtitlan
    text: De quel peuple Tenochtitlan était-elle la capitale ?
    options: [Les Mayas, Les Incas, Les Aztèques, Les Olmèques]
    answer: Les Aztèques
    note: Elle se dressait sur une île d’un lac, là où se trouve aujourd’hui Mexico.
    tags: [Amériques]
    difficulty: medium
  - id: wedge-writing
    text: Comment s’appelle l’écriture en forme de clous de l’ancienne Mésopotamie ?
    options: [Le cunéiforme, Le linéaire B, Les hiéroglyphes, L’ogham]
    answer: Le cunéiforme
    note: L’une des tablettes conservées est la plainte d’un client sur du cuivre de mauvaise qualité.
    tags: [Antiquité]
    difficulty: medium
  - id: taj-mahal
    text: Quel empereur a fait construire le Taj Mahal ?
    options: [Akbar, Aurangzeb, Shah Jahan, Humayun]
    answer: Shah Jahan
    note: C’est le tombeau de son épouse, Mumtaz Mahal.
    tags: [Asie]
    difficulty: medium
  - id: mansa-musa
    text: Vers quelle ville Mansa Moussa est-il parti en pèlerinage en 1324, distribuant de l’or en chemin ?
    options: [La Mecque, Bagdad, Damas, Jérusalem]
    answer: La Mecque
    note: Il régnait sur l’empire du Mali, et une carte de 1375 le montre tenant une pièce d’or.
    tags: [Afrique]
    difficulty: medium
  - id: mainz-printer
    text: Qui a imprimé une célèbre Bible en caractères mobiles de métal à Mayence, vers 1455 ?
    options: [William Caxton, Alde Manuce, Johannes Gutenberg, Christophe Plantin]
    answer: Johannes Gutenberg
    note: Il a perdu son atelier dans un procès contre l’homme qui lui avait prêté l’argent.
    tags: [inventions]
    difficulty: easy
  - id: salt-march
    text: Qui a mené la Marche du sel en 1930 ?
    options: [Mahatma Gandhi, Jawaharlal Nehru, Subhas Chandra Bose, Muhammad Ali Jinnah]
    answer: Mahatma Gandhi
    note: Il a marché jusqu’à la mer et enfreint la loi en ramassant une poignée de sel.
    tags: [Asie]
    difficulty: easy
  - id: robben-island
    text: Quel futur président a été détenu 18 ans à Robben Island ?
    options: [Jomo Kenyatta, Nelson Mandela, Kwame Nkrumah, Julius Nyerere]
    answer: Nelson Mandela
    note: Il y a commencé son autobiographie en secret.
    tags: [Afrique]
    difficulty: easy
  - id: south-pole
    text: Qui dirigeait l’expédition qui a atteint le pôle Sud en décembre 1911 ?
    options: [Robert Falcon Scott, Roald Amundsen, Ernest Shackleton, Fridtjof Nansen]
    answer: Roald Amundsen
    note: Il y a laissé une tente, avec une lettre pour son rival.
    tags: [exploration]
    difficulty: medium
  - id: vostok-1
    text: Qui a fait le tour de la Terre à bord de Vostok 1 ?
    options: [John Glenn, Guerman Titov, Youri Gagarine, Alexeï Leonov]
    answer: Youri Gagarine
    note: Au décollage, il a lancé « Poïekhali ! », c’est-à-dire « C’est parti ! »
    tags: [exploration]
    difficulty: easy
  - id: votes-1893
    text: Dans quel pays les femmes ont-elles obtenu le droit de vote national en 1893 ?
    options: [France, Nouvelle-Zélande, Suède, Suisse]
    answer: Nouvelle-Zélande
    note: Les militantes ont collé leur pétition en un immense rouleau, déroulé au parlement.
    tags: [droits]
    difficulty: medium
  - id: napoleon-last
    text: Quelle bataille de 1815 fut la défaite finale de Napoléon ?
    options: [La Moskova, Trafalgar, Austerlitz, Waterloo]
    answer: Waterloo
    note: La forte pluie de la nuit avait changé le champ de bataille en bourbier.
    tags: [Europe]
    difficulty: easy
  - id: liberty-gift
    text: Quel pays a offert la statue de la Liberté aux États-Unis ?
    options: [France, Espagne, Italie, Royaume-Uni]
    answer: France
    note: Arrivée en caisses, elle était couleur de cuivre avant que les intempéries ne la verdissent.
    tags: [Amériques]
    difficulty: easy
  - id: rosetta-language
    text: Outre l’égyptien, quelle langue est gravée sur la pierre de Rosette ?
    options: [Vieux perse, Grec, Hébreu, Latin]
    answer: Grec
    note: Le texte qui a livré la clé de l’Égypte ancienne parle surtout des faveurs d’un roi aux prêtres.
    tags: [Antiquité]
    difficulty: medium
  - id: temujin
    text: Sous quel nom connaît-on mieux le souverain né Temüdjin ?
    options: [Gengis Khan, Tamerlan, Attila, Kubilaï Khan]
    answer: Gengis Khan
    note: Son empire avait une poste, avec des relais de cavaliers et de chevaux frais.
    tags: [Asie]
    difficulty: medium
  - id: toussaint
    text: Dans quel pays actuel Toussaint Louverture a-t-il mené une révolution ?
    options: [Cuba, Jamaïque, Sénégal, Haïti]
    answer: Haïti
    note: Né esclave, il est devenu général et a gouverné la colonie.
    tags: [Amériques]
    difficulty: hard
  - id: adwa
    text: Quel pays a vaincu une armée d’invasion italienne à Adoua en 1896 ?
    options: [Somalie, Soudan, Libye, Éthiopie]
    answer: Éthiopie
    note: L’impératrice Taytu est allée à la bataille avec ses propres troupes.
    tags: [Afrique]
    difficulty: hard
  - id: inca-records
    text: Avec quoi les fonctionnaires incas tenaient-ils leurs registres ?
    options: [Des cordelettes nouées, Des tablettes de cire, Des lattes de bambou, Des tablettes d’argile]
    answer: Des cordelettes nouées
    note: On les appelle des quipus, et l’on ne sait toujours pas tout y lire.
    tags: [Amériques]
    difficulty: medium
  - id: japan-warriors
    text: Comment appelait-on les membres de la classe guerrière du Japon ?
    options: [Cosaques, Janissaires, Mamelouks, Samouraïs]
    answer: Samouraïs
    note: Ils devaient exceller en poésie et en calligraphie autant qu’au sabre.
    tags: [Asie]
    difficulty: easy
  - id: montgomery-bus
    text: Qui a déclenché, par son arrestation en décembre 1955, le boycott des bus de Montgomery ?
    options: [Harriet Tubman, Ruby Bridges, Ella Baker, Rosa Parks]
    answer: Rosa Parks
    note: Les gens ont marché et partagé des voitures plus d’un an, jusqu’à ce que les règles changent.
    tags: [droits]
    difficulty: easy
  - id: lady-with-lamp
    text: Quelle infirmière de la guerre de Crimée était surnommée « la dame à la lampe » ?
    options: [Elizabeth Blackwell, Edith Cavell, Florence Nightingale, Clara Barton]
    answer: Florence Nightingale
    note: Statisticienne aussi, elle a poussé les politiques à agir grâce à ses diagrammes.
    tags: [Europe]
    difficulty: easy
  - id: alexander-tutor
    text: Quel philosophe fut le précepteur du jeune Alexandre le Grand ?
    options: [Pythagore, Aristote, Socrate, Épicure]
    answer: Aristote
    note: Ses disciples, les péripatéticiens, doivent leur nom aux promenades couvertes où il enseignait.
    tags: [Antiquité]
    difficulty: medium
  - id: petra
    text: Quel peuple a taillé la cité de Pétra dans la roche ?
    options: [Les Hittites, Les Nabatéens, Les Phéniciens, Les Babyloniens]
    answer: Les Nabatéens
    note: Enrichis par l’encens, ils étaient maîtres dans l’art de stocker l’eau au désert.
    tags: [Antiquité]
    difficulty: hard
  - id: treasure-fleets
    text: Quel amiral commandait les flottes des trésors des Ming au début du XVe siècle ?
    options: [Zheng He, Koxinga, Yi Sun-sin, Sun Tzu]
    answer: Zheng He
    note: "Ses voyages ont contribué à apporter à l’empereur un cadeau étonnant : une girafe."
    tags: [exploration]
    difficulty: hard
  - id: tangier-traveller
    text: Quel voyageur a quitté Tanger en 1325 et parcouru l’Afrique et l’Asie pendant près de 30 ans ?
    options: [Ibn Battûta, Avicenne, Marco Polo, Al-Idrissi]
    answer: Ibn Battûta
    note: Parti à 21 ans, il a dicté ses aventures une fois enfin rentré.
    tags: [exploration]
    difficulty: hard
  - id: newfoundland
    text: Qui a bâti, il y a mille ans, le site de L’Anse aux Meadows, à Terre-Neuve ?
    options: [Les Basques, Les Romains, Les Vikings, Les Phéniciens]
    answer: Les Vikings
    note: Les cernes des arbres montrent qu’ils y coupaient du bois en l’an 1021.
    tags: [exploration]
    difficulty: easy
  - id: alaska-seller
    text: À quel pays les États-Unis ont-ils acheté l’Alaska ?
    options: [Royaume-Uni, Espagne, Canada, Russie]
    answer: Russie
    note: Le prix revenait à environ 0,05 dollar l’hectare.
    tags: [Amériques]
    difficulty: medium
  - id: kalinga
    text: Quel empereur indien a fait graver dans la roche son remords de la guerre du Kalinga ?
    options: [Ashoka, Kanishka, Chandragupta, Harsha]
    answer: Ashoka
    note: Les lions de l’un de ses piliers sont aujourd’hui l’emblème de l’Inde.
    tags: [Asie]
    difficulty: hard
  - id: bletchley
    text: Quelle machine à chiffrer allemande la Bombe d’Alan Turing a-t-elle aidé à vaincre ?
    options: [Typex, Purple, Sigaba, Enigma]
    answer: Enigma
    note: Ce travail s’appuyait sur les percées de mathématiciens polonais.
    tags: [monde moderne]
    difficulty: medium
  - id: gold-coast
    text: Quel pays s’appelait Côte-de-l’Or jusqu’à son indépendance en 1957 ?
    options: [Gambie, Ghana, Liberia, Nigeria]
    answer: Ghana
    note: Il a pris le nom d’un empire médiéval situé loin au nord-ouest.
    tags: [Afrique]
    difficulty: medium
  - id: suleiman
    text: Sur quel empire Soliman le Magnifique régnait-il ?
    options: [Byzantin, Ottoman, Séfévide, Moghol]
    answer: Ottoman
    note: Chez lui, on l’appelait le Législateur, et il écrivait des poèmes d’amour sous un pseudonyme.
    tags: [Asie]
    difficulty: medium
  - id: florence-bankers
    text: Quelle famille de banquiers dominait Florence à la Renaissance ?
    options: [Sforza, Borgia, Fugger, Médicis]
    answer: Médicis
    note: La famille a ensuite donné plusieurs papes et deux reines de France.
    tags: [Europe]
    difficulty: medium
  - id: hammurabi
    text: Pour quoi le roi Hammurabi de Babylone est-il surtout connu ?
    options: [Une monnaie d’or, Un voyage en mer, Un phare géant, Un code de lois]
    answer: Un code de lois
    note: Tout y passe, du bœuf qui encorne au maçon dont la maison s’écroule.
    tags: [Antiquité]
    difficulty: medium
  - id: berlin-wall-years
    text: Pendant combien d’années complètes le mur de Berlin a-t-il divisé la ville ?
    answer: 28
    unit: ans
    note: Le dernier soir, la foule s’est ruée aux postes après l’annonce confuse d’un responsable, en direct à la télévision.
    tags: [monde moderne]
    difficulty: easy
  - id: titanic-length
    text: Quelle était la longueur du Titanic ?
    answer: 269
    unit: m
    note: "Seules trois de ses quatre cheminées servaient aux chaudières : la quatrième était surtout décorative."
    tags: [monde moderne]
    difficulty: easy
  - id: magna-carta
    text: En quelle année Jean sans Terre a-t-il accepté la Grande Charte ?
    answer: 1215
    unit: year
    note: Il l’a scellée plutôt que signée, et l’a fait annuler par le pape dès l’été.
    tags: [Europe]
    difficulty: medium
  - id: constantinople
    text: En quelle année Mehmed II a-t-il pris Constantinople ?
    answer: 1453
    unit: year
    note: Il a contourné la chaîne qui barrait le port en faisant haler ses navires par la terre.
    tags: [Europe]
    difficulty: hard
  - id: bastille-prisoners
    text: Combien de prisonniers la foule a-t-elle trouvés en prenant la Bastille en 1789 ?
    answer: 7
    unit: prisonniers
    note: La foule venait surtout chercher la poudre qui y était entreposée.
    tags: [Europe]
    difficulty: medium
  - id: wright-flight
    text: En quelle année les frères Wright ont-ils réussi leurs vols motorisés près de Kitty Hawk ?
    answer: 1903
    unit: year
    note: Ils finançaient leurs essais en vendant et en réparant des bicyclettes.
    tags: [inventions]
    difficulty: easy
  - id: india-independence
    text: En quelle année l’Inde est-elle devenue indépendante du Royaume-Uni ?
    answer: 1947
    unit: year
    note: L’indépendance est arrivée à minuit pile, au tout début du 15 août.
    tags: [Asie]
    difficulty: easy
  - id: athens-games
    text: En quelle année Athènes a-t-elle accueilli les premiers Jeux olympiques modernes ?
    answer: 1896
    unit: year
    note: Les vainqueurs recevaient une médaille d’argent, et les nageurs concouraient en pleine mer.
    tags: [monde moderne]
    difficulty: medium
  - id: victoria-returns
    text: En quelle année le dernier navire de la flotte de Magellan a-t-il achevé son tour du monde ?
    answer: 1522
    unit: year
    note: L’équipage, qui tenait un journal soigné, a découvert avec stupeur un décalage d’un jour.
    tags: [exploration]
    difficulty: medium
  - id: charlemagne
    text: En quelle année Charlemagne a-t-il été couronné empereur à Rome ?
    answer: 800
    unit: year
    note: Selon son biographe, il s’exerçait à écrire sur des tablettes gardées sous son oreiller.
    tags: [Europe]
    difficulty: hard
  - id: meiji
    text: En quelle année l’ère Meiji a-t-elle commencé au Japon ?
    answer: 1868
    unit: year
    note: En quelques années, le pays a eu un chemin de fer, une nouvelle monnaie et un nouveau calendrier.
    tags: [Asie]
    difficulty: hard
  - id: penny-black
    text: En quelle année le premier timbre-poste, le Penny Black, a-t-il été mis en vente ?
    answer: 1840
    unit: year
    note: "Les feuilles n’étaient pas dentelées : on découpait chaque timbre aux ciseaux."
    tags: [inventions]
    difficulty: medium
  - id: human-rights
    text: En quelle année l’ONU a-t-elle adopté la Déclaration universelle des droits de l’homme ?
    answer: 1948
    unit: year
    note: Elle a depuis été traduite en plus de 500 langues.
    tags: [droits]
    difficulty: medium
  - id: long-war
    text: Combien d’années la guerre de Cent Ans a-t-elle duré, d’après ses dates habituelles ?
    answer: 116
    unit: ans
    note: "Aucun combattant ne l’appelait ainsi : les historiens l’ont nommée des siècles plus tard."
    tags: [Europe]
    difficulty: medium
  - id: victoria-reign
    text: Combien d’années complètes la reine Victoria a-t-elle régné ?
    answer: 63
    unit: ans
    note: À 18 ans, on l’a réveillée à six heures du matin pour lui apprendre qu’elle était reine.
    tags: [Europe]
    difficulty: easy
  - id: louis-reign
    text: Pendant combien d’années complètes Louis XIV a-t-il été roi de France ?
    answer: 72
    unit: ans
    note: Il a duré si longtemps que le roi suivant était son arrière-petit-fils.
    tags: [Europe]
    difficulty: medium
  - id: alexander-age
    text: À quel âge Alexandre le Grand est-il mort ?
    answer: 32
    unit: ans
    note: Il a donné son nom à de nombreuses villes, et à l’une d’elles celui de son cheval.
    tags: [Antiquité]
    difficulty: easy
  - id: lindbergh-hours
    text: Combien d’heures complètes a duré le vol en solitaire de Charles Lindbergh de New York à Paris ?
    answer: 33
    unit: heures
    note: Un réservoir lui bouchait la vue, si bien que l’avion avait un périscope.
    tags: [exploration]
    difficulty: medium
  - id: apollo-walkers
    text: Combien de personnes ont marché sur la Lune lors des missions Apollo ?
    answer: 12
    note: L’une d’elles a emporté une tête de club de golf et frappé deux balles.
    tags: [exploration]
    difficulty: easy
  - id: un-founders
    text: Combien de membres fondateurs les Nations unies comptaient-elles ?
    answer: 51
    note: La Pologne ayant manqué la conférence fondatrice, on a laissé une place pour sa signature.
    tags: [monde moderne]
    difficulty: medium
  - id: declaration-signers
    text: Combien de délégués ont signé la Déclaration d’indépendance des États-Unis ?
    answer: 56
    note: John Hancock a signé si gros que son nom y désigne encore une signature.
    tags: [Amériques]
    difficulty: medium
  - id: hadrians-wall
    text: Quelle était la longueur du mur d’Hadrien, dans la Grande-Bretagne romaine ?
    answer: 117.5
    unit: km
    note: Une lettre trouvée dans un fort voisin est une invitation à un anniversaire.
    tags: [Antiquité]
    difficulty: medium
  - id: great-pyramid
    text: Quelle hauteur la grande pyramide de Gizeh aurait-elle eue à l’origine ?
    answer: 146.6
    unit: m
    note: Elle était revêtue d’un calcaire blanc et lisse qui brillait au soleil.
    tags: [Antiquité]
    difficulty: easy
  - id: mayflower-passengers
    text: Selon le compte habituel, combien de passagers ont quitté Plymouth sur le Mayflower en 1620, hors équipage ?
    answer: 102
    note: Un bébé né pendant la traversée a été prénommé Oceanus.
    tags: [exploration]
    difficulty: hard
  - id: luther-year
    text: En quelle année Martin Luther a-t-il écrit ses quatre-vingt-quinze thèses ?
    answer: 1517
    unit: year
    note: Il les a écrites en latin pour les savants, mais les imprimeurs les ont vite répandues partout.
    tags: [Europe]
    difficulty: medium
  - id: sputnik-mass
    text: Quelle était la masse du satellite Spoutnik 1 ?
    answer: 83.6
    unit: kg
    note: Des radioamateurs du monde entier ont écouté son bip-bip.
    tags: [monde moderne]
    difficulty: hard
  - id: bayeux-length
    text: Quelle est la longueur de ce qui subsiste de la tapisserie de Bayeux ?
    answer: 68.4
    unit: m
    note: C’est en fait une broderie, et l’on y voit la comète de Halley.
    tags: [Europe]
    difficulty: hard
  - id: everest-climbed
    text: En quelle année Tenzing Norgay et Edmund Hillary ont-ils atteint le sommet de l’Everest ?
    answer: 1953
    unit: year
    note: Ils y sont restés environ un quart d’heure, et Tenzing a enfoui des friandises dans la neige.
    tags: [exploration]
    difficulty: medium
