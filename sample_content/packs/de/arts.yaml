format: gm-studio/pack
version: 1
id: starter-arts-de
title: Literatur, Musik und Kunst
description: Startfragen ab 12 Jahren. Ein Sprachmodell hat sie geschrieben, übersetzt und durchgesehen; niemand mit Deutsch als Muttersprache hat sie geprüft.
authors: [GM Studio (von einem Sprachmodell geschrieben)]
licence: CC0-1.0
language: de
questions:
  - id: mona-lisa
    text: Wer malte die Mona Lisa?
    options: [Sandro Botticelli, Piero della Francesca, Giovanni Bellini, Leonardo da Vinci]
    answer: Leonardo da Vinci
    note: Als sie 1911 gestohlen wurde, standen die Leute Schlange, um die leere Stelle zu sehen.
    tags: [Kunst]
    difficulty: easy
  - id: starry-night
    text: Wer malte 1889 die „Sternennacht“?
    options: [Vincent van Gogh, Camille Pissarro, Paul Gauguin, Paul Cézanne]
    answer: Vincent van Gogh
    note: Vorbild war der Blick aus seinem Fenster, das Dorf fügte er hinzu.
    tags: [Kunst]
    difficulty: easy
  - id: melting-clocks
    text: Wer malte in „Die Beständigkeit der Erinnerung“ zerfließende Uhren?
    options: [René Magritte, Salvador Dalí, Marc Chagall, Joan Miró]
    answer: Salvador Dalí
    note: Auf die Idee brachte ihn nach eigenen Worten ein zerlaufener Camembert.
    tags: [Kunst]
    difficulty: easy
  - id: great-wave
    text: Von wem stammt der japanische Holzschnitt „Die große Welle“?
    options: [Utamaro, Sharaku, Hiroshige, Hokusai]
    answer: Hokusai
    note: Er war damals etwa 70 und meinte, seine besten Werke kämen erst noch.
    tags: [Kunst]
    difficulty: medium
  - id: blue-house
    text: Wer malte berühmte Selbstporträts und lebte im Blauen Haus in Mexiko?
    options: [Frida Kahlo, María Izquierdo, Rufino Tamayo, Remedios Varo]
    answer: Frida Kahlo
    note: Nach einem Busunfall begann sie im Bett zu malen, mit einem Spiegel über sich.
    tags: [Kunst]
    difficulty: easy
  - id: the-scream
    text: Aus welchem Land kam Edvard Munch, der Maler von „Der Schrei“?
    options: [Dänemark, Norwegen, Österreich, Belgien]
    answer: Norwegen
    note: Nach seiner Schilderung ging der Schrei durch die Natur um ihn herum.
    tags: [Kunst]
    difficulty: medium
  - id: pearl-earring
    text: Wer malte „Das Mädchen mit dem Perlenohrring“?
    options: [Frans Hals, Jan Vermeer, Rembrandt van Rijn, Jan van Eyck]
    answer: Jan Vermeer
    note: Aus der Nähe ist die Perle kaum mehr als zwei Tupfer weißer Farbe.
    tags: [Kunst]
    difficulty: medium
  - id: painting-dots
    text: Wie heißt das Malen mit kleinen Tupfen reiner Farbe?
    options: [Chiaroscuro, Impasto, Pointillismus, Sfumato]
    answer: Pointillismus
    note: Die Farben mischen sich im Auge statt auf der Palette.
    tags: [Kunst]
    difficulty: medium
  - id: wet-plaster
    text: Wie heißt ein Gemälde auf feuchtem Putz?
    options: [Collage, Mosaik, Gouache, Fresko]
    answer: Fresko
    note: 'Das Wort kommt vom italienischen „frisch“: Man muss fertig sein, bevor die Wand trocknet.'
    tags: [Kunst]
    difficulty: medium
  - id: the-thinker
    text: Wer schuf die Skulptur „Der Denker“?
    options: [Alberto Giacometti, Antonio Canova, Henry Moore, Auguste Rodin]
    answer: Auguste Rodin
    note: Die Figur war zunächst ein kleiner Teil eines riesigen Portals.
    tags: [Kunst]
    difficulty: medium
  - id: monet-movement
    text: Welcher Stilrichtung gehörte Claude Monet als führender Maler an?
    options: [Impressionismus, Romantik, Surrealismus, Expressionismus]
    answer: Impressionismus
    note: Der Name begann als Spott eines Kritikers über eines seiner Bilder.
    tags: [Kunst]
    difficulty: easy
  - id: ultramarine
    text: Welcher Stein wurde für das Pigment Ultramarin zermahlen?
    options: [Malachit, Türkis, Lapislazuli, Aquamarin]
    answer: Lapislazuli
    note: 'Der Name des Pigments bedeutet „jenseits des Meeres“: Der Stein kam aus Afghanistan.'
    tags: [Kunst]
    difficulty: hard
  - id: four-seasons
    text: Wer komponierte die Violinkonzerte „Die vier Jahreszeiten“?
    options: [Vivaldi, Corelli, Telemann, Händel]
    answer: Vivaldi
    note: Im Frühling bellt ein Hund, im Winter klappern die Zähne.
    tags: [Musik]
    difficulty: easy
  - id: swan-lake
    text: Wer komponierte die Musik zum Ballett „Schwanensee“?
    options: [Rachmaninow, Schostakowitsch, Strawinsky, Tschaikowski]
    answer: Tschaikowski
    note: Die erste Inszenierung bekam schlechte Kritiken.
    tags: [Musik]
    difficulty: easy
  - id: ode-to-joy
    text: Wessen 9. Sinfonie endet mit der Ode „An die Freude“?
    options: [Schostakowitsch, Beethoven, Schubert, Bruckner]
    answer: Beethoven
    note: Der Text stammt aus einem Gedicht von Friedrich Schiller.
    tags: [Musik]
    difficulty: easy
  - id: reggae
    text: In welchem Land entstand der Reggae?
    options: [Jamaika, Kuba, Brasilien, Barbados]
    answer: Jamaika
    note: Die Gitarre schlägt zwischen den Zählzeiten, genau wenn der wippende Fuß oben ist.
    tags: [Musik]
    difficulty: easy
  - id: reed-instrument
    text: Welches dieser Instrumente wird mit einem Rohrblatt gespielt?
    options: [Posaune, Waldhorn, Piccoloflöte, Saxofon]
    answer: Saxofon
    note: Es ist aus Messing, zählt aber wegen des Rohrblatts zu den Holzblasinstrumenten.
    tags: [Musik]
    difficulty: medium
  - id: gradually-louder
    text: Welcher Musikbegriff bedeutet „allmählich lauter werdend“?
    options: [Accelerando, Crescendo, Diminuendo, Staccato]
    answer: Crescendo
    note: Das ist Italienisch für „wachsend“.
    tags: [Musik]
    difficulty: easy
  - id: shankar
    text: Mit welchem Instrument wurde Ravi Shankar berühmt?
    options: [Bansuri, Sarod, Tabla, Sitar]
    answer: Sitar
    note: Zusätzliche Saiten schwingen mit den gespielten mit.
    tags: [Musik]
    difficulty: medium
  - id: gamelan
    text: Aus welchem Land stammt das Gamelan, ein Orchester aus Gongs und Metallplatten?
    options: [Mongolei, Indonesien, Pakistan, Südkorea]
    answer: Indonesien
    note: Jedes Ensemble ist eigen gestimmt, daher passen Instrumente aus zweien oft nicht zusammen.
    tags: [Musik]
    difficulty: hard
  - id: afrobeat
    text: Welcher Musiker war der Wegbereiter des Afrobeat?
    options: [Fela Kuti, Hugh Masekela, Youssou N'Dour, Salif Keita]
    answer: Fela Kuti
    note: Ein einziges Stück konnte eine ganze Plattenseite füllen.
    tags: [Musik]
    difficulty: hard
  - id: carmen
    text: Wer komponierte die Oper „Carmen“?
    options: [Rossini, Verdi, Bizet, Puccini]
    answer: Bizet
    note: Er starb drei Monate nach der Uraufführung, ohne ihren Welterfolg zu erleben.
    tags: [Musik]
    difficulty: hard
  - id: alto-clef
    text: Welches Streichinstrument wird meist im Altschlüssel notiert?
    options: [Bratsche, Cello, Kontrabass, Geige]
    answer: Bratsche
    note: In diesem Schlüssel liegt das eingestrichene C auf der mittleren Linie.
    tags: [Musik]
    difficulty: hard
  - id: armstrong
    text: Für welches Instrument war der Jazzmusiker Louis Armstrong neben seiner Stimme berühmt?
    options: [Posaune, Klarinette, Trompete, Klavier]
    answer: Trompete
    note: Er machte auch den Scat bekannt, das Singen sinnfreier Silben.
    tags: [Musik]
    difficulty: medium
  - id: frankenstein
    text: Wer schrieb „Frankenstein“?
    options: [Emily Brontë, Bram Stoker, Mary Shelley, Edgar Allan Poe]
    answer: Mary Shelley
    note: Sie begann als Teenager damit, für einen Gruselwettstreit in einem verregneten Urlaub.
    tags: [Literatur]
    difficulty: easy
  - id: romeo-city
    text: In welcher Stadt spielt „Romeo und Julia“ größtenteils?
    options: [Verona, Venedig, Neapel, Padua]
    answer: Verona
    note: Noch heute gehen dort Briefe an Julia ein, und Freiwillige beantworten sie.
    tags: [Literatur]
    difficulty: medium
  - id: quixote-giants
    text: Was greift Don Quijote an, weil er es für Riesen hält?
    options: [Glockentürme, Windmühlen, Eichen, Heuhaufen]
    answer: Windmühlen
    note: Nach der Niederlage erklärt er, ein Zauberer müsse sie verwandelt haben.
    tags: [Literatur]
    difficulty: medium
  - id: things-fall-apart
    text: Wer schrieb den Roman „Alles zerfällt“?
    options: [Ben Okri, Wole Soyinka, Chinua Achebe, Ngũgĩ wa Thiong'o]
    answer: Chinua Achebe
    note: Er schickte sein einziges Manuskript zum Abtippen nach London, wo es fast verloren ging.
    tags: [Literatur]
    difficulty: hard
  - id: macondo
    text: Welcher Schriftsteller erfand den Ort Macondo?
    options: [Jorge Luis Borges, Gabriel García Márquez, Miguel Ángel Asturias, Mario Vargas Llosa]
    answer: Gabriel García Márquez
    note: In einem seiner Romane regnet es dort fast fünf Jahre lang.
    tags: [Literatur]
    difficulty: hard
  - id: animal-farm
    text: Welche Tiere übernehmen in George Orwells „Farm der Tiere“ die Führung?
    options: [Schafe, Pferde, Ziegen, Schweine]
    answer: Schweine
    note: Orwell hielt selbst Tiere, darunter eine Ziege namens Muriel.
    tags: [Literatur]
    difficulty: easy
  - id: thousand-nights
    text: Wer erzählt dem König in „Tausendundeine Nacht“ Nacht für Nacht Geschichten?
    options: [Morgiana, Ali Baba, Sindbad der Seefahrer, Scheherazade]
    answer: Scheherazade
    note: Sie bleibt am Leben, weil sie jeden Morgen an der spannendsten Stelle aufhört.
    tags: [Literatur]
    difficulty: medium
  - id: ugly-duckling
    text: Wer schrieb „Das hässliche Entlein“?
    options: [Jean de La Fontaine, Jacob und Wilhelm Grimm, Hans Christian Andersen, Charles Perrault]
    answer: Hans Christian Andersen
    note: Beim Erzählen schnitt er an Papier herum und faltete am Ende ein Bild auseinander.
    tags: [Literatur]
    difficulty: easy
  - id: ithaca
    text: Welcher Held versucht zehn Jahre lang, heim nach Ithaka zu kommen?
    options: [Odysseus, Perseus, Achilles, Agamemnon]
    answer: Odysseus
    note: Als er verkleidet ankommt, erkennt ihn sein alter Hund sofort.
    tags: [Literatur]
    difficulty: medium
  - id: sound-words
    text: Welches Stilmittel steckt in Wörtern wie „summen“ und „platschen“?
    options: [Personifikation, Lautmalerei, Hyperbel, Alliteration]
    answer: Lautmalerei
    note: 'Das ist je nach Sprache anders: Ein deutscher Hund macht „wau“, ein japanischer „wan“.'
    tags: [Literatur]
    difficulty: easy
  - id: gregor-samsa
    text: Als was erwacht Gregor Samsa in Franz Kafkas „Die Verwandlung“?
    options: [Als Steinfigur, Als alte Frau, Als riesiges Ungeziefer, Als sprechendes Pferd]
    answer: Als riesiges Ungeziefer
    note: Eine seiner ersten Sorgen ist, dass er zu spät zur Arbeit kommt.
    tags: [Literatur]
    difficulty: medium
  - id: nautilus
    text: Wer befehligt in Jules Vernes Roman das U-Boot Nautilus?
    options: [Kapitän Ahab, Kapitän Flint, Kapitän Nemo, Kapitän Haddock]
    answer: Kapitän Nemo
    note: Sein Name ist Latein und heißt „niemand“.
    tags: [Literatur]
    difficulty: medium
  - id: piano-black-keys
    text: Wie viele schwarze Tasten hat ein übliches modernes Klavier?
    answer: 36
    note: Sie stehen in Zweier- und Dreiergruppen, mit einer einzelnen am tiefen Ende.
    tags: [Musik]
    difficulty: easy
  - id: sonnets
    text: Wie viele Sonette enthält die Ausgabe von Shakespeares Sonetten aus dem Jahr 1609?
    answer: 154
    note: Das Buch ist einem rätselhaften „Mr. W. H.“ gewidmet.
    tags: [Literatur]
    difficulty: medium
  - id: mona-lisa-height
    text: Wie hoch ist die Mona Lisa ohne Rahmen, nach der Messung des Louvre?
    answer: 79.4
    unit: cm
    note: Sie ist auf Pappelholz gemalt, nicht auf Leinwand.
    tags: [Kunst]
    difficulty: easy
  - id: david-height
    text: Wie hoch ist Michelangelos David aus Marmor ohne Sockel?
    answer: 5.17
    unit: m
    note: Er schlug ihn aus einem Block, den andere Bildhauer aufgegeben hatten.
    tags: [Kunst]
    difficulty: easy
  - id: mozart-age
    text: Wie alt war Mozart, als er starb?
    answer: 35
    unit: Jahre
    note: Er komponierte, seit er etwa fünf war.
    tags: [Musik]
    difficulty: easy
  - id: haydn-symphonies
    text: Welche Nummer trägt Joseph Haydns letzte Sinfonie, die „Londoner“?
    answer: 104
    note: In einer früheren gehen die Musiker einer nach dem anderen ab, als Wink, dass sie heimwollten.
    tags: [Musik]
    difficulty: hard
  - id: concert-pitch
    text: Wie oft pro Sekunde schwingt der Kammerton A in der Normstimmung?
    answer: 440
    unit: Hz
    note: Diesen Ton gibt die Oboe an, wenn das Orchester stimmt.
    tags: [Musik]
    difficulty: medium
  - id: silent-piece
    text: Wie viele Sekunden dauert John Cages berühmtes stilles Stück laut seinem Titel?
    answer: 273
    unit: Sekunden
    note: Die Musik ist alles, was das Publikum währenddessen zufällig hört.
    tags: [Musik]
    difficulty: medium
  - id: bohemian-rhapsody-year
    text: In welchem Jahr veröffentlichte Queen erstmals „Bohemian Rhapsody“?
    answer: 1975
    unit: year
    note: Das Lied dauert fast sechs Minuten und hat keinen Refrain.
    tags: [Musik]
    difficulty: easy
  - id: soup-cans
    text: Aus wie vielen Leinwänden besteht Andy Warhols „Campbell's Soup Cans“ von 1962?
    answer: 32
    note: Es gibt eine für jede Sorte, die damals zu kaufen war.
    tags: [Kunst]
    difficulty: medium
  - id: guernica-width
    text: Wie breit ist Picassos Gemälde „Guernica“?
    answer: 776.6
    unit: cm
    note: Er malte es in etwa fünf Wochen, in Schwarz, Weiß und Grau.
    tags: [Kunst]
    difficulty: medium
  - id: divine-comedy
    text: Aus wie vielen Gesängen besteht Dantes „Göttliche Komödie“?
    answer: 100
    note: 'Im Original enden alle drei Teile mit demselben Wort: „Sterne“.'
    tags: [Literatur]
    difficulty: medium
  - id: holmes-stories
    text: Wie viele Kurzgeschichten stehen in Arthur Conan Doyles fünf Sherlock-Holmes-Bänden?
    answer: 56
    note: In keiner sagt Holmes „Elementar, mein lieber Watson“.
    tags: [Literatur]
    difficulty: medium
  - id: green-eggs
    text: Wie viele verschiedene Wörter verwendet Dr. Seuss im englischen Kinderbuch „Green Eggs and Ham“?
    answer: 50
    unit: Wörter
    note: Er schrieb es, um eine Wette mit seinem Verleger zu gewinnen.
    tags: [Literatur]
    difficulty: medium
  - id: bilbo-birthday
    text: Den wievielten Geburtstag feiert Bilbo Beutlin zu Beginn von „Der Herr der Ringe“?
    answer: 111
    note: Am Ende seiner Rede verschwindet er. Auch so kann man ein Fest verlassen.
    tags: [Literatur]
    difficulty: medium
  - id: crusoe-years
    text: Wie viele Jahre lebte Robinson Crusoe laut dem ursprünglichen Titelblatt auf seiner Insel?
    answer: 28
    unit: Jahre
    note: Er zählt die Tage mit Kerben in einem Holzpfahl.
    tags: [Literatur]
    difficulty: medium
  - id: iliad-lines
    text: Wie viele Verse hat die Ilias im üblichen griechischen Text?
    answer: 15693
    unit: Verse
    note: Das berühmte hölzerne Pferd kommt in keinem davon vor.
    tags: [Literatur]
    difficulty: hard
  - id: goldberg
    text: Wie viele Variationen enthalten Bachs Goldberg-Variationen?
    answer: 30
    note: Die Aria vom Anfang zählt nicht dazu und erklingt am Ende noch einmal.
    tags: [Musik]
    difficulty: hard
  - id: picasso-age
    text: Wie alt war Pablo Picasso, als er starb?
    answer: 91
    unit: Jahre
    note: Er malte noch in den letzten Monaten seines Lebens.
    tags: [Kunst]
    difficulty: easy
  - id: alice-year
    text: In welchem Jahr erschien „Alice im Wunderland“ erstmals?
    answer: 1865
    unit: year
    note: Der Autor lehrte im Hauptberuf Mathematik in Oxford.
    tags: [Literatur]
    difficulty: medium
  - id: pride-prejudice
    text: In welchem Jahr erschien Jane Austens „Stolz und Vorurteil“ erstmals?
    answer: 1813
    unit: year
    note: Der Arbeitstitel lautete „Erste Eindrücke“.
    tags: [Literatur]
    difficulty: medium
  - id: potter-year
    text: In welchem Jahr erschien der erste Harry-Potter-Band auf Englisch?
    answer: 1997
    unit: year
    note: In den USA wurde im Titel aus dem Stein der Weisen der Stein des Zauberers.
    tags: [Literatur]
    difficulty: easy
  - id: sistine-ceiling
    text: In welchem Jahr vollendete Michelangelo die Decke der Sixtinischen Kapelle?
    answer: 1512
    unit: year
    note: Er arbeitete im Stehen und klagte in einem Gedicht, dass ihm Farbe ins Gesicht tropfte.
    tags: [Kunst]
    difficulty: medium
  - id: abbey-road
    text: In welchem Jahr veröffentlichten die Beatles das Album „Abbey Road“?
    answer: 1969
    unit: year
    note: Für das Coverfoto hielt ein Polizist den Verkehr an.
    tags: [Musik]
    difficulty: easy
  - id: rite-of-spring
    text: In welchem Jahr löste die Uraufführung von „Le sacre du printemps“ in Paris einen Tumult aus?
    answer: 1913
    unit: year
    note: Das Publikum war so laut, dass die Tanzenden das Orchester kaum hörten.
    tags: [Musik]
    difficulty: hard
  - id: opera-house
    text: In welchem Jahr wurde das Opernhaus von Sydney offiziell eröffnet?
    answer: 1973
    unit: year
    note: Seine Dächer sind mit rund einer Million Fliesen bedeckt.
    tags: [Kunst]
    difficulty: medium
  - id: night-watch
    text: In welchem Jahr vollendete Rembrandt „Die Nachtwache“?
    answer: 1642
    unit: year
    note: Den Namen verdankt das Bild Firnis und Schmutz, die es nachdunkeln ließen.
    tags: [Kunst]
    difficulty: hard
  - id: little-prince
    text: In welchem Jahr erschien „Der kleine Prinz“ erstmals?
    answer: 1943
    unit: year
    note: Der Autor war Pilot und wirklich in der Wüste abgestürzt.
    tags: [Literatur]
    difficulty: medium
