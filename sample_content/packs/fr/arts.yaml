format: gm-studio/pack
version: 1
id: starter-arts-fr
title: Littérature, musique et art
description: Questions de base, à partir de 12 ans. Un modèle d’IA les a écrites, traduites et relues ; aucun locuteur natif ne les a vérifiées.
authors: [GM Studio (écrit par un modèle d’IA)]
licence: CC0-1.0
language: fr
questions:
  - id: mona-lisa
    text: Qui a peint la Joconde ?
    options: [Sandro Botticelli, Piero della Francesca, Giovanni Bellini, Léonard de Vinci]
    answer: Léonard de Vinci
    note: Après son vol en 1911, on faisait la queue pour voir l’emplacement vide.
    tags: [art]
    difficulty: easy
  - id: starry-night
    text: Qui a peint « La Nuit étoilée » en 1889 ?
    options: [Vincent van Gogh, Camille Pissarro, Paul Gauguin, Paul Cézanne]
    answer: Vincent van Gogh
    note: Le tableau s’inspire de la vue de sa fenêtre, avec un village en plus.
    tags: [art]
    difficulty: easy
  - id: melting-clocks
    text: Quel artiste a peint des montres molles dans « La Persistance de la mémoire » ?
    options: [René Magritte, Salvador Dalí, Marc Chagall, Joan Miró]
    answer: Salvador Dalí
    note: L’idée lui serait venue d’un camembert coulant.
    tags: [art]
    difficulty: easy
  - id: great-wave
    text: Qui a réalisé l’estampe japonaise dite « La Grande Vague » ?
    options: [Utamaro, Sharaku, Hiroshige, Hokusai]
    answer: Hokusai
    note: Il avait environ 70 ans, et pensait que le meilleur de son œuvre restait à venir.
    tags: [art]
    difficulty: medium
  - id: blue-house
    text: Quel grand nom de la peinture mexicaine, célèbre pour ses autoportraits, a vécu dans la Maison bleue ?
    options: [Frida Kahlo, María Izquierdo, Rufino Tamayo, Remedios Varo]
    answer: Frida Kahlo
    note: Elle s’est mise à peindre alitée après un accident de bus, avec un miroir fixé au-dessus d’elle.
    tags: [art]
    difficulty: easy
  - id: the-scream
    text: De quel pays venait Edvard Munch, le peintre du « Cri » ?
    options: [Danemark, Norvège, Autriche, Belgique]
    answer: Norvège
    note: Selon son propre récit, le cri traversait la nature autour de lui.
    tags: [art]
    difficulty: medium
  - id: pearl-earring
    text: Qui a peint « La Jeune Fille à la perle » ?
    options: [Frans Hals, Johannes Vermeer, Rembrandt van Rijn, Jan van Eyck]
    answer: Johannes Vermeer
    note: De près, la perle n’est guère plus que deux touches de blanc.
    tags: [art]
    difficulty: medium
  - id: painting-dots
    text: Quelle technique consiste à peindre par minuscules touches séparées de couleur pure ?
    options: [Clair-obscur, Empâtement, Pointillisme, Sfumato]
    answer: Pointillisme
    note: Les couleurs se mélangent dans l’œil, et non sur la palette.
    tags: [art]
    difficulty: medium
  - id: wet-plaster
    text: Comment appelle-t-on une peinture réalisée sur un enduit encore humide ?
    options: [Collage, Mosaïque, Gouache, Fresque]
    answer: Fresque
    note: "Le mot vient de l’italien pour « frais » : il faut finir avant que le mur ne sèche."
    tags: [art]
    difficulty: medium
  - id: the-thinker
    text: Qui a sculpté « Le Penseur » ?
    options: [Alberto Giacometti, Antonio Canova, Henry Moore, Auguste Rodin]
    answer: Auguste Rodin
    note: La figure n’était d’abord qu’un petit élément d’une porte monumentale.
    tags: [art]
    difficulty: medium
  - id: monet-movement
    text: De quel mouvement Claude Monet était-il un chef de file ?
    options: [Impressionnisme, Romantisme, Surréalisme, Expressionnisme]
    answer: Impressionnisme
    note: Le nom vient de la moquerie d’un critique sur l’un de ses tableaux.
    tags: [art]
    difficulty: easy
  - id: ultramarine
    text: Quelle pierre broyait-on pour obtenir le bleu outremer ?
    options: [Malachite, Turquoise, Lapis-lazuli, Aigue-marine]
    answer: Lapis-lazuli
    note: "Le pigment doit son nom à sa provenance : la pierre arrivait d’Afghanistan, par-delà la mer."
    tags: [art]
    difficulty: hard
  - id: four-seasons
    text: Qui a composé les concertos pour violon « Les Quatre Saisons » ?
    options: [Vivaldi, Corelli, Telemann, Haendel]
    answer: Vivaldi
    note: On y entend un chien aboyer au printemps et des dents claquer en hiver.
    tags: [musique]
    difficulty: easy
  - id: swan-lake
    text: Qui a composé la musique du ballet « Le Lac des cygnes » ?
    options: [Rachmaninov, Chostakovitch, Stravinsky, Tchaïkovski]
    answer: Tchaïkovski
    note: Sa création a reçu de mauvaises critiques.
    tags: [musique]
    difficulty: easy
  - id: ode-to-joy
    text: De qui est la Neuvième Symphonie qui s’achève par l’« Ode à la joie » ?
    options: [Chostakovitch, Beethoven, Schubert, Bruckner]
    answer: Beethoven
    note: Les paroles viennent d’un poème de Friedrich Schiller.
    tags: [musique]
    difficulty: easy
  - id: reggae
    text: Dans quel pays le reggae est-il né ?
    options: [Jamaïque, Cuba, Brésil, Barbade]
    answer: Jamaïque
    note: Ses accords de guitare tombent à contretemps, juste quand le pied se lève.
    tags: [musique]
    difficulty: easy
  - id: reed-instrument
    text: Lequel de ces instruments se joue avec une anche ?
    options: [Trombone, Cor, Piccolo, Saxophone]
    answer: Saxophone
    note: Il est en laiton, mais son anche le classe parmi les bois.
    tags: [musique]
    difficulty: medium
  - id: gradually-louder
    text: Quel terme musical signifie « de plus en plus fort » ?
    options: [Accelerando, Crescendo, Diminuendo, Staccato]
    answer: Crescendo
    note: Le mot italien veut dire « en grandissant ».
    tags: [musique]
    difficulty: easy
  - id: shankar
    text: Quel instrument a rendu Ravi Shankar célèbre ?
    options: [Bansuri, Sarod, Tabla, Sitar]
    answer: Sitar
    note: Il a des cordes supplémentaires qui vibrent par sympathie avec celles que l’on joue.
    tags: [musique]
    difficulty: medium
  - id: gamelan
    text: De quel pays vient le gamelan, un orchestre de gongs et de lames de métal ?
    options: [Mongolie, Indonésie, Pakistan, Corée du Sud]
    answer: Indonésie
    note: "Chaque ensemble a son propre accord : les instruments de deux ensembles ne vont pas toujours de pair."
    tags: [musique]
    difficulty: hard
  - id: afrobeat
    text: Quel musicien fut le pionnier de l’afrobeat ?
    options: [Fela Kuti, Hugh Masekela, Youssou N’Dour, Salif Keita]
    answer: Fela Kuti
    note: Un seul morceau pouvait remplir toute une face de disque.
    tags: [musique]
    difficulty: hard
  - id: carmen
    text: Qui a composé l’opéra « Carmen » ?
    options: [Rossini, Verdi, Bizet, Puccini]
    answer: Bizet
    note: Il est mort trois mois après la création, sans se douter du succès à venir.
    tags: [musique]
    difficulty: hard
  - id: alto-clef
    text: Quel instrument à cordes se note d’ordinaire en clé d’ut troisième ligne ?
    options: [Alto, Violoncelle, Contrebasse, Violon]
    answer: Alto
    note: Cette clé place le do central sur la ligne du milieu de la portée.
    tags: [musique]
    difficulty: hard
  - id: armstrong
    text: Outre sa voix, quel instrument a rendu célèbre le jazzman Louis Armstrong ?
    options: [Trombone, Clarinette, Trompette, Piano]
    answer: Trompette
    note: Il a aussi popularisé le scat, un chant fait de syllabes sans signification.
    tags: [musique]
    difficulty: medium
  - id: frankenstein
    text: Qui a écrit « Frankenstein » ?
    options: [Emily Brontë, Bram Stoker, Mary Shelley, Edgar Allan Poe]
    answer: Mary Shelley
    note: Elle l’a commencé à 18 ans, pour un concours d’histoires de fantômes lors de vacances pluvieuses.
    tags: [littérature]
    difficulty: easy
  - id: romeo-city
    text: Dans quelle ville se déroule l’essentiel de « Roméo et Juliette » ?
    options: [Vérone, Venise, Naples, Padoue]
    answer: Vérone
    note: On y écrit encore à Juliette, et des bénévoles répondent aux lettres.
    tags: [littérature]
    difficulty: medium
  - id: quixote-giants
    text: Qu’attaque don Quichotte en croyant voir des géants ?
    options: [Des clochers, Des moulins à vent, Des chênes, Des meules de foin]
    answer: Des moulins à vent
    note: Battu, il explique qu’un enchanteur a dû les transformer.
    tags: [littérature]
    difficulty: medium
  - id: things-fall-apart
    text: Qui a écrit le roman « Tout s’effondre » ?
    options: [Ben Okri, Wole Soyinka, Chinua Achebe, Ngũgĩ wa Thiong’o]
    answer: Chinua Achebe
    note: Il a posté son unique manuscrit à Londres pour le faire taper, et a failli le perdre.
    tags: [littérature]
    difficulty: hard
  - id: macondo
    text: Quel écrivain a inventé le village de Macondo ?
    options: [Jorge Luis Borges, Gabriel García Márquez, Miguel Ángel Asturias, Mario Vargas Llosa]
    answer: Gabriel García Márquez
    note: Dans l’un de ses romans, il y pleut pendant près de cinq ans.
    tags: [littérature]
    difficulty: hard
  - id: animal-farm
    text: Qui prend le pouvoir dans « La Ferme des animaux » de George Orwell ?
    options: [Les moutons, Les chevaux, Les chèvres, Les cochons]
    answer: Les cochons
    note: Orwell élevait lui-même des animaux, dont une chèvre nommée Muriel.
    tags: [littérature]
    difficulty: easy
  - id: thousand-nights
    text: Dans « Les Mille et Une Nuits », qui raconte des histoires au roi, nuit après nuit ?
    options: [Morgiane, Ali Baba, Sindbad le Marin, Shéhérazade]
    answer: Shéhérazade
    note: Elle reste en vie en s’arrêtant chaque matin en plein suspense.
    tags: [littérature]
    difficulty: medium
  - id: ugly-duckling
    text: Qui a écrit « Le Vilain Petit Canard » ?
    options: [Jean de La Fontaine, Jacob et Wilhelm Grimm, Hans Christian Andersen, Charles Perrault]
    answer: Hans Christian Andersen
    note: Tout en racontant, il découpait du papier, puis dépliait une image à la fin.
    tags: [littérature]
    difficulty: easy
  - id: ithaca
    text: Quel héros met dix ans à rentrer chez lui, à Ithaque ?
    options: [Ulysse, Persée, Achille, Agamemnon]
    answer: Ulysse
    note: Quand il arrive déguisé, son vieux chien le reconnaît aussitôt.
    tags: [littérature]
    difficulty: medium
  - id: sound-words
    text: Comment appelle-t-on un mot qui imite un son, comme « plouf » ou « tic-tac » ?
    options: [Personnification, Onomatopée, Hyperbole, Allitération]
    answer: Onomatopée
    note: "Elles varient selon la langue : un chien fait « ouaf » en français, et « wan » en japonais."
    tags: [littérature]
    difficulty: easy
  - id: gregor-samsa
    text: Dans « La Métamorphose » de Franz Kafka, en quoi Gregor Samsa se réveille-t-il changé ?
    options: [En statue de pierre, En vieille femme, En insecte géant, En cheval parlant]
    answer: En insecte géant
    note: L’un de ses premiers soucis est d’arriver en retard au travail.
    tags: [littérature]
    difficulty: medium
  - id: nautilus
    text: Qui commande le sous-marin Nautilus dans le roman de Jules Verne ?
    options: [Le capitaine Achab, Le capitaine Flint, Le capitaine Nemo, Le capitaine Haddock]
    answer: Le capitaine Nemo
    note: Son nom signifie « personne » en latin.
    tags: [littérature]
    difficulty: medium
  - id: piano-black-keys
    text: Combien de touches noires compte un piano moderne standard ?
    answer: 36
    note: Elles vont par deux et par trois, avec une touche seule tout en bas.
    tags: [musique]
    difficulty: easy
  - id: sonnets
    text: Combien de sonnets compte le recueil de Shakespeare imprimé en 1609 ?
    answer: 154
    note: Le livre est dédié à un mystérieux « Mr W. H. ».
    tags: [littérature]
    difficulty: medium
  - id: mona-lisa-height
    text: Quelle est la hauteur de la Joconde sans son cadre, selon le Louvre ?
    answer: 79.4
    unit: cm
    note: Elle est peinte sur un panneau de peuplier, et non sur toile.
    tags: [art]
    difficulty: easy
  - id: david-height
    text: Quelle est la hauteur du David en marbre de Michel-Ange, sans son socle ?
    answer: 5.17
    unit: m
    note: Il l’a taillé dans un bloc que d’autres sculpteurs avaient abandonné.
    tags: [art]
    difficulty: easy
  - id: mozart-age
    text: À quel âge Mozart est-il mort ?
    answer: 35
    unit: ans
    note: Il composait depuis l’âge de cinq ans environ.
    tags: [musique]
    difficulty: easy
  - id: haydn-symphonies
    text: Quel numéro porte la dernière symphonie de Joseph Haydn, dite « Londres » ?
    answer: 104
    note: Dans une autre, les musiciens sortent un à un, pour faire comprendre qu’ils voulaient rentrer chez eux.
    tags: [musique]
    difficulty: hard
  - id: concert-pitch
    text: Au diapason standard, combien de fois par seconde vibre le la situé au-dessus du do central ?
    answer: 440
    unit: Hz
    note: C’est la note que donne le hautbois quand l’orchestre s’accorde.
    tags: [musique]
    difficulty: medium
  - id: silent-piece
    text: D’après son titre, combien de secondes dure la célèbre pièce silencieuse de John Cage ?
    answer: 273
    unit: secondes
    note: La musique, c’est tout ce que le public entend pendant ce temps.
    tags: [musique]
    difficulty: medium
  - id: bohemian-rhapsody-year
    text: En quelle année Queen a-t-il sorti « Bohemian Rhapsody » ?
    answer: 1975
    unit: year
    note: Le morceau dure près de six minutes et n’a pas de refrain.
    tags: [musique]
    difficulty: easy
  - id: soup-cans
    text: Combien de toiles composent les « Boîtes de soupe Campbell » d’Andy Warhol, de 1962 ?
    answer: 32
    note: Il y en a une par variété alors en vente.
    tags: [art]
    difficulty: medium
  - id: guernica-width
    text: Quelle est la largeur du tableau « Guernica » de Picasso ?
    answer: 776.6
    unit: cm
    note: Il l’a peint en cinq semaines environ, en noir, blanc et gris.
    tags: [art]
    difficulty: medium
  - id: divine-comedy
    text: Combien de chants compte « La Divine Comédie » de Dante ?
    answer: 100
    note: "Ses trois parties finissent par le même mot : « étoiles »."
    tags: [littérature]
    difficulty: medium
  - id: holmes-stories
    text: Combien de nouvelles comptent les cinq recueils de Sherlock Holmes d’Arthur Conan Doyle ?
    answer: 56
    note: Dans aucune Holmes ne dit « Élémentaire, mon cher Watson ».
    tags: [littérature]
    difficulty: medium
  - id: green-eggs
    text: Combien de mots différents Dr Seuss emploie-t-il dans l’original anglais des « Œufs verts au jambon » ?
    answer: 50
    unit: mots
    note: Il l’a écrit pour gagner un pari contre son éditeur.
    tags: [littérature]
    difficulty: medium
  - id: bilbo-birthday
    text: Quel âge Bilbo fête-t-il au début du « Seigneur des anneaux » ?
    answer: 111
    note: "Il finit son discours en disparaissant : une façon comme une autre de quitter une fête."
    tags: [littérature]
    difficulty: medium
  - id: crusoe-years
    text: D’après la page de titre originale du roman, combien d’années Robinson Crusoé a-t-il vécu sur son île ?
    answer: 28
    unit: ans
    note: Il compte les jours en faisant des entailles dans un poteau.
    tags: [littérature]
    difficulty: medium
  - id: iliad-lines
    text: Combien de vers compte l’« Iliade », dans le texte grec de référence ?
    answer: 15693
    unit: vers
    note: Le fameux cheval de bois n’apparaît dans aucun d’eux.
    tags: [littérature]
    difficulty: hard
  - id: goldberg
    text: Combien de variations comptent les « Variations Goldberg » de Bach ?
    answer: 30
    note: L’aria d’ouverture, qui n’en fait pas partie, est rejouée à la fin.
    tags: [musique]
    difficulty: hard
  - id: picasso-age
    text: À quel âge Pablo Picasso est-il mort ?
    answer: 91
    unit: ans
    note: Il peignait encore dans les derniers mois de sa vie.
    tags: [art]
    difficulty: easy
  - id: alice-year
    text: En quelle année « Alice au pays des merveilles » a-t-il paru pour la première fois ?
    answer: 1865
    unit: year
    note: Son auteur enseignait les mathématiques à Oxford.
    tags: [littérature]
    difficulty: medium
  - id: pride-prejudice
    text: En quelle année « Orgueil et Préjugés » de Jane Austen a-t-il paru pour la première fois ?
    answer: 1813
    unit: year
    note: Son titre provisoire était « Premières Impressions ».
    tags: [littérature]
    difficulty: medium
  - id: potter-year
    text: En quelle année le premier Harry Potter a-t-il paru en anglais ?
    answer: 1997
    unit: year
    note: La « pierre philosophale » du titre original est devenue en français « l’école des sorciers ».
    tags: [littérature]
    difficulty: easy
  - id: sistine-ceiling
    text: En quelle année Michel-Ange a-t-il achevé le plafond de la chapelle Sixtine ?
    answer: 1512
    unit: year
    note: Il travaillait debout, et s’est plaint dans un poème de la peinture qui lui gouttait sur le visage.
    tags: [art]
    difficulty: medium
  - id: abbey-road
    text: En quelle année les Beatles ont-ils sorti l’album « Abbey Road » ?
    answer: 1969
    unit: year
    note: Un policier a arrêté la circulation le temps de la photo de la pochette.
    tags: [musique]
    difficulty: easy
  - id: rite-of-spring
    text: En quelle année la création du « Sacre du printemps » a-t-elle fait scandale à Paris ?
    answer: 1913
    unit: year
    note: Le public était si bruyant que les danseurs entendaient à peine l’orchestre.
    tags: [musique]
    difficulty: hard
  - id: opera-house
    text: En quelle année l’Opéra de Sydney a-t-il été inauguré ?
    answer: 1973
    unit: year
    note: Ses toits sont couverts d’environ un million de carreaux.
    tags: [art]
    difficulty: medium
  - id: night-watch
    text: En quelle année Rembrandt a-t-il achevé « La Ronde de nuit » ?
    answer: 1642
    unit: year
    note: Le tableau doit son surnom au vernis et à la crasse qui l’ont assombri.
    tags: [art]
    difficulty: hard
  - id: little-prince
    text: En quelle année « Le Petit Prince » a-t-il paru pour la première fois ?
    answer: 1943
    unit: year
    note: Son auteur était un pilote qui s’était vraiment écrasé dans le désert.
    tags: [littérature]
    difficulty: medium
