format: gm-studio/pack
version: 1
id: starter-geography-hu
title: Földrajz
description: Kezdő kérdések 12 éves kortól. Nyelvi modell írta, fordította és nézte át őket; anyanyelvi beszélő nem ellenőrizte.
authors: [GM Studio (nyelvi modell írta)]
licence: CC0-1.0
language: hu
questions:
  - id: australia-capital
    text: Mi Ausztrália fővárosa?
    options: [Canberra, Sydney, Brisbane, Melbourne]
    answer: Canberra
    note: Kompromisszumként épült, mert a két legnagyobb város egyaránt főváros akart lenni.
    tags: [városok]
    difficulty: easy
  - id: canada-capital
    text: Mi Kanada fővárosa?
    options: [Toronto, Montréal, Calgary, Ottawa]
    answer: Ottawa
    note: Zord favágóváros volt, amikor Viktória királynő jóváhagyta a kormány székhelyének.
    tags: [városok]
    difficulty: easy
  - id: machu-picchu
    text: Melyik országban vannak Machu Picchu hegyi romjai?
    options: [Chile, Peru, Kolumbia, Mexikó]
    answer: Peru
    note: 'Legszebb falaiban nincs habarcs: a köveket addig faragták, amíg pontosan illeszkedtek.'
    tags: [nevezetességek]
    difficulty: easy
  - id: two-triangle-flag
    text: Melyik ország zászlaja olyan alakú, mint két egymás fölötti háromszög?
    options: [Laosz, Katar, Bhután, Nepál]
    answer: Nepál
    note: Az alkotmány lépésről lépésre leírja a megrajzolását, mint egy szerkesztési feladatot.
    tags: [zászlók]
    difficulty: medium
  - id: brazil-language
    text: Mi Brazília fő nyelve?
    options: [Francia, Portugál, Olasz, Spanyol]
    answer: Portugál
    note: Brazíliában sokkal többen beszélik, mint abban az országban, ahonnan származik.
    tags: [nyelvek]
    difficulty: easy
  - id: around-lesotho
    text: Melyik ország veszi körül minden oldalról Lesothót?
    options: [Zimbabwe, Namíbia, Dél-Afrika, Mozambik]
    answer: Dél-Afrika
    note: 'Lesothót égi királyságnak hívják: a legmélyebb völgye is ezer méter fölött van.'
    tags: [országok]
    difficulty: medium
  - id: bosphorus-city
    text: Melyik város fekszik a Boszporusz mindkét partján?
    options: [Isztambul, Alexandria, Athén, Ankara]
    answer: Isztambul
    note: Az ingázók Ázsiából kompoznak Európába, és vacsorára már otthon vannak.
    tags: [városok]
    difficulty: easy
  - id: kilimanjaro
    text: Melyik országban van a Kilimandzsáró csúcsa?
    options: [Uganda, Kenya, Tanzánia, Etiópia]
    answer: Tanzánia
    note: A csúcsra vezető út szántókon, esőerdőn, fenyéren és hideg sivatagon halad át.
    tags: [hegyek]
    difficulty: medium
  - id: atacama
    text: Melyik földrészen van az Atacama-sivatag?
    options: [Észak-Amerika, Ausztrália, Afrika, Dél-Amerika]
    answer: Dél-Amerika
    note: Olyan száraz, hogy más bolygókra szánt robotokat próbálnak ki benne.
    tags: [sivatagok]
    difficulty: medium
  - id: baghdad-river
    text: Melyik folyó folyik át Bagdadon?
    options: [Eufrátesz, Tigris, Indus, Jordán]
    answer: Tigris
    note: A várost a 8. században alapították a partján, szabályos kör alaprajzzal.
    tags: [folyók]
    difficulty: medium
  - id: niles-meet
    text: Melyik városnál találkozik a Kék-Nílus és a Fehér-Nílus?
    options: [Addisz-Abeba, Kampala, Kartúm, Asszuán]
    answer: Kartúm
    note: A két eltérő színű víz egy darabig egymás mellett folyik.
    tags: [folyók]
    difficulty: hard
  - id: galapagos
    text: Melyik országhoz tartoznak a Galápagos-szigetek?
    options: [Ecuador, Chile, Costa Rica, Kolumbia]
    answer: Ecuador
    note: A szigetek az óriásteknőseikről kapták a nevüket.
    tags: [szigetek]
    difficulty: medium
  - id: angkor-wat
    text: Melyik országban van Angkorvat temploma?
    options: [Indonézia, Thaiföld, Vietnám, Kambodzsa]
    answer: Kambodzsa
    note: Az ország olyan büszke a templomra, hogy a zászlajára is rátette.
    tags: [nevezetességek]
    difficulty: medium
  - id: france-spain-range
    text: Melyik hegység húzódik Franciaország és Spanyolország határán?
    options: [Kárpátok, Dolomitok, Pireneusok, Appenninek]
    answer: Pireneusok
    note: Egy egész ország, Andorra bújik meg a hegyei között.
    tags: [hegyek]
    difficulty: easy
  - id: suez-link
    text: Melyik tengerrel köti össze a Szuezi-csatorna a Földközi-tengert?
    options: [Holt-tenger, Vörös-tenger, Fekete-tenger, Kaszpi-tenger]
    answer: Vörös-tenger
    note: A csatornán nincs szükség zsilipre, mert a két tenger szintje közel azonos.
    tags: [tengerek]
    difficulty: easy
  - id: cut-off-bend
    text: Hogy hívják a folyó lefűződött kanyarulatából keletkező tavat?
    options: [Morotvató, Krátertó, Dolinató, Tengerszem]
    answer: Morotvató
    note: Az Alföldön a Tisza mentén sok ilyen van.
    tags: [felszínformák]
    difficulty: medium
  - id: equal-height
    text: Hogy hívják a térképen az azonos magasságú pontokat összekötő vonalakat?
    options: [Délkörök, Izobárok, Szintvonalak, Izotermák]
    answer: Szintvonalak
    note: Minél sűrűbbek, annál jobban fog fájni a lábad.
    tags: [térképek]
    difficulty: easy
  - id: doubly-landlocked
    text: Melyik országból kell legalább két határt átlépni, hogy szárazföldön nyílt tengerhez érjünk?
    options: [Paraguay, Mongólia, Svájc, Üzbegisztán]
    answer: Üzbegisztán
    note: Szomszédainak legfeljebb a Kaszpi-tengeren van partja, az pedig el van zárva az óceánoktól.
    tags: [országok]
    difficulty: hard
  - id: victoria-falls
    text: Melyik folyón van a Viktória-vízesés?
    options: [Kongó, Zambézi, Limpopo, Niger]
    answer: Zambézi
    note: 'Helyi neve, a Mosi-oa-Tunya azt jelenti: „mennydörgő füst”.'
    tags: [folyók]
    difficulty: medium
  - id: timbuktu
    text: Melyik országban van Timbuktu?
    options: [Marokkó, Mali, Niger, Csád]
    answer: Mali
    note: Az ottani családok évszázadok óta őriznek kéziratos könyvtárakat.
    tags: [városok]
    difficulty: hard
  - id: jakarta-island
    text: Melyik szigeten fekszik Jakarta?
    options: [Jáva, Borneó, Bali, Szumátra]
    answer: Jáva
    note: A szigetről egy kávét neveztek el, a kávéról pedig egy programozási nyelvet.
    tags: [szigetek]
    difficulty: medium
  - id: cedar-flag
    text: Melyik ország zászlaján van cédrus?
    options: [Libanon, Tunézia, Ciprus, Jordánia]
    answer: Libanon
    note: Cédrusfáját már évezredekkel ezelőtt szállították a fáraóknak.
    tags: [zászlók]
    difficulty: medium
  - id: suriname-language
    text: Mi Suriname hivatalos nyelve?
    options: [Holland, Francia, Angol, Spanyol]
    answer: Holland
    note: Az utcán a sranan tongót is hallani, amely Suriname-ban született.
    tags: [nyelvek]
    difficulty: hard
  - id: suomi
    text: Melyik országot hívják a lakói Suominak?
    options: [Észtország, Finnország, Izland, Lettország]
    answer: Finnország
    note: Az ő nyelvükből származik a „szauna” szó.
    tags: [országok]
    difficulty: medium
  - id: ceylon
    text: Melyik országot hívták régen Ceylonnak?
    options: [Mianmar, Banglades, Mauritius, Srí Lanka]
    answer: Srí Lanka
    note: A régi név a boltokban él tovább, a teásdobozokon.
    tags: [országok]
    difficulty: medium
  - id: mongolia-desert
    text: Melyik sivatag borítja Dél-Mongólia nagy részét?
    options: [Kalahári, Mojave, Góbi, Thar]
    answer: Góbi
    note: 'Hideg sivatag: a tevék púpját néha hó fedi.'
    tags: [sivatagok]
    difficulty: easy
  - id: madagascar-ocean
    text: Melyik óceánban fekszik Madagaszkár?
    options: [Indiai-óceán, Csendes-óceán, Atlanti-óceán, Déli-óceán]
    answer: Indiai-óceán
    note: A sziget olyan régóta magányos, hogy őshonos állatainak többsége sehol máshol nem él.
    tags: [szigetek]
    difficulty: easy
  - id: line-across-australia
    text: Melyik vonal halad át az ausztrál szárazföldön?
    options: [A greenwichi délkör, A Ráktérítő, A dátumválasztó vonal, A Baktérítő]
    answer: A Baktérítő
    note: Ha december végén délben ráállsz, az árnyékod a talpad alá bújik.
    tags: [térképek]
    difficulty: medium
  - id: uyuni
    text: Melyik országban van a Salar de Uyuni nevű hatalmas sómező?
    options: [Argentína, Venezuela, Bolívia, Mexikó]
    answer: Bolívia
    note: Eső után a látóhatárig érő tükörré változik.
    tags: [felszínformák]
    difficulty: hard
  - id: okavango
    text: Melyik országban van az Okavango-delta?
    options: [Malawi, Szenegál, Kamerun, Botswana]
    answer: Botswana
    note: 'Ez a folyó nem éri el a tengert: szétterül a homokon, és eltűnik.'
    tags: [folyók]
    difficulty: hard
  - id: land-bridge
    text: Hogy hívják a két nagyobb szárazföldet összekötő keskeny sávot?
    options: [Félsziget, Földszoros, Atoll, Tölcsértorkolat]
    answer: Földszoros
    note: Ilyen köti össze Észak- és Dél-Amerikát Panamánál.
    tags: [felszínformák]
    difficulty: medium
  - id: etna
    text: Melyik szigeten van az Etna?
    options: [Szardínia, Kréta, Szicília, Korzika]
    answer: Szicília
    note: A gazdák elviselik a kitöréseket, mert a hamuból kiváló talaj lesz.
    tags: [vulkánok]
    difficulty: easy
  - id: glacier-rubble
    text: Hogy hívják a gleccser által hátrahagyott kő- és törmeléksáncot?
    options: [Kárfülke, Moréna, Folyóhát, Turzás]
    answer: Moréna
    note: Megmutatja, meddig ért egykor a jég, mint a csík a fürdőkád oldalán.
    tags: [felszínformák]
    difficulty: hard
  - id: new-zealand-strait
    text: Melyik szoros választja el Új-Zéland Északi- és Déli-szigetét?
    options: [Cook-szoros, Davis-szoros, Torres-szoros, Bass-szoros]
    answer: Cook-szoros
    note: Maori neve Te Moana-o-Raukawa.
    tags: [tengerek]
    difficulty: medium
  - id: furthest-north
    text: Melyik város fekszik ezek közül a legészakabbra?
    options: [Toronto, New York, Velence, Peking]
    answer: Velence
    note: Európa északabbra van, mint enyhe teleiből gondolnánk.
    tags: [térképek]
    difficulty: hard
  - id: great-herds
    text: Milyen tájon élnek Afrika nagy zebra- és gnúcsordái?
    options: [Esőerdő, Tundra, Mangrove, Szavanna]
    answer: Szavanna
    note: A csordák egész évben vándorolnak az eső és a nyomában sarjadó fű után.
    tags: [éghajlat]
    difficulty: easy
  - id: equator-length
    text: Milyen hosszú az Egyenlítő, kilométerre kerekítve?
    answer: 40075
    unit: km
    note: A sarkokon át kicsit rövidebb a körút, mert a Föld lapult.
    tags: [térképek]
    difficulty: easy
  - id: suez-opened
    text: Melyik évben nyílt meg a Szuezi-csatorna a hajók előtt?
    answer: 1869
    unit: year
    note: Nagyjából tíz évig ásták.
    tags: [tengerek]
    difficulty: medium
  - id: brazil-stars
    text: Hány csillag van Brazília 1992-ben elfogadott zászlaján?
    answer: 27
    note: Rio de Janeiro egét mutatják a köztársaság kikiáltásának reggelén.
    tags: [zászlók]
    difficulty: medium
  - id: swiss-cantons
    text: Hány kantonja volt Svájcnak 2000-ben, ha minden félkantont egynek számolunk?
    answer: 26
    note: Mindegyiknek saját alkotmánya, zászlaja és iskolai szünete van.
    tags: [országok]
    difficulty: medium
  - id: japan-prefectures
    text: Hány prefektúrára oszlott Japán 2000-ben?
    answer: 47
    note: Soknak hivatalos kabalája is van, például Kumamotónak egy piros arcú medve.
    tags: [országok]
    difficulty: medium
  - id: channel-tunnel
    text: Milyen hosszú az Angliát és Franciaországot összekötő Csatorna-alagút, kilométerre kerekítve?
    answer: 50
    unit: km
    note: 'Valójában három alagút: kettő a vonatoké, egy a karbantartásé és a menekülésé.'
    tags: [nevezetességek]
    difficulty: easy
  - id: trans-siberian
    text: Milyen hosszú a transzszibériai vasút Moszkvától Vlagyivosztokig?
    answer: 9289
    unit: km
    note: Az út nagyjából egy hét, érdemes vastag könyvet vinni.
    tags: [távolságok]
    difficulty: medium
  - id: everest-survey
    text: Milyen magas a Mount Everest Kína és Nepál 2020-as bejelentése szerint, méterre kerekítve?
    answer: 8849
    unit: m
    note: A csúcs kőzetében tengeri élőlények ősmaradványai vannak.
    tags: [hegyek]
    difficulty: easy
  - id: titicaca-height
    text: Milyen magasan fekszik a Titicaca-tó a tengerszint felett, a szokásos adat szerint?
    answer: 3812
    unit: m
    note: Az uruk a tavon élnek, nádból épített úszó szigeteken.
    tags: [tavak]
    difficulty: hard
  - id: baikal-depth
    text: Milyen mély a Bajkál-tó a legmélyebb pontján?
    answer: 1642
    unit: m
    note: Saját fókafaja van, minden tengertől nagyon messze.
    tags: [tavak]
    difficulty: medium
  - id: africa-area
    text: Mekkora Afrika területe a szigeteivel együtt?
    answer: 30370000
    unit: km²
    note: Kína, India és az Egyesült Államok együtt is bőven elférne benne.
    tags: [földrészek]
    difficulty: hard
  - id: rome-latitude
    text: Hány fokkal van Róma az Egyenlítőtől északra, egész fokra kerekítve?
    answer: 42
    unit: fok
    note: Egy vonalban van Chicagóval, ahol sokkal hidegebb a tél.
    tags: [térképek]
    difficulty: easy
  - id: tokyo-longitude
    text: Hány fokkal van Tokió központja Greenwichtől keletre, egész fokra kerekítve?
    answer: 140
    unit: fok
    note: Amikor London ebédel, Tokió már lefekvéshez készül.
    tags: [térképek]
    difficulty: medium
  - id: nautical-mile
    text: Hány méter egy tengeri mérföld?
    answer: 1852
    unit: m
    note: Aki óránként egyet tesz meg, annak egy csomó a sebessége.
    tags: [térképek]
    difficulty: medium
  - id: panama-opened
    text: Melyik évben nyílt meg a Panama-csatorna?
    answer: 1914
    unit: year
    note: Zsilipjei egy tóhoz emelik fel a hajókat, majd a túloldalon leengedik őket.
    tags: [nevezetességek]
    difficulty: medium
  - id: brasilia-capital
    text: Melyik évben lett Brazíliaváros Brazília fővárosa?
    answer: 1960
    unit: year
    note: Felülről az alaprajza repülőgépre vagy madárra hasonlít.
    tags: [városok]
    difficulty: medium
  - id: krakatoa
    text: Melyik évben vetette szét egy óriási kitörés Krakatau szigetének nagy részét?
    answer: 1883
    unit: year
    note: A dörrenést több ezer kilométerre is hallották, és ágyúszónak hitték.
    tags: [vulkánok]
    difficulty: hard
  - id: yellowstone
    text: Melyik évben lett nemzeti park a Yellowstone?
    answer: 1872
    unit: year
    note: Gejzírjeit egy óriásvulkán fűti a látogatók lába alatt.
    tags: [nevezetességek]
    difficulty: hard
  - id: uluru-height
    text: Milyen magasra emelkedik az Uluru a környező síkság fölé?
    answer: 348
    unit: m
    note: A szikla azért vörös, mert a felszínén megrozsdásodott a vas.
    tags: [felszínformák]
    difficulty: medium
  - id: sea-salt
    text: Átlagosan hány gramm só van egy kilogramm óceánvízben, grammra kerekítve?
    answer: 35
    unit: g
    note: Jó részét az eső mosta ki a kőzetekből, és a folyók hordták le.
    tags: [tengerek]
    difficulty: medium
  - id: fuji-height
    text: Milyen magas a Fudzsi, méterre kerekítve?
    answer: 3776
    unit: m
    note: Nyáron a csúcson működő postáról képeslapot is lehet küldeni.
    tags: [hegyek]
    difficulty: easy
  - id: london-sydney
    text: Milyen messze van London központja Sydney központjától a legrövidebb felszíni úton?
    answer: 16990
    unit: km
    note: Az első menetrend szerinti járatok napokig repültek köztük, sok leszállással.
    tags: [távolságok]
    difficulty: easy
  - id: cairo-cape-town
    text: Milyen messze van Kairó központja Fokváros központjától légvonalban?
    answer: 7210
    unit: km
    note: Vasutat is megálmodtak közéjük; elkezdték, de sosem fejezték be.
    tags: [távolságok]
    difficulty: medium
  - id: across-america
    text: Milyen messze van New York központja Los Angeles központjától légvonalban?
    answer: 3940
    unit: km
    note: Kelet felé általában gyorsabb a repülés, egy magaslégköri szélnek, a futóáramlásnak hála.
    tags: [távolságok]
    difficulty: easy
  - id: hurricane-wind
    text: Mekkora tartós szélsebességtől számít hurrikánnak egy trópusi vihar?
    answer: 119
    unit: km/h
    note: A Csendes-óceán északnyugati részén az ilyen vihart tájfunnak hívják.
    tags: [éghajlat]
    difficulty: easy
  - id: africa-un
    text: Hány afrikai ország volt az ENSZ tagja 2020-ban?
    answer: 54
    note: Ez az összes tag több mint negyede volt.
    tags: [országok]
    difficulty: easy
  - id: burj-khalifa
    text: Milyen magas a dubaji Burdzs Kalifa?
    answer: 828
    unit: m
    note: A tetején néhány perccel később nyugszik le a Nap, mint az alján.
    tags: [nevezetességek]
    difficulty: easy
  - id: golden-gate
    text: Milyen messze van egymástól a Golden Gate híd két tornya?
    answer: 1280
    unit: m
    note: 'A híd nem aranyszínű: festékének neve „nemzetközi narancs”.'
    tags: [nevezetességek]
    difficulty: hard
