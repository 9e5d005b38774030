format: gm-studio/pack
version: 1
id: starter-arts-hu
title: Irodalom, zene és képzőművészet
description: Kezdő kérdések 12 éves kortól. Nyelvi modell írta, fordította és nézte át őket; anyanyelvi beszélő nem ellenőrizte.
authors: [GM Studio (nyelvi modell írta)]
licence: CC0-1.0
language: hu
questions:
  - id: mona-lisa
    text: Ki festette a Mona Lisát?
    options: [Sandro Botticelli, Piero della Francesca, Giovanni Bellini, Leonardo da Vinci]
    answer: Leonardo da Vinci
    note: Amikor 1911-ben ellopták, az emberek sorban álltak, hogy lássák az üres helyét.
    tags: [képzőművészet]
    difficulty: easy
  - id: starry-night
    text: Ki festette a Csillagos éj című képet 1889-ben?
    options: [Vincent van Gogh, Camille Pissarro, Paul Gauguin, Paul Cézanne]
    answer: Vincent van Gogh
    note: Az ablakából nyíló kilátás ihlette, de egy falut is hozzáfestett.
    tags: [képzőművészet]
    difficulty: easy
  - id: melting-clocks
    text: Ki festett elfolyó órákat Az emlékezet állandósága című képére?
    options: [René Magritte, Salvador Dalí, Marc Chagall, Joan Miró]
    answer: Salvador Dalí
    note: Azt mondta, az ötletet egy szétfolyó camembert sajt adta.
    tags: [képzőművészet]
    difficulty: easy
  - id: great-wave
    text: Ki készítette A nagy hullám néven ismert japán fametszetet?
    options: [Utamaro, Saraku, Hirosige, Hokuszai]
    answer: Hokuszai
    note: Hetvenéves lehetett, és úgy vélte, a legjobb művei még előtte állnak.
    tags: [képzőművészet]
    difficulty: medium
  - id: blue-house
    text: Melyik mexikói festő élt a Kék Házban, és lett híres az önarcképeiről?
    options: [Frida Kahlo, María Izquierdo, Rufino Tamayo, Remedios Varo]
    answer: Frida Kahlo
    note: Egy buszbaleset után, ágyban fekve kezdett festeni, a feje fölé szerelt tükörrel.
    tags: [képzőművészet]
    difficulty: easy
  - id: the-scream
    text: Melyik országból származott Edvard Munch, A sikoly festője?
    options: [Dánia, Norvégia, Ausztria, Belgium]
    answer: Norvégia
    note: Saját leírása szerint a sikoly az őt körülvevő természeten járt át.
    tags: [képzőművészet]
    difficulty: medium
  - id: pearl-earring
    text: Ki festette a Leány gyöngy fülbevalóval című képet?
    options: [Frans Hals, Johannes Vermeer, Rembrandt van Rijn, Jan van Eyck]
    answer: Johannes Vermeer
    note: Közelről nézve a gyöngy alig több két fehér ecsetvonásnál.
    tags: [képzőművészet]
    difficulty: medium
  - id: painting-dots
    text: Hogy hívják a tiszta színű, apró pöttyökből építkező festésmódot?
    options: [Chiaroscuro, Impasto, Pointillizmus, Sfumato]
    answer: Pointillizmus
    note: A színek nem a palettán, hanem a néző szemében keverednek.
    tags: [képzőművészet]
    difficulty: medium
  - id: wet-plaster
    text: Hogy hívják a nedves vakolatra festett képet?
    options: [Kollázs, Mozaik, Gouache, Freskó]
    answer: Freskó
    note: 'Az olasz szó jelentése „friss”: a festőnek végeznie kell, mielőtt a fal megszárad.'
    tags: [képzőművészet]
    difficulty: medium
  - id: the-thinker
    text: Ki alkotta A gondolkodó című szobrot?
    options: [Alberto Giacometti, Antonio Canova, Henry Moore, Auguste Rodin]
    answer: Auguste Rodin
    note: Az alak eredetileg egy hatalmas kapu kis részlete volt.
    tags: [képzőművészet]
    difficulty: medium
  - id: monet-movement
    text: Melyik irányzat vezető festője volt Claude Monet?
    options: [Impresszionizmus, Romantika, Szürrealizmus, Expresszionizmus]
    answer: Impresszionizmus
    note: A név egy kritikus gúnyolódásából ered, aki az egyik képén élcelődött.
    tags: [képzőművészet]
    difficulty: easy
  - id: ultramarine
    text: Melyik követ őrölték meg az ultramarin festékhez?
    options: [Malachit, Türkiz, Lápisz lazuli, Akvamarin]
    answer: Lápisz lazuli
    note: 'A festék neve azt jelenti: „tengeren túli”. A kő Afganisztánból érkezett.'
    tags: [képzőművészet]
    difficulty: hard
  - id: four-seasons
    text: Ki írta A négy évszak című hegedűversenyeket?
    options: [Vivaldi, Corelli, Telemann, Händel]
    answer: Vivaldi
    note: A Tavaszban kutyaugatás, a Télben fogvacogás hallható.
    tags: [zene]
    difficulty: easy
  - id: swan-lake
    text: Ki szerezte A hattyúk tava című balett zenéjét?
    options: [Rahmanyinov, Sosztakovics, Sztravinszkij, Csajkovszkij]
    answer: Csajkovszkij
    note: Az ősbemutató rossz kritikákat kapott.
    tags: [zene]
    difficulty: easy
  - id: ode-to-joy
    text: Kinek a IX. szimfóniája végződik az Örömódával?
    options: [Sosztakovics, Beethoven, Schubert, Bruckner]
    answer: Beethoven
    note: A szöveg Friedrich Schiller verséből való.
    tags: [zene]
    difficulty: easy
  - id: reggae
    text: Melyik országból indult a reggae?
    options: [Jamaica, Kuba, Brazília, Barbados]
    answer: Jamaica
    note: A gitár az ütések közé csap, épp amikor a doboló láb felemelkedik.
    tags: [zene]
    difficulty: easy
  - id: reed-instrument
    text: Melyik hangszer szól náddal?
    options: [Harsona, Vadászkürt, Pikoló, Szaxofon]
    answer: Szaxofon
    note: Rézből készül, de a nád miatt a fafúvósok közé tartozik.
    tags: [zene]
    difficulty: medium
  - id: gradually-louder
    text: Melyik zenei kifejezés jelenti azt, hogy „fokozatosan hangosodva”?
    options: [Accelerando, Crescendo, Diminuendo, Staccato]
    answer: Crescendo
    note: 'Olaszul annyit tesz: „növekedve”.'
    tags: [zene]
    difficulty: easy
  - id: shankar
    text: Melyik hangszer tette híressé Ravi Shankart?
    options: [Banszuri, Szarod, Tabla, Szitár]
    answer: Szitár
    note: Külön húrjai vannak, amelyek együtt zengenek a megpengetettekkel.
    tags: [zene]
    difficulty: medium
  - id: gamelan
    text: Melyik országból származik a gamelán, a gongokból és fémlapokból álló zenekar?
    options: [Mongólia, Indonézia, Pakisztán, Dél-Korea]
    answer: Indonézia
    note: Minden együttest egyedileg hangolnak, így két együttes hangszerei nem mindig illenek össze.
    tags: [zene]
    difficulty: hard
  - id: afrobeat
    text: Melyik zenész volt az afrobeat úttörője?
    options: [Fela Kuti, Hugh Masekela, Youssou N'Dour, Salif Keita]
    answer: Fela Kuti
    note: Egyetlen száma kitölthette egy lemez teljes oldalát.
    tags: [zene]
    difficulty: hard
  - id: carmen
    text: Ki írta a Carmen című operát?
    options: [Rossini, Verdi, Bizet, Puccini]
    answer: Bizet
    note: Három hónappal a bemutató után meghalt, így nem tudta meg, mekkora siker lett.
    tags: [zene]
    difficulty: hard
  - id: alto-clef
    text: Melyik vonós hangszer szólamát írják általában altkulcsban?
    options: [Brácsa, Cselló, Nagybőgő, Hegedű]
    answer: Brácsa
    note: Ebben a kulcsban az egyvonalas c a középső vonalra kerül.
    tags: [zene]
    difficulty: hard
  - id: armstrong
    text: Az énekén kívül melyik hangszerről volt híres Louis Armstrong dzsesszzenész?
    options: [Harsona, Klarinét, Trombita, Zongora]
    answer: Trombita
    note: Része volt a scat, az értelmetlen szótagokkal éneklés elterjedésében is.
    tags: [zene]
    difficulty: medium
  - id: frankenstein
    text: Ki írta a Frankensteint?
    options: [Emily Brontë, Bram Stoker, Mary Shelley, Edgar Allan Poe]
    answer: Mary Shelley
    note: Tizenévesen kezdte írni, egy esős nyaralás rémtörténetíró versenyére.
    tags: [irodalom]
    difficulty: easy
  - id: romeo-city
    text: Melyik városban játszódik a Rómeó és Júlia nagy része?
    options: [Verona, Velence, Nápoly, Padova]
    answer: Verona
    note: Ma is küldenek oda leveleket Júliának, és önkéntesek válaszolnak rájuk.
    tags: [irodalom]
    difficulty: medium
  - id: quixote-giants
    text: Mire támad rá Don Quijote, mert óriásoknak hiszi őket?
    options: [Harangtornyokra, Szélmalmokra, Tölgyfákra, Szénakazlakra]
    answer: Szélmalmokra
    note: A vereség után azzal magyarázkodik, hogy biztosan egy varázsló változtatta át őket.
    tags: [irodalom]
    difficulty: medium
  - id: things-fall-apart
    text: Ki írta a Széthulló világ (Things Fall Apart) című regényt?
    options: [Ben Okri, Wole Soyinka, Chinua Achebe, Ngũgĩ wa Thiong'o]
    answer: Chinua Achebe
    note: Egyetlen kéziratát Londonba postázta legépelni, és az majdnem elveszett.
    tags: [irodalom]
    difficulty: hard
  - id: macondo
    text: Melyik író találta ki Macondo városát?
    options: [Jorge Luis Borges, Gabriel García Márquez, Miguel Ángel Asturias, Mario Vargas Llosa]
    answer: Gabriel García Márquez
    note: Egyik regényében majdnem öt évig esik ott az eső.
    tags: [irodalom]
    difficulty: hard
  - id: animal-farm
    text: Melyik állatok veszik át az irányítást George Orwell Állatfarmjában?
    options: [A juhok, A lovak, A kecskék, A disznók]
    answer: A disznók
    note: Orwell maga is tartott állatokat, köztük egy Muriel nevű kecskét.
    tags: [irodalom]
    difficulty: easy
  - id: thousand-nights
    text: Ki mesél éjszakáról éjszakára a királynak Az Ezeregyéjszaka meséiben?
    options: [Mardzsána, Ali baba, Szindbád, Seherezádé]
    answer: Seherezádé
    note: Úgy marad életben, hogy hajnalban mindig a legizgalmasabb résznél hagyja abba.
    tags: [irodalom]
    difficulty: medium
  - id: ugly-duckling
    text: Ki írta A rút kiskacsát?
    options: [Jean de La Fontaine, Jacob és Wilhelm Grimm, Hans Christian Andersen, Charles Perrault]
    answer: Hans Christian Andersen
    note: Mesélés közben papírt vagdosott, a végén pedig egy képet hajtott szét belőle.
    tags: [irodalom]
    difficulty: easy
  - id: ithaca
    text: Melyik hős próbál tíz éven át hazajutni Ithakába?
    options: [Odüsszeusz, Perszeusz, Akhilleusz, Agamemnón]
    answer: Odüsszeusz
    note: Álruhában érkezik, de öreg kutyája azonnal felismeri.
    tags: [irodalom]
    difficulty: medium
  - id: sound-words
    text: Milyen szavak a „zümmög” és a „csobban”?
    options: [Rokon értelműek, Hangutánzók, Azonos alakúak, Ikerszavak]
    answer: Hangutánzók
    note: 'Nyelvenként mások: a magyar kutya azt mondja, „vau”, a japán azt, „van”.'
    tags: [irodalom]
    difficulty: easy
  - id: gregor-samsa
    text: Mivé változva ébred Gregor Samsa Franz Kafka Az átváltozás című művében?
    options: [Kőszoborrá, Öregasszonnyá, Óriási féreggé, Beszélő lóvá]
    answer: Óriási féreggé
    note: Az egyik első gondja az, hogy elkésik a munkából.
    tags: [irodalom]
    difficulty: medium
  - id: nautilus
    text: Ki a Nautilus tengeralattjáró parancsnoka Verne regényében?
    options: [Ahab kapitány, Flint kapitány, Nemo kapitány, Haddock kapitány]
    answer: Nemo kapitány
    note: 'A neve latinul azt jelenti: „senki”.'
    tags: [irodalom]
    difficulty: medium
  - id: piano-black-keys
    text: Hány fekete billentyűje van egy szokásos mai zongorának?
    answer: 36
    note: Kettes és hármas csoportokban állnak, a mély végén egy magányossal.
    tags: [zene]
    difficulty: easy
  - id: sonnets
    text: Hány szonett van Shakespeare szonettjeinek 1609-es kiadásában?
    answer: 154
    note: A kötet ajánlása egy titokzatos „W. H. úrnak” szól.
    tags: [irodalom]
    difficulty: medium
  - id: mona-lisa-height
    text: Milyen magas a Mona Lisa keret nélkül, a Louvre mérése szerint?
    answer: 79.4
    unit: cm
    note: Nem vászonra, hanem nyárfa táblára festették.
    tags: [képzőművészet]
    difficulty: easy
  - id: david-height
    text: Milyen magas Michelangelo márvány Dávidja talapzat nélkül?
    answer: 5.17
    unit: m
    note: Olyan tömbből faragta, amelyről más szobrászok már lemondtak.
    tags: [képzőművészet]
    difficulty: easy
  - id: mozart-age
    text: Hány éves korában halt meg Mozart?
    answer: 35
    unit: év
    note: Nagyjából ötéves kora óta komponált.
    tags: [zene]
    difficulty: easy
  - id: haydn-symphonies
    text: Hányas számot viseli Joseph Haydn utolsó, „London” szimfóniája?
    answer: 104
    note: Egy korábbiban a zenészek egyenként távoznak, jelezve, hogy hazamennének.
    tags: [zene]
    difficulty: hard
  - id: concert-pitch
    text: Hányat rezeg másodpercenként a normál zenei A hang a szabványos hangolásban?
    answer: 440
    unit: Hz
    note: Ezt a hangot adja meg az oboa, amikor a zenekar hangol.
    tags: [zene]
    difficulty: medium
  - id: silent-piece
    text: Hány másodperces John Cage híres néma darabja a címe szerint?
    answer: 273
    unit: másodperc
    note: A zene mindaz, amit a közönség ezalatt éppen hall.
    tags: [zene]
    difficulty: medium
  - id: bohemian-rhapsody-year
    text: Melyik évben jelent meg a Queen Bohemian Rhapsody című dala?
    answer: 1975
    unit: year
    note: Majdnem hatperces, és nincs refrénje.
    tags: [zene]
    difficulty: easy
  - id: soup-cans
    text: Hány vászonból áll Andy Warhol 1962-es Campbell-leveskonzerv-sorozata?
    answer: 32
    note: Minden akkor kapható ízre jut egy.
    tags: [képzőművészet]
    difficulty: medium
  - id: guernica-width
    text: Milyen széles Picasso Guernica című festménye?
    answer: 776.6
    unit: cm
    note: Körülbelül öt hét alatt festette, feketével, fehérrel és szürkével.
    tags: [képzőművészet]
    difficulty: medium
  - id: divine-comedy
    text: Hány énekből áll Dante Isteni színjátéka?
    answer: 100
    note: 'Az olasz eredetiben mindhárom rész ugyanazzal a szóval zárul: „csillagok”.'
    tags: [irodalom]
    difficulty: medium
  - id: holmes-stories
    text: Hány novella van Arthur Conan Doyle öt Sherlock Holmes-kötetében?
    answer: 56
    note: A híres „Elemi, kedves Watson” mondat egyikben sem hangzik el.
    tags: [irodalom]
    difficulty: medium
  - id: green-eggs
    text: Hány különböző szót használ Dr. Seuss a Green Eggs and Ham című angol gyerekkönyvében?
    answer: 50
    unit: szó
    note: Azért írta, hogy megnyerjen egy fogadást a kiadójával szemben.
    tags: [irodalom]
    difficulty: medium
  - id: bilbo-birthday
    text: Hányadik születésnapját ünnepli Zsákos Bilbó A Gyűrűk Ura elején?
    answer: 111
    note: A beszéde végén eltűnik. Így is el lehet jönni egy ünnepségről.
    tags: [irodalom]
    difficulty: medium
  - id: crusoe-years
    text: A regény eredeti címlapja szerint hány évig élt Robinson Crusoe a szigetén?
    answer: 28
    unit: év
    note: A napokat egy faoszlopba vágott rovátkákkal tartja számon.
    tags: [irodalom]
    difficulty: medium
  - id: iliad-lines
    text: Hány sorból áll az Iliász a szokásos görög szövegben?
    answer: 15693
    unit: sor
    note: A híres faló egyikben sem szerepel.
    tags: [irodalom]
    difficulty: hard
  - id: goldberg
    text: Hány variációból állnak Bach Goldberg-variációi?
    answer: 30
    note: A nyitó ária nem számít közéjük, és a végén újra elhangzik.
    tags: [zene]
    difficulty: hard
  - id: picasso-age
    text: Hány éves korában halt meg Pablo Picasso?
    answer: 91
    unit: év
    note: Élete utolsó hónapjaiban is festett.
    tags: [képzőművészet]
    difficulty: easy
  - id: alice-year
    text: Melyik évben jelent meg először az Alice Csodaországban?
    answer: 1865
    unit: year
    note: Szerzője főállásban matematikát tanított Oxfordban.
    tags: [irodalom]
    difficulty: medium
  - id: pride-prejudice
    text: Melyik évben jelent meg először Jane Austen Büszkeség és balítélet című regénye?
    answer: 1813
    unit: year
    note: A munkacíme Első benyomások volt.
    tags: [irodalom]
    difficulty: medium
  - id: potter-year
    text: Melyik évben jelent meg angolul az első Harry Potter-könyv?
    answer: 1997
    unit: year
    note: Az amerikai kiadás címében a bölcsek kövéből a varázsló köve lett.
    tags: [irodalom]
    difficulty: easy
  - id: sistine-ceiling
    text: Melyik évben fejezte be Michelangelo a Sixtus-kápolna mennyezetének kifestését?
    answer: 1512
    unit: year
    note: Állva dolgozott, és versben panaszolta el, hogy az arcára csöpög a festék.
    tags: [képzőművészet]
    difficulty: medium
  - id: abbey-road
    text: Melyik évben jelent meg a Beatles Abbey Road című albuma?
    answer: 1969
    unit: year
    note: A borítófotó idejére egy rendőr állította meg a forgalmat.
    tags: [zene]
    difficulty: easy
  - id: rite-of-spring
    text: Melyik évben okozott botrányt Párizsban a Tavaszi áldozat ősbemutatója?
    answer: 1913
    unit: year
    note: A közönség úgy zajongott, hogy a táncosok alig hallották a zenekart.
    tags: [zene]
    difficulty: hard
  - id: opera-house
    text: Melyik évben nyitották meg hivatalosan a Sydney-i Operaházat?
    answer: 1973
    unit: year
    note: A tetejét nagyjából egymillió csempe borítja.
    tags: [képzőművészet]
    difficulty: medium
  - id: night-watch
    text: Melyik évben fejezte be Rembrandt az Éjjeli őrjáratot?
    answer: 1642
    unit: year
    note: A nevét a lakknak és a piszoknak köszönheti, amelytől a kép megsötétedett.
    tags: [képzőművészet]
    difficulty: hard
  - id: little-prince
    text: Melyik évben jelent meg először A kis herceg?
    answer: 1943
    unit: year
    note: Szerzője pilóta volt, és tényleg lezuhant a sivatagban.
    tags: [irodalom]
    difficulty: medium
