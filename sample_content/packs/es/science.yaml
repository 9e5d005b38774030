format: gm-studio/pack
version: 1
id: starter-science-es
title: Ciencias
description: Preguntas iniciales para 12 años en adelante. Un modelo de IA las escribió, tradujo y revisó; ningún hablante nativo las ha comprobado.
authors: [GM Studio (escrito por un modelo de IA)]
licence: CC0-1.0
language: es
questions:
  - id: air-main-gas
    text: ¿Qué gas forma la mayor parte del aire que respiramos?
    options: [Oxígeno, Hidrógeno, Nitrógeno, Dióxido de carbono]
    answer: Nitrógeno
    note: Lo inhalamos y lo volvemos a exhalar sin usarlo.
    tags: [química]
    difficulty: easy
  - id: symbol-au
    text: ¿Qué elemento tiene el símbolo Au?
    options: [Argón, Aluminio, Oro, Plata]
    answer: Oro
    note: El símbolo viene de su nombre en latín, aurum.
    tags: [química]
    difficulty: easy
  - id: hottest-planet
    text: ¿Qué planeta tiene la superficie más caliente?
    options: [Marte, Mercurio, Tierra, Venus]
    answer: Venus
    note: Su densa atmósfera retiene calor suficiente para fundir el plomo.
    tags: [espacio]
    difficulty: medium
  - id: insulin-organ
    text: ¿Qué órgano produce la insulina?
    options: [Vesícula biliar, Hígado, Páncreas, Bazo]
    answer: Páncreas
    note: "Tiene además otro trabajo: producir jugos que digieren los alimentos."
    tags: [cuerpo humano]
    difficulty: medium
  - id: leaf-green
    text: ¿Qué sustancia da a las hojas su color verde?
    options: [Hemoglobina, Clorofila, Celulosa, Caroteno]
    answer: Clorofila
    note: Absorbe la luz roja y la azul, y nos deja ver más la verde.
    tags: [biología]
    difficulty: easy
  - id: liquid-metal
    text: ¿Cuál de estos metales es líquido a 20 °C?
    options: [Magnesio, Sodio, Mercurio, Plomo]
    answer: Mercurio
    note: Es tan denso que una bala de cañón de hierro flota en él.
    tags: [química]
    difficulty: easy
  - id: resistance-unit
    text: ¿Cuál es la unidad de resistencia eléctrica?
    options: [Voltio, Ohmio, Amperio, Vatio]
    answer: Ohmio
    note: Debe su nombre a un profesor alemán que fabricaba sus propios cables.
    tags: [física]
    difficulty: medium
  - id: ear-bone
    text: ¿En qué parte del cuerpo está el hueso llamado estribo?
    options: [Oído, Rodilla, Muñeca, Pie]
    answer: Oído
    note: Con unos 3 mm, es el hueso más pequeño del cuerpo.
    tags: [cuerpo humano]
    difficulty: medium
  - id: egg-mammal
    text: ¿Cuál de estos mamíferos pone huevos?
    options: [Wómbat, Equidna, Pangolín, Armadillo]
    answer: Equidna
    note: Su pariente el ornitorrinco también los pone.
    tags: [animales]
    difficulty: medium
  - id: mould-medicine
    text: ¿Quién notó en 1928 que un moho mataba las bacterias de una de sus placas?
    options: [Louis Pasteur, Edward Jenner, Ignaz Semmelweis, Alexander Fleming]
    answer: Alexander Fleming
    note: Había dejado las placas sin recoger al irse de vacaciones.
    tags: [científicos]
    difficulty: easy
  - id: polonium
    text: ¿Qué científica descubrió el polonio con su marido y lo llamó así por su patria?
    options: [Lise Meitner, Marie Curie, Dorothy Hodgkin, Rosalind Franklin]
    answer: Marie Curie
    note: Sus cuadernos todavía son radiactivos.
    tags: [científicos]
    difficulty: easy
  - id: no-sound
    text: ¿Por dónde no puede viajar el sonido?
    options: [El vacío, El acero, El helio, El agua de mar]
    answer: El vacío
    note: Las ruidosas batallas espaciales del cine deberían ser silenciosas.
    tags: [física]
    difficulty: easy
  - id: cell-energy
    text: ¿En qué parte de una célula animal ocurre casi toda la respiración aerobia?
    options: [Ribosomas, Núcleo, Membrana celular, Mitocondrias]
    answer: Mitocondrias
    note: Descienden de bacterias que se instalaron hace mucho y nunca se fueron.
    tags: [biología]
    difficulty: medium
  - id: diamond-element
    text: ¿De qué elemento es una forma el diamante?
    options: [Calcio, Boro, Silicio, Carbono]
    answer: Carbono
    note: El grafito de un lápiz tiene los mismos átomos, ordenados de otro modo.
    tags: [química]
    difficulty: easy
  - id: titan
    text: ¿Alrededor de qué planeta gira la luna Titán?
    options: [Saturno, Júpiter, Neptuno, Urano]
    answer: Saturno
    note: En Titán hay lluvia, ríos y lagos, pero no son de agua.
    tags: [espacio]
    difficulty: medium
  - id: negative-particle
    text: ¿Cuál de estas partículas tiene carga negativa?
    options: [Protón, Neutrón, Fotón, Electrón]
    answer: Electrón
    note: Su nombre viene del griego para el ámbar, que atrae pelusas al frotarlo.
    tags: [física]
    difficulty: easy
  - id: solid-to-gas
    text: ¿Cómo se llama el paso directo de sólido a gas?
    options: [Evaporación, Sublimación, Precipitación, Condensación]
    answer: Sublimación
    note: Le ocurre al hielo seco, y por eso no deja charco.
    tags: [química]
    difficulty: medium
  - id: bronze
    text: ¿Con qué otro metal se mezcla tradicionalmente el cobre para hacer bronce?
    options: [Zinc, Estaño, Níquel, Hierro]
    answer: Estaño
    note: La mezcla es más dura que cualquiera de los dos metales por separado.
    tags: [química]
    difficulty: medium
  - id: mendel-plants
    text: ¿Qué plantas cruzó Gregor Mendel para deducir sus leyes de la herencia?
    options: [Guisantes (arvejas), Tulipanes, Rosales, Patatas (papas)]
    answer: Guisantes (arvejas)
    note: Cultivó miles en el huerto de un monasterio.
    tags: [científicos]
    difficulty: medium
  - id: scurvy
    text: ¿La falta de qué vitamina causa el escorbuto?
    options: [Vitamina C, Vitamina A, Vitamina D, Vitamina K]
    answer: Vitamina C
    note: Casi todos los mamíferos la fabrican. Los humanos y las cobayas tienen que comerla.
    tags: [cuerpo humano]
    difficulty: easy
  - id: marble
    text: ¿Qué roca se convierte en mármol con el calor y la presión?
    options: [Caliza, Granito, Arenisca, Basalto]
    answer: Caliza
    note: Muchas estatuas de mármol empezaron como conchas en el fondo del mar.
    tags: [Tierra]
    difficulty: medium
  - id: found-in-sunlight
    text: ¿Qué elemento se detectó en la luz del Sol antes de hallarse en la Tierra?
    options: [Hidrógeno, Neón, Litio, Helio]
    answer: Helio
    note: Apareció como una misteriosa línea amarilla durante un eclipse.
    tags: [química]
    difficulty: hard
  - id: siren-pitch
    text: ¿Cómo se llama la bajada de tono que se oye cuando pasa una sirena?
    options: [Efecto Tyndall, Efecto Venturi, Efecto Doppler, Efecto Coriolis]
    answer: Efecto Doppler
    note: Se comprobó con músicos que tocaban una nota fija en un tren en marcha.
    tags: [física]
    difficulty: medium
  - id: octopus-blood
    text: ¿Qué metal ayuda a transportar el oxígeno en la sangre del pulpo?
    options: [Cobalto, Cobre, Zinc, Hierro]
    answer: Cobre
    note: Por eso su sangre es azul, y tiene tres corazones para bombearla.
    tags: [animales]
    difficulty: hard
  - id: plant-water
    text: ¿Qué tejido sube el agua desde las raíces de una planta?
    options: [Cámbium, Xilema, Floema, Epidermis]
    answer: Xilema
    note: Forma casi toda la madera, así que una mesa es un haz de viejas tuberías.
    tags: [biología]
    difficulty: medium
  - id: shortest-wave
    text: ¿Cuál de estas radiaciones tiene la longitud de onda más corta?
    options: [Ondas de radio, Ultravioleta, Microondas, Rayos gamma]
    answer: Rayos gamma
    note: Las cuatro son el mismo tipo de onda que la luz visible.
    tags: [física]
    difficulty: medium
  - id: hair-protein
    text: ¿De qué proteína están hechos sobre todo el pelo y las uñas?
    options: [Elastina, Colágeno, Queratina, Miosina]
    answer: Queratina
    note: El cuerno del rinoceronte también.
    tags: [cuerpo humano]
    difficulty: medium
  - id: pulsars
    text: ¿Quién detectó en 1967 las señales que llevaron a descubrir los púlsares?
    options: [Henrietta Swan Leavitt, Jocelyn Bell Burnell, Vera Rubin, Annie Jump Cannon]
    answer: Jocelyn Bell Burnell
    note: En broma, el equipo llamó a la señal LGM, siglas en inglés de «hombrecillos verdes».
    tags: [científicos]
    difficulty: hard
  - id: symbol-w
    text: ¿Qué elemento tiene el símbolo W?
    options: [Antimonio, Titanio, Tungsteno, Vanadio]
    answer: Tungsteno
    note: La W viene de su otro nombre, wolframio.
    tags: [química]
    difficulty: hard
  - id: shark-skeleton
    text: ¿De qué está hecho el esqueleto de un tiburón?
    options: [Cartílago, Queratina, Hueso, Quitina]
    answer: Cartílago
    note: Al mover la punta de la nariz, doblas ese mismo material.
    tags: [animales]
    difficulty: easy
  - id: weather-layer
    text: ¿En qué capa de la atmósfera ocurren casi todos los fenómenos meteorológicos?
    options: [Mesosfera, Termosfera, Estratosfera, Troposfera]
    answer: Troposfera
    note: Su nombre viene del griego para «giro», porque su aire siempre se está mezclando.
    tags: [Tierra]
    difficulty: hard
  - id: dna-pair
    text: En el ADN, ¿qué base se empareja con la adenina?
    options: [Timina, Uracilo, Citosina, Guanina]
    answer: Timina
    note: La receta de un ser humano entero está escrita con un alfabeto de cuatro letras.
    tags: [biología]
    difficulty: hard
  - id: sideways-planet
    text: ¿Qué planeta está tan inclinado que gira de costado?
    options: [Júpiter, Neptuno, Urano, Marte]
    answer: Urano
    note: Cada uno de sus polos tiene décadas de día y luego décadas de noche.
    tags: [espacio]
    difficulty: medium
  - id: light-bends
    text: ¿Cómo se llama la desviación de la luz al pasar del aire al agua?
    options: [Refracción, Reflexión, Difracción, Polarización]
    answer: Refracción
    note: Por eso una piscina parece menos honda de lo que es.
    tags: [física]
    difficulty: easy
  - id: lichen
    text: Un liquen es una asociación de algas o bacterias con otro ser. ¿Con cuál?
    options: [Un helecho, Un virus, Un hongo, Un musgo]
    answer: Un hongo
    note: Algunos líquenes han sobrevivido en el exterior de una nave en órbita.
    tags: [biología]
    difficulty: hard
  - id: axolotl
    text: ¿Qué clase de animal es el ajolote?
    options: [Pez, Crustáceo, Reptil, Anfibio]
    answer: Anfibio
    note: Si pierde una pata, le crece otra.
    tags: [animales]
    difficulty: easy
  - id: spinal-nerves
    text: ¿Cuántos pares de nervios salen de la médula espinal humana, según los libros de texto?
    answer: 31
    unit: pares
    note: Cada uno lleva señales en ambos sentidos, para sentir y para moverse.
    tags: [cuerpo humano]
    difficulty: hard
  - id: sunlight-time
    text: ¿Cuántos segundos tarda en promedio la luz del Sol en llegar a la Tierra?
    answer: 499
    unit: segundos
    note: Nunca vemos el Sol como es, sino como era hace un rato.
    tags: [espacio]
    difficulty: easy
  - id: moon-distance
    text: ¿Cuál es la distancia media de la Tierra a la Luna?
    answer: 384400
    unit: km
    note: Se mide con láseres que rebotan en espejos que dejaron allí los astronautas.
    tags: [espacio]
    difficulty: medium
  - id: sound-speed
    text: ¿A qué velocidad viaja el sonido en aire seco a 20 °C, redondeando al metro por segundo?
    answer: 343
    unit: m/s
    note: El chasquido de un látigo es un pequeño estampido sónico.
    tags: [física]
    difficulty: easy
  - id: iron-melts
    text: ¿A qué temperatura se funde el hierro puro?
    answer: 1538
    unit: °C
    note: "Los herreros no lo funden: solo lo calientan hasta poder martillarlo."
    tags: [química]
    difficulty: medium
  - id: mars-year
    text: ¿Cuántos días terrestres tarda Marte en dar la vuelta al Sol, redondeando al día?
    answer: 687
    unit: días
    note: Allí habría que esperar mucho más entre cumpleaños.
    tags: [espacio]
    difficulty: easy
  - id: neptune-year
    text: ¿Cuántos años terrestres tarda Neptuno en dar la vuelta al Sol, redondeando al año?
    answer: 165
    unit: años
    note: Se encontró primero con matemáticas y después con un telescopio.
    tags: [espacio]
    difficulty: hard
  - id: dog-chromosomes
    text: ¿Cuántos cromosomas tiene una célula típica del cuerpo de un perro?
    answer: 78
    note: Un chihuahua y un lobo tienen exactamente los mismos.
    tags: [biología]
    difficulty: hard
  - id: milk-teeth
    text: ¿Cuántos dientes tiene una dentadura de leche completa?
    answer: 20
    note: Empiezan a formarse meses antes de nacer.
    tags: [cuerpo humano]
    difficulty: easy
  - id: uranium-protons
    text: ¿Cuántos protones tiene un átomo de uranio?
    answer: 92
    note: Antes se añadía al vidrio, que así brilla en verde con luz ultravioleta.
    tags: [química]
    difficulty: medium
  - id: sun-surface
    text: ¿Qué temperatura tiene la superficie visible del Sol?
    answer: 5500
    unit: °C
    note: Curiosamente, el tenue gas que hay encima está mucho más caliente que la superficie.
    tags: [espacio]
    difficulty: medium
  - id: sun-width
    text: ¿Cuántas Tierras cabrían en fila a lo ancho del Sol, redondeando a la unidad?
    answer: 109
    note: Aun así, es una estrella bastante corriente.
    tags: [espacio]
    difficulty: medium
  - id: earth-age
    text: ¿Qué edad tiene la Tierra?
    answer: 4540000000
    unit: años
    note: La mejor prueba la dan meteoritos que se formaron al mismo tiempo.
    tags: [Tierra]
    difficulty: easy
  - id: dinosaur-end
    text: ¿Hace cuántos años terminó el Cretácico?
    answer: 66000000
    unit: años
    note: Una rama de los dinosaurios sobrevivió. Los llamamos aves.
    tags: [Tierra]
    difficulty: easy
  - id: carbon-half-life
    text: ¿Cuál es el periodo de semidesintegración del carbono 14, según los libros de texto?
    answer: 5730
    unit: años
    note: Su desintegración constante permite datar madera, telas y huesos.
    tags: [física]
    difficulty: hard
  - id: gold-litre
    text: ¿Qué masa tiene un litro de oro macizo?
    answer: 19.3
    unit: kg
    note: Los ladrones de película que huyen con una bolsa llena de lingotes deben de ser fortísimos.
    tags: [química]
    difficulty: medium
  - id: water-freezes
    text: ¿En qué porcentaje se dilata el agua al congelarse, redondeando a la unidad?
    answer: 9
    unit: "%"
    note: Basta para reventar tuberías y partir rocas.
    tags: [física]
    difficulty: easy
  - id: red-cell-life
    text: ¿Cuántos días vive un glóbulo rojo humano, según los libros de texto?
    answer: 120
    unit: días
    note: El cuerpo fabrica unos dos millones cada segundo.
    tags: [cuerpo humano]
    difficulty: medium
  - id: hen-egg
    text: ¿Cuántos días suele durar la incubación de un huevo de gallina?
    answer: 21
    unit: días
    note: El pollito empieza a piar antes de romper el cascarón.
    tags: [animales]
    difficulty: easy
  - id: constellations
    text: ¿Cuántas constelaciones tiene la lista que los astrónomos acordaron en la década de 1920?
    answer: 88
    note: Entre ellas hay una jirafa, una mosca y una máquina neumática.
    tags: [espacio]
    difficulty: medium
  - id: earth-speed
    text: ¿A qué velocidad media viaja la Tierra alrededor del Sol?
    answer: 29.8
    unit: km/s
    note: Ahora mismo vas a esa velocidad, y sin cinturón.
    tags: [espacio]
    difficulty: hard
  - id: escape-speed
    text: Sin contar el aire, ¿qué velocidad necesita un objeto para escapar de la Tierra desde su superficie?
    answer: 11.2
    unit: km/s
    note: La respuesta es la misma para una piedra que para una nave espacial.
    tags: [física]
    difficulty: medium
  - id: nitrogen-boils
    text: A presión normal, ¿a cuántos grados bajo 0 °C hierve el nitrógeno líquido, redondeando al grado?
    answer: 196
    unit: grados
    note: Una rosa sumergida en él se vuelve tan frágil que se hace añicos.
    tags: [física]
    difficulty: medium
  - id: origin-species
    text: ¿En qué año se publicó «El origen de las especies», de Charles Darwin?
    answer: 1859
    unit: year
    note: Empieza con un largo examen de los animales de granja y las palomas.
    tags: [científicos]
    difficulty: medium
  - id: principia
    text: ¿En qué año se publicaron por primera vez los «Principia» de Isaac Newton?
    answer: 1687
    unit: year
    note: La Royal Society había gastado su dinero en un libro sobre peces, así que pagó Edmond Halley.
    tags: [científicos]
    difficulty: hard
  - id: x-rays
    text: ¿En qué año descubrió Wilhelm Röntgen los rayos X?
    answer: 1895
    unit: year
    note: Una de sus primeras imágenes muestra los huesos de la mano de su esposa, y su anillo.
    tags: [científicos]
    difficulty: medium
  - id: dolly
    text: ¿En qué año nació Dolly, la oveja clonada?
    answer: 1996
    unit: year
    note: Se llamó así por la cantante Dolly Parton.
    tags: [biología]
    difficulty: medium
  - id: pluto-found
    text: ¿En qué año fue descubierto Plutón por Clyde Tombaugh?
    answer: 1930
    unit: year
    note: El nombre lo propuso una niña de 11 años durante el desayuno.
    tags: [espacio]
    difficulty: medium
