format: gm-studio/pack
version: 1
id: starter-geography-de
title: Geografie
description: Startfragen ab 12 Jahren. Ein Sprachmodell hat sie geschrieben, übersetzt und durchgesehen; niemand mit Deutsch als Muttersprache hat sie geprüft.
authors: [GM Studio (von einem Sprachmodell geschrieben)]
licence: CC0-1.0
language: de
questions:
  - id: australia-capital
    text: Wie heißt die Hauptstadt von Australien?
    options: [Canberra, Sydney, Brisbane, Melbourne]
    answer: Canberra
    note: Sie entstand als Kompromiss, weil die beiden größten Städte es jeweils selbst werden wollten.
    tags: [Städte]
    difficulty: easy
  - id: canada-capital
    text: Wie heißt die Hauptstadt von Kanada?
    options: [Toronto, Montreal, Calgary, Ottawa]
    answer: Ottawa
    note: Sie war eine raue Holzfällerstadt, als Königin Victoria sie als Regierungssitz bestätigte.
    tags: [Städte]
    difficulty: easy
  - id: machu-picchu
    text: In welchem Land liegen die Bergruinen von Machu Picchu?
    options: [Chile, Peru, Kolumbien, Mexiko]
    answer: Peru
    note: 'Die besten Mauern haben keinen Mörtel: Die Steine wurden behauen, bis sie genau passten.'
    tags: [Wahrzeichen]
    difficulty: easy
  - id: two-triangle-flag
    text: Die Flagge welches Landes hat die Form zweier übereinanderliegender Dreiecke?
    options: [Laos, Katar, Bhutan, Nepal]
    answer: Nepal
    note: Die Verfassung erklärt Schritt für Schritt, wie man sie zeichnet, wie in einer Geometrieaufgabe.
    tags: [Flaggen]
    difficulty: medium
  - id: brazil-language
    text: Welche Sprache wird in Brasilien hauptsächlich gesprochen?
    options: [Französisch, Portugiesisch, Italienisch, Spanisch]
    answer: Portugiesisch
    note: In Brasilien sprechen sie weit mehr Menschen als in ihrem Ursprungsland.
    tags: [Sprachen]
    difficulty: easy
  - id: around-lesotho
    text: Von welchem Land ist Lesotho vollständig umgeben?
    options: [Simbabwe, Namibia, Südafrika, Mosambik]
    answer: Südafrika
    note: 'Lesotho heißt Königreich im Himmel: Selbst sein tiefstes Tal liegt über 1000 Meter hoch.'
    tags: [Länder]
    difficulty: medium
  - id: bosphorus-city
    text: Welche Stadt liegt an beiden Ufern des Bosporus?
    options: [Istanbul, Alexandria, Athen, Ankara]
    answer: Istanbul
    note: Dort pendelt man per Fähre von Asien nach Europa und ist zum Abendessen wieder daheim.
    tags: [Städte]
    difficulty: easy
  - id: kilimanjaro
    text: In welchem Land liegt der Gipfel des Kilimandscharo?
    options: [Uganda, Kenia, Tansania, Äthiopien]
    answer: Tansania
    note: Der Aufstieg führt durch Ackerland, Regenwald, Moorland und Kältewüste.
    tags: [Gebirge]
    difficulty: medium
  - id: atacama
    text: Auf welchem Kontinent liegt die Atacama-Wüste?
    options: [Nordamerika, Australien, Afrika, Südamerika]
    answer: Südamerika
    note: Sie ist so trocken, dass man dort Roboter für andere Planeten testet.
    tags: [Wüsten]
    difficulty: medium
  - id: baghdad-river
    text: Welcher Fluss fließt durch Bagdad?
    options: [Der Euphrat, Der Tigris, Der Indus, Der Jordan]
    answer: Der Tigris
    note: Die Stadt wurde im 8. Jahrhundert an seinem Ufer gegründet, als vollkommener Kreis.
    tags: [Flüsse]
    difficulty: medium
  - id: niles-meet
    text: Bei welcher Stadt fließen der Blaue und der Weiße Nil zusammen?
    options: [Addis Abeba, Kampala, Khartum, Assuan]
    answer: Khartum
    note: Ein Stück weit fließen beide in verschiedenen Farben nebeneinander.
    tags: [Flüsse]
    difficulty: hard
  - id: galapagos
    text: Zu welchem Land gehören die Galápagos-Inseln?
    options: [Ecuador, Chile, Costa Rica, Kolumbien]
    answer: Ecuador
    note: Die Inseln sind nach ihren Riesenschildkröten benannt.
    tags: [Inseln]
    difficulty: medium
  - id: angkor-wat
    text: In welchem Land steht der Tempel Angkor Wat?
    options: [Indonesien, Thailand, Vietnam, Kambodscha]
    answer: Kambodscha
    note: Das Land ist so stolz auf den Tempel, dass es ihn auf seiner Flagge zeigt.
    tags: [Wahrzeichen]
    difficulty: medium
  - id: france-spain-range
    text: Welches Gebirge verläuft an der Grenze zwischen Frankreich und Spanien?
    options: [Die Karpaten, Die Dolomiten, Die Pyrenäen, Der Apennin]
    answer: Die Pyrenäen
    note: 'Mittendrin steckt ein ganzes Land: Andorra.'
    tags: [Gebirge]
    difficulty: easy
  - id: suez-link
    text: Mit welchem Meer verbindet der Suezkanal das Mittelmeer?
    options: [Totes Meer, Rotes Meer, Schwarzes Meer, Kaspisches Meer]
    answer: Rotes Meer
    note: Der Kanal braucht keine Schleusen, weil beide Meere fast gleich hoch liegen.
    tags: [Meere]
    difficulty: easy
  - id: cut-off-bend
    text: Wie heißt ein See, der zurückbleibt, wenn eine Flussschleife abgeschnitten wird?
    options: [Altwasser, Maar, Toteissee, Rinnensee]
    answer: Altwasser
    note: In Australien nennt man so etwas Billabong.
    tags: [Landformen]
    difficulty: medium
  - id: equal-height
    text: Wie heißen auf einer Karte die Linien, die Orte gleicher Höhe verbinden?
    options: [Meridiane, Isobaren, Isohypsen, Isothermen]
    answer: Isohypsen
    note: Man sagt auch Höhenlinien. Je enger sie liegen, desto mehr schmerzen die Beine.
    tags: [Karten]
    difficulty: easy
  - id: doubly-landlocked
    text: Von welchem dieser Länder aus muss man auf dem Landweg zum offenen Meer mindestens zwei Grenzen überqueren?
    options: [Paraguay, Mongolei, Schweiz, Usbekistan]
    answer: Usbekistan
    note: Seine Nachbarn haben höchstens eine Küste am Kaspischen Meer, das von den Ozeanen getrennt ist.
    tags: [Länder]
    difficulty: hard
  - id: victoria-falls
    text: Welcher Fluss stürzt die Victoriafälle hinab?
    options: [Der Kongo, Der Sambesi, Der Limpopo, Der Niger]
    answer: Der Sambesi
    note: Der einheimische Name Mosi-oa-Tunya bedeutet „donnernder Rauch“.
    tags: [Flüsse]
    difficulty: medium
  - id: timbuktu
    text: In welchem Land liegt Timbuktu?
    options: [Marokko, Mali, Niger, Tschad]
    answer: Mali
    note: Familien hüten dort seit Jahrhunderten Bibliotheken voller Handschriften.
    tags: [Städte]
    difficulty: hard
  - id: jakarta-island
    text: Auf welcher Insel liegt Jakarta?
    options: [Java, Borneo, Bali, Sumatra]
    answer: Java
    note: Nach der Insel heißt ein Kaffee, und nach dem Kaffee eine Programmiersprache.
    tags: [Inseln]
    difficulty: medium
  - id: cedar-flag
    text: Welches Land zeigt eine Zeder auf seiner Flagge?
    options: [Libanon, Tunesien, Zypern, Jordanien]
    answer: Libanon
    note: Sein Zedernholz wurde schon vor Jahrtausenden zu den Pharaonen verschifft.
    tags: [Flaggen]
    difficulty: medium
  - id: suriname-language
    text: Was ist die Amtssprache von Suriname?
    options: [Niederländisch, Französisch, Englisch, Spanisch]
    answer: Niederländisch
    note: Auf der Straße hört man auch Sranantongo, eine Sprache, die in Suriname entstand.
    tags: [Sprachen]
    difficulty: hard
  - id: suomi
    text: Welches Land heißt in seiner eigenen Sprache Suomi?
    options: [Estland, Finnland, Island, Ungarn]
    answer: Finnland
    note: Aus dieser Sprache stammt das Wort „Sauna“.
    tags: [Länder]
    difficulty: medium
  - id: ceylon
    text: Welches Land hieß früher Ceylon?
    options: [Myanmar, Bangladesch, Mauritius, Sri Lanka]
    answer: Sri Lanka
    note: Der alte Name lebt im Laden weiter, auf Teepackungen.
    tags: [Länder]
    difficulty: medium
  - id: mongolia-desert
    text: Welche Wüste bedeckt große Teile der südlichen Mongolei?
    options: [Die Kalahari, Die Mojave, Die Gobi, Die Thar]
    answer: Die Gobi
    note: 'Sie ist eine winterkalte Wüste: Ihre Kamele haben manchmal Schnee auf den Höckern.'
    tags: [Wüsten]
    difficulty: easy
  - id: madagascar-ocean
    text: In welchem Ozean liegt Madagaskar?
    options: [Indischer Ozean, Pazifischer Ozean, Atlantischer Ozean, Südlicher Ozean]
    answer: Indischer Ozean
    note: Die Insel ist schon so lange allein, dass die meisten ihrer Tierarten nirgends sonst leben.
    tags: [Inseln]
    difficulty: easy
  - id: line-across-australia
    text: Welche dieser Linien verläuft durch das australische Festland?
    options: [Der Nullmeridian, Der Wendekreis des Krebses, Die Datumsgrenze, Der Wendekreis des Steinbocks]
    answer: Der Wendekreis des Steinbocks
    note: Stehst du Ende Dezember mittags darauf, versteckt sich dein Schatten unter deinen Füßen.
    tags: [Karten]
    difficulty: medium
  - id: uyuni
    text: In welchem Land liegt die riesige Salzebene Salar de Uyuni?
    options: [Argentinien, Venezuela, Bolivien, Mexiko]
    answer: Bolivien
    note: Nach Regen wird sie zu einem Spiegel bis zum Horizont.
    tags: [Landformen]
    difficulty: hard
  - id: okavango
    text: In welchem Land liegt das Okavangodelta?
    options: [Malawi, Senegal, Kamerun, Botswana]
    answer: Botswana
    note: 'Dieser Fluss erreicht nie das Meer: Er verteilt sich im Sand und verschwindet.'
    tags: [Flüsse]
    difficulty: hard
  - id: land-bridge
    text: Wie heißt ein schmaler Landstreifen, der zwei größere Landmassen verbindet?
    options: [Archipel, Isthmus, Atoll, Ästuar]
    answer: Isthmus
    note: Das Wort kommt aus dem Griechischen. Auf Deutsch sagt man auch Landenge.
    tags: [Landformen]
    difficulty: medium
  - id: etna
    text: Auf welcher Insel liegt der Ätna?
    options: [Sardinien, Kreta, Sizilien, Korsika]
    answer: Sizilien
    note: Die Bauern nehmen die Ausbrüche hin, weil die Asche so guten Boden ergibt.
    tags: [Vulkane]
    difficulty: easy
  - id: glacier-rubble
    text: Wie heißt ein Wall aus Steinen und Schutt, den ein Gletscher hinterlässt?
    options: [Kar, Moräne, Nehrung, Klamm]
    answer: Moräne
    note: Er zeigt, wie weit das Eis einst reichte, wie der Rand in der Badewanne.
    tags: [Landformen]
    difficulty: hard
  - id: new-zealand-strait
    text: Welche Meerenge trennt Neuseelands Nordinsel von der Südinsel?
    options: [Cookstraße, Davisstraße, Torresstraße, Bass-Straße]
    answer: Cookstraße
    note: Auf Māori heißt sie Te Moana-o-Raukawa.
    tags: [Meere]
    difficulty: medium
  - id: furthest-north
    text: Welche dieser Städte liegt am weitesten nördlich?
    options: [Toronto, New York, Venedig, Peking]
    answer: Venedig
    note: Europa liegt weiter nördlich, als seine milden Winter vermuten lassen.
    tags: [Karten]
    difficulty: hard
  - id: great-herds
    text: In welcher Landschaft leben Afrikas große Zebra- und Gnuherden?
    options: [Regenwald, Tundra, Mangrove, Savanne]
    answer: Savanne
    note: Die Herden wandern das ganze Jahr dem Regen und dem frischen Gras hinterher.
    tags: [Klima]
    difficulty: easy
  - id: equator-length
    text: Wie lang ist der Äquator, auf Kilometer gerundet?
    answer: 40075
    unit: km
    note: Der Weg über die Pole ist etwas kürzer, weil die Erde abgeplattet ist.
    tags: [Karten]
    difficulty: easy
  - id: suez-opened
    text: In welchem Jahr wurde der Suezkanal für Schiffe geöffnet?
    answer: 1869
    unit: year
    note: Gegraben wurde etwa zehn Jahre lang.
    tags: [Meere]
    difficulty: medium
  - id: brazil-stars
    text: Wie viele Sterne zeigt die Flagge, die Brasilien 1992 einführte?
    answer: 27
    note: Sie zeigen den Himmel über Rio de Janeiro am Morgen, als die Republik ausgerufen wurde.
    tags: [Flaggen]
    difficulty: medium
  - id: swiss-cantons
    text: Wie viele Kantone hatte die Schweiz im Jahr 2000, wenn jeder Halbkanton als einer zählt?
    answer: 26
    note: Jeder hat eine eigene Verfassung, eine eigene Fahne und eigene Schulferien.
    tags: [Länder]
    difficulty: medium
  - id: japan-prefectures
    text: In wie viele Präfekturen war Japan im Jahr 2000 gegliedert?
    answer: 47
    note: Viele haben ein offizielles Maskottchen, etwa Kumamoto einen rotbackigen Bären.
    tags: [Länder]
    difficulty: medium
  - id: channel-tunnel
    text: Wie lang ist der Kanaltunnel zwischen England und Frankreich, auf Kilometer gerundet?
    answer: 50
    unit: km
    note: 'Eigentlich sind es drei Röhren: zwei für Züge und eine für Wartung und Flucht.'
    tags: [Wahrzeichen]
    difficulty: easy
  - id: trans-siberian
    text: Wie lang ist die Transsibirische Eisenbahn von Moskau bis Wladiwostok?
    answer: 9289
    unit: km
    note: Die Fahrt dauert etwa eine Woche, nimm also ein dickes Buch mit.
    tags: [Entfernungen]
    difficulty: medium
  - id: everest-survey
    text: Welche Höhe des Mount Everest gaben China und Nepal 2020 bekannt, auf Meter gerundet?
    answer: 8849
    unit: m
    note: Das Gestein am Gipfel enthält Fossilien von Meerestieren.
    tags: [Gebirge]
    difficulty: easy
  - id: titicaca-height
    text: Wie hoch über dem Meer liegt der Titicacasee nach der üblichen Angabe?
    answer: 3812
    unit: m
    note: Das Volk der Uros lebt auf dem See, auf schwimmenden Inseln aus Schilf.
    tags: [Seen]
    difficulty: hard
  - id: baikal-depth
    text: Wie tief ist der Baikalsee an seiner tiefsten Stelle?
    answer: 1642
    unit: m
    note: Er hat eine eigene Robbenart, sehr weit von jedem Meer.
    tags: [Seen]
    difficulty: medium
  - id: africa-area
    text: Wie groß ist die Fläche Afrikas samt Inseln?
    answer: 30370000
    unit: km²
    note: China, Indien und die USA hätten zusammen bequem darin Platz.
    tags: [Kontinente]
    difficulty: hard
  - id: rome-latitude
    text: Wie viele Grad nördlich des Äquators liegt Rom, auf ganze Grad gerundet?
    answer: 42
    unit: Grad
    note: Damit liegt es auf der Höhe von Chicago, wo die Winter viel kälter sind.
    tags: [Karten]
    difficulty: easy
  - id: tokyo-longitude
    text: Wie viele Grad östlich von Greenwich liegt das Zentrum Tokios, auf ganze Grad gerundet?
    answer: 140
    unit: Grad
    note: Wenn London zu Mittag isst, denkt Tokio ans Schlafengehen.
    tags: [Karten]
    difficulty: medium
  - id: nautical-mile
    text: Wie viele Meter hat eine Seemeile?
    answer: 1852
    unit: m
    note: Wer eine pro Stunde zurücklegt, fährt einen Knoten.
    tags: [Karten]
    difficulty: medium
  - id: panama-opened
    text: In welchem Jahr wurde der Panamakanal eröffnet?
    answer: 1914
    unit: year
    note: Seine Schleusen heben Schiffe zu einem See hinauf und senken sie auf der anderen Seite wieder ab.
    tags: [Wahrzeichen]
    difficulty: medium
  - id: brasilia-capital
    text: In welchem Jahr wurde Brasília die Hauptstadt Brasiliens?
    answer: 1960
    unit: year
    note: Von oben sieht der Stadtplan aus wie ein Flugzeug oder ein Vogel.
    tags: [Städte]
    difficulty: medium
  - id: krakatoa
    text: In welchem Jahr sprengte ein gewaltiger Ausbruch den größten Teil der Insel Krakatau weg?
    answer: 1883
    unit: year
    note: Der Knall war Tausende Kilometer weit zu hören und wurde für Kanonendonner gehalten.
    tags: [Vulkane]
    difficulty: hard
  - id: yellowstone
    text: In welchem Jahr wurde Yellowstone zum Nationalpark?
    answer: 1872
    unit: year
    note: Seine Geysire heizt ein riesiger Vulkan unter den Füßen der Gäste.
    tags: [Wahrzeichen]
    difficulty: hard
  - id: uluru-height
    text: Wie hoch ragt der Uluru über die Ebene ringsum?
    answer: 348
    unit: m
    note: Der Fels ist rot, weil das Eisen an seiner Oberfläche gerostet ist.
    tags: [Landformen]
    difficulty: medium
  - id: sea-salt
    text: Wie viel Gramm Salz enthält ein Kilogramm Meerwasser im Mittel, auf Gramm gerundet?
    answer: 35
    unit: g
    note: Viel davon hat der Regen aus Gestein gewaschen, und Flüsse trugen es hinab.
    tags: [Meere]
    difficulty: medium
  - id: fuji-height
    text: Wie hoch ist der Fuji, auf Meter gerundet?
    answer: 3776
    unit: m
    note: Im Sommer kann man von einem Postamt auf dem Gipfel eine Karte schicken.
    tags: [Gebirge]
    difficulty: easy
  - id: london-sydney
    text: Wie weit ist es von London nach Sydney auf dem kürzesten Weg über den Globus, von Zentrum zu Zentrum?
    answer: 16990
    unit: km
    note: Die ersten Linienflüge dauerten Tage, mit vielen Zwischenstopps.
    tags: [Entfernungen]
    difficulty: easy
  - id: cairo-cape-town
    text: Wie weit ist es Luftlinie von Kairo nach Kapstadt, von Zentrum zu Zentrum?
    answer: 7210
    unit: km
    note: Eine Bahnlinie dazwischen wurde erträumt, begonnen und nie vollendet.
    tags: [Entfernungen]
    difficulty: medium
  - id: across-america
    text: Wie weit ist es Luftlinie von New York nach Los Angeles, von Zentrum zu Zentrum?
    answer: 3940
    unit: km
    note: Nach Osten fliegt man meist schneller, dank eines Höhenwinds namens Jetstream.
    tags: [Entfernungen]
    difficulty: easy
  - id: hurricane-wind
    text: Ab welcher anhaltenden Windgeschwindigkeit gilt ein Tropensturm als Hurrikan?
    answer: 119
    unit: km/h
    note: Im Nordwestpazifik heißt ein solcher Sturm Taifun.
    tags: [Klima]
    difficulty: easy
  - id: africa-un
    text: Wie viele afrikanische Länder gehörten 2020 den Vereinten Nationen an?
    answer: 54
    note: Das war mehr als ein Viertel aller Mitglieder.
    tags: [Länder]
    difficulty: easy
  - id: burj-khalifa
    text: Wie hoch ist der Burj Khalifa in Dubai?
    answer: 828
    unit: m
    note: Oben geht die Sonne einige Minuten später unter als unten.
    tags: [Wahrzeichen]
    difficulty: easy
  - id: golden-gate
    text: Wie weit stehen die beiden Türme der Golden Gate Bridge auseinander?
    answer: 1280
    unit: m
    note: 'Die Brücke ist nicht golden: Ihre Farbe heißt International Orange.'
    tags: [Wahrzeichen]
    difficulty: hard
