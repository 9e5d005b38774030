format: gm-studio/pack
version: 1
id: starter-history-hu
title: Történelem
description: Kezdő kérdések 12 éves kortól. Nyelvi modell írta, fordította és nézte át őket; anyanyelvi beszélő nem ellenőrizte.
authors: [GM Studio (nyelvi modell írta)]
licence: CC0-1.0
language: hu
questions:
  - id: pompeii
    text: Melyik tűzhányó temette be Pompeji római városát?
    options: [Szantorini, Stromboli, Vezúv, Vulcano]
    answer: Vezúv
    note: A hamu kenyereket, büféket és rengeteg illetlen falfirkát őrzött meg.
    tags: [ókor]
    difficulty: easy
  - id: tomb-1922
    text: Kinek a sírját tárta fel Howard Carter csapata 1922-ben?
    options: [III. Amenhotep, Hatsepszut, Tutanhamon, II. Ramszesz]
    answer: Tutanhamon
    note: 'Carter úgy emlékezett, a kérdésre, lát-e bent valamit, ezt felelte: „Igen, csodálatos dolgokat.”'
    tags: [ókor]
    difficulty: easy
  - id: paper-origin
    text: Melyik országban találták fel a rostpépből készült papírt?
    options: [Görögország, Kína, Perzsia, India]
    answer: Kína
    note: Az első receptekben fakéreg, rongy és régi halászháló szerepelt.
    tags: [találmányok]
    difficulty: easy
  - id: elephants-alps
    text: Melyik hadvezér kelt át elefántokkal az Alpokon, hogy megtámadja Rómát?
    options: [Spartacus, Attila, Hannibál, Xerxész]
    answer: Hannibál
    note: Utána mintegy tizenöt évig harcolt Itáliában, de Rómát sosem vette be.
    tags: [ókor]
    difficulty: medium
  - id: tenochtitlan
    text: Melyik nép fővárosa volt Tenochtitlan?
    options: [A majáké, Az inkáké, Az aztékoké, Az olmékoké]
    answer: Az aztékoké
    note: Egy tó szigetén állt, a mai Mexikóváros helyén.
    tags: [Amerika]
    difficulty: medium
  - id: wedge-writing
    text: Milyen írást használtak az ókori Mezopotámiában?
    options: [Ékírást, Lineáris B írást, Hieroglif írást, Rovásírást]
    answer: Ékírást
    note: Az egyik fennmaradt agyagtábla egy vevő panasza a silány réz miatt.
    tags: [ókor]
    difficulty: medium
  - id: taj-mahal
    text: Melyik uralkodó építtette a Tádzs Mahalt?
    options: [Akbar, Aurangzeb, Sáh Dzsahán, Humájun]
    answer: Sáh Dzsahán
    note: Felesége, Mumtáz Mahal síremléke.
    tags: [Ázsia]
    difficulty: medium
  - id: mansa-musa
    text: Melyik városba zarándokolt 1324-ben Mansza Músza, útközben aranyat osztogatva?
    options: [Mekka, Bagdad, Damaszkusz, Jeruzsálem]
    answer: Mekka
    note: A Mali Birodalom ura volt; egy 1375-ös térképen aranyat tart a kezében.
    tags: [Afrika]
    difficulty: medium
  - id: mainz-printer
    text: Ki nyomtatott híres Bibliát mozgatható fémbetűkkel Mainzban az 1450-es években?
    options: [William Caxton, Aldus Manutius, Johannes Gutenberg, Christophe Plantin]
    answer: Johannes Gutenberg
    note: Műhelyét elperelte tőle az, aki a pénzt kölcsönözte neki.
    tags: [találmányok]
    difficulty: easy
  - id: salt-march
    text: Ki vezette az 1930-as sómenetet?
    options: [Mahátma Gandhi, Dzsaváharlál Nehru, Szubhás Csandra Bósz, Muhammad Ali Dzsinnah]
    answer: Mahátma Gandhi
    note: Elgyalogolt a tengerig, és azzal szegte meg a törvényt, hogy felvett egy darab sót.
    tags: [Ázsia]
    difficulty: easy
  - id: robben-island
    text: Melyik későbbi elnök raboskodott 18 évig a Robben-szigeten?
    options: [Jomo Kenyatta, Nelson Mandela, Kwame Nkrumah, Julius Nyerere]
    answer: Nelson Mandela
    note: Ott kezdte el titokban írni az önéletrajzát.
    tags: [Afrika]
    difficulty: easy
  - id: south-pole
    text: Ki vezette az 1911 decemberében a Déli-sarkra érő expedíciót?
    options: [Robert Falcon Scott, Roald Amundsen, Ernest Shackleton, Fridtjof Nansen]
    answer: Roald Amundsen
    note: Egy sátrat hagyott ott, benne levéllel a vetélytársának.
    tags: [felfedezések]
    difficulty: medium
  - id: vostok-1
    text: Ki kerülte meg a Földet a Vosztok–1 fedélzetén?
    options: [John Glenn, German Tyitov, Jurij Gagarin, Alekszej Leonov]
    answer: Jurij Gagarin
    note: 'A rakéta indulásakor így kiáltott: „Pojehali!”, vagyis „Gyerünk!”'
    tags: [felfedezések]
    difficulty: easy
  - id: votes-1893
    text: Melyik országban kaptak a nők országos választójogot 1893-ban?
    options: [Franciaország, Új-Zéland, Svédország, Svájc]
    answer: Új-Zéland
    note: A petíció íveit egyetlen óriási tekerccsé ragasztották, és a parlamentben gurították ki.
    tags: [jogok]
    difficulty: medium
  - id: napoleon-last
    text: Melyik 1815-ös csatában szenvedett végső vereséget Napóleon?
    options: [Borogyino, Trafalgar, Austerlitz, Waterloo]
    answer: Waterloo
    note: Az előző éjszakai felhőszakadás sártengerré változtatta a csatateret.
    tags: [Európa]
    difficulty: easy
  - id: liberty-gift
    text: Melyik ország ajándékozta a Szabadság-szobrot az Egyesült Államoknak?
    options: [Franciaország, Spanyolország, Olaszország, Nagy-Britannia]
    answer: Franciaország
    note: Ládákban érkezett, és rézbarna volt, amíg az időjárás meg nem zöldítette.
    tags: [Amerika]
    difficulty: easy
  - id: rosetta-language
    text: Az egyiptomin kívül milyen nyelvű felirat van a rosette-i kövön?
    options: [Perzsa, Görög, Héber, Latin]
    answer: Görög
    note: Az ókori Egyiptom kulcsává vált szöveg főleg arról szól, milyen kegyeket adott a király a papoknak.
    tags: [ókor]
    difficulty: medium
  - id: temujin
    text: Milyen néven ismertebb a Temüdzsinként született uralkodó?
    options: [Dzsingisz kán, Timur Lenk, Attila, Kubiláj kán]
    answer: Dzsingisz kán
    note: Birodalmában váltott lovasokkal és pihent lovakkal működött a posta.
    tags: [Ázsia]
    difficulty: medium
  - id: toussaint
    text: Melyik mai ország területén vezetett forradalmat Toussaint Louverture?
    options: [Kuba, Jamaica, Szenegál, Haiti]
    answer: Haiti
    note: Rabszolgának született, majd tábornok és a gyarmat kormányzója lett.
    tags: [Amerika]
    difficulty: hard
  - id: adwa
    text: Melyik ország győzte le a megszálló olasz sereget Aduánál 1896-ban?
    options: [Szomália, Szudán, Líbia, Etiópia]
    answer: Etiópia
    note: Taitu császárné saját csapataival vonult a csatába.
    tags: [Afrika]
    difficulty: hard
  - id: inca-records
    text: Mivel vezették nyilvántartásaikat az inka hivatalnokok?
    options: [Csomózott zsinórokkal, Viasztáblákkal, Bambuszcsíkokkal, Agyagtáblákkal]
    answer: Csomózott zsinórokkal
    note: A nevük kipu, és a tudósok ma sem tudnak mindent kiolvasni belőlük.
    tags: [Amerika]
    difficulty: medium
  - id: japan-warriors
    text: Hogy hívták a japán harcos rend tagjait?
    options: [Kozákok, Janicsárok, Mamelukok, Szamurájok]
    answer: Szamurájok
    note: A vívás mellett a költészethez és a szépíráshoz is érteniük kellett.
    tags: [Ázsia]
    difficulty: easy
  - id: montgomery-bus
    text: Kinek a letartóztatása indította el 1955 decemberében a montgomeryi buszbojkottot?
    options: [Harriet Tubman, Ruby Bridges, Ella Baker, Rosa Parks]
    answer: Rosa Parks
    note: Az emberek több mint egy évig gyalog és közös autókkal jártak, amíg a szabály meg nem változott.
    tags: [jogok]
    difficulty: easy
  - id: lady-with-lamp
    text: A krími háború melyik ápolónőjét hívták lámpás hölgynek?
    options: [Elizabeth Blackwell, Edith Cavell, Florence Nightingale, Clara Barton]
    answer: Florence Nightingale
    note: 'Statisztikus is volt: diagramokkal bírta cselekvésre a politikusokat.'
    tags: [Európa]
    difficulty: easy
  - id: alexander-tutor
    text: Melyik filozófus volt az ifjú Nagy Sándor nevelője?
    options: [Püthagorasz, Arisztotelész, Szókratész, Epikurosz]
    answer: Arisztotelész
    note: Követőit azokról a fedett sétányokról nevezték el, ahol tanított.
    tags: [ókor]
    difficulty: medium
  - id: petra
    text: Melyik nép faragta sziklába Petra városát?
    options: [A hettiták, A nabateusok, A föníciaiak, A babiloniak]
    answer: A nabateusok
    note: A tömjénből gazdagodtak meg, és mesterien tárolták a vizet a sivatagban.
    tags: [ókor]
    difficulty: hard
  - id: treasure-fleets
    text: Melyik tengernagy vezette a Ming-dinasztia kincses flottáit az 1400-as évek elején?
    options: [Cseng Ho, Koxinga, I Szunsin, Szun-ce]
    answer: Cseng Ho
    note: 'Útjainak is köszönhető, hogy a császár különös ajándékot kapott: egy zsiráfot.'
    tags: [felfedezések]
    difficulty: hard
  - id: tangier-traveller
    text: Melyik utazó indult el Tangerből 1325-ben, hogy közel 30 évig járja Afrikát és Ázsiát?
    options: [Ibn Battúta, Ibn Színá, Marco Polo, Al-Idríszi]
    answer: Ibn Battúta
    note: 21 évesen kelt útra, és amikor végre hazatért, tollba mondta kalandjait.
    tags: [felfedezések]
    difficulty: hard
  - id: newfoundland
    text: Kik építették az új-fundlandi L'Anse aux Meadows ezeréves települését?
    options: [A baszkok, A rómaiak, A vikingek, A portugálok]
    answer: A vikingek
    note: Az évgyűrűk szerint 1021-ben fát vágtak ott.
    tags: [felfedezések]
    difficulty: easy
  - id: alaska-seller
    text: Melyik országtól vette meg Alaszkát az Egyesült Államok?
    options: [Nagy-Britannia, Spanyolország, Kanada, Oroszország]
    answer: Oroszország
    note: Egy hektár nagyjából öt centbe került.
    tags: [Amerika]
    difficulty: medium
  - id: kalinga
    text: Melyik indiai uralkodó vésette sziklába, hogy megbánta a kalingai háborút?
    options: [Asóka, Kaniska, Csandragupta, Harsa]
    answer: Asóka
    note: Az egyik oszlopának oroszlánjai ma India címerét alkotják.
    tags: [Ázsia]
    difficulty: hard
  - id: bletchley
    text: Melyik német rejtjelező gép feltörését segítette Alan Turing Bombe nevű gépe?
    options: [Typex, Purple, Sigaba, Enigma]
    answer: Enigma
    note: A munka lengyel matematikusok korábbi áttöréseire épült.
    tags: [modern kor]
    difficulty: medium
  - id: gold-coast
    text: Melyik országot hívták Aranypartnak az 1957-es függetlenségéig?
    options: [Gambia, Ghána, Libéria, Nigéria]
    answer: Ghána
    note: Új nevét egy középkori birodalomról kapta, amely messze északnyugatra feküdt.
    tags: [Afrika]
    difficulty: medium
  - id: suleiman
    text: Melyik birodalom ura volt Nagy Szulejmán?
    options: [Bizánci, Oszmán, Szafavida, Mogul]
    answer: Oszmán
    note: Hazájában Törvényhozónak hívták, és álnéven szerelmes verseket írt.
    tags: [Ázsia]
    difficulty: medium
  - id: florence-bankers
    text: Melyik bankárcsalád uralta Firenzét a reneszánsz idején?
    options: [Sforza, Borgia, Fugger, Medici]
    answer: Medici
    note: A család később több pápát és két francia királynét is adott.
    tags: [Európa]
    difficulty: medium
  - id: hammurabi
    text: Miről a legismertebb Hammurapi babiloni király?
    options: [Aranypénzéről, Tengeri útjáról, Világítótornyáról, Törvénykönyvéről]
    answer: Törvénykönyvéről
    note: Az öklelő ökröktől az összedőlő házak építőiig mindenről rendelkezik.
    tags: [ókor]
    difficulty: medium
  - id: berlin-wall-years
    text: Hány teljes évig osztotta ketté a várost a berlini fal?
    answer: 28
    unit: év
    note: Az utolsó estén tömegek indultak az átkelőkhöz, mert egy tisztviselő élő adásban elrontott egy bejelentést.
    tags: [modern kor]
    difficulty: easy
  - id: titanic-length
    text: Milyen hosszú volt a Titanic?
    answer: 269
    unit: m
    note: Négy kéményéből csak három szolgálta a kazánokat, a negyedik főleg dísz volt.
    tags: [modern kor]
    difficulty: easy
  - id: magna-carta
    text: Melyik évben fogadta el János angol király a Magna Chartát?
    answer: 1215
    unit: year
    note: Nem aláírta, hanem lepecsételte, és még azon a nyáron érvényteleníttette a pápával.
    tags: [Európa]
    difficulty: medium
  - id: constantinople
    text: Melyik évben foglalta el II. Mehmed Konstantinápolyt?
    answer: 1453
    unit: year
    note: A kikötőt lezáró láncot úgy kerülte meg, hogy szárazföldön vontatta át a hajóit.
    tags: [Európa]
    difficulty: hard
  - id: bastille-prisoners
    text: Hány rabot talált a tömeg a Bastille-ban, amikor 1789-ben megostromolta?
    answer: 7
    unit: rab
    note: A tömeg főleg az ott tárolt puskaporért jött.
    tags: [Európa]
    difficulty: medium
  - id: wright-flight
    text: Melyik évben repültek először motoros géppel a Wright fivérek Kitty Hawk közelében?
    answer: 1903
    unit: year
    note: Kísérleteiket kerékpárok eladásából és javításából fizették.
    tags: [találmányok]
    difficulty: easy
  - id: india-independence
    text: Melyik évben lett független India Nagy-Britanniától?
    answer: 1947
    unit: year
    note: A függetlenség pontban éjfélkor, augusztus 15-e kezdetén jött el.
    tags: [Ázsia]
    difficulty: easy
  - id: athens-games
    text: Melyik évben rendezték Athénban az első újkori olimpiát?
    answer: 1896
    unit: year
    note: A győztesek ezüstérmet kaptak, az úszók pedig a nyílt tengeren versenyeztek.
    tags: [modern kor]
    difficulty: medium
  - id: victoria-returns
    text: Melyik évben ért haza Föld körüli útjáról Magellán flottájának utolsó hajója?
    answer: 1522
    unit: year
    note: A legénység gondosan vezette a naplót, és nem értette, miért tér el egy nappal.
    tags: [felfedezések]
    difficulty: medium
  - id: charlemagne
    text: Melyik évben koronázták császárrá Nagy Károlyt Rómában?
    answer: 800
    unit: year
    note: Életrajzírója szerint a párnája alatt tartott táblákon gyakorolta az írást.
    tags: [Európa]
    difficulty: hard
  - id: meiji
    text: Melyik évben kezdődött Japánban a Meidzsi-korszak?
    answer: 1868
    unit: year
    note: Az országnak néhány éven belül vasútja, új pénze és új naptára lett.
    tags: [Ázsia]
    difficulty: hard
  - id: penny-black
    text: Melyik évben került forgalomba a Penny Black postabélyeg?
    answer: 1840
    unit: year
    note: Az ívek nem voltak fogazva, így minden bélyeget ollóval vágtak ki.
    tags: [találmányok]
    difficulty: medium
  - id: human-rights
    text: Melyik évben fogadta el az ENSZ az Emberi jogok egyetemes nyilatkozatát?
    answer: 1948
    unit: year
    note: Azóta több mint 500 nyelvre fordították le.
    tags: [jogok]
    difficulty: medium
  - id: long-war
    text: Hány évig tartott a százéves háború a szokásos kezdő és záró évszám szerint?
    answer: 116
    unit: év
    note: 'Résztvevői közül senki sem hívta így: a történészek nevezték el, évszázadokkal később.'
    tags: [Európa]
    difficulty: medium
  - id: victoria-reign
    text: Hány teljes évig uralkodott Viktória királynő?
    answer: 63
    unit: év
    note: 18 éves volt, amikor reggel hatkor azzal ébresztették, hogy ő a királynő.
    tags: [Európa]
    difficulty: easy
  - id: louis-reign
    text: Hány teljes évig volt XIV. Lajos Franciaország királya?
    answer: 72
    unit: év
    note: Olyan sokáig élt, hogy a dédunokája követte a trónon.
    tags: [Európa]
    difficulty: medium
  - id: alexander-age
    text: Hány éves korában halt meg Nagy Sándor?
    answer: 32
    unit: év
    note: Sok várost nevezett el magáról, egyet pedig a lováról.
    tags: [ókor]
    difficulty: easy
  - id: lindbergh-hours
    text: Hány teljes óráig tartott Charles Lindbergh magányos repülése New Yorkból Párizsba?
    answer: 33
    unit: óra
    note: Egy üzemanyagtartály eltakarta előle a kilátást, ezért a gépre periszkópot szereltek.
    tags: [felfedezések]
    difficulty: medium
  - id: apollo-walkers
    text: Hány ember járt a Holdon az Apollo-küldetések során?
    answer: 12
    note: Egyikük egy golfütő fejét is magával vitte, és elütött két labdát.
    tags: [felfedezések]
    difficulty: easy
  - id: un-founders
    text: Hány alapító tagja volt az ENSZ-nek?
    answer: 51
    note: Lengyelország nem volt ott az alapító konferencián, ezért helyet hagytak az aláírásának.
    tags: [modern kor]
    difficulty: medium
  - id: declaration-signers
    text: Hány küldött írta alá az amerikai Függetlenségi nyilatkozatot?
    answer: 56
    note: John Hancock akkora betűkkel írt, hogy Amerikában a neve ma is aláírást jelent.
    tags: [Amerika]
    difficulty: medium
  - id: hadrians-wall
    text: Milyen hosszú volt Hadrianus fala a római Britanniában?
    answer: 117.5
    unit: km
    note: Egy közeli erődben talált levél születésnapi meghívó.
    tags: [ókor]
    difficulty: medium
  - id: great-pyramid
    text: Milyen magas lehetett eredetileg a gízai nagy piramis?
    answer: 146.6
    unit: m
    note: Egykor sima, fehér mészkő borította, amely ragyogott a napon.
    tags: [ókor]
    difficulty: easy
  - id: mayflower-passengers
    text: A szokásos számítás szerint hány utassal indult el a Mayflower Plymouthból 1620-ban, a legénység nélkül?
    answer: 102
    note: Az úton született kisbaba az Oceanus nevet kapta.
    tags: [felfedezések]
    difficulty: hard
  - id: luther-year
    text: Melyik évben írta Luther Márton a 95 tételét?
    answer: 1517
    unit: year
    note: Latinul írta, tudósoknak, de a nyomdászok hamar mindenhová eljuttatták.
    tags: [Európa]
    difficulty: medium
  - id: sputnik-mass
    text: Mekkora volt a Szputnyik–1 műhold tömege?
    answer: 83.6
    unit: kg
    note: A rádióamatőrök világszerte hallgatták a csipogását.
    tags: [modern kor]
    difficulty: hard
  - id: bayeux-length
    text: Milyen hosszú a bayeux-i kárpit fennmaradt része?
    answer: 68.4
    unit: m
    note: Valójában hímzés, és a Halley-üstökös is rajta van.
    tags: [Európa]
    difficulty: hard
  - id: everest-climbed
    text: Melyik évben jutott fel Tendzing Norgaj és Edmund Hillary a Mount Everest csúcsára?
    answer: 1953
    unit: year
    note: Nagyjából negyedórát töltöttek fent, és Tendzing édességet ásott a hóba.
    tags: [felfedezések]
    difficulty: medium
