format: gm-studio/pack
version: 1
id: starter-geography-es
title: Geografía
description: Preguntas iniciales para 12 años en adelante. Un modelo de IA las escribió, tradujo y revisó; ningún hablante nativo las ha comprobado.
authors: [GM Studio (escrito por un modelo de IA)]
licence: CC0-1.0
language: es
questions:
  - id: australia-capital
    text: ¿Cuál es la capital de Australia?
    options: [Canberra, Sídney, Brisbane, Melbourne]
    answer: Canberra
    note: Se construyó como solución intermedia, porque las dos mayores ciudades querían serlo.
    tags: [ciudades]
    difficulty: easy
  - id: canada-capital
    text: ¿Cuál es la capital de Canadá?
    options: [Toronto, Montreal, Calgary, Ottawa]
    answer: Ottawa
    note: Era un rudo pueblo maderero cuando la reina Victoria la aprobó como sede del gobierno.
    tags: [ciudades]
    difficulty: easy
  - id: machu-picchu
    text: ¿En qué país están las ruinas de Machu Picchu?
    options: [Chile, Perú, Colombia, México]
    answer: Perú
    note: "Sus mejores muros no llevan argamasa: las piedras se tallaron hasta encajar a la perfección."
    tags: [lugares célebres]
    difficulty: easy
  - id: two-triangle-flag
    text: ¿Qué país tiene una bandera con forma de dos triángulos, uno sobre otro?
    options: [Laos, Catar, Bután, Nepal]
    answer: Nepal
    note: La constitución explica cómo dibujarla, paso a paso, como un ejercicio de geometría.
    tags: [banderas]
    difficulty: medium
  - id: brazil-language
    text: ¿Cuál es el idioma principal de Brasil?
    options: [Francés, Portugués, Italiano, Español]
    answer: Portugués
    note: Brasil tiene muchos más hablantes de este idioma que el país del que procede.
    tags: [idiomas]
    difficulty: easy
  - id: around-lesotho
    text: ¿Qué país rodea por completo a Lesoto?
    options: [Zimbabue, Namibia, Sudáfrica, Mozambique]
    answer: Sudáfrica
    note: "A Lesoto lo llaman el Reino del Cielo: hasta su valle más bajo está a más de un kilómetro de altitud."
    tags: [países]
    difficulty: medium
  - id: bosphorus-city
    text: ¿Qué ciudad se extiende a ambos lados del Bósforo?
    options: [Estambul, Alejandría, Atenas, Ankara]
    answer: Estambul
    note: Allí hay quien cruza en ferri de Asia a Europa para trabajar y vuelve a casa a cenar.
    tags: [ciudades]
    difficulty: easy
  - id: kilimanjaro
    text: ¿En qué país está la cima del Kilimanjaro?
    options: [Uganda, Kenia, Tanzania, Etiopía]
    answer: Tanzania
    note: La subida atraviesa cultivos, selva, páramo y desierto frío.
    tags: [montañas]
    difficulty: medium
  - id: atacama
    text: ¿En qué parte del mundo está el desierto de Atacama?
    options: [América del Norte, Australia, África, América del Sur]
    answer: América del Sur
    note: Es tan seco que allí se prueban robots destinados a otros planetas.
    tags: [desiertos]
    difficulty: medium
  - id: baghdad-river
    text: ¿Qué río atraviesa Bagdad?
    options: [El Éufrates, El Tigris, El Indo, El Jordán]
    answer: El Tigris
    note: La ciudad se fundó a su orilla en el siglo VIII, con forma de círculo perfecto.
    tags: [ríos]
    difficulty: medium
  - id: niles-meet
    text: ¿En qué ciudad se unen el Nilo Azul y el Nilo Blanco?
    options: [Adís Abeba, Kampala, Jartum, Asuán]
    answer: Jartum
    note: Durante un tramo, las dos aguas corren juntas con colores distintos.
    tags: [ríos]
    difficulty: hard
  - id: galapagos
    text: ¿A qué país pertenecen las islas Galápagos?
    options: [Ecuador, Chile, Costa Rica, Colombia]
    answer: Ecuador
    note: Las islas deben su nombre a sus tortugas gigantes.
    tags: [islas]
    difficulty: medium
  - id: angkor-wat
    text: ¿En qué país está el templo de Angkor Wat?
    options: [Indonesia, Tailandia, Vietnam, Camboya]
    answer: Camboya
    note: El país está tan orgulloso del templo que lo puso en su bandera.
    tags: [lugares célebres]
    difficulty: medium
  - id: france-spain-range
    text: ¿Qué cordillera recorre la frontera entre Francia y España?
    options: [Los Cárpatos, Los Dolomitas, Los Pirineos, Los Apeninos]
    answer: Los Pirineos
    note: "Entre sus montañas cabe un país entero: Andorra."
    tags: [montañas]
    difficulty: easy
  - id: suez-link
    text: ¿Con qué mar une el canal de Suez el Mediterráneo?
    options: [El mar Muerto, El mar Rojo, El mar Negro, El mar Caspio]
    answer: El mar Rojo
    note: El canal no necesita esclusas, porque los dos mares están casi al mismo nivel.
    tags: [mares]
    difficulty: easy
  - id: cut-off-bend
    text: ¿Cómo se llama el lago que queda cuando un meandro se separa de su río?
    options: [Brazo muerto, Albufera, Cenote, Fiordo]
    answer: Brazo muerto
    note: También se llama lago en herradura o madrevieja.
    tags: [relieve]
    difficulty: medium
  - id: equal-height
    text: En un mapa, ¿cómo se llaman las líneas que unen puntos de igual altitud?
    options: [Meridianos, Isobaras, Curvas de nivel, Isotermas]
    answer: Curvas de nivel
    note: Cuanto más juntas estén, más dolerán las piernas.
    tags: [mapas]
    difficulty: easy
  - id: doubly-landlocked
    text: ¿Desde cuál de estos países hay que cruzar al menos dos fronteras para llegar por tierra a mar abierto?
    options: [Paraguay, Mongolia, Suiza, Uzbekistán]
    answer: Uzbekistán
    note: Sus vecinos no tienen más costa que la del Caspio, que está aislado de los océanos.
    tags: [países]
    difficulty: hard
  - id: victoria-falls
    text: ¿Qué río se precipita por las cataratas Victoria?
    options: [El Congo, El Zambeze, El Limpopo, El Níger]
    answer: El Zambeze
    note: Su nombre local, Mosi-oa-Tunya, significa «el humo que truena».
    tags: [ríos]
    difficulty: medium
  - id: timbuktu
    text: ¿En qué país está Tombuctú?
    options: [Marruecos, Malí, Níger, Chad]
    answer: Malí
    note: Allí hay familias que custodian bibliotecas de manuscritos desde hace siglos.
    tags: [ciudades]
    difficulty: hard
  - id: jakarta-island
    text: ¿En qué isla está la ciudad de Yakarta?
    options: [Java, Borneo, Bali, Sumatra]
    answer: Java
    note: La isla dio nombre a un café, y el café, a un lenguaje de programación.
    tags: [islas]
    difficulty: medium
  - id: cedar-flag
    text: ¿Qué país tiene un cedro en su bandera?
    options: [Líbano, Túnez, Chipre, Jordania]
    answer: Líbano
    note: Su madera de cedro ya se enviaba a los faraones hace miles de años.
    tags: [banderas]
    difficulty: medium
  - id: suriname-language
    text: ¿Cuál es el idioma oficial de Surinam?
    options: [Neerlandés, Francés, Inglés, Español]
    answer: Neerlandés
    note: En la calle también se oye el sranan tongo, una lengua nacida en el propio Surinam.
    tags: [idiomas]
    difficulty: hard
  - id: suomi
    text: ¿A qué país llaman Suomi sus habitantes?
    options: [Estonia, Finlandia, Islandia, Hungría]
    answer: Finlandia
    note: De su idioma viene la palabra «sauna».
    tags: [países]
    difficulty: medium
  - id: ceylon
    text: ¿Qué país se llamaba antes Ceilán?
    options: [Birmania, Bangladés, Mauricio, Sri Lanka]
    answer: Sri Lanka
    note: El antiguo nombre sigue vivo en las tiendas, en los paquetes de té.
    tags: [países]
    difficulty: medium
  - id: mongolia-desert
    text: ¿Qué desierto cubre gran parte del sur de Mongolia?
    options: [El Kalahari, El Mojave, El Gobi, El Thar]
    answer: El Gobi
    note: Es un desierto frío, y sus camellos a veces llevan nieve en las jorobas.
    tags: [desiertos]
    difficulty: easy
  - id: madagascar-ocean
    text: ¿En qué océano está Madagascar?
    options: [Índico, Pacífico, Atlántico, Antártico]
    answer: Índico
    note: La isla lleva tanto tiempo aislada que la mayoría de sus animales autóctonos solo viven allí.
    tags: [islas]
    difficulty: easy
  - id: line-across-australia
    text: ¿Cuál de estas líneas cruza la Australia continental?
    options: [El meridiano de Greenwich, El trópico de Cáncer, La línea de cambio de fecha, El trópico de Capricornio]
    answer: El trópico de Capricornio
    note: Allí, a mediodía a finales de diciembre, la sombra se esconde bajo los pies.
    tags: [mapas]
    difficulty: medium
  - id: uyuni
    text: ¿En qué país está el inmenso salar de Uyuni?
    options: [Argentina, Venezuela, Bolivia, México]
    answer: Bolivia
    note: Tras la lluvia se convierte en un espejo que llega hasta el horizonte.
    tags: [relieve]
    difficulty: hard
  - id: okavango
    text: ¿En qué país está el delta del Okavango?
    options: [Malaui, Senegal, Camerún, Botsuana]
    answer: Botsuana
    note: "Este río nunca llega al mar: se extiende por la arena y desaparece."
    tags: [ríos]
    difficulty: hard
  - id: land-bridge
    text: ¿Cómo se llama la franja estrecha de tierra que une dos masas de tierra mayores?
    options: [Archipiélago, Istmo, Atolón, Estuario]
    answer: Istmo
    note: La palabra viene del griego, donde designaba un cuello de tierra.
    tags: [relieve]
    difficulty: medium
  - id: etna
    text: ¿En qué isla está el Etna?
    options: [Cerdeña, Creta, Sicilia, Córcega]
    answer: Sicilia
    note: Los agricultores soportan las erupciones porque la ceniza da un suelo muy fértil.
    tags: [volcanes]
    difficulty: easy
  - id: glacier-rubble
    text: ¿Cómo se llama la acumulación de rocas y escombros que deja un glaciar?
    options: [Circo, Morrena, Dique, Grieta]
    answer: Morrena
    note: Muestra hasta dónde llegó el hielo, como la marca que deja el agua en una bañera.
    tags: [relieve]
    difficulty: hard
  - id: new-zealand-strait
    text: ¿Qué estrecho separa la Isla Norte y la Isla Sur de Nueva Zelanda?
    options: [El de Cook, El de Davis, El de Torres, El de Bass]
    answer: El de Cook
    note: Su nombre maorí es Te Moana-o-Raukawa.
    tags: [mares]
    difficulty: medium
  - id: furthest-north
    text: ¿Cuál de estas ciudades está más al norte?
    options: [Toronto, Nueva York, Venecia, Pekín]
    answer: Venecia
    note: Europa está más al norte de lo que sugieren sus suaves inviernos.
    tags: [mapas]
    difficulty: hard
  - id: great-herds
    text: ¿En qué paisaje viven las grandes manadas de cebras y ñus de África?
    options: [Selva, Tundra, Manglar, Sabana]
    answer: Sabana
    note: Las manadas caminan todo el año, tras la lluvia y la hierba fresca que trae.
    tags: [clima]
    difficulty: easy
  - id: equator-length
    text: ¿Cuánto mide el ecuador terrestre, redondeado al kilómetro?
    answer: 40075
    unit: km
    note: La vuelta por los polos es algo más corta, porque la Tierra está achatada.
    tags: [mapas]
    difficulty: easy
  - id: suez-opened
    text: ¿En qué año se abrió el canal de Suez a la navegación?
    answer: 1869
    unit: year
    note: Excavarlo llevó unos diez años.
    tags: [mares]
    difficulty: medium
  - id: brazil-stars
    text: ¿Cuántas estrellas tiene la bandera que Brasil adoptó en 1992?
    answer: 27
    note: Muestran el cielo de Río de Janeiro la mañana en que se proclamó la república.
    tags: [banderas]
    difficulty: medium
  - id: swiss-cantons
    text: ¿Cuántos cantones tenía Suiza en 2000, contando cada semicantón como uno?
    answer: 26
    note: Cada uno tiene su constitución, su bandera y sus propias vacaciones escolares.
    tags: [países]
    difficulty: medium
  - id: japan-prefectures
    text: ¿En cuántas prefecturas se dividía Japón en 2000?
    answer: 47
    note: Muchas tienen una simpática mascota oficial, como el oso de mejillas rojas de Kumamoto.
    tags: [países]
    difficulty: medium
  - id: channel-tunnel
    text: ¿Cuánto mide el túnel del canal de la Mancha, redondeado al kilómetro?
    answer: 50
    unit: km
    note: "En realidad son tres túneles: dos para trenes y uno de servicio y evacuación."
    tags: [lugares célebres]
    difficulty: easy
  - id: trans-siberian
    text: ¿Cuánto mide el ferrocarril Transiberiano de Moscú a Vladivostok?
    answer: 9289
    unit: km
    note: "El viaje dura cerca de una semana: conviene llevar un libro largo."
    tags: [distancias]
    difficulty: medium
  - id: everest-survey
    text: ¿Qué altura del Everest anunciaron China y Nepal en 2020, redondeada al metro?
    answer: 8849
    unit: m
    note: La roca de la cima contiene fósiles de animales marinos.
    tags: [montañas]
    difficulty: easy
  - id: titicaca-height
    text: ¿A qué altitud está el lago Titicaca, según la cifra habitual?
    answer: 3812
    unit: m
    note: Los uros viven en él, en islas flotantes hechas de totora.
    tags: [lagos]
    difficulty: hard
  - id: baikal-depth
    text: ¿Cuál es la profundidad máxima del lago Baikal?
    answer: 1642
    unit: m
    note: Tiene su propia especie de foca, muy lejos de cualquier mar.
    tags: [lagos]
    difficulty: medium
  - id: africa-area
    text: ¿Cuál es la superficie de África, con sus islas?
    answer: 30370000
    unit: km²
    note: Dentro cabrían China, la India y Estados Unidos, y sobraría espacio.
    tags: [continentes]
    difficulty: hard
  - id: rome-latitude
    text: ¿A cuántos grados al norte del ecuador está Roma, redondeando al grado?
    answer: 42
    unit: grados
    note: Queda a la altura de Chicago, que tiene inviernos mucho más fríos.
    tags: [mapas]
    difficulty: easy
  - id: tokyo-longitude
    text: ¿A cuántos grados al este de Greenwich está el centro de Tokio, redondeando al grado?
    answer: 140
    unit: grados
    note: Cuando Londres se sienta a almorzar, Tokio ya piensa en irse a dormir.
    tags: [mapas]
    difficulty: medium
  - id: nautical-mile
    text: ¿Cuántos metros tiene una milla náutica?
    answer: 1852
    unit: m
    note: Quien recorre una cada hora navega a un nudo.
    tags: [mapas]
    difficulty: medium
  - id: panama-opened
    text: ¿En qué año se abrió el canal de Panamá?
    answer: 1914
    unit: year
    note: Sus esclusas suben los barcos hasta un lago y los bajan por el otro lado.
    tags: [lugares célebres]
    difficulty: medium
  - id: brasilia-capital
    text: ¿En qué año pasó Brasilia a ser la capital de Brasil?
    answer: 1960
    unit: year
    note: Desde arriba, su plano parece un avión o un ave.
    tags: [ciudades]
    difficulty: medium
  - id: krakatoa
    text: ¿En qué año destruyó una enorme erupción la mayor parte de la isla de Krakatoa?
    answer: 1883
    unit: year
    note: El estallido se oyó a miles de kilómetros, y se confundió con cañonazos.
    tags: [volcanes]
    difficulty: hard
  - id: yellowstone
    text: ¿En qué año se declaró parque nacional Yellowstone?
    answer: 1872
    unit: year
    note: Sus géiseres los calienta un volcán gigante bajo los pies de los visitantes.
    tags: [lugares célebres]
    difficulty: hard
  - id: uluru-height
    text: ¿Cuánto se eleva el Uluru sobre la llanura que lo rodea?
    answer: 348
    unit: m
    note: La roca es roja porque el hierro de su superficie se ha oxidado.
    tags: [relieve]
    difficulty: medium
  - id: sea-salt
    text: ¿Cuántos gramos de sal hay en promedio en un kilo de agua de mar, redondeando al gramo?
    answer: 35
    unit: g
    note: Gran parte la arrancó la lluvia de las rocas y la arrastraron los ríos.
    tags: [mares]
    difficulty: medium
  - id: fuji-height
    text: ¿Qué altura tiene el monte Fuji, redondeada al metro?
    answer: 3776
    unit: m
    note: En verano se puede enviar una postal desde una oficina de correos en la cima.
    tags: [montañas]
    difficulty: easy
  - id: london-sydney
    text: ¿Qué distancia hay de Londres a Sídney por la ruta más corta sobre el globo, de centro a centro?
    answer: 16990
    unit: km
    note: Los primeros vuelos regulares entre ambas duraban días, con muchas escalas.
    tags: [distancias]
    difficulty: easy
  - id: cairo-cape-town
    text: ¿Qué distancia hay de El Cairo a Ciudad del Cabo a vuelo de pájaro, de centro a centro?
    answer: 7210
    unit: km
    note: Se soñó con un ferrocarril entre ambas, que se empezó y nunca se terminó.
    tags: [distancias]
    difficulty: medium
  - id: across-america
    text: ¿Qué distancia hay de Nueva York a Los Ángeles a vuelo de pájaro, de centro a centro?
    answer: 3940
    unit: km
    note: "Volar hacia el este suele ser más rápido, gracias a un viento de altura: la corriente en chorro."
    tags: [distancias]
    difficulty: easy
  - id: hurricane-wind
    text: ¿Con qué velocidad de viento sostenido se convierte una tormenta tropical en huracán?
    answer: 119
    unit: km/h
    note: En el noroeste del Pacífico, el mismo tipo de tormenta se llama tifón.
    tags: [clima]
    difficulty: easy
  - id: africa-un
    text: ¿Cuántos países africanos eran miembros de las Naciones Unidas en 2020?
    answer: 54
    note: Eran más de la cuarta parte de todos los miembros.
    tags: [países]
    difficulty: easy
  - id: burj-khalifa
    text: ¿Qué altura tiene el Burj Khalifa de Dubái?
    answer: 828
    unit: m
    note: Para quien está arriba, el Sol se pone unos minutos más tarde que para quien está abajo.
    tags: [lugares célebres]
    difficulty: easy
  - id: golden-gate
    text: ¿Qué distancia separa las dos torres del puente Golden Gate?
    answer: 1280
    unit: m
    note: "El puente no es dorado, pese a su nombre: su color se llama «naranja internacional»."
    tags: [lugares célebres]
    difficulty: hard
