format: gm-studio/pack
version: 1
id: starter-maths-hu
title: Matematika
description: Kezdő kérdések 12 éves kortól. Nyelvi modell írta, fordította és nézte át őket; anyanyelvi beszélő nem ellenőrizte.
authors: [GM Studio (nyelvi modell írta)]
licence: CC0-1.0
language: hu
questions:
  - id: longest-side
    text: Hogy hívják a derékszögű háromszög leghosszabb oldalát?
    options: [Magasság, Átfogó, Átmérő, Befogó]
    answer: Átfogó
    note: 'Görög eredetű neve, a hipotenúza „alatta feszülőt” jelent: a derékszög alatt feszül.'
    tags: [geometria]
    difficulty: easy
  - id: which-prime
    text: Melyik prímszám ezek közül?
    options: [87, 97, 57, 91]
    answer: 97
    note: 'A szélhámosok: 7 · 13, 3 · 29 és 3 · 19.'
    tags: [számok]
    difficulty: medium
  - id: roman-numeral
    text: Hogyan írjuk a 90-et római számmal?
    options: [XC, XL, CX, LX]
    answer: XC
    note: 'A nagyobb elé írt kisebb jelet kivonjuk: tízzel kevesebb száznál.'
    tags: [számok]
    difficulty: easy
  - id: seven-sides
    text: Melyik görög eredetű szó jelent hétszöget?
    options: [Heptagon, Pentagon, Oktogon, Hexagon]
    answer: Heptagon
    note: A szabályos hétszög nem szerkeszthető meg pontosan körzővel és vonalzóval.
    tags: [geometria]
    difficulty: easy
  - id: most-common
    text: Hogy hívják egy adatsor leggyakoribb értékét?
    options: [Átlag, Terjedelem, Módusz, Medián]
    answer: Módusz
    note: 'A német és a francia „Mode”, vagyis divat rokona: amit a legtöbben hordanak.'
    tags: [statisztika]
    difficulty: easy
  - id: two-dice
    text: Két szabályos kockával dobsz, és összeadod a számokat. Melyik összeg a legvalószínűbb?
    options: [6, 7, 10, 8]
    answer: 7
    note: Bármit mutat az első kocka, a másodikkal még kijöhet ez az összeg.
    tags: [valószínűség]
    difficulty: easy
  - id: up-then-down
    text: Egy ár 10%-kal nő, majd 10%-kal csökken. Mekkora lesz az eredetihez képest?
    options: [1%-kal kisebb, 2%-kal kisebb, 1%-kal nagyobb, Ugyanakkora]
    answer: 1%-kal kisebb
    note: 100-ból 110 lesz, a 110 tizede 11, így 99 marad.
    tags: [százalékok]
    difficulty: medium
  - id: binary-1010
    text: Mennyi a kettes számrendszerbeli 1010 a tízes számrendszerben?
    options: [20, 12, 5, 10]
    answer: 10
    note: A helyi értékek 8, 4, 2 és 1, tehát egy nyolcas és egy kettes.
    tags: [számok]
    difficulty: medium
  - id: largest-fraction
    text: Melyik tört a legnagyobb ezek közül?
    options: [2/3, 7/10, 5/8, 3/4]
    answer: 3/4
    note: Ez 75%, a legközelebbi vetélytársa pedig 70%.
    tags: [törtek]
    difficulty: easy
  - id: divide-by-half
    text: Mennyi 30 osztva egyketteddel?
    options: [15, 45, 60, 90]
    answer: 60
    note: Gondold meg, hány fél pizza vágható 30 egészből.
    tags: [törtek]
    difficulty: easy
  - id: irrational
    text: Melyik szám irracionális ezek közül?
    options: [√2, '0,125', √9, 22/7]
    answer: √2
    note: Tizedesjegyei a végtelenségig folytatódnak, ismétlődő szakasz nélkül.
    tags: [számok]
    difficulty: medium
  - id: perfect-number
    text: Melyik szám egyenlő a nála kisebb pozitív osztóinak összegével?
    options: [18, 28, 32, 12]
    answer: 28
    note: 1 + 2 + 4 + 7 + 14 = 28. Az ilyen számokat tökéletesnek nevezzük.
    tags: [számok]
    difficulty: medium
  - id: one-sided
    text: Egy papírcsíkot fél fordulattal megcsavarunk, és a végeit összeragasztjuk. Kiről nevezték el ezt az alakzatot?
    options: [Möbius, Riemann, Cantor, Klein]
    answer: Möbius
    note: Ha a közepén hosszában végigvágod, egyben marad. Próbáld ki!
    tags: [topológia]
    difficulty: medium
  - id: bridges
    text: Ki mutatta meg, hogy nincs olyan séta, amely Königsberg mind a hét hídján pontosan egyszer halad át?
    options: [Gottfried Leibniz, Isaac Newton, Leonhard Euler, Blaise Pascal]
    answer: Leonhard Euler
    note: Az ő hálózatos gondolkodásmódja ma szállítási útvonalak tervezését segíti.
    tags: [matematikusok]
    difficulty: hard
  - id: elements-author
    text: Ki írta az Elemek című ókori geometriakönyvet?
    options: [Arkhimédész, Platón, Thalész, Eukleidész]
    answer: Eukleidész
    note: Még kétezer évvel később is ebből kaptak házi feladatot a diákok.
    tags: [matematikusok]
    difficulty: medium
  - id: algebra-word
    text: Melyik nyelvből ered az „algebra” szó?
    options: [Héber, Görög, Szanszkrit, Arab]
    answer: Arab
    note: Az al-dzsabr helyreállítást jelent, és a törött csont helyretételére is használták.
    tags: [szavak]
    difficulty: medium
  - id: last-theorem
    text: Ki bizonyította be a nagy Fermat-sejtést az 1990-es években?
    options: [Andrew Wiles, Terence Tao, John Conway, Grigorij Perelman]
    answer: Andrew Wiles
    note: Tízévesen, egy könyvtári könyvben találkozott először a problémával.
    tags: [matematikusok]
    difficulty: hard
  - id: taxi-number
    text: Melyik matematikus mondta meg G. H. Hardynak, miért érdekes a taxija száma, az 1729?
    options: [Bertrand Russell, Satyendra Nath Bose, John Edensor Littlewood, Srinivasa Ramanujan]
    answer: Srinivasa Ramanujan
    note: 'A legkisebb szám, amely kétféleképp is két pozitív köbszám összege: 1³ + 12³ és 9³ + 10³.'
    tags: [matematikusok]
    difficulty: hard
  - id: engine-notes
    text: Ki tett közzé programot Charles Babbage analitikus gépére 1843-ban?
    options: [Sophie Germain, Emmy Noether, Ada Lovelace, Mary Somerville]
    answer: Ada Lovelace
    note: Előre látta, hogy egy ilyen gép egyszer zenét is szerezhet.
    tags: [matematikusok]
    difficulty: medium
  - id: double-cube
    text: Hányszorosára nő a kocka térfogata, ha minden élét megkétszerezzük?
    options: [2, 6, 4, 8]
    answer: 8
    note: Kétszer olyan hosszú, kétszer olyan széles és kétszer olyan magas lesz.
    tags: [geometria]
    difficulty: medium
  - id: no-tiling
    text: Melyik szabályos sokszöggel nem lehet önmagában, hézag nélkül lefedni a síkot?
    options: [Négyzet, Ötszög, Hatszög, Háromszög]
    answer: Ötszög
    note: Egy pont körül három még rést hagy, a negyedik viszont már nem fér el.
    tags: [geometria]
    difficulty: medium
  - id: big-angle
    text: Hogy hívják a 180° és 360° közötti szöget?
    options: [Homorúszög, Hegyesszög, Egyenesszög, Tompaszög]
    answer: Homorúszög
    note: Más néven konkáv szög.
    tags: [geometria]
    difficulty: easy
  - id: three-coins
    text: Feldobsz három szabályos érmét. Mekkora az esélye, hogy mindhárom fej lesz?
    options: [1/8, 1/9, 1/6, 1/3]
    answer: 1/8
    note: Minden újabb érme megfelezi az esélyt.
    tags: [valószínűség]
    difficulty: easy
  - id: power-zero
    text: Mennyi 5 a nulladikon?
    options: [25, 1, 0, 5]
    answer: 1
    note: 'Haladj lefelé a hatványokon, mindig öttel osztva: 125, 25, 5, és aztán ez.'
    tags: [számok]
    difficulty: medium
  - id: square-graph
    text: Milyen alakú az y = x² grafikonja?
    options: [Hiperbola, Ellipszis, Parabola, Félkör]
    answer: Parabola
    note: A szökőkút vize majdnem ugyanilyen görbét rajzol, fejjel lefelé.
    tags: [algebra]
    difficulty: medium
  - id: touching-line
    text: Hogy hívják a kör síkjában azt az egyenest, amelynek pontosan egy közös pontja van a körrel?
    options: [Sugár, Érintő, Szelő, Húr]
    answer: Érintő
    note: Mindig merőleges a közös pontba húzott sugárra.
    tags: [geometria]
    difficulty: easy
  - id: map-colours
    text: Legkevesebb hány szín elég bármely síktérképhez, ha az országok összefüggők, és a közös határszakaszúak színe eltér?
    options: [Öt, Négy, Három, Hat]
    answer: Négy
    note: Az 1976-os bizonyítás nagy port kavart, mert az ellenőrzés jó részét számítógép végezte.
    tags: [topológia]
    difficulty: hard
  - id: pen-and-pencil
    text: Egy toll és egy ceruza együtt 22 tallér. A toll 20 tallérral drágább a ceruzánál. Mennyibe kerül a ceruza?
    options: [2 tallér, 3 tallér, 4 tallér, 1 tallér]
    answer: 1 tallér
    note: A toll 21 tallér. Ha kettőt mondtál, nagyon jó társaságban vagy.
    tags: [fejtörők]
    difficulty: medium
  - id: pond-weed
    text: A békalencse területe naponta megkétszereződik, és a 30. napon befedi a tavat. Hányadik napon fedte be a felét?
    options: [A 20. napon, A 25. napon, A 29. napon, A 15. napon]
    answer: A 29. napon
    note: Öt nappal a vége előtt még csak a tó nagyjából 3%-át fedte.
    tags: [fejtörők]
    difficulty: easy
  - id: twenty-faces
    text: Melyik testet határolja 20 háromszöglap?
    options: [Dodekaéder, Ikozaéder, Tetraéder, Oktaéder]
    answer: Ikozaéder
    note: Sok vírus ilyen alakú, és némelyik dobókocka is.
    tags: [geometria]
    difficulty: hard
  - id: solve-for-x
    text: Ha 3x + 5 = 26, mennyi az x?
    options: [6, 8, 9, 7]
    answer: 7
    note: 'Bontsd le, ahogy vetkőzöl: ami utoljára került fel, az jön le először.'
    tags: [algebra]
    difficulty: easy
  - id: order-of-operations
    text: Mennyi 2 + 3 · 4²?
    options: [146, 80, 50, 26]
    answer: 50
    note: Először a hatványozás jön, aztán a szorzás, végül az összeadás.
    tags: [számolás]
    difficulty: easy
  - id: average-speed
    text: Felbiciklizel egy dombra 10 km/h-val, majd ugyanott legurulsz 30 km/h-val. Mennyi az átlagsebességed?
    options: [15 km/h, 20 km/h, 25 km/h, 18 km/h]
    answer: 15 km/h
    note: Háromszor annyi ideig mész lassan, és ez lehúzza az átlagot.
    tags: [fejtörők]
    difficulty: hard
  - id: unequal-triangle
    text: Hogy hívják azt a háromszöget, amelynek mindhárom oldala különböző hosszú?
    options: [Egyenlő szárú, Egybevágó, Általános, Szabályos]
    answer: Általános
    note: A három szöge is mind különböző.
    tags: [geometria]
    difficulty: easy
  - id: maya-base
    text: Főként melyik alapszámra épült a maják számrendszere?
    options: [12, 60, 20, 16]
    answer: 20
    note: A számokat pontokkal és vonalakkal írták, a nullát kagylóval.
    tags: [számok]
    difficulty: hard
  - id: doughnut
    text: Hogy hívják a matematikusok a lyukas fánk alakját?
    options: [Csonka kúp, Ellipszoid, Csavarvonal, Tórusz]
    answer: Tórusz
    note: Egy topológusnak ugyanaz, mint a bögre, hiszen mindkettőn egy lyuk van.
    tags: [topológia]
    difficulty: medium
  - id: month-minutes
    text: Hány percből áll a január?
    answer: 44640
    unit: perc
    note: Ha csak egy százalékát szánod valamire, az már több mint hét óra.
    tags: [idő]
    difficulty: easy
  - id: million-seconds
    text: Hány nap egymillió másodperc, egy tizedesjegyre kerekítve?
    answer: 11.6
    unit: nap
    note: Aki másodpercenként egyet számolva menne el egymillióig, annak alvásra nem jutna ideje.
    tags: [idő]
    difficulty: easy
  - id: heartbeats
    text: Percenként 70 ütéssel hányat ver a szív 365 nap alatt?
    answer: 36792000
    unit: dobbanás
    note: És egyetlen szabadnapja sincs.
    tags: [becslés]
    difficulty: medium
  - id: shared-birthday
    text: Legalább hány ember kell, hogy 50%-nál nagyobb eséllyel legyen két azonos születésnap, ha mind a 365 nap egyformán valószínű?
    answer: 23
    unit: fő
    note: Kevésnek tűnik, de minden lehetséges pár egy újabb esély.
    tags: [valószínűség]
    difficulty: medium
  - id: primes-thousand
    text: Hány prímszám van 1000 alatt?
    answer: 168
    note: Egyre ritkábbak, de sosem fogynak el.
    tags: [számok]
    difficulty: medium
  - id: hundredth-prime
    text: Melyik a századik prímszám?
    answer: 541
    note: Nincs egyszerű szabály arra, hol bukkan fel a következő prím.
    tags: [számok]
    difficulty: medium
  - id: chessboard-squares
    text: Hány négyzet található a 8 × 8-as sakktáblán, minden méretet beszámítva?
    answer: 204
    note: Add össze a négyzetszámokat 1-től 64-ig.
    tags: [kombinatorika]
    difficulty: medium
  - id: handshakes
    text: Egy 32 fős osztályban mindenki mindenkivel egyszer kezet fog. Hány kézfogás ez?
    answer: 496
    note: Mindenki 31 emberrel fog kezet, de így minden kézfogást kétszer számolunk.
    tags: [kombinatorika]
    difficulty: easy
  - id: shelf-orders
    text: Hányféle sorrendben állhat egymás mellett nyolc különböző könyv?
    answer: 40320
    note: Napi egy sorrenddel nagyjából 110 év kellene hozzá.
    tags: [kombinatorika]
    difficulty: medium
  - id: doubling
    text: Indulj 1-ről, és kétszerezd meg 20-szor. Melyik számhoz jutsz?
    answer: 1048576
    note: Tíz kétszerezés nagyjából ezerszeresére növeli a számot.
    tags: [hatványok]
    difficulty: easy
  - id: paper-folds
    text: Képzeletben újra és újra félbehajtunk egy 0,1 mm vastag papírt. Hány hajtás után lesz először 1 km-nél vastagabb?
    answer: 24
    unit: hajtás
    note: Egy közönséges lap hat-hét hajtás után feladja.
    tags: [hatványok]
    difficulty: medium
  - id: fibonacci-term
    text: 'A Fibonacci-sorozat így kezdődik: 1, 1, 2, 3, 5, 8. Mi a 20. tagja?'
    answer: 6765
    note: Fibonacci egy nyulak szaporodásáról szóló feladványban használta.
    tags: [sorozatok]
    difficulty: medium
  - id: compound-growth
    text: 100 tallér évi 7%-os kamatos kamattal gyarapszik. Mennyi lesz 50 év múlva, egészre kerekítve?
    answer: 2946
    unit: tallér
    note: Ilyen kamattal a pénz nagyjából tízévente megkétszereződik.
    tags: [százalékok]
    difficulty: hard
  - id: five-cards
    text: Hányféle ötlapos kéz osztható 52 kártyából?
    answer: 2598960
    note: Közülük csak négy royal flush.
    tags: [kombinatorika]
    difficulty: hard
  - id: football-edges
    text: A klasszikus focilabdát 32 öt- és hatszögből varrják. Hány varrat van rajta, ha minden közös él egy varrat?
    answer: 90
    note: Van egy pontosan ilyen alakú molekula is, a fullerének egyike.
    tags: [geometria]
    difficulty: medium
  - id: polygon-diagonals
    text: Hány átlója van a szabályos 25-szögnek?
    answer: 275
    note: Ha mindet megrajzolod, olyan lesz, mint egy csipketerítő.
    tags: [geometria]
    difficulty: medium
  - id: digits-written
    text: Hány számjegyet írsz le, ha felsorolod az egész számokat 1-től 750-ig?
    answer: 2142
    unit: számjegy
    note: A legtöbb szám háromjegyű, így a 750 háromszorosa jó első becslés.
    tags: [kombinatorika]
    difficulty: easy
  - id: root-estimate
    text: Mennyi 200 000 négyzetgyöke, egészre kerekítve?
    answer: 447
    note: 'Előbb fogd közre: 400² túl kicsi, 500² túl nagy.'
    tags: [becslés]
    difficulty: easy
  - id: circle-in-square
    text: Egy kör éppen belefér egy négyzetbe. A négyzet hány százalékát fedi le, egészre kerekítve?
    answer: 79
    unit: '%'
    note: Ugyanennyi jön ki a dobozba illő kekszre és a pizzára is.
    tags: [geometria]
    difficulty: easy
  - id: ball-volume
    text: Hány liter víz fér egy 1 méter átmérőjű gömbbe, literre kerekítve?
    answer: 524
    unit: liter
    note: 'Ne próbáld felemelni: minden liter nagyjából egy kilogramm.'
    tags: [geometria]
    difficulty: medium
  - id: wheel-turns
    text: Hányat fordul egy 70 cm átmérőjű biciklikerék egy kilométeren, egészre kerekítve?
    answer: 455
    unit: fordulat
    note: Az egyszerű kerékpáros óra éppen ezt számolva méri a távolságot.
    tags: [becslés]
    difficulty: easy
  - id: at-least-one-six
    text: Négy szabályos kockával dobsz. Hány százalék az esélye legalább egy hatosnak, egészre kerekítve?
    answer: 52
    unit: '%'
    note: A valószínűségszámítást részben egy francia szerencsejátékos efféle kérdései indították el.
    tags: [valószínűség]
    difficulty: medium
  - id: collect-stickers
    text: Minden tasakban 50 egyformán gyakori matrica egyike van. Átlagosan hány tasak kell a teljes sorozathoz, egészre kerekítve?
    answer: 225
    unit: tasak
    note: A legutolsó matricához átlagosan 50 tasak kell. Ezért cserélgetnek az emberek.
    tags: [valószínűség]
    difficulty: hard
  - id: hailstone-steps
    text: A páros számot megfelezzük, a páratlant megháromszorozzuk, és hozzáadunk 1-et. Hány lépésben jutunk 27-től 1-ig?
    answer: 111
    unit: lépés
    note: Útközben egészen 9232-ig felkúszik.
    tags: [sorozatok]
    difficulty: hard
  - id: eight-queens
    text: Hányféleképp állhat nyolc vezér a sakktáblán úgy, hogy ne üssék egymást, az elforgatott és tükrözött állásokkal együtt?
    answer: 92
    note: Csak tizenkettő különbözik igazán, a többi ezek elforgatása vagy tükörképe.
    tags: [fejtörők]
    difficulty: hard
  - id: pitch-diagonal
    text: Egy pálya 105 m hosszú és 68 m széles. Milyen messze van két átellenes sarka, méterre kerekítve?
    answer: 125
    unit: m
    note: Az átvágás nagyjából 48 métert spórol. Ezért kopik ki átlósan a gyep.
    tags: [geometria]
    difficulty: easy
  - id: equals-sign
    text: Melyik évben vezette be Robert Recorde az egyenlőségjelet egy nyomtatott könyvben?
    answer: 1557
    unit: year
    note: Azért választott két párhuzamos vonalat, mert szerinte nincs két egyenlőbb dolog.
    tags: [matematikusok]
    difficulty: hard
  - id: cube-puzzle
    text: Melyik évben találta fel Rubik Ernő a kockáját?
    answer: 1974
    unit: year
    note: Miután összekeverte, neki is nagyjából egy hónap kellett a kirakásához.
    tags: [fejtörők]
    difficulty: medium
