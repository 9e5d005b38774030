# Names that the data lacks or has wrong; these are model-written. A land is given by its name in the
# data, or by its code there. Its name is one text for all languages; or a list in the order en, hu,
# de, es, fr and perhaps the country's own; or texts by language, where "*" is any other.
countries:

  CD: {en: DR Congo, hu: Kongói DK, de: DR Kongo, es: RD del Congo, fr: RD Congo}
  CG: {en: Congo, hu: Kongó, de: Kongo, es: Congo, fr: Congo}
  HK: {en: Hong Kong, hu: Hongkong, de: Hongkong, es: Hong Kong, fr: Hong Kong, zh: 香港}
  MM: {en: Myanmar, es: Myanmar, fr: Myanmar}
  PS: {en: Palestine, hu: Palesztina, de: Palästina, es: Palestina, fr: Palestine, ar: فلسطين}
aliases:
  AE: [UAE]
  CI: [Ivory Coast]
  CZ: [Czech Republic]
  GB: [UK, Britain, Great Britain, England, Scotland, Wales, Northern Ireland, Anglia, Nagy-Britannia,
       Großbritannien, Gran Bretaña, Inglaterra, Grande-Bretagne, Angleterre]
  MM: [Burma]
  NL: [Holland]
  SZ: [Swaziland]
  TR: [Turkey]
  US: [America, Amerika, EE. UU.]
AF: {AFG-1769: Panjshir, AFG-1753: Daykundi}
AI: {The Quarter: The Quarter}
AZ: {AZE-1735: Laçın, Naxçıvan Autonomous Republic: Naxçıvan, Stepanakert: Xankəndi}
BA: {Sarajevo-romanija: Sarajevo-Romanija, West Bosnia: {en: West Bosnia}}
BM: {City of Hamilton: Hamilton City}
BR:
  Tocantins: Tocantins
  Distrito Federal: {"*": Distrito Federal, en: Federal District, hu: Szövetségi kerület, fr: District fédéral}
CL:
  Aisén del General Carlos Ibáñez del Campo: Aysén
  Libertador General Bernardo O'Higgins: O'Higgins
  Magallanes y Antártica Chilena: Magallanes
  Región Metropolitana de Santiago: Santiago
CO: {San Andrés y Providencia: San Andrés y Providencia}
CY:
  Northern Cyprus: [Kyrenia and the north, Kerínia és észak, Kyrenia und der Norden, Kyrenia y el norte,
                    Kyrenia et le nord]
CZ: {Prague: {cs: Praha}}
DE: {Bremen: [Bremen, Bréma, Bremen, Bremen, Brême]}
DK:
  Hovedstaden: [Capital Region, Fővárosi régió, Hovedstaden, Región Capital, Hovedstaden, Hovedstaden]
  Sjaælland: {da: Sjælland}
DO: {Distrito Nacional: Distrito Nacional}
ES:
  Álava: Álava
  Andalucía: [Andalusia, Andalúzia, Andalusien, Andalucía, Andalousie]
  Aragón: [Aragon, Aragónia, Aragonien, Aragón, Aragon]
  Asturias: [Asturias, Asztúria, Asturien, Asturias, Asturies]
  Canary Is.: [Canary Islands, Kanári-szigetek, Kanarische Inseln, Canarias, Canaries]
  Cantabria: [Cantabria, Kantábria, Kantabrien, Cantabria, Cantabrie]
  Castilla y León: [Castile and León, Kasztília és León, Kastilien und León, Castilla y León, Castille-et-León]
  Castilla-La Mancha: [Castile-La Mancha, Kasztília-La Mancha, Kastilien-La Mancha, Castilla-La Mancha,
                       Castille-La Manche]
  Cataluña: [Catalonia, Katalónia, Katalonien, Cataluña, Catalogne]
  Foral de Navarra: {"*": Navarra, en: Navarre, fr: Navarre}
  Galicia: [Galicia, Galicia, Galicien, Galicia, Galice]
  Islas Baleares: [Balearic Islands, Baleár-szigetek, Balearen, Islas Baleares, Baléares]
  Madrid: Madrid
  País Vasco: [Basque Country, Baszkföld, Baskenland, País Vasco, Pays basque]
  Valenciana: {"*": Valencia, es: Comunidad Valenciana, fr: Valence}
ET:
  Southern Nations, Nationalities and Peoples: [Southern Nations, Déli nemzetek, Südliche Nationen,
                                                Naciones del Sur, Nations du Sud]
FI:
  Åland: {fi: Ahvenanmaa}
  Central Finland: {fi: Keski-Suomi}
  Central Ostrobothnia: {fi: Keski-Pohjanmaa}
  Finland Proper: {fi: Varsinais-Suomi}
  Lapland: {fi: Lappi}
  North Karelia: {fi: Pohjois-Karjala}
  Northern Ostrobothnia: {fi: Pohjois-Pohjanmaa}
  Northern Savonia: {fi: Pohjois-Savo}
  Ostrobothnia: {fi: Pohjanmaa}
  South Karelia: {fi: Etelä-Karjala}
  Southern Ostrobothnia: {fi: Etelä-Pohjanmaa}
  Southern Savonia: {fi: Etelä-Savo}
  Tavastia Proper: {fi: Kanta-Häme}
FR:
  Bretagne: {en: Brittany, es: Bretaña}
  Corse: [Corsica, Korzika, Korsika, Córcega, Corse]
  Côte-d'Or: Côte-d'Or
  Guyane française: [French Guiana, Francia Guyana, Französisch-Guayana, Guayana Francesa, Guyane]
  Normandie: {en: Normandy, hu: Normandia, es: Normandía}
  Occitanie: {hu: Okcitánia, de: Okzitanien, es: Occitania}
  Provence-Alpes-Côte-d'Azur: Provence-Alpes-Côte d'Azur
  Pyrénées-Atlantiques: {en: Pyrénées-Atlantiques}
GB:
  GBR-2108: Wirral
  City: City of London
  East: East of England
  Kingston upon Hull: East Yorkshire and the Humber
  Northern Ireland: [Northern Ireland, Észak-Írország, Nordirland, Irlanda del Norte, Irlande du Nord]
  Scotland: [Scotland, Skócia, Schottland, Escocia, Écosse]
  The Islands: Scottish Islands
  Wales: {es: Gales, fr: Pays de Galles}
GR: {Kentriki Makedonia: {en: Central Macedonia}}
HK:
  Central and Western: {de: Central and Western}
  Eastern: {"*": Eastern, zh: 東區}
HR:
  HRV-1604: {hr: Požeško-slavonska}
  Grad Zagreb: {hr: Grad Zagreb}
  Dubrovacko-Neretvanska: {hr: Dubrovačko-neretvanska}
  Licko-Senjska: {hr: Ličko-senjska}
  Medimurska: {hr: Međimurska}
  Osjecko-Baranjska: {hr: Osječko-baranjska}
  Karlovacka: {hr: Karlovačka}
  Sisacko-Moslavacka: {hr: Sisačko-moslavačka}
  Viroviticko-Podravska: {hr: Virovitičko-podravska}
  Zagrebacka: {hr: Zagrebačka}
HU:
  Central Hungary: {hu: Közép-Magyarország, de: Mittelungarn, es: Hungría Central, fr: Hongrie centrale}
  Central Transdanubia: {hu: Közép-Dunántúl, de: Mitteltransdanubien, es: Transdanubio Central,
                         fr: Transdanubie centrale}
  Great Southern Plain: [Southern Great Plain, Dél-Alföld, Südliche Tiefebene, Gran Llanura del Sur,
                         Grande Plaine du Sud]
  Northern Great Plain: {hu: Észak-Alföld, de: Nördliche Tiefebene, es: Gran Llanura del Norte,
                         fr: Grande Plaine du Nord}
  Northern Hungary: {hu: Észak-Magyarország, de: Nordungarn, es: Hungría del Norte, fr: Hongrie du Nord}
  Southern Transdanubia: {hu: Dél-Dunántúl, de: Südtransdanubien, es: Transdanubio Meridional,
                          fr: Transdanubie méridionale}
  Western Transdanubia: {hu: Nyugat-Dunántúl, de: Westtransdanubien, es: Transdanubio Occidental,
                         fr: Transdanubie occidentale}
IT:
  Apulia: [Apulia, Puglia, Apulien, Apulia, Pouilles, Puglia]
  Bozen: [South Tyrol, Dél-Tirol, Südtirol, Bolzano, Bolzano, Bolzano]
  Calabria: {de: Kalabrien, fr: Calabre}
  Campania: {de: Kampanien, fr: Campanie}
  Genova: [Genoa, Genova, Genua, Génova, Gênes, Genova]
  Lazio: {de: Latium, es: Lacio, fr: Latium}
  Liguria: {de: Ligurien, fr: Ligurie}
  Lombardia: [Lombardy, Lombardia, Lombardei, Lombardía, Lombardie]
  Piemonte: [Piedmont, Piemont, Piemont, Piamonte, Piémont]
  Sardegna: [Sardinia, Szardínia, Sardinien, Cerdeña, Sardaigne]
  Sicily: [Sicily, Szicília, Sizilien, Sicilia, Sicile, Sicilia]
  Toscana: [Tuscany, Toszkána, Toskana, Toscana, Toscane]
  Umbria: {de: Umbrien, es: Umbría, fr: Ombrie}
  Valle d'Aosta: [Aosta Valley, Valle d'Aosta, Aostatal, Valle de Aosta, Vallée d'Aoste]
  Veneto: {de: Venetien, es: Véneto, fr: Vénétie}
JP:
  Chubu: {"*": Chūbu, ja: 中部}
  Chugoku: {"*": Chūgoku, ja: 中国}
  Hokkaido: {"*": Hokkaidō, ja: 北海道}
  Kanto: {"*": Kantō, ja: 関東}
  Kinki: {"*": Kansai, ja: 近畿}
  Kyushu: {"*": Kyūshū, ja: 九州}
  Okinawa: {ja: 沖縄県}
  Shikoku: {ja: 四国}
  Tohoku: {"*": Tōhoku, ja: 東北}
KH: {Kâmpóng Spœ: Kampong Speu}
KZ: {Astana: {"*": Astana, ru: Астана}}
LK:
  Basnāhira paḷāta: Western
  Dakuṇu paḷāta: Southern
  Madhyama paḷāta: Central
  Næ̆gĕnahira paḷāta: Eastern
  Sabaragamuva paḷāta: Sabaragamuwa
  Uturu paḷāta: Northern
  Uturumæ̆da paḷāta: North Central
  Vayamba paḷāta: North Western
  Ūva paḷāta: Uva
MA:
  Guelmim - Es-Semara: {"*": Guelmim, ar: كلميم}
  Laâyoune - Boujdour - Sakia El Hamra: {"*": Tarfaya, ar: طرفاية}
  Fès - Boulemane: Fès-Boulemane
MD: {MDA-1645: Rîbnița}
MG: {Atsimo-Andrefana: Atsimo-Andrefana}
MT: {MLT-5946: Żebbuġ (Gozo)}
MW: {MWI-1194: Karonga}
MX:
  Distrito Federal: [Mexico City, Mexikóváros, Mexiko-Stadt, Ciudad de México, Mexico]
  México: [State of Mexico, México állam, México, Estado de México, État de Mexico]
NC: {Îles Loyauté: {es: Islas de la Lealtad}}
OM: {Ash Sharqiyah South: {en: Ash Sharqiyah South}}
PA: {Bocas del Toro: Bocas del Toro}
PH:
  Mountain Province: {en: Mountain Province}
  Surigao del Norte: Surigao del Norte
  Autonomous Region in Muslim Mindanao (ARMM): Bangsamoro
  Dinagat Islands (Region XIII): Caraga
  Iloilo: Iloilo
RO: {Bucharest: {ro: București}}
RU:
  Altay: [Altai Krai, Altaji határterület, Region Altai, Krai de Altái, Kraï de l'Altaï, Алтайский край]
  Gorno-Altay: [Altai Republic, Altaj köztársaság, Republik Altai, República de Altái,
                République de l'Altaï, Республика Алтай]
  Moskovskaya: [Moscow Oblast, Moszkvai terület, Oblast Moskau, Óblast de Moscú, Oblast de Moscou,
                Московская область]
  Moskva: [Moscow, Moszkva, Moskau, Moscú, Moscou, Москва]
  Chechnya: {en: Chechnya}
  Chuvash: {en: Chuvashia}
  Karachay-Cherkess: {en: Karachay-Cherkessia}
  Udmurt: {en: Udmurtia}
  Yevrey: {en: Jewish Autonomous Oblast, fr: Oblast autonome juif}
SC: {Grand'Anse: Grand'Anse Mahé, Grand'Anse Praslin: Grand'Anse Praslin}

SD: {Western Darfur: {en: West Darfur}}
SI: {SVN-939: Senovo}
SK:
  Bratislavský: {hu: Pozsony}
  Nitriansky: {hu: Nyitra}
  Prešov: {sk: Prešovský}
TJ: {Leninabad: {"*": Sughd, ru: Согд}}
UA:
  Kiev: [Kyiv Oblast, Kijevi terület, Oblast Kyjiw, Óblast de Kiev, Oblast de Kiev, Київська область]
  Kiev City: [Kyiv, Kijev, Kyjiw, Kiev, Kiev, Київ]
  Odessa: {en: Odesa}
UG: {UGA-3371: Kiruhura}
US: {District of Columbia: {"*": District of Columbia, es: Distrito de Columbia, fr: District de Columbia}}
VE: {Distrito Capital: Distrito Capital}
VN: {VNM-451: Bắc Kạn, VNM-461: Hưng Yên, VNM-497: Đồng Nai}
XK: {Kosovska Kamenica: Kamenica, Priština: Pristina, Prizren: Prizren, Uroševac: Uroševac}
ZA: {Free State: [Free State, Szabadállam, Freistaat, Estado Libre, État-Libre]}
