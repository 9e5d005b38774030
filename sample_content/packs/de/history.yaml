format: gm-studio/pack
version: 1
id: starter-history-de
title: Geschichte
description: Startfragen ab 12 Jahren. Ein Sprachmodell hat sie geschrieben, übersetzt und durchgesehen; niemand mit Deutsch als Muttersprache hat sie geprüft.
authors: [GM Studio (von einem Sprachmodell geschrieben)]
licence: CC0-1.0
language: de
questions:
  - id: pompeii
    text: Welcher Vulkan verschüttete die römische Stadt Pompeji?
    options: [Santorin, Stromboli, Vesuv, Vulcano]
    answer: Vesuv
    note: Die Asche bewahrte Brote, Imbissstuben und jede Menge derbe Graffiti.
    tags: [Altertum]
    difficulty: easy
  - id: tomb-1922
    text: Wessen Grab entdeckte Howard Carters Team 1922?
    options: [Amenophis III., Hatschepsut, Tutanchamun, Ramses II.]
    answer: Tutanchamun
    note: 'Auf die Frage, ob er etwas sehe, will Carter geantwortet haben: „Ja, wunderbare Dinge.“'
    tags: [Altertum]
    difficulty: easy
  - id: paper-origin
    text: In welchem Land wurde Papier aus Faserbrei erfunden?
    options: [Griechenland, China, Persien, Indien]
    answer: China
    note: Frühe Rezepte nutzten Baumrinde, Lumpen und alte Fischernetze.
    tags: [Erfindungen]
    difficulty: easy
  - id: elephants-alps
    text: Welcher Feldherr zog mit Elefanten über die Alpen gegen Rom?
    options: [Spartacus, Attila, Hannibal, Xerxes]
    answer: Hannibal
    note: Danach kämpfte er etwa fünfzehn Jahre in Italien, ohne Rom je einzunehmen.
    tags: [Altertum]
    difficulty: medium
  - id: tenochtitlan
    text: Tenochtitlan war die Hauptstadt welches Volkes?
    options: [Maya, Inka, Azteken, Olmeken]
    answer: Azteken
    note: Sie lag auf einer Insel in einem See, wo heute Mexiko-Stadt steht.
    tags: [Amerika]
    difficulty: medium
  - id: wedge-writing
    text: Welche Schrift wurde im alten Mesopotamien verwendet?
    options: [Keilschrift, Linearschrift B, Hieroglyphen, Ogham]
    answer: Keilschrift
    note: Eine erhaltene Tontafel ist die Beschwerde eines Kunden über schlechtes Kupfer.
    tags: [Altertum]
    difficulty: medium
  - id: taj-mahal
    text: Welcher Herrscher ließ das Taj Mahal erbauen?
    options: [Akbar, Aurangzeb, Shah Jahan, Humayun]
    answer: Shah Jahan
    note: Es ist das Grabmal seiner Frau Mumtaz Mahal.
    tags: [Asien]
    difficulty: medium
  - id: mansa-musa
    text: In welche Stadt pilgerte Mansa Musa 1324 und verschenkte unterwegs Gold?
    options: [Mekka, Bagdad, Damaskus, Jerusalem]
    answer: Mekka
    note: Er herrschte über das Reich Mali; eine Karte von 1375 zeigt ihn mit einem Stück Gold.
    tags: [Afrika]
    difficulty: medium
  - id: mainz-printer
    text: Wer druckte in den 1450er-Jahren in Mainz eine berühmte Bibel mit beweglichen Metalllettern?
    options: [William Caxton, Aldus Manutius, Johannes Gutenberg, Christophe Plantin]
    answer: Johannes Gutenberg
    note: In einem Prozess verlor er seine Werkstatt an seinen Geldgeber.
    tags: [Erfindungen]
    difficulty: easy
  - id: salt-march
    text: Wer führte 1930 den Salzmarsch an?
    options: [Mahatma Gandhi, Jawaharlal Nehru, Subhas Chandra Bose, Muhammad Ali Jinnah]
    answer: Mahatma Gandhi
    note: Er ging bis ans Meer und brach das Gesetz, indem er etwas Salz aufhob.
    tags: [Asien]
    difficulty: easy
  - id: robben-island
    text: Welcher spätere Präsident war 18 Jahre lang auf Robben Island gefangen?
    options: [Jomo Kenyatta, Nelson Mandela, Kwame Nkrumah, Julius Nyerere]
    answer: Nelson Mandela
    note: Dort begann er heimlich seine Autobiografie.
    tags: [Afrika]
    difficulty: easy
  - id: south-pole
    text: Wer leitete die Expedition, die im Dezember 1911 den Südpol erreichte?
    options: [Robert Falcon Scott, Roald Amundsen, Ernest Shackleton, Fridtjof Nansen]
    answer: Roald Amundsen
    note: Er ließ dort ein Zelt zurück, darin einen Brief für seinen Rivalen.
    tags: [Entdeckungen]
    difficulty: medium
  - id: vostok-1
    text: Wer umkreiste die Erde an Bord von Wostok 1?
    options: [John Glenn, German Titow, Juri Gagarin, Alexei Leonow]
    answer: Juri Gagarin
    note: Beim Start rief er „Pojechali!“, also „Los geht's!“
    tags: [Entdeckungen]
    difficulty: easy
  - id: votes-1893
    text: In welchem Land erhielten Frauen 1893 landesweit das Wahlrecht?
    options: [Frankreich, Neuseeland, Schweden, Schweiz]
    answer: Neuseeland
    note: Die Petition wurde zu einer riesigen Rolle geklebt und im Parlament ausgerollt.
    tags: [Rechte]
    difficulty: medium
  - id: napoleon-last
    text: Welche Schlacht von 1815 war Napoleons endgültige Niederlage?
    options: [Borodino, Trafalgar, Austerlitz, Waterloo]
    answer: Waterloo
    note: Starker Regen hatte das Schlachtfeld in der Nacht zuvor in Schlamm verwandelt.
    tags: [Europa]
    difficulty: easy
  - id: liberty-gift
    text: Welches Land schenkte den USA die Freiheitsstatue?
    options: [Frankreich, Spanien, Italien, Großbritannien]
    answer: Frankreich
    note: Sie kam in Kisten an und war kupferbraun, bis das Wetter sie grün färbte.
    tags: [Amerika]
    difficulty: easy
  - id: rosetta-language
    text: Welche Sprache steht neben Ägyptisch auf dem Stein von Rosette?
    options: [Persisch, Griechisch, Hebräisch, Latein]
    answer: Griechisch
    note: Der Text, der das alte Ägypten erschloss, handelt vor allem von Wohltaten eines Königs für Priester.
    tags: [Altertum]
    difficulty: medium
  - id: temujin
    text: Unter welchem Namen ist der als Temüdschin geborene Herrscher besser bekannt?
    options: [Dschingis Khan, Tamerlan, Attila, Kublai Khan]
    answer: Dschingis Khan
    note: Sein Reich hatte eine Post mit Reiterstafetten und frischen Pferden.
    tags: [Asien]
    difficulty: medium
  - id: toussaint
    text: In welchem heutigen Land führte Toussaint Louverture eine Revolution an?
    options: [Kuba, Jamaika, Senegal, Haiti]
    answer: Haiti
    note: In die Sklaverei geboren, wurde er General und regierte die Kolonie.
    tags: [Amerika]
    difficulty: hard
  - id: adwa
    text: Welches Land besiegte 1896 bei Adua ein italienisches Invasionsheer?
    options: [Somalia, Sudan, Libyen, Äthiopien]
    answer: Äthiopien
    note: Kaiserin Taytu zog mit eigenen Truppen in die Schlacht.
    tags: [Afrika]
    difficulty: hard
  - id: inca-records
    text: Womit führten die Beamten der Inka Buch?
    options: [Mit Knotenschnüren, Mit Wachstafeln, Mit Bambusstreifen, Mit Tontafeln]
    answer: Mit Knotenschnüren
    note: Sie heißen Quipus, und die Forschung kann bis heute nicht alles darin lesen.
    tags: [Amerika]
    difficulty: medium
  - id: japan-warriors
    text: Wie hießen die Angehörigen des japanischen Kriegerstands?
    options: [Kosaken, Janitscharen, Mamluken, Samurai]
    answer: Samurai
    note: Neben dem Schwertkampf sollten sie auch Dichtung und Schönschrift beherrschen.
    tags: [Asien]
    difficulty: easy
  - id: montgomery-bus
    text: Wessen Festnahme in einem Bus löste im Dezember 1955 den Busboykott von Montgomery aus?
    options: [Harriet Tubman, Ruby Bridges, Ella Baker, Rosa Parks]
    answer: Rosa Parks
    note: Über ein Jahr gingen die Menschen zu Fuß oder teilten Autos, bis die Regeln geändert wurden.
    tags: [Rechte]
    difficulty: easy
  - id: lady-with-lamp
    text: Welche Krankenschwester im Krimkrieg hieß „die Dame mit der Lampe“?
    options: [Elizabeth Blackwell, Edith Cavell, Florence Nightingale, Clara Barton]
    answer: Florence Nightingale
    note: Sie war auch Statistikerin und brachte Politiker mit Diagrammen zum Handeln.
    tags: [Europa]
    difficulty: easy
  - id: alexander-tutor
    text: Welcher Philosoph unterrichtete den jungen Alexander den Großen?
    options: [Pythagoras, Aristoteles, Sokrates, Epikur]
    answer: Aristoteles
    note: Seine Schüler wurden nach den Wandelhallen benannt, in denen er lehrte.
    tags: [Altertum]
    difficulty: medium
  - id: petra
    text: Welches Volk schlug die Stadt Petra in den Fels?
    options: [Die Hethiter, Die Nabatäer, Die Phönizier, Die Babylonier]
    answer: Die Nabatäer
    note: Sie wurden mit Weihrauch reich und speicherten meisterhaft Wasser in der Wüste.
    tags: [Altertum]
    difficulty: hard
  - id: treasure-fleets
    text: Welcher Admiral führte im frühen 15. Jahrhundert die Schatzflotten der Ming?
    options: [Zheng He, Koxinga, Yi Sun-sin, Sunzi]
    answer: Zheng He
    note: 'Seine Reisen verhalfen dem Kaiser zu einem besonderen Geschenk: einer Giraffe.'
    tags: [Entdeckungen]
    difficulty: hard
  - id: tangier-traveller
    text: Welcher Reisende verließ 1325 Tanger und zog fast 30 Jahre durch Afrika und Asien?
    options: [Ibn Battuta, Ibn Sina, Marco Polo, Al-Idrisi]
    answer: Ibn Battuta
    note: Er brach mit 21 auf und diktierte seine Abenteuer, als er endlich heimkam.
    tags: [Entdeckungen]
    difficulty: hard
  - id: newfoundland
    text: Wer baute die tausend Jahre alte Siedlung L'Anse aux Meadows auf Neufundland?
    options: [Die Basken, Die Römer, Die Wikinger, Die Portugiesen]
    answer: Die Wikinger
    note: Jahresringe zeigen, dass sie dort im Jahr 1021 Holz schlugen.
    tags: [Entdeckungen]
    difficulty: easy
  - id: alaska-seller
    text: Von welchem Land kauften die USA Alaska?
    options: [Großbritannien, Spanien, Kanada, Russland]
    answer: Russland
    note: Der Preis lag bei etwa fünf Cent pro Hektar.
    tags: [Amerika]
    difficulty: medium
  - id: kalinga
    text: Welcher indische Herrscher ließ seine Reue über den Kalinga-Krieg in Fels meißeln?
    options: [Ashoka, Kanishka, Chandragupta, Harsha]
    answer: Ashoka
    note: Die Löwen einer seiner Säulen sind heute Indiens Staatswappen.
    tags: [Asien]
    difficulty: hard
  - id: bletchley
    text: Welche deutsche Chiffriermaschine wurde mithilfe von Alan Turings „Bombe“ geknackt?
    options: [Typex, Purple, Sigaba, Enigma]
    answer: Enigma
    note: Die Arbeit baute auf früheren Durchbrüchen polnischer Mathematiker auf.
    tags: [Moderne]
    difficulty: medium
  - id: gold-coast
    text: Welches Land hieß bis zur Unabhängigkeit 1957 Goldküste?
    options: [Gambia, Ghana, Liberia, Nigeria]
    answer: Ghana
    note: Den neuen Namen übernahm es von einem mittelalterlichen Reich weit im Nordwesten.
    tags: [Afrika]
    difficulty: medium
  - id: suleiman
    text: Über welches Reich herrschte Süleyman der Prächtige?
    options: [Byzantinisches Reich, Osmanisches Reich, Safawidenreich, Mogulreich]
    answer: Osmanisches Reich
    note: Daheim hieß er der Gesetzgeber, und unter einem Dichternamen schrieb er Liebesgedichte.
    tags: [Asien]
    difficulty: medium
  - id: florence-bankers
    text: Welche Bankiersfamilie beherrschte Florenz in der Renaissance?
    options: [Sforza, Borgia, Fugger, Medici]
    answer: Medici
    note: Die Familie stellte später mehrere Päpste und zwei Königinnen von Frankreich.
    tags: [Europa]
    difficulty: medium
  - id: hammurabi
    text: Wofür ist König Hammurabi von Babylon vor allem bekannt?
    options: [Für Goldmünzen, Für eine Seereise, Für einen Leuchtturm, Für ein Gesetzeswerk]
    answer: Für ein Gesetzeswerk
    note: Es regelt alles, von stößigen Ochsen bis zu Baumeistern, deren Häuser einstürzen.
    tags: [Altertum]
    difficulty: medium
  - id: berlin-wall-years
    text: Wie viele volle Jahre teilte die Berliner Mauer die Stadt?
    answer: 28
    unit: Jahre
    note: In der letzten Nacht strömten Massen zu den Übergängen, weil sich ein Funktionär live im Fernsehen vertan hatte.
    tags: [Moderne]
    difficulty: easy
  - id: titanic-length
    text: Wie lang war die Titanic?
    answer: 269
    unit: m
    note: Nur drei ihrer vier Schornsteine dienten den Kesseln, der vierte war vor allem Zierde.
    tags: [Moderne]
    difficulty: easy
  - id: magna-carta
    text: In welchem Jahr stimmte König Johann von England der Magna Carta zu?
    answer: 1215
    unit: year
    note: Er siegelte sie, statt zu unterschreiben, und ließ sie im selben Sommer vom Papst aufheben.
    tags: [Europa]
    difficulty: medium
  - id: constantinople
    text: In welchem Jahr eroberte Mehmed II. Konstantinopel?
    answer: 1453
    unit: year
    note: Eine Sperrkette vor dem Hafen umging er, indem er seine Schiffe über Land ziehen ließ.
    tags: [Europa]
    difficulty: hard
  - id: bastille-prisoners
    text: Wie viele Gefangene fand die Menge 1789 beim Sturm auf die Bastille?
    answer: 7
    unit: Gefangene
    note: Gekommen war sie vor allem wegen des dort gelagerten Schießpulvers.
    tags: [Europa]
    difficulty: medium
  - id: wright-flight
    text: In welchem Jahr gelangen den Brüdern Wright bei Kitty Hawk ihre ersten Motorflüge?
    answer: 1903
    unit: year
    note: Ihre Versuche bezahlten sie mit dem Verkauf und der Reparatur von Fahrrädern.
    tags: [Erfindungen]
    difficulty: easy
  - id: india-independence
    text: In welchem Jahr wurde Indien von Großbritannien unabhängig?
    answer: 1947
    unit: year
    note: Die Unabhängigkeit kam Schlag Mitternacht, mit Beginn des 15. August.
    tags: [Asien]
    difficulty: easy
  - id: athens-games
    text: In welchem Jahr fanden in Athen die ersten Olympischen Spiele der Neuzeit statt?
    answer: 1896
    unit: year
    note: Die Sieger bekamen Silbermedaillen, und geschwommen wurde im offenen Meer.
    tags: [Moderne]
    difficulty: medium
  - id: victoria-returns
    text: In welchem Jahr vollendete das letzte Schiff aus Magellans Flotte die Weltumsegelung?
    answer: 1522
    unit: year
    note: Die Mannschaft hatte sorgfältig Tagebuch geführt und staunte, dass ein Tag fehlte.
    tags: [Entdeckungen]
    difficulty: medium
  - id: charlemagne
    text: In welchem Jahr wurde Karl der Große in Rom zum Kaiser gekrönt?
    answer: 800
    unit: year
    note: Laut seinem Biografen übte er das Schreiben auf Tafeln, die unter seinem Kissen lagen.
    tags: [Europa]
    difficulty: hard
  - id: meiji
    text: In welchem Jahr begann in Japan die Meiji-Zeit?
    answer: 1868
    unit: year
    note: Binnen weniger Jahre hatte das Land eine Eisenbahn, eine neue Währung und einen neuen Kalender.
    tags: [Asien]
    difficulty: hard
  - id: penny-black
    text: In welchem Jahr kam die Briefmarke One Penny Black in den Verkauf?
    answer: 1840
    unit: year
    note: Die Bögen waren nicht gezähnt, also schnitt man jede Marke mit der Schere aus.
    tags: [Erfindungen]
    difficulty: medium
  - id: human-rights
    text: In welchem Jahr verabschiedete die UNO die Allgemeine Erklärung der Menschenrechte?
    answer: 1948
    unit: year
    note: Seither wurde sie in mehr als 500 Sprachen übersetzt.
    tags: [Rechte]
    difficulty: medium
  - id: long-war
    text: Wie viele Jahre dauerte der Hundertjährige Krieg nach den üblichen Jahreszahlen?
    answer: 116
    unit: Jahre
    note: 'Niemand, der darin kämpfte, nannte ihn so: Den Namen gaben ihm Historiker Jahrhunderte später.'
    tags: [Europa]
    difficulty: medium
  - id: victoria-reign
    text: Wie viele volle Jahre regierte Königin Victoria?
    answer: 63
    unit: Jahre
    note: Mit 18 wurde sie um sechs Uhr früh geweckt und erfuhr, dass sie Königin war.
    tags: [Europa]
    difficulty: easy
  - id: louis-reign
    text: Wie viele volle Jahre war Ludwig XIV. König von Frankreich?
    answer: 72
    unit: Jahre
    note: Er hielt so lange durch, dass sein Urenkel ihm nachfolgte.
    tags: [Europa]
    difficulty: medium
  - id: alexander-age
    text: Wie alt war Alexander der Große, als er starb?
    answer: 32
    unit: Jahre
    note: Viele Städte benannte er nach sich selbst und eine nach seinem Pferd.
    tags: [Altertum]
    difficulty: easy
  - id: lindbergh-hours
    text: Wie viele volle Stunden dauerte Charles Lindberghs Alleinflug von New York nach Paris?
    answer: 33
    unit: Stunden
    note: Ein Tank versperrte ihm die Sicht nach vorn, daher hatte das Flugzeug ein Periskop.
    tags: [Entdeckungen]
    difficulty: medium
  - id: apollo-walkers
    text: Wie viele Menschen betraten bei den Apollo-Missionen den Mond?
    answer: 12
    note: Einer nahm den Kopf eines Golfschlägers mit und schlug zwei Bälle.
    tags: [Entdeckungen]
    difficulty: easy
  - id: un-founders
    text: Wie viele Gründungsmitglieder hatten die Vereinten Nationen?
    answer: 51
    note: Polen fehlte bei der Gründungskonferenz, daher ließ man Platz für seine Unterschrift.
    tags: [Moderne]
    difficulty: medium
  - id: declaration-signers
    text: Wie viele Delegierte unterzeichneten die Unabhängigkeitserklärung der USA?
    answer: 56
    note: John Hancock schrieb so groß, dass sein Name in den USA bis heute „Unterschrift“ bedeutet.
    tags: [Amerika]
    difficulty: medium
  - id: hadrians-wall
    text: Wie lang war der Hadrianswall im römischen Britannien?
    answer: 117.5
    unit: km
    note: Ein Brief aus einem nahen Kastell ist eine Einladung zum Geburtstag.
    tags: [Altertum]
    difficulty: medium
  - id: great-pyramid
    text: Wie hoch war die Cheops-Pyramide vermutlich ursprünglich?
    answer: 146.6
    unit: m
    note: Einst war sie mit glattem weißem Kalkstein verkleidet, der in der Sonne glänzte.
    tags: [Altertum]
    difficulty: easy
  - id: mayflower-passengers
    text: Wie viele Passagiere verließen 1620 nach üblicher Zählung Plymouth auf der Mayflower, ohne Besatzung?
    answer: 102
    note: Ein unterwegs geborenes Kind bekam den Namen Oceanus.
    tags: [Entdeckungen]
    difficulty: hard
  - id: luther-year
    text: In welchem Jahr verfasste Martin Luther seine 95 Thesen?
    answer: 1517
    unit: year
    note: Er schrieb sie auf Latein für Gelehrte, doch Drucker verbreiteten sie bald überall.
    tags: [Europa]
    difficulty: medium
  - id: sputnik-mass
    text: Welche Masse hatte der Satellit Sputnik 1?
    answer: 83.6
    unit: kg
    note: Funkamateure in aller Welt lauschten seinem Piepen.
    tags: [Moderne]
    difficulty: hard
  - id: bayeux-length
    text: Wie lang ist der erhaltene Teppich von Bayeux?
    answer: 68.4
    unit: m
    note: Eigentlich ist er eine Stickerei, und er zeigt auch den Halleyschen Kometen.
    tags: [Europa]
    difficulty: hard
  - id: everest-climbed
    text: In welchem Jahr erreichten Tenzing Norgay und Edmund Hillary den Gipfel des Mount Everest?
    answer: 1953
    unit: year
    note: Sie blieben etwa eine Viertelstunde, und Tenzing vergrub Süßigkeiten im Schnee.
    tags: [Entdeckungen]
    difficulty: medium
