format: gm-studio/pack
version: 1
id: starter-arts-es
title: Literatura, música y arte
description: Preguntas iniciales para 12 años en adelante. Un modelo de IA las escribió, tradujo y revisó; ningún hablante nativo las ha comprobado.
authors: [GM Studio (escrito por un modelo de IA)]
licence: CC0-1.0
language: es
questions:
  - id: mona-lisa
    text: ¿Quién pintó la Mona Lisa?
    options: [Sandro Botticelli, Piero della Francesca, Giovanni Bellini, Leonardo da Vinci]
    answer: Leonardo da Vinci
    note: Cuando la robaron en 1911, la gente hacía fila para ver el hueco vacío.
    tags: [arte]
    difficulty: easy
  - id: starry-night
    text: ¿Quién pintó «La noche estrellada» en 1889?
    options: [Vincent van Gogh, Camille Pissarro, Paul Gauguin, Paul Cézanne]
    answer: Vincent van Gogh
    note: Se basa en la vista desde su ventana, con un pueblo añadido.
    tags: [arte]
    difficulty: easy
  - id: melting-clocks
    text: ¿Qué artista pintó relojes blandos en «La persistencia de la memoria»?
    options: [René Magritte, Salvador Dalí, Marc Chagall, Joan Miró]
    answer: Salvador Dalí
    note: Dijo que la idea se la dio un queso camembert derretido.
    tags: [arte]
    difficulty: easy
  - id: great-wave
    text: ¿Quién hizo el grabado japonés conocido como «La gran ola»?
    options: [Utamaro, Sharaku, Hiroshige, Hokusai]
    answer: Hokusai
    note: Tenía unos 70 años, y creía que su mejor obra aún estaba por llegar.
    tags: [arte]
    difficulty: medium
  - id: blue-house
    text: ¿Qué artista de México, célebre por sus autorretratos, vivió en la Casa Azul?
    options: [Frida Kahlo, María Izquierdo, Rufino Tamayo, Remedios Varo]
    answer: Frida Kahlo
    note: Empezó a pintar en la cama tras un accidente de autobús, con un espejo colocado encima.
    tags: [arte]
    difficulty: easy
  - id: the-scream
    text: ¿De qué país era Edvard Munch, el pintor de «El grito»?
    options: [Dinamarca, Noruega, Austria, Bélgica]
    answer: Noruega
    note: Según él mismo contó, el grito atravesaba la naturaleza a su alrededor.
    tags: [arte]
    difficulty: medium
  - id: pearl-earring
    text: ¿Quién pintó «La joven de la perla»?
    options: [Frans Hals, Johannes Vermeer, Rembrandt van Rijn, Jan van Eyck]
    answer: Johannes Vermeer
    note: De cerca, la perla es poco más que dos toques de pintura blanca.
    tags: [arte]
    difficulty: medium
  - id: painting-dots
    text: ¿Qué técnica consiste en pintar con diminutos toques separados de color puro?
    options: [Claroscuro, Empaste, Puntillismo, Esfumado]
    answer: Puntillismo
    note: Los colores se mezclan en el ojo, y no en la paleta.
    tags: [arte]
    difficulty: medium
  - id: wet-plaster
    text: ¿Cómo se llama la pintura hecha sobre un revoque todavía húmedo?
    options: [Collage, Mosaico, Aguada, Fresco]
    answer: Fresco
    note: "El nombre lo dice: hay que terminar antes de que se seque la pared."
    tags: [arte]
    difficulty: medium
  - id: the-thinker
    text: ¿Quién esculpió «El pensador»?
    options: [Alberto Giacometti, Antonio Canova, Henry Moore, Auguste Rodin]
    answer: Auguste Rodin
    note: La figura nació como una pequeña parte de una puerta gigantesca.
    tags: [arte]
    difficulty: medium
  - id: monet-movement
    text: ¿De qué movimiento fue Claude Monet una figura principal?
    options: [Impresionismo, Romanticismo, Surrealismo, Expresionismo]
    answer: Impresionismo
    note: El nombre nació de la burla de un crítico sobre uno de sus cuadros.
    tags: [arte]
    difficulty: easy
  - id: ultramarine
    text: ¿Qué piedra se molía para obtener el pigmento azul ultramar?
    options: [Malaquita, Turquesa, Lapislázuli, Aguamarina]
    answer: Lapislázuli
    note: El pigmento se llama así porque la piedra venía de más allá del mar, de Afganistán.
    tags: [arte]
    difficulty: hard
  - id: four-seasons
    text: ¿Quién compuso los conciertos para violín «Las cuatro estaciones»?
    options: [Vivaldi, Corelli, Telemann, Händel]
    answer: Vivaldi
    note: Se oye ladrar a un perro en la primavera y castañetear los dientes en el invierno.
    tags: [música]
    difficulty: easy
  - id: swan-lake
    text: ¿Quién compuso la música del ballet «El lago de los cisnes»?
    options: [Rajmáninov, Shostakóvich, Stravinski, Chaikovski]
    answer: Chaikovski
    note: Su primer montaje recibió malas críticas.
    tags: [música]
    difficulty: easy
  - id: ode-to-joy
    text: ¿De quién es la Novena sinfonía que termina con la «Oda a la alegría»?
    options: [Shostakóvich, Beethoven, Schubert, Bruckner]
    answer: Beethoven
    note: La letra procede de un poema de Friedrich Schiller.
    tags: [música]
    difficulty: easy
  - id: reggae
    text: ¿En qué país nació el reggae?
    options: [Jamaica, Cuba, Brasil, Barbados]
    answer: Jamaica
    note: Sus golpes de guitarra caen a contratiempo, justo cuando se levanta el pie.
    tags: [música]
    difficulty: easy
  - id: reed-instrument
    text: ¿Cuál de estos instrumentos se toca con una lengüeta de caña?
    options: [Trombón, Trompa, Flautín, Saxofón]
    answer: Saxofón
    note: Es de latón, pero la caña lo convierte en un instrumento de viento madera.
    tags: [música]
    difficulty: medium
  - id: gradually-louder
    text: ¿Qué término musical significa «cada vez más fuerte»?
    options: [Accelerando, Crescendo, Diminuendo, Staccato]
    answer: Crescendo
    note: Como casi todos los términos musicales, viene del italiano.
    tags: [música]
    difficulty: easy
  - id: shankar
    text: ¿Qué instrumento hizo famoso a Ravi Shankar?
    options: [Bansuri, Sarod, Tabla, Sitar]
    answer: Sitar
    note: Tiene cuerdas adicionales que vibran por simpatía con las que se tocan.
    tags: [música]
    difficulty: medium
  - id: gamelan
    text: ¿De qué país procede el gamelán, una orquesta de gongs y láminas de metal?
    options: [Mongolia, Indonesia, Pakistán, Corea del Sur]
    answer: Indonesia
    note: Cada conjunto se afina a su manera, así que los instrumentos de dos conjuntos pueden no concordar.
    tags: [música]
    difficulty: hard
  - id: afrobeat
    text: ¿Qué músico fue el pionero del afrobeat?
    options: [Fela Kuti, Hugh Masekela, Youssou N'Dour, Salif Keita]
    answer: Fela Kuti
    note: Una sola canción podía llenar toda una cara de un disco.
    tags: [música]
    difficulty: hard
  - id: carmen
    text: ¿Quién compuso la ópera «Carmen»?
    options: [Rossini, Verdi, Bizet, Puccini]
    answer: Bizet
    note: Murió tres meses después del estreno, sin saber el éxito que tendría.
    tags: [música]
    difficulty: hard
  - id: alto-clef
    text: ¿Qué instrumento de cuerda se escribe normalmente en clave de do en tercera?
    options: [Viola, Violonchelo, Contrabajo, Violín]
    answer: Viola
    note: Esa clave sitúa el do central en la línea central del pentagrama.
    tags: [música]
    difficulty: hard
  - id: armstrong
    text: Además de por su voz, ¿por qué instrumento fue famoso el músico de jazz Louis Armstrong?
    options: [Trombón, Clarinete, Trompeta, Piano]
    answer: Trompeta
    note: "También popularizó el scat: cantar con sílabas sin sentido."
    tags: [música]
    difficulty: medium
  - id: frankenstein
    text: ¿Quién escribió «Frankenstein»?
    options: [Emily Brontë, Bram Stoker, Mary Shelley, Edgar Allan Poe]
    answer: Mary Shelley
    note: Lo empezó a los 18 años, para un concurso de relatos de fantasmas en unas vacaciones lluviosas.
    tags: [literatura]
    difficulty: easy
  - id: romeo-city
    text: ¿En qué ciudad transcurre casi todo «Romeo y Julieta»?
    options: [Verona, Venecia, Nápoles, Padua]
    answer: Verona
    note: Allí siguen llegando cartas para Julieta, y unos voluntarios las responden.
    tags: [literatura]
    difficulty: medium
  - id: quixote-giants
    text: ¿Qué ataca don Quijote creyendo que son gigantes?
    options: [Campanarios, Molinos de viento, Encinas, Pajares]
    answer: Molinos de viento
    note: Tras perder el combate, explica que un encantador los ha transformado.
    tags: [literatura]
    difficulty: medium
  - id: things-fall-apart
    text: ¿Quién escribió la novela «Todo se desmorona»?
    options: [Ben Okri, Wole Soyinka, Chinua Achebe, Ngũgĩ wa Thiong'o]
    answer: Chinua Achebe
    note: Envió su único manuscrito a Londres para mecanografiarlo, y casi se perdió.
    tags: [literatura]
    difficulty: hard
  - id: macondo
    text: ¿Qué escritor inventó el pueblo de Macondo?
    options: [Jorge Luis Borges, Gabriel García Márquez, Miguel Ángel Asturias, Mario Vargas Llosa]
    answer: Gabriel García Márquez
    note: En una de sus novelas, allí llueve durante casi cinco años.
    tags: [literatura]
    difficulty: hard
  - id: animal-farm
    text: ¿Qué animales toman el mando en «Rebelión en la granja», de George Orwell?
    options: [Las ovejas, Los caballos, Las cabras, Los cerdos]
    answer: Los cerdos
    note: El propio Orwell criaba animales, entre ellos una cabra llamada Muriel.
    tags: [literatura]
    difficulty: easy
  - id: thousand-nights
    text: En «Las mil y una noches», ¿quién le cuenta historias al rey noche tras noche?
    options: [Morgiana, Alí Babá, Simbad el Marino, Sherezade]
    answer: Sherezade
    note: Salva la vida dejando el relato en suspenso cada amanecer.
    tags: [literatura]
    difficulty: medium
  - id: ugly-duckling
    text: ¿Quién escribió «El patito feo»?
    options: [Jean de La Fontaine, Jacob y Wilhelm Grimm, Hans Christian Andersen, Charles Perrault]
    answer: Hans Christian Andersen
    note: Mientras contaba cuentos recortaba un papel, y al final desplegaba una figura.
    tags: [literatura]
    difficulty: easy
  - id: ithaca
    text: ¿Qué héroe pasa diez años intentando volver a Ítaca?
    options: [Ulises, Perseo, Aquiles, Agamenón]
    answer: Ulises
    note: Cuando llega disfrazado, su viejo perro lo reconoce al instante.
    tags: [literatura]
    difficulty: medium
  - id: sound-words
    text: ¿Cómo se llama una palabra que imita un sonido, como «tictac» o «zas»?
    options: [Personificación, Onomatopeya, Hipérbole, Aliteración]
    answer: Onomatopeya
    note: "Cambian con el idioma: en español el perro dice «guau», y en japonés, «wan»."
    tags: [literatura]
    difficulty: easy
  - id: gregor-samsa
    text: En «La metamorfosis», de Franz Kafka, ¿en qué despierta convertido Gregorio Samsa?
    options: [Una estatua de piedra, Una anciana, Un insecto gigante, Un caballo que habla]
    answer: Un insecto gigante
    note: Una de sus primeras preocupaciones es que llegará tarde al trabajo.
    tags: [literatura]
    difficulty: medium
  - id: nautilus
    text: ¿Quién manda el submarino Nautilus en la novela de Julio Verne?
    options: [El capitán Ahab, El capitán Flint, El capitán Nemo, El capitán Haddock]
    answer: El capitán Nemo
    note: Su nombre significa «nadie» en latín.
    tags: [literatura]
    difficulty: medium
  - id: piano-black-keys
    text: ¿Cuántas teclas negras tiene un piano moderno estándar?
    answer: 36
    note: Van en grupos de dos y de tres, con una suelta en el extremo grave.
    tags: [música]
    difficulty: easy
  - id: sonnets
    text: ¿Cuántos sonetos tiene la colección de sonetos de Shakespeare impresa en 1609?
    answer: 154
    note: El libro está dedicado a un misterioso «Mr. W. H.».
    tags: [literatura]
    difficulty: medium
  - id: mona-lisa-height
    text: ¿Cuánto mide de alto la Mona Lisa sin su marco, según el Louvre?
    answer: 79.4
    unit: cm
    note: Está pintada sobre una tabla de álamo, no sobre lienzo.
    tags: [arte]
    difficulty: easy
  - id: david-height
    text: ¿Cuánto mide el David de mármol de Miguel Ángel sin su pedestal?
    answer: 5.17
    unit: m
    note: Lo talló en un bloque que otros escultores habían abandonado.
    tags: [arte]
    difficulty: easy
  - id: mozart-age
    text: ¿Qué edad tenía Mozart cuando murió?
    answer: 35
    unit: años
    note: Componía desde los cinco años, más o menos.
    tags: [música]
    difficulty: easy
  - id: haydn-symphonies
    text: ¿Qué número lleva la última sinfonía de Joseph Haydn, la «Londres»?
    answer: 104
    note: En una anterior, los músicos se van uno a uno, para insinuar que querían volver a casa.
    tags: [música]
    difficulty: hard
  - id: concert-pitch
    text: En la afinación estándar, ¿cuántas veces por segundo vibra la nota la situada sobre el do central?
    answer: 440
    unit: Hz
    note: Es la nota que da el oboe para que afine la orquesta.
    tags: [música]
    difficulty: medium
  - id: silent-piece
    text: Según su título, ¿cuántos segundos dura la famosa pieza silenciosa de John Cage?
    answer: 273
    unit: segundos
    note: La música es todo lo que el público oiga mientras dura.
    tags: [música]
    difficulty: medium
  - id: bohemian-rhapsody-year
    text: ¿En qué año publicó Queen por primera vez «Bohemian Rhapsody»?
    answer: 1975
    unit: year
    note: Dura casi seis minutos y no tiene estribillo.
    tags: [música]
    difficulty: easy
  - id: soup-cans
    text: ¿Cuántos lienzos forman las «Latas de sopa Campbell» de Andy Warhol, de 1962?
    answer: 32
    note: Hay uno por cada variedad que estaba a la venta.
    tags: [arte]
    difficulty: medium
  - id: guernica-width
    text: ¿Cuánto mide de ancho el «Guernica» de Picasso?
    answer: 776.6
    unit: cm
    note: Lo pintó en unas cinco semanas, en negro, blanco y gris.
    tags: [arte]
    difficulty: medium
  - id: divine-comedy
    text: ¿Cuántos cantos tiene la «Divina comedia» de Dante?
    answer: 100
    note: "Sus tres partes terminan con la misma palabra: «estrellas»."
    tags: [literatura]
    difficulty: medium
  - id: holmes-stories
    text: ¿Cuántos relatos hay en las cinco colecciones de Sherlock Holmes de Arthur Conan Doyle?
    answer: 56
    note: En ninguno dice Holmes «Elemental, querido Watson».
    tags: [literatura]
    difficulty: medium
  - id: green-eggs
    text: ¿Cuántas palabras distintas usa Dr. Seuss en el original inglés de «Huevos verdes con jamón»?
    answer: 50
    unit: palabras
    note: Lo escribió para ganarle una apuesta a su editor.
    tags: [literatura]
    difficulty: medium
  - id: bilbo-birthday
    text: ¿Cuántos años cumple Bilbo Bolsón al comienzo de «El Señor de los Anillos»?
    answer: 111
    note: Termina su discurso desapareciendo, que es una forma de irse de una fiesta.
    tags: [literatura]
    difficulty: medium
  - id: crusoe-years
    text: Según la portada original de la novela, ¿cuántos años vivió Robinson Crusoe en su isla?
    answer: 28
    unit: años
    note: Lleva la cuenta de los días con muescas en un poste de madera.
    tags: [literatura]
    difficulty: medium
  - id: iliad-lines
    text: ¿Cuántos versos tiene la «Ilíada» en el texto griego habitual?
    answer: 15693
    unit: versos
    note: El famoso caballo de madera no aparece en ninguno.
    tags: [literatura]
    difficulty: hard
  - id: goldberg
    text: ¿Cuántas son las «Variaciones Goldberg» de Bach?
    answer: 30
    note: El aria inicial, que no se cuenta entre ellas, se repite al final.
    tags: [música]
    difficulty: hard
  - id: picasso-age
    text: ¿Qué edad tenía Pablo Picasso cuando murió?
    answer: 91
    unit: años
    note: Siguió pintando en los últimos meses de su vida.
    tags: [arte]
    difficulty: easy
  - id: alice-year
    text: ¿En qué año se publicó por primera vez «Alicia en el país de las maravillas»?
    answer: 1865
    unit: year
    note: Su autor se ganaba la vida enseñando matemáticas en Oxford.
    tags: [literatura]
    difficulty: medium
  - id: pride-prejudice
    text: ¿En qué año se publicó por primera vez «Orgullo y prejuicio», de Jane Austen?
    answer: 1813
    unit: year
    note: Su título provisional era «Primeras impresiones».
    tags: [literatura]
    difficulty: medium
  - id: potter-year
    text: ¿En qué año se publicó en inglés el primer libro de Harry Potter?
    answer: 1997
    unit: year
    note: En Estados Unidos, la piedra filosofal del título pasó a ser la «piedra del hechicero».
    tags: [literatura]
    difficulty: easy
  - id: sistine-ceiling
    text: ¿En qué año terminó Miguel Ángel de pintar la bóveda de la Capilla Sixtina?
    answer: 1512
    unit: year
    note: Trabajaba de pie, y escribió un poema quejándose de la pintura que le goteaba en la cara.
    tags: [arte]
    difficulty: medium
  - id: abbey-road
    text: ¿En qué año publicaron los Beatles el álbum «Abbey Road»?
    answer: 1969
    unit: year
    note: Un policía detuvo el tráfico mientras se tomaba la foto de la portada.
    tags: [música]
    difficulty: easy
  - id: rite-of-spring
    text: ¿En qué año causó un escándalo en París el estreno de «La consagración de la primavera»?
    answer: 1913
    unit: year
    note: El público hacía tanto ruido que los bailarines apenas oían la orquesta.
    tags: [música]
    difficulty: hard
  - id: opera-house
    text: ¿En qué año se inauguró oficialmente la Ópera de Sídney?
    answer: 1973
    unit: year
    note: Sus cubiertas llevan cerca de un millón de azulejos.
    tags: [arte]
    difficulty: medium
  - id: night-watch
    text: ¿En qué año terminó Rembrandt «La ronda de noche»?
    answer: 1642
    unit: year
    note: Debe su apodo al barniz y la suciedad que oscurecieron el cuadro.
    tags: [arte]
    difficulty: hard
  - id: little-prince
    text: ¿En qué año se publicó por primera vez «El principito»?
    answer: 1943
    unit: year
    note: Su autor era un piloto que se había estrellado de verdad en el desierto.
    tags: [literatura]
    difficulty: medium
