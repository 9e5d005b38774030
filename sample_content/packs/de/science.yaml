format: gm-studio/pack
version: 1
id: starter-science-de
title: Naturwissenschaften
description: Startfragen ab 12 Jahren. Ein Sprachmodell hat sie geschrieben, übersetzt und durchgesehen; niemand mit Deutsch als Muttersprache hat sie geprüft.
authors: [GM Studio (von einem Sprachmodell geschrieben)]
licence: CC0-1.0
language: de
questions:
  - id: air-main-gas
    text: Welches Gas macht den größten Teil unserer Atemluft aus?
    options: [Sauerstoff, Wasserstoff, Stickstoff, Kohlendioxid]
    answer: Stickstoff
    note: Wir atmen es ein und ungenutzt gleich wieder aus.
    tags: [Chemie]
    difficulty: easy
  - id: symbol-au
    text: Welches Element hat das Symbol Au?
    options: [Argon, Aluminium, Gold, Silber]
    answer: Gold
    note: Das Symbol kommt vom lateinischen Namen aurum.
    tags: [Chemie]
    difficulty: easy
  - id: hottest-planet
    text: Welcher Planet hat die heißeste Oberfläche?
    options: [Mars, Merkur, Erde, Venus]
    answer: Venus
    note: Die dichte Atmosphäre hält genug Wärme fest, um Blei zu schmelzen.
    tags: [Weltraum]
    difficulty: medium
  - id: insulin-organ
    text: Welches Organ bildet Insulin?
    options: [Gallenblase, Leber, Bauchspeicheldrüse, Milz]
    answer: Bauchspeicheldrüse
    note: 'Sie hat noch eine zweite Aufgabe: Sie bildet Verdauungssäfte.'
    tags: [Körper]
    difficulty: medium
  - id: leaf-green
    text: Welcher Stoff macht Blätter grün?
    options: [Hämoglobin, Chlorophyll, Zellulose, Carotin]
    answer: Chlorophyll
    note: Es schluckt rotes und blaues Licht, sodass wir mehr vom Grün sehen.
    tags: [Biologie]
    difficulty: easy
  - id: liquid-metal
    text: Welches dieser Metalle ist bei 20 °C flüssig?
    options: [Magnesium, Natrium, Quecksilber, Blei]
    answer: Quecksilber
    note: Es ist so dicht, dass eine eiserne Kanonenkugel darauf schwimmt.
    tags: [Chemie]
    difficulty: easy
  - id: resistance-unit
    text: Was ist die Einheit des elektrischen Widerstands?
    options: [Volt, Ohm, Ampere, Watt]
    answer: Ohm
    note: Sie heißt nach einem deutschen Lehrer, der seine Drähte selbst herstellte.
    tags: [Physik]
    difficulty: medium
  - id: ear-bone
    text: Wo im Körper sitzt der Knochen namens Steigbügel?
    options: [Im Ohr, Im Knie, Im Handgelenk, Im Fuß]
    answer: Im Ohr
    note: Mit etwa 3 mm Länge ist er dein kleinster Knochen.
    tags: [Körper]
    difficulty: medium
  - id: egg-mammal
    text: Welches dieser Säugetiere legt Eier?
    options: [Wombat, Ameisenigel, Schuppentier, Gürteltier]
    answer: Ameisenigel
    note: Das Junge schlüpft im Beutel seiner Mutter.
    tags: [Tiere]
    difficulty: medium
  - id: mould-medicine
    text: Wer bemerkte 1928, dass ein Schimmelpilz die Bakterien in einer seiner Schalen tötete?
    options: [Louis Pasteur, Edward Jenner, Ignaz Semmelweis, Alexander Fleming]
    answer: Alexander Fleming
    note: Er hatte die Schalen während seines Urlaubs herumstehen lassen.
    tags: [Forschende]
    difficulty: easy
  - id: polonium
    text: Welche Forscherin entdeckte mit ihrem Mann das Polonium und benannte es nach ihrer Heimat?
    options: [Lise Meitner, Marie Curie, Dorothy Hodgkin, Rosalind Franklin]
    answer: Marie Curie
    note: Ihre Notizbücher sind noch heute radioaktiv.
    tags: [Forschende]
    difficulty: easy
  - id: no-sound
    text: Worin kann sich Schall nicht ausbreiten?
    options: [Im Vakuum, In Stahl, In Heliumgas, In Meerwasser]
    answer: Im Vakuum
    note: Die dröhnenden Weltraumschlachten im Film müssten lautlos sein.
    tags: [Physik]
    difficulty: easy
  - id: cell-energy
    text: In welchem Teil einer Tierzelle findet die Zellatmung größtenteils statt?
    options: [Ribosomen, Zellkern, Zellmembran, Mitochondrien]
    answer: Mitochondrien
    note: Sie stammen von Bakterien ab, die vor langer Zeit einzogen und blieben.
    tags: [Biologie]
    difficulty: medium
  - id: diamond-element
    text: Aus welchem Element besteht Diamant?
    options: [Calcium, Bor, Silicium, Kohlenstoff]
    answer: Kohlenstoff
    note: Der Grafit in deinem Bleistift hat dieselben Atome, nur anders angeordnet.
    tags: [Chemie]
    difficulty: easy
  - id: titan
    text: Welchen Planeten umkreist der Mond Titan?
    options: [Saturn, Jupiter, Neptun, Uranus]
    answer: Saturn
    note: Auf Titan gibt es Regen, Flüsse und Seen, aber nicht aus Wasser.
    tags: [Weltraum]
    difficulty: medium
  - id: negative-particle
    text: Welches dieser Teilchen ist negativ geladen?
    options: [Proton, Neutron, Photon, Elektron]
    answer: Elektron
    note: Der Name kommt vom griechischen Wort für Bernstein, der gerieben Fusseln anzieht.
    tags: [Physik]
    difficulty: easy
  - id: solid-to-gas
    text: Wie heißt der direkte Übergang von fest zu gasförmig?
    options: [Verdunstung, Sublimation, Ausfällung, Kondensation]
    answer: Sublimation
    note: Trockeneis macht das, darum hinterlässt es keine Pfütze.
    tags: [Chemie]
    difficulty: medium
  - id: bronze
    text: Bronze besteht traditionell aus Kupfer und welchem anderen Metall?
    options: [Zink, Zinn, Nickel, Eisen]
    answer: Zinn
    note: Die Mischung ist härter als jedes der beiden Metalle allein.
    tags: [Chemie]
    difficulty: medium
  - id: mendel-plants
    text: Welche Pflanzen kreuzte Gregor Mendel, um seine Vererbungsregeln zu finden?
    options: [Erbsen, Tulpen, Rosen, Kartoffeln]
    answer: Erbsen
    note: Er zog Tausende davon in einem Klostergarten.
    tags: [Forschende]
    difficulty: medium
  - id: scurvy
    text: Der Mangel an welchem Vitamin verursacht Skorbut?
    options: [Vitamin C, Vitamin A, Vitamin D, Vitamin K]
    answer: Vitamin C
    note: Die meisten Säugetiere bilden es selbst. Menschen und Meerschweinchen müssen es essen.
    tags: [Körper]
    difficulty: easy
  - id: marble
    text: Welches Gestein wird unter Hitze und Druck zu Marmor?
    options: [Kalkstein, Granit, Sandstein, Basalt]
    answer: Kalkstein
    note: So manche Marmorstatue begann als Muschelschalen am Meeresgrund.
    tags: [Erde]
    difficulty: medium
  - id: found-in-sunlight
    text: Welches Element wurde im Sonnenlicht nachgewiesen, bevor man es auf der Erde fand?
    options: [Wasserstoff, Neon, Lithium, Helium]
    answer: Helium
    note: Es zeigte sich bei einer Sonnenfinsternis als rätselhafte gelbe Linie.
    tags: [Chemie]
    difficulty: hard
  - id: siren-pitch
    text: Wie heißt das Absinken der Tonhöhe, wenn eine Sirene vorbeifährt?
    options: [Tyndall-Effekt, Venturi-Effekt, Doppler-Effekt, Coriolis-Effekt]
    answer: Doppler-Effekt
    note: Geprüft wurde er mit Musikern, die auf einem fahrenden Zug einen Ton hielten.
    tags: [Physik]
    difficulty: medium
  - id: octopus-blood
    text: Welches Metall hilft im Blut eines Kraken beim Sauerstofftransport?
    options: [Kobalt, Kupfer, Zink, Eisen]
    answer: Kupfer
    note: Darum ist sein Blut blau, und drei Herzen pumpen es.
    tags: [Tiere]
    difficulty: hard
  - id: plant-water
    text: Welches Gewebe leitet Wasser von den Wurzeln einer Pflanze nach oben?
    options: [Kambium, Xylem, Phloem, Epidermis]
    answer: Xylem
    note: Holz besteht großteils daraus, ein Tisch ist also ein Bündel alter Wasserleitungen.
    tags: [Biologie]
    difficulty: medium
  - id: shortest-wave
    text: Was davon hat die kürzeste Wellenlänge?
    options: [Radiowellen, UV-Strahlung, Mikrowellen, Gammastrahlung]
    answer: Gammastrahlung
    note: Alle vier sind dieselbe Art von Welle wie sichtbares Licht.
    tags: [Physik]
    difficulty: medium
  - id: hair-protein
    text: Aus welchem Protein bestehen deine Haare und Nägel hauptsächlich?
    options: [Elastin, Kollagen, Keratin, Myosin]
    answer: Keratin
    note: Das Horn eines Nashorns übrigens auch.
    tags: [Körper]
    difficulty: medium
  - id: pulsars
    text: Wer bemerkte 1967 die Signale, die zur Entdeckung der Pulsare führten?
    options: [Henrietta Swan Leavitt, Jocelyn Bell Burnell, Vera Rubin, Annie Jump Cannon]
    answer: Jocelyn Bell Burnell
    note: Das Team nannte das Signal im Scherz LGM, für „little green men“, kleine grüne Männchen.
    tags: [Forschende]
    difficulty: hard
  - id: symbol-w
    text: Welches Element hat das Symbol Sb?
    options: [Zinn, Schwefel, Antimon, Selen]
    answer: Antimon
    note: Das Symbol kommt vom lateinischen Namen stibium.
    tags: [Chemie]
    difficulty: hard
  - id: shark-skeleton
    text: Woraus besteht das Skelett eines Hais?
    options: [Knorpel, Keratin, Knochen, Chitin]
    answer: Knorpel
    note: Wackelst du an deiner Nasenspitze, biegst du dasselbe Material.
    tags: [Tiere]
    difficulty: easy
  - id: weather-layer
    text: In welcher Schicht der Atmosphäre spielt sich fast alles Wetter ab?
    options: [Mesosphäre, Thermosphäre, Stratosphäre, Troposphäre]
    answer: Troposphäre
    note: Der Name kommt vom griechischen Wort für Wendung, weil sich ihre Luft ständig mischt.
    tags: [Erde]
    difficulty: hard
  - id: dna-pair
    text: Welche Base paart sich in der DNA mit Adenin?
    options: [Thymin, Uracil, Cytosin, Guanin]
    answer: Thymin
    note: Das Rezept für einen ganzen Menschen ist in einem Alphabet aus vier Buchstaben geschrieben.
    tags: [Biologie]
    difficulty: hard
  - id: sideways-planet
    text: Welcher Planet ist so stark geneigt, dass er sich auf der Seite liegend dreht?
    options: [Jupiter, Neptun, Uranus, Mars]
    answer: Uranus
    note: An jedem seiner Pole ist es jahrzehntelang Tag und dann jahrzehntelang Nacht.
    tags: [Weltraum]
    difficulty: medium
  - id: light-bends
    text: Wie heißt die Richtungsänderung des Lichts beim Übergang von Luft in Wasser?
    options: [Brechung, Reflexion, Beugung, Polarisation]
    answer: Brechung
    note: Darum wirkt ein Schwimmbecken flacher, als es ist.
    tags: [Physik]
    difficulty: easy
  - id: lichen
    text: Mit wem leben Algen oder Bakterien in einer Flechte zusammen?
    options: [Mit einem Farn, Mit einem Virus, Mit einem Pilz, Mit einem Moos]
    answer: Mit einem Pilz
    note: Manche Flechten haben einen Aufenthalt außen an einem Raumfahrzeug überlebt.
    tags: [Biologie]
    difficulty: hard
  - id: axolotl
    text: Was für ein Tier ist der Axolotl?
    options: [Fisch, Krebstier, Reptil, Amphibie]
    answer: Amphibie
    note: Verliert er ein Bein, wächst ein neues nach.
    tags: [Tiere]
    difficulty: easy
  - id: spinal-nerves
    text: Wie viele Nervenpaare gehen laut Lehrbuch vom Rückenmark des Menschen ab?
    answer: 31
    unit: Paare
    note: Jedes leitet Signale in beide Richtungen, zum Fühlen und zum Bewegen.
    tags: [Körper]
    difficulty: hard
  - id: sunlight-time
    text: Wie viele Sekunden braucht das Sonnenlicht im Mittel bis zur Erde?
    answer: 499
    unit: Sekunden
    note: Du siehst die Sonne nie, wie sie ist, nur wie sie vor Kurzem war.
    tags: [Weltraum]
    difficulty: easy
  - id: moon-distance
    text: Wie groß ist die mittlere Entfernung zwischen Erde und Mond?
    answer: 384400
    unit: km
    note: Man misst sie mit Lasern und Spiegeln, die Astronauten dort zurückließen.
    tags: [Weltraum]
    difficulty: medium
  - id: sound-speed
    text: Wie schnell ist Schall in trockener Luft bei 20 °C, auf ganze Meter pro Sekunde gerundet?
    answer: 343
    unit: m/s
    note: Ein Peitschenknall ist ein kleiner Überschallknall.
    tags: [Physik]
    difficulty: easy
  - id: iron-melts
    text: Bei welcher Temperatur schmilzt reines Eisen?
    answer: 1538
    unit: °C
    note: 'Schmiede schmelzen es nicht: Sie erhitzen es nur, bis es weich genug zum Hämmern ist.'
    tags: [Chemie]
    difficulty: medium
  - id: mars-year
    text: Wie viele Erdentage braucht der Mars für einen Umlauf um die Sonne, auf Tage gerundet?
    answer: 687
    unit: Tage
    note: Dort müsstest du viel länger auf deinen Geburtstag warten.
    tags: [Weltraum]
    difficulty: easy
  - id: neptune-year
    text: Wie viele Erdenjahre braucht Neptun für einen Umlauf um die Sonne, auf Jahre gerundet?
    answer: 165
    unit: Jahre
    note: Gefunden wurde er erst mit Mathematik und dann mit dem Fernrohr.
    tags: [Weltraum]
    difficulty: hard
  - id: dog-chromosomes
    text: Wie viele Chromosomen hat eine typische Körperzelle eines Hundes?
    answer: 78
    note: Chihuahua und Wolf haben genau gleich viele.
    tags: [Biologie]
    difficulty: hard
  - id: milk-teeth
    text: Wie viele Zähne hat das vollständige Milchgebiss eines Kindes?
    answer: 20
    note: Sie entstehen schon Monate vor der Geburt.
    tags: [Körper]
    difficulty: easy
  - id: uranium-protons
    text: Wie viele Protonen hat ein Uranatom?
    answer: 92
    note: Früher mischte man Uran in Glas, das unter UV-Licht grün leuchtet.
    tags: [Chemie]
    difficulty: medium
  - id: sun-surface
    text: Wie heiß ist die sichtbare Oberfläche der Sonne?
    answer: 5500
    unit: °C
    note: Seltsamerweise ist das dünne Gas darüber viel heißer als die Oberfläche selbst.
    tags: [Weltraum]
    difficulty: medium
  - id: sun-width
    text: Wie viele Erden passen nebeneinander auf den Durchmesser der Sonne, auf eine ganze Zahl gerundet?
    answer: 109
    note: Trotzdem ist sie ein recht gewöhnlicher Stern.
    tags: [Weltraum]
    difficulty: medium
  - id: earth-age
    text: Wie alt ist die Erde?
    answer: 4540000000
    unit: Jahre
    note: Die besten Belege liefern Meteoriten, die zur selben Zeit entstanden.
    tags: [Erde]
    difficulty: easy
  - id: dinosaur-end
    text: Vor wie vielen Jahren endete die Kreidezeit?
    answer: 66000000
    unit: Jahre
    note: Ein Zweig der Dinosaurier überlebte. Wir nennen ihn Vögel.
    tags: [Erde]
    difficulty: easy
  - id: carbon-half-life
    text: Wie lang ist laut Lehrbuch die Halbwertszeit von Kohlenstoff-14?
    answer: 5730
    unit: Jahre
    note: Dank seines stetigen Zerfalls lassen sich Holz, Stoff und Knochen datieren.
    tags: [Physik]
    difficulty: hard
  - id: gold-litre
    text: Welche Masse hat ein Liter massives Gold?
    answer: 19.3
    unit: kg
    note: Filmräuber, die mit einer Tasche voller Goldbarren davonrennen, müssen erstaunlich stark sein.
    tags: [Chemie]
    difficulty: medium
  - id: water-freezes
    text: Um wie viel Prozent dehnt sich Wasser beim Gefrieren aus, auf ganze Prozent gerundet?
    answer: 9
    unit: '%'
    note: Das reicht, um Rohre und Felsen zu sprengen.
    tags: [Physik]
    difficulty: easy
  - id: red-cell-life
    text: Etwa wie viele Tage lebt laut Lehrbuch ein rotes Blutkörperchen des Menschen?
    answer: 120
    unit: Tage
    note: Dein Körper bildet jede Sekunde etwa zwei Millionen neue.
    tags: [Körper]
    difficulty: medium
  - id: hen-egg
    text: Nach wie vielen Tagen Brut schlüpft ein Hühnerküken normalerweise?
    answer: 21
    unit: Tage
    note: Das Küken piepst schon, bevor es die Schale durchbricht.
    tags: [Tiere]
    difficulty: easy
  - id: constellations
    text: Wie viele Sternbilder stehen auf der Liste, auf die sich die Astronomie in den 1920er-Jahren einigte?
    answer: 88
    note: Darunter sind eine Giraffe, eine Fliege und eine Luftpumpe.
    tags: [Weltraum]
    difficulty: medium
  - id: earth-speed
    text: Wie schnell bewegt sich die Erde im Mittel um die Sonne?
    answer: 29.8
    unit: km/s
    note: Du tust es gerade auch, ganz ohne Gurt.
    tags: [Weltraum]
    difficulty: hard
  - id: escape-speed
    text: Welche Geschwindigkeit braucht ein Körper ohne Luftwiderstand, um der Erde von ihrer Oberfläche aus zu entkommen?
    answer: 11.2
    unit: km/s
    note: Das gilt für einen Kieselstein genauso wie für ein Raumschiff.
    tags: [Physik]
    difficulty: medium
  - id: nitrogen-boils
    text: Wie viele Grad unter 0 °C siedet flüssiger Stickstoff bei Normaldruck, auf ganze Grad gerundet?
    answer: 196
    unit: Grad
    note: Eine hineingetauchte Rose wird so spröde, dass sie zersplittert.
    tags: [Physik]
    difficulty: medium
  - id: origin-species
    text: In welchem Jahr erschien Charles Darwins „Über die Entstehung der Arten“?
    answer: 1859
    unit: year
    note: Das Buch beginnt mit einer langen Abhandlung über Nutztiere und Tauben.
    tags: [Forschende]
    difficulty: medium
  - id: principia
    text: In welchem Jahr erschienen Isaac Newtons „Principia“ erstmals?
    answer: 1687
    unit: year
    note: Die Royal Society hatte ihr Geld für ein Buch über Fische ausgegeben, also zahlte Edmond Halley.
    tags: [Forschende]
    difficulty: hard
  - id: x-rays
    text: In welchem Jahr entdeckte Wilhelm Conrad Röntgen die nach ihm benannten Strahlen?
    answer: 1895
    unit: year
    note: Eines seiner ersten Bilder zeigt die Handknochen seiner Frau samt Ring.
    tags: [Forschende]
    difficulty: medium
  - id: dolly
    text: In welchem Jahr wurde das Klonschaf Dolly geboren?
    answer: 1996
    unit: year
    note: Es wurde nach der Sängerin Dolly Parton benannt.
    tags: [Biologie]
    difficulty: medium
  - id: pluto-found
    text: In welchem Jahr entdeckte Clyde Tombaugh den Pluto?
    answer: 1930
    unit: year
    note: Den Namen schlug ein elfjähriges Mädchen beim Frühstück vor.
    tags: [Weltraum]
    difficulty: medium
