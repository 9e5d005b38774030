format: gm-studio/pack
version: 1
id: starter-history-es
title: Historia
description: Preguntas iniciales para 12 años en adelante. Un modelo de IA las escribió, tradujo y revisó; ningún hablante nativo las ha comprobado.
authors: [GM Studio (escrito por un modelo de IA)]
licence: CC0-1.0
language: es
questions:
  - id: pompeii
    text: ¿Qué volcán sepultó la ciudad romana de Pompeya?
    options: [Santorini, Estrómboli, Vesubio, Vulcano]
    answer: Vesubio
    note: La ceniza conservó panes, puestos de comida y muchos grafitis groseros.
    tags: [Antigüedad]
    difficulty: easy
  - id: tomb-1922
    text: ¿De quién era la tumba que el equipo de Howard Carter descubrió en 1922?
    options: [Amenhotep III, Hatshepsut, Tutankamón, Ramsés II]
    answer: Tutankamón
    note: "Según Carter, cuando le preguntaron si veía algo dentro, respondió: «Sí, cosas maravillosas»."
    tags: [Antigüedad]
    difficulty: easy
  - id: paper-origin
    text: ¿En qué país se inventó el papel hecho de pulpa?
    options: [Grecia, China, Persia, India]
    answer: China
    note: Las primeras recetas llevaban corteza, trapos y viejas redes de pesca.
    tags: [inventos]
    difficulty: easy
  - id: elephants-alps
    text: ¿Qué general cruzó los Alpes con un ejército y elefantes para atacar Roma?
    options: [Espartaco, Atila, Aníbal, Jerjes]
    answer: Aníbal
    note: Después combatió en Italia unos quince años sin llegar a tomar Roma.
    tags: [Antigüedad]
    difficulty: medium
  - id: tenochtitlan
    text: ¿De qué pueblo era capital Tenochtitlan?
    options: [Los mayas, Los incas, Los aztecas, Los olmecas]
    answer: Los aztecas
    note: Se alzaba en una isla de un lago, donde hoy está la Ciudad de México.
    tags: [América]
    difficulty: medium
  - id: wedge-writing
    text: ¿Cómo se llama la escritura típica de la antigua Mesopotamia?
    options: [Cuneiforme, Lineal B, Jeroglífica, Ogam]
    answer: Cuneiforme
    note: Una de las tablillas conservadas es la queja de un cliente por un cobre de mala calidad.
    tags: [Antigüedad]
    difficulty: medium
  - id: taj-mahal
    text: ¿Qué emperador mandó construir el Taj Mahal?
    options: [Akbar, Aurangzeb, Sha Jahan, Humayun]
    answer: Sha Jahan
    note: Es la tumba de su esposa, Mumtaz Mahal.
    tags: [Asia]
    difficulty: medium
  - id: mansa-musa
    text: ¿A qué ciudad peregrinó Mansa Musa en 1324, repartiendo oro por el camino?
    options: [La Meca, Bagdad, Damasco, Jerusalén]
    answer: La Meca
    note: Gobernaba el imperio de Malí, y un mapa de 1375 lo muestra con una pieza de oro en la mano.
    tags: [África]
    difficulty: medium
  - id: mainz-printer
    text: ¿Quién imprimió una famosa Biblia con tipos móviles de metal en Maguncia, hacia 1455?
    options: [William Caxton, Aldo Manucio, Johannes Gutenberg, Cristóbal Plantino]
    answer: Johannes Gutenberg
    note: Perdió su taller en un pleito con el hombre que le había prestado el dinero.
    tags: [inventos]
    difficulty: easy
  - id: salt-march
    text: ¿Quién encabezó la Marcha de la Sal de 1930?
    options: [Mahatma Gandhi, Jawaharlal Nehru, Subhas Chandra Bose, Muhammad Ali Jinnah]
    answer: Mahatma Gandhi
    note: Caminó hasta el mar e infringió la ley al recoger un puñado de sal.
    tags: [Asia]
    difficulty: easy
  - id: robben-island
    text: ¿Qué futuro presidente estuvo 18 años preso en la isla Robben?
    options: [Jomo Kenyatta, Nelson Mandela, Kwame Nkrumah, Julius Nyerere]
    answer: Nelson Mandela
    note: Allí empezó en secreto su autobiografía.
    tags: [África]
    difficulty: easy
  - id: south-pole
    text: ¿Quién dirigió la expedición que llegó al Polo Sur en diciembre de 1911?
    options: [Robert Falcon Scott, Roald Amundsen, Ernest Shackleton, Fridtjof Nansen]
    answer: Roald Amundsen
    note: Dejó allí una tienda de campaña, con una carta para su rival.
    tags: [exploración]
    difficulty: medium
  - id: vostok-1
    text: ¿Quién orbitó la Tierra a bordo de la Vostok 1?
    options: [John Glenn, Guerman Titov, Yuri Gagarin, Alexéi Leónov]
    answer: Yuri Gagarin
    note: Al despegar el cohete exclamó «¡Poyéjali!», es decir, «¡Vámonos!».
    tags: [exploración]
    difficulty: easy
  - id: votes-1893
    text: ¿En qué país lograron las mujeres el voto a escala nacional en 1893?
    options: [Francia, Nueva Zelanda, Suecia, Suiza]
    answer: Nueva Zelanda
    note: Las activistas pegaron su petición en un rollo enorme, que se desplegó en el parlamento.
    tags: [derechos]
    difficulty: medium
  - id: napoleon-last
    text: ¿Qué batalla de 1815 fue la derrota definitiva de Napoleón?
    options: [Borodinó, Trafalgar, Austerlitz, Waterloo]
    answer: Waterloo
    note: La fuerte lluvia de la noche anterior había convertido el campo en un barrizal.
    tags: [Europa]
    difficulty: easy
  - id: liberty-gift
    text: ¿Qué país regaló la Estatua de la Libertad a Estados Unidos?
    options: [Francia, España, Italia, Reino Unido]
    answer: Francia
    note: Llegó en cajas, y fue de color cobre hasta que la intemperie la volvió verde.
    tags: [América]
    difficulty: easy
  - id: rosetta-language
    text: Además del egipcio, ¿qué lengua está grabada en la piedra de Rosetta?
    options: [Persa, Griego, Hebreo, Latín]
    answer: Griego
    note: El texto que dio la clave del antiguo Egipto trata sobre todo de los favores de un rey a los sacerdotes.
    tags: [Antigüedad]
    difficulty: medium
  - id: temujin
    text: ¿Con qué nombre se conoce mejor al soberano que nació como Temuyín?
    options: [Gengis Kan, Tamerlán, Atila, Kublai Kan]
    answer: Gengis Kan
    note: Su imperio tenía un servicio de correos con relevos de jinetes y caballos de refresco.
    tags: [Asia]
    difficulty: medium
  - id: toussaint
    text: ¿En qué país actual encabezó una revolución Toussaint Louverture?
    options: [Cuba, Jamaica, Senegal, Haití]
    answer: Haití
    note: Nació esclavo, llegó a general y gobernó la colonia.
    tags: [América]
    difficulty: hard
  - id: adwa
    text: ¿Qué país derrotó a un ejército invasor italiano en Adua en 1896?
    options: [Somalia, Sudán, Libia, Etiopía]
    answer: Etiopía
    note: La emperatriz Taytu acudió a la batalla con sus propias tropas.
    tags: [África]
    difficulty: hard
  - id: inca-records
    text: ¿Qué usaban los funcionarios incas para llevar sus registros?
    options: [Cuerdas con nudos, Tablillas de cera, Tiras de bambú, Tablillas de arcilla]
    answer: Cuerdas con nudos
    note: Se llaman quipus, y aún no se sabe leer todo lo que contienen.
    tags: [América]
    difficulty: medium
  - id: japan-warriors
    text: ¿Cómo se llamaban los miembros de la clase guerrera de Japón?
    options: [Cosacos, Jenízaros, Mamelucos, Samuráis]
    answer: Samuráis
    note: Debían dominar la poesía y la caligrafía, además de la espada.
    tags: [Asia]
    difficulty: easy
  - id: montgomery-bus
    text: ¿A quién arrestaron en diciembre de 1955, lo que desató el boicot a los autobuses de Montgomery?
    options: [Harriet Tubman, Ruby Bridges, Ella Baker, Rosa Parks]
    answer: Rosa Parks
    note: La gente caminó y compartió vehículos más de un año, hasta que cambiaron las normas.
    tags: [derechos]
    difficulty: easy
  - id: lady-with-lamp
    text: ¿A qué enfermera de la guerra de Crimea llamaban «la dama de la lámpara»?
    options: [Elizabeth Blackwell, Edith Cavell, Florence Nightingale, Clara Barton]
    answer: Florence Nightingale
    note: También era estadística, y con sus gráficos obligó a los políticos a actuar.
    tags: [Europa]
    difficulty: easy
  - id: alexander-tutor
    text: ¿Qué filósofo fue maestro del joven Alejandro Magno?
    options: [Pitágoras, Aristóteles, Sócrates, Epicuro]
    answer: Aristóteles
    note: A sus discípulos los llamaban peripatéticos, por los paseos cubiertos donde enseñaba.
    tags: [Antigüedad]
    difficulty: medium
  - id: petra
    text: ¿Qué pueblo excavó en la roca la ciudad de Petra?
    options: [Los hititas, Los nabateos, Los fenicios, Los babilonios]
    answer: Los nabateos
    note: Se enriquecieron con el incienso y eran maestros en almacenar agua en el desierto.
    tags: [Antigüedad]
    difficulty: hard
  - id: treasure-fleets
    text: ¿Qué almirante mandó las flotas del tesoro de los Ming a principios del siglo XV?
    options: [Zheng He, Koxinga, Yi Sun-sin, Sun Tzu]
    answer: Zheng He
    note: "Sus viajes ayudaron a llevarle al emperador un regalo extraordinario: una jirafa."
    tags: [exploración]
    difficulty: hard
  - id: tangier-traveller
    text: ¿Qué viajero salió de Tánger en 1325 y recorrió África y Asia durante casi 30 años?
    options: [Ibn Battuta, Avicena, Marco Polo, Al-Idrisi]
    answer: Ibn Battuta
    note: Partió a los 21 años, y dictó sus aventuras cuando por fin volvió a casa.
    tags: [exploración]
    difficulty: hard
  - id: newfoundland
    text: ¿Quiénes levantaron hace mil años el poblado de L'Anse aux Meadows, en Terranova?
    options: [Los vascos, Los romanos, Los vikingos, Los fenicios]
    answer: Los vikingos
    note: Los anillos de los árboles muestran que cortaban madera allí en el año 1021.
    tags: [exploración]
    difficulty: easy
  - id: alaska-seller
    text: ¿Qué país le vendió Alaska a Estados Unidos?
    options: [Reino Unido, España, Canadá, Rusia]
    answer: Rusia
    note: El precio fue de unos cinco centavos de dólar por hectárea.
    tags: [América]
    difficulty: medium
  - id: kalinga
    text: ¿Qué emperador indio grabó en la roca su arrepentimiento por la guerra de Kalinga?
    options: [Ashoka, Kanishka, Chandragupta, Harsha]
    answer: Ashoka
    note: Los leones de uno de sus pilares son hoy el emblema nacional de la India.
    tags: [Asia]
    difficulty: hard
  - id: bletchley
    text: ¿Contra qué máquina de cifrado alemana se usó la Bombe de Alan Turing?
    options: [Typex, Purple, Sigaba, Enigma]
    answer: Enigma
    note: El trabajo se apoyó en avances anteriores de matemáticos polacos.
    tags: [mundo moderno]
    difficulty: medium
  - id: gold-coast
    text: ¿Qué país se llamó Costa de Oro hasta su independencia en 1957?
    options: [Gambia, Ghana, Liberia, Nigeria]
    answer: Ghana
    note: Tomó su nuevo nombre de un imperio medieval situado muy al noroeste.
    tags: [África]
    difficulty: medium
  - id: suleiman
    text: ¿Qué imperio gobernó Solimán el Magnífico?
    options: [Bizantino, Otomano, Safávida, Mogol]
    answer: Otomano
    note: Los suyos lo llamaban el Legislador, y escribía poemas de amor con seudónimo.
    tags: [Asia]
    difficulty: medium
  - id: florence-bankers
    text: ¿Qué familia de banqueros dominó Florencia en el Renacimiento?
    options: [Sforza, Borgia, Fugger, Médici]
    answer: Médici
    note: La familia dio después varios papas y dos reinas de Francia.
    tags: [Europa]
    difficulty: medium
  - id: hammurabi
    text: ¿Por qué se recuerda sobre todo al rey Hammurabi de Babilonia?
    options: [Una moneda de oro, Un viaje por mar, Un faro gigante, Un código de leyes]
    answer: Un código de leyes
    note: Trata de todo, desde bueyes que cornean hasta constructores cuyas casas se derrumban.
    tags: [Antigüedad]
    difficulty: medium
  - id: berlin-wall-years
    text: ¿Durante cuántos años completos estuvo Berlín dividida por el Muro?
    answer: 28
    unit: años
    note: La última noche, la gente corrió a los pasos después de que un funcionario se confundiera en la televisión en directo.
    tags: [mundo moderno]
    difficulty: easy
  - id: titanic-length
    text: ¿Cuánto medía de largo el Titanic?
    answer: 269
    unit: m
    note: "Solo tres de sus cuatro chimeneas servían a las calderas: la cuarta era sobre todo de adorno."
    tags: [mundo moderno]
    difficulty: easy
  - id: magna-carta
    text: ¿En qué año aceptó la Carta Magna el rey Juan de Inglaterra?
    answer: 1215
    unit: year
    note: No la firmó, sino que la selló, y ese mismo verano hizo que el papa la anulara.
    tags: [Europa]
    difficulty: medium
  - id: constantinople
    text: ¿En qué año conquistó Constantinopla Mehmed II?
    answer: 1453
    unit: year
    note: Sorteó la cadena que cerraba el puerto haciendo arrastrar sus barcos por tierra.
    tags: [Europa]
    difficulty: hard
  - id: bastille-prisoners
    text: ¿Cuántos presos encontró la multitud al tomar la Bastilla en 1789?
    answer: 7
    unit: presos
    note: La multitud buscaba sobre todo la pólvora que se guardaba allí.
    tags: [Europa]
    difficulty: medium
  - id: wright-flight
    text: ¿En qué año hicieron los hermanos Wright sus vuelos con motor cerca de Kitty Hawk?
    answer: 1903
    unit: year
    note: Pagaron sus experimentos vendiendo y reparando bicicletas.
    tags: [inventos]
    difficulty: easy
  - id: india-independence
    text: ¿En qué año se independizó la India del Reino Unido?
    answer: 1947
    unit: year
    note: La independencia llegó justo a medianoche, al empezar el 15 de agosto.
    tags: [Asia]
    difficulty: easy
  - id: athens-games
    text: ¿En qué año celebró Atenas los primeros Juegos Olímpicos modernos?
    answer: 1896
    unit: year
    note: Los ganadores recibían medallas de plata, y los nadadores competían en mar abierto.
    tags: [mundo moderno]
    difficulty: medium
  - id: victoria-returns
    text: ¿En qué año completó la vuelta al mundo la última nave de la flota de Magallanes?
    answer: 1522
    unit: year
    note: La tripulación, que llevaba un diario minucioso, descubrió con asombro que le faltaba un día.
    tags: [exploración]
    difficulty: medium
  - id: charlemagne
    text: ¿En qué año fue coronado emperador Carlomagno en Roma?
    answer: 800
    unit: year
    note: Su biógrafo cuenta que practicaba la escritura en tablillas que guardaba bajo la almohada.
    tags: [Europa]
    difficulty: hard
  - id: meiji
    text: ¿En qué año empezó la era Meiji en Japón?
    answer: 1868
    unit: year
    note: En pocos años, el país tenía ferrocarril, una nueva moneda y un nuevo calendario.
    tags: [Asia]
    difficulty: hard
  - id: penny-black
    text: ¿En qué año salió a la venta el primer sello postal, el Penny Black?
    answer: 1840
    unit: year
    note: Los pliegos no tenían perforaciones, así que cada sello se cortaba con tijeras.
    tags: [inventos]
    difficulty: medium
  - id: human-rights
    text: ¿En qué año aprobó la ONU la Declaración Universal de los Derechos Humanos?
    answer: 1948
    unit: year
    note: Desde entonces se ha traducido a más de 500 idiomas.
    tags: [derechos]
    difficulty: medium
  - id: long-war
    text: ¿Cuántos años duró la guerra de los Cien Años, según sus fechas habituales?
    answer: 116
    unit: años
    note: "Ningún combatiente la llamó así: el nombre se lo dieron los historiadores siglos después."
    tags: [Europa]
    difficulty: medium
  - id: victoria-reign
    text: ¿Cuántos años completos reinó la reina Victoria?
    answer: 63
    unit: años
    note: A los 18 años, la despertaron a las seis de la mañana para decirle que era reina.
    tags: [Europa]
    difficulty: easy
  - id: louis-reign
    text: ¿Durante cuántos años completos fue Luis XIV rey de Francia?
    answer: 72
    unit: años
    note: Duró tanto que el siguiente rey fue su bisnieto.
    tags: [Europa]
    difficulty: medium
  - id: alexander-age
    text: ¿Qué edad tenía Alejandro Magno cuando murió?
    answer: 32
    unit: años
    note: Puso su nombre a muchas ciudades, y a una, el de su caballo.
    tags: [Antigüedad]
    difficulty: easy
  - id: lindbergh-hours
    text: ¿Cuántas horas completas duró el vuelo en solitario de Charles Lindbergh de Nueva York a París?
    answer: 33
    unit: horas
    note: Un depósito de combustible le tapaba la vista, así que el avión llevaba un periscopio.
    tags: [exploración]
    difficulty: medium
  - id: apollo-walkers
    text: ¿Cuántas personas caminaron por la Luna en las misiones Apolo?
    answer: 12
    note: Una de ellas llevó la cabeza de un palo de golf y golpeó dos pelotas.
    tags: [exploración]
    difficulty: easy
  - id: un-founders
    text: ¿Cuántos miembros fundadores tuvieron las Naciones Unidas?
    answer: 51
    note: Polonia faltó a la conferencia fundacional, y se dejó un espacio para su firma.
    tags: [mundo moderno]
    difficulty: medium
  - id: declaration-signers
    text: ¿Cuántos delegados firmaron la Declaración de Independencia de Estados Unidos?
    answer: 56
    note: John Hancock firmó con letra tan grande que allí su nombre aún significa «firma».
    tags: [América]
    difficulty: medium
  - id: hadrians-wall
    text: ¿Cuánto medía de largo el Muro de Adriano, en la Britania romana?
    answer: 117.5
    unit: km
    note: Una carta hallada en un fuerte cercano es una invitación a un cumpleaños.
    tags: [Antigüedad]
    difficulty: medium
  - id: great-pyramid
    text: ¿Qué altura se cree que tenía la Gran Pirámide de Guiza recién construida?
    answer: 146.6
    unit: m
    note: Estaba revestida de caliza blanca y lisa que brillaba al sol.
    tags: [Antigüedad]
    difficulty: easy
  - id: mayflower-passengers
    text: Según la cifra habitual, ¿cuántos pasajeros zarparon de Plymouth en el Mayflower en 1620, sin la tripulación?
    answer: 102
    note: A un bebé que nació en la travesía lo llamaron Oceanus.
    tags: [exploración]
    difficulty: hard
  - id: luther-year
    text: ¿En qué año escribió Martín Lutero sus noventa y cinco tesis?
    answer: 1517
    unit: year
    note: Las escribió en latín para los eruditos, pero los impresores pronto las difundieron por todas partes.
    tags: [Europa]
    difficulty: medium
  - id: sputnik-mass
    text: ¿Qué masa tenía el satélite Sputnik 1?
    answer: 83.6
    unit: kg
    note: Radioaficionados de todo el mundo sintonizaron sus pitidos.
    tags: [mundo moderno]
    difficulty: hard
  - id: bayeux-length
    text: ¿Cuánto mide de largo lo que se conserva del tapiz de Bayeux?
    answer: 68.4
    unit: m
    note: En realidad es un bordado, y en él aparece el cometa Halley.
    tags: [Europa]
    difficulty: hard
  - id: everest-climbed
    text: ¿En qué año llegaron Tenzing Norgay y Edmund Hillary a la cima del Everest?
    answer: 1953
    unit: year
    note: Estuvieron cerca de un cuarto de hora, y Tenzing enterró unos dulces en la nieve.
    tags: [exploración]
    difficulty: medium
