format: gm-studio/pack
version: 1
id: starter-science-hu
title: Természettudomány
description: Kezdő kérdések 12 éves kortól. Nyelvi modell írta, fordította és nézte át őket; anyanyelvi beszélő nem ellenőrizte.
authors: [GM Studio (nyelvi modell írta)]
licence: CC0-1.0
language: hu
questions:
  - id: air-main-gas
    text: Melyik gázból van a legtöbb a belélegzett levegőben?
    options: [Oxigén, Hidrogén, Nitrogén, Szén-dioxid]
    answer: Nitrogén
    note: Belélegezzük, és felhasználatlanul rögtön ki is fújjuk.
    tags: [kémia]
    difficulty: easy
  - id: symbol-au
    text: Melyik elem vegyjele az Au?
    options: [Argon, Alumínium, Arany, Ezüst]
    answer: Arany
    note: 'A vegyjel a latin nevéből ered: aurum.'
    tags: [kémia]
    difficulty: easy
  - id: hottest-planet
    text: Melyik bolygó felszíne a legforróbb?
    options: [Mars, Merkúr, Föld, Vénusz]
    answer: Vénusz
    note: Sűrű légköre annyi hőt tart vissza, hogy az ólom is megolvadna.
    tags: [világűr]
    difficulty: medium
  - id: insulin-organ
    text: Melyik szerv termeli az inzulint?
    options: [Epehólyag, Máj, Hasnyálmirigy, Lép]
    answer: Hasnyálmirigy
    note: 'Másodállása is van: emésztőnedvet termel.'
    tags: [emberi test]
    difficulty: medium
  - id: leaf-green
    text: Melyik anyagtól zöldek a levelek?
    options: [Hemoglobin, Klorofill, Cellulóz, Karotin]
    answer: Klorofill
    note: A vörös és a kék fényt elnyeli, így a zöldből több jut a szemünkbe.
    tags: [biológia]
    difficulty: easy
  - id: liquid-metal
    text: Melyik fém folyékony 20 °C-on?
    options: [Magnézium, Nátrium, Higany, Ólom]
    answer: Higany
    note: Olyan sűrű, hogy a vas ágyúgolyó is úszik rajta.
    tags: [kémia]
    difficulty: easy
  - id: resistance-unit
    text: Mi az elektromos ellenállás mértékegysége?
    options: [Volt, Ohm, Amper, Watt]
    answer: Ohm
    note: Egy német tanárról nevezték el, aki maga készítette a huzaljait.
    tags: [fizika]
    difficulty: medium
  - id: ear-bone
    text: Hol található a testedben a kengyel nevű csont?
    options: [A fülben, A térdben, A csuklóban, A lábfejben]
    answer: A fülben
    note: 'Nagyjából 3 mm hosszú: ez a legkisebb csontod.'
    tags: [emberi test]
    difficulty: medium
  - id: egg-mammal
    text: Melyik emlős rak tojást ezek közül?
    options: [Vombat, Hangyászsün, Tobzoska, Tatu]
    answer: Hangyászsün
    note: A kicsinye az anyja erszényében kel ki.
    tags: [állatok]
    difficulty: medium
  - id: mould-medicine
    text: Ki vette észre 1928-ban, hogy egy penészgomba elpusztítja a baktériumokat az egyik csészéjében?
    options: [Louis Pasteur, Edward Jenner, Semmelweis Ignác, Alexander Fleming]
    answer: Alexander Fleming
    note: A csészéket elöl hagyta, amíg nyaralni volt.
    tags: [tudósok]
    difficulty: easy
  - id: polonium
    text: Melyik tudós fedezte fel férjével a polóniumot, és nevezte el a szülőhazájáról?
    options: [Lise Meitner, Marie Curie, Dorothy Hodgkin, Rosalind Franklin]
    answer: Marie Curie
    note: A jegyzetfüzetei ma is radioaktívak.
    tags: [tudósok]
    difficulty: easy
  - id: no-sound
    text: Miben nem terjed a hang?
    options: [Vákuumban, Tömör acélban, Héliumgázban, Tengervízben]
    answer: Vákuumban
    note: A filmek dübörgő űrcsatáinak némának kellene lenniük.
    tags: [fizika]
    difficulty: easy
  - id: cell-energy
    text: Az állati sejt melyik részében zajlik a sejtlégzés nagy része?
    options: [Riboszóma, Sejtmag, Sejthártya, Mitokondrium]
    answer: Mitokondrium
    note: Olyan baktériumoktól származik, amelyek réges-rég beköltöztek, és ott is maradtak.
    tags: [biológia]
    difficulty: medium
  - id: diamond-element
    text: Melyik elem módosulata a gyémánt?
    options: [Kalcium, Bór, Szilícium, Szén]
    answer: Szén
    note: A ceruzád grafitjában ugyanilyen atomok vannak, más elrendezésben.
    tags: [kémia]
    difficulty: easy
  - id: titan
    text: Melyik bolygó holdja a Titán?
    options: [Szaturnusz, Jupiter, Neptunusz, Uránusz]
    answer: Szaturnusz
    note: A Titánon van eső, vannak folyók és tavak, csak nem vízből.
    tags: [világűr]
    difficulty: medium
  - id: negative-particle
    text: Melyik részecske töltése negatív?
    options: [Proton, Neutron, Foton, Elektron]
    answer: Elektron
    note: Neve a borostyán görög nevéből ered, amely megdörzsölve vonzza a pihéket.
    tags: [fizika]
    difficulty: easy
  - id: solid-to-gas
    text: Hogy hívják, amikor a szilárd anyag közvetlenül gázzá alakul?
    options: [Párolgás, Szublimáció, Olvadás, Lecsapódás]
    answer: Szublimáció
    note: A szárazjég is ezt teszi, ezért nem marad utána tócsa.
    tags: [kémia]
    difficulty: medium
  - id: bronze
    text: A réz mellett melyik fémből készül hagyományosan a bronz?
    options: [Cink, Ón, Nikkel, Vas]
    answer: Ón
    note: Az ötvözet keményebb, mint a két fém külön-külön.
    tags: [kémia]
    difficulty: medium
  - id: mendel-plants
    text: Melyik növény keresztezésével állapította meg Gregor Mendel az öröklődés törvényeit?
    options: [Borsó, Tulipán, Rózsa, Burgonya]
    answer: Borsó
    note: Több ezret nevelt belőle egy kolostorkertben.
    tags: [tudósok]
    difficulty: medium
  - id: scurvy
    text: Melyik vitamin hiánya okoz skorbutot?
    options: [C-vitamin, A-vitamin, D-vitamin, K-vitamin]
    answer: C-vitamin
    note: A legtöbb emlős maga állítja elő. Az embernek és a tengerimalacnak meg kell ennie.
    tags: [emberi test]
    difficulty: easy
  - id: marble
    text: Melyik kőzetből lesz márvány hő és nyomás hatására?
    options: [Mészkő, Gránit, Homokkő, Bazalt]
    answer: Mészkő
    note: Sok márványszobor kagylóhéjként kezdte a tengerfenéken.
    tags: [Föld]
    difficulty: medium
  - id: found-in-sunlight
    text: Melyik elemet mutatták ki előbb a Nap fényében, mint a Földön?
    options: [Hidrogén, Neon, Lítium, Hélium]
    answer: Hélium
    note: Rejtélyes sárga vonalként tűnt fel egy napfogyatkozáskor.
    tags: [kémia]
    difficulty: hard
  - id: siren-pitch
    text: Hogy hívják azt, hogy az elhaladó sziréna hangját mélyülni halljuk?
    options: [Tyndall-hatás, Venturi-hatás, Doppler-hatás, Coriolis-hatás]
    answer: Doppler-hatás
    note: Mozgó vonaton egyetlen hangot kitartó zenészekkel igazolták.
    tags: [fizika]
    difficulty: medium
  - id: octopus-blood
    text: Melyik fém segít szállítani az oxigént a polip vérében?
    options: [Kobalt, Réz, Cink, Vas]
    answer: Réz
    note: Ettől kék a vére, amelyet három szív pumpál.
    tags: [állatok]
    difficulty: hard
  - id: plant-water
    text: A növény melyik szövete viszi fel a vizet a gyökérből?
    options: [Kambium, Farész, Háncsrész, Bőrszövet]
    answer: Farész
    note: A faanyag nagyrészt ebből áll, az asztal tehát egy köteg régi vízvezeték.
    tags: [biológia]
    difficulty: medium
  - id: shortest-wave
    text: Melyiknek a legrövidebb a hullámhossza?
    options: [Rádióhullám, Ultraibolya sugárzás, Mikrohullám, Gamma-sugárzás]
    answer: Gamma-sugárzás
    note: Mind a négy ugyanolyan fajta hullám, mint a látható fény.
    tags: [fizika]
    difficulty: medium
  - id: hair-protein
    text: Főként melyik fehérjéből áll a hajad és a körmöd?
    options: [Elasztin, Kollagén, Keratin, Miozin]
    answer: Keratin
    note: Az orrszarvú tülke is.
    tags: [emberi test]
    difficulty: medium
  - id: pulsars
    text: Ki vette észre 1967-ben azokat a jeleket, amelyek a pulzárok felfedezéséhez vezettek?
    options: [Henrietta Swan Leavitt, Jocelyn Bell Burnell, Vera Rubin, Annie Jump Cannon]
    answer: Jocelyn Bell Burnell
    note: 'A csoport tréfából LGM-nek nevezte a jelet: ez a „kis zöld emberkék” angol rövidítése.'
    tags: [tudósok]
    difficulty: hard
  - id: symbol-w
    text: Melyik elem vegyjele az Sb?
    options: [Ón, Kén, Antimon, Szelén]
    answer: Antimon
    note: 'A vegyjel a latin nevéből ered: stibium.'
    tags: [kémia]
    difficulty: hard
  - id: shark-skeleton
    text: Miből van a cápa váza?
    options: [Porcból, Szaruból, Csontból, Kitinből]
    answer: Porcból
    note: Ha megmozgatod az orrod hegyét, ugyanezt az anyagot hajlítod.
    tags: [állatok]
    difficulty: easy
  - id: weather-layer
    text: A légkör melyik rétegében zajlik szinte minden időjárási jelenség?
    options: [Mezoszféra, Termoszféra, Sztratoszféra, Troposzféra]
    answer: Troposzféra
    note: Neve a görög „fordulás” szóból ered, mert a levegője folyton keveredik.
    tags: [Föld]
    difficulty: hard
  - id: dna-pair
    text: Melyik bázis az adenin párja a DNS-ben?
    options: [Timin, Uracil, Citozin, Guanin]
    answer: Timin
    note: Egy egész ember receptje négybetűs ábécével van leírva.
    tags: [biológia]
    difficulty: hard
  - id: sideways-planet
    text: Melyik bolygó dől meg annyira, hogy az oldalán fekve forog?
    options: [Jupiter, Neptunusz, Uránusz, Mars]
    answer: Uránusz
    note: A sarkain évtizedekig tart a nappal, majd évtizedekig az éjszaka.
    tags: [világűr]
    difficulty: medium
  - id: light-bends
    text: Hogy hívják a fény irányváltozását, amikor levegőből vízbe lép?
    options: [Fénytörés, Visszaverődés, Elhajlás, Polarizáció]
    answer: Fénytörés
    note: Ezért látszik a medence sekélyebbnek, mint amilyen.
    tags: [fizika]
    difficulty: easy
  - id: lichen
    text: Mivel él együtt a moszat vagy a baktérium a zuzmóban?
    options: [Páfránnyal, Vírussal, Gombával, Mohával]
    answer: Gombával
    note: Egyes zuzmók azt is túlélték, hogy egy keringő űreszköz külsején hagyták őket.
    tags: [biológia]
    difficulty: hard
  - id: axolotl
    text: Milyen állat az axolotl?
    options: [Hal, Rák, Hüllő, Kétéltű]
    answer: Kétéltű
    note: Ha elveszíti a lábát, újat növeszt.
    tags: [állatok]
    difficulty: easy
  - id: spinal-nerves
    text: Hány pár ideg ered az ember gerincvelőjéből a tankönyvek szerint?
    answer: 31
    unit: pár
    note: 'Mindegyik két irányba visz jeleket: az érzékeléshez és a mozgáshoz.'
    tags: [emberi test]
    difficulty: hard
  - id: sunlight-time
    text: Átlagosan hány másodperc alatt ér a napfény a Földre?
    answer: 499
    unit: másodperc
    note: A Napot sosem olyannak látod, amilyen, csak amilyen kicsivel korábban volt.
    tags: [világűr]
    difficulty: easy
  - id: moon-distance
    text: Mekkora a Föld és a Hold átlagos távolsága?
    answer: 384400
    unit: km
    note: Az űrhajósok által ott hagyott tükrökről visszaverődő lézerrel mérik.
    tags: [világűr]
    difficulty: medium
  - id: sound-speed
    text: Milyen gyorsan terjed a hang 20 °C-os száraz levegőben, egész m/s-ra kerekítve?
    answer: 343
    unit: m/s
    note: Az ostor csattanása egy kis hangrobbanás.
    tags: [fizika]
    difficulty: easy
  - id: iron-melts
    text: Hány fokon olvad a tiszta vas?
    answer: 1538
    unit: °C
    note: A kovács nem olvasztja meg, csak addig hevíti, amíg kalapálható nem lesz.
    tags: [kémia]
    difficulty: medium
  - id: mars-year
    text: Hány földi nap alatt kerüli meg a Mars a Napot, egészre kerekítve?
    answer: 687
    unit: nap
    note: Ha odaköltöznél, sokkal többet kellene várnod a születésnapodra.
    tags: [világűr]
    difficulty: easy
  - id: neptune-year
    text: Hány földi év alatt kerüli meg a Neptunusz a Napot, egészre kerekítve?
    answer: 165
    unit: év
    note: Előbb matematikával találták meg, és csak azután távcsővel.
    tags: [világűr]
    difficulty: hard
  - id: dog-chromosomes
    text: Hány kromoszóma van a kutya egy átlagos testi sejtjében?
    answer: 78
    note: A csivavának és a farkasnak pontosan ugyanannyi van.
    tags: [biológia]
    difficulty: hard
  - id: milk-teeth
    text: Hány fogból áll a gyermek teljes tejfogazata?
    answer: 20
    note: Már hónapokkal a születés előtt fejlődni kezdenek.
    tags: [emberi test]
    difficulty: easy
  - id: uranium-protons
    text: Hány proton van egy uránatomban?
    answer: 92
    note: Régen üvegbe is keverték, amely ultraibolya fényben zölden világít.
    tags: [kémia]
    difficulty: medium
  - id: sun-surface
    text: Milyen forró a Nap látható felszíne?
    answer: 5500
    unit: °C
    note: Furcsa módon a felszín fölötti ritka gáz sokkal forróbb magánál a felszínnél.
    tags: [világűr]
    difficulty: medium
  - id: sun-width
    text: Hány Föld férne el egymás mellett a Nap átmérője mentén, egészre kerekítve?
    answer: 109
    note: Ezzel együtt is meglehetősen átlagos csillag.
    tags: [világűr]
    difficulty: medium
  - id: earth-age
    text: Hány éves a Föld?
    answer: 4540000000
    unit: év
    note: A legjobb bizonyítékot a vele egy időben keletkezett meteoritok adják.
    tags: [Föld]
    difficulty: easy
  - id: dinosaur-end
    text: Hány éve ért véget a kréta időszak?
    answer: 66000000
    unit: év
    note: A dinoszauruszok egyik ága túlélte. Madaraknak hívjuk őket.
    tags: [Föld]
    difficulty: easy
  - id: carbon-half-life
    text: Mennyi a szén-14 felezési ideje a tankönyvek szerint?
    answer: 5730
    unit: év
    note: Egyenletes bomlása alapján meghatározható a fa, a szövet és a csont kora.
    tags: [fizika]
    difficulty: hard
  - id: gold-litre
    text: Mekkora egy liter tömör arany tömege?
    answer: 19.3
    unit: kg
    note: A filmbeli rablók, akik egy zsák aranyrúddal szaladnak el, bámulatosan erősek lehetnek.
    tags: [kémia]
    difficulty: medium
  - id: water-freezes
    text: Hány százalékkal tágul a víz, amikor megfagy, egészre kerekítve?
    answer: 9
    unit: '%'
    note: Ennyi elég, hogy csöveket és sziklákat repesszen szét.
    tags: [fizika]
    difficulty: easy
  - id: red-cell-life
    text: Körülbelül hány napig él egy emberi vörösvérsejt a tankönyvek szerint?
    answer: 120
    unit: nap
    note: A tested másodpercenként nagyjából kétmillió újat termel.
    tags: [emberi test]
    difficulty: medium
  - id: hen-egg
    text: Általában hány nap alatt kel ki a tyúktojás?
    answer: 21
    unit: nap
    note: A csibe már azelőtt csipog, hogy kitörne a héjból.
    tags: [állatok]
    difficulty: easy
  - id: constellations
    text: Hány csillagkép van a csillagászok 1920-as években elfogadott listáján?
    answer: 88
    note: Van köztük zsiráf, légy és légszivattyú is.
    tags: [világűr]
    difficulty: medium
  - id: earth-speed
    text: Átlagosan milyen gyorsan kering a Föld a Nap körül?
    answer: 29.8
    unit: km/s
    note: Te is épp ezt teszed, biztonsági öv nélkül.
    tags: [világűr]
    difficulty: hard
  - id: escape-speed
    text: A levegőt nem számítva mekkora sebesség kell ahhoz, hogy egy test a felszínről indulva elszökjön a Földtől?
    answer: 11.2
    unit: km/s
    note: Egy kavicsnak és egy űrhajónak ugyanannyi kell.
    tags: [fizika]
    difficulty: medium
  - id: nitrogen-boils
    text: Normál légnyomáson hány fokkal 0 °C alatt forr a folyékony nitrogén, egészre kerekítve?
    answer: 196
    unit: fok
    note: A belemártott rózsa olyan rideg lesz, hogy szilánkokra törik.
    tags: [fizika]
    difficulty: medium
  - id: origin-species
    text: Melyik évben jelent meg Charles Darwin A fajok eredete című műve?
    answer: 1859
    unit: year
    note: Hosszú fejtegetéssel indul a háziállatokról és a galambokról.
    tags: [tudósok]
    difficulty: medium
  - id: principia
    text: Melyik évben jelent meg először Isaac Newton Principiája?
    answer: 1687
    unit: year
    note: A Royal Society egy halakról szóló könyvre költötte a pénzét, így Edmond Halley fizetett.
    tags: [tudósok]
    difficulty: hard
  - id: x-rays
    text: Melyik évben fedezte fel Wilhelm Röntgen a róla elnevezett sugárzást?
    answer: 1895
    unit: year
    note: Egyik első felvételén felesége kézcsontjai és gyűrűje látszik.
    tags: [tudósok]
    difficulty: medium
  - id: dolly
    text: Melyik évben született Dolly, a klónozott bárány?
    answer: 1996
    unit: year
    note: Dolly Parton énekesnőről nevezték el.
    tags: [biológia]
    difficulty: medium
  - id: pluto-found
    text: Melyik évben fedezte fel Clyde Tombaugh a Plútót?
    answer: 1930
    unit: year
    note: A nevét egy 11 éves kislány javasolta reggeli közben.
    tags: [világűr]
    difficulty: medium
