format: gm-studio/pack
version: 1
id: starter-maths-es
title: Matemáticas
description: Preguntas iniciales para 12 años en adelante. Un modelo de IA las escribió, tradujo y revisó; ningún hablante nativo las ha comprobado.
authors: [GM Studio (escrito por un modelo de IA)]
licence: CC0-1.0
language: es
questions:
  - id: longest-side
    text: ¿Cómo se llama el lado más largo de un triángulo rectángulo?
    options: [Apotema, Hipotenusa, Diámetro, Cateto]
    answer: Hipotenusa
    note: "En griego significa «tendida debajo»: se tiende bajo el ángulo recto."
    tags: [geometría]
    difficulty: easy
  - id: which-prime
    text: ¿Cuál de estos números es primo?
    options: [87, 97, 57, 91]
    answer: 97
    note: Los impostores son 7 × 13, 3 × 29 y 3 × 19.
    tags: [números]
    difficulty: medium
  - id: roman-numeral
    text: ¿Cómo se escribe 90 en números romanos?
    options: [XC, XL, CX, LX]
    answer: XC
    note: "Una cifra menor delante de una mayor se resta: cien menos diez."
    tags: [números]
    difficulty: easy
  - id: seven-sides
    text: ¿Cómo se llama un polígono de siete lados?
    options: [Heptágono, Pentágono, Eneágono, Hexágono]
    answer: Heptágono
    note: El regular no se puede construir con exactitud solo con regla y compás.
    tags: [geometría]
    difficulty: easy
  - id: most-common
    text: ¿Cómo se llama el valor más frecuente de un conjunto de datos?
    options: [Media, Rango, Moda, Mediana]
    answer: Moda
    note: "Igual que con la ropa: es lo que lleva más gente."
    tags: [estadística]
    difficulty: easy
  - id: two-dice
    text: Lanzas dos dados normales y sumas los puntos. ¿Qué total es el más probable?
    options: [6, 7, 10, 8]
    answer: 7
    note: Salga lo que salga en el primero, el segundo aún puede completar ese total.
    tags: [probabilidad]
    difficulty: easy
  - id: up-then-down
    text: Un precio sube un 10 % y luego baja un 10 %. ¿Cómo queda respecto al inicial?
    options: [1 % más bajo, 2 % más bajo, 1 % más alto, Igual]
    answer: 1 % más bajo
    note: 100 sube a 110, y la décima parte de 110 es 11, así que queda en 99.
    tags: [porcentajes]
    difficulty: medium
  - id: binary-1010
    text: ¿Cuánto es el número binario 1010 en notación decimal?
    options: [20, 12, 5, 10]
    answer: 10
    note: Las posiciones valen 8, 4, 2 y 1, así que es un ocho más un dos.
    tags: [números]
    difficulty: medium
  - id: largest-fraction
    text: ¿Cuál de estas fracciones es la mayor?
    options: [2/3, 7/10, 5/8, 3/4]
    answer: 3/4
    note: Es el 75 %, y su rival más cercana, el 70 %.
    tags: [fracciones]
    difficulty: easy
  - id: divide-by-half
    text: ¿Cuánto es 30 dividido entre un medio?
    options: [15, 45, 60, 90]
    answer: 60
    note: Piensa cuántas medias pizzas salen de 30 enteras.
    tags: [fracciones]
    difficulty: easy
  - id: irrational
    text: ¿Cuál de estos números es irracional?
    options: [√2, "0,125", √9, 22/7]
    answer: √2
    note: Sus decimales siguen sin fin y nunca se vuelven periódicos.
    tags: [números]
    difficulty: medium
  - id: perfect-number
    text: ¿Cuál de estos números es igual a la suma de sus divisores, sin contarse a sí mismo?
    options: [18, 28, 32, 12]
    answer: 28
    note: 1 + 2 + 4 + 7 + 14 = 28. Estos números se llaman perfectos.
    tags: [números]
    difficulty: medium
  - id: one-sided
    text: Tuerce media vuelta una tira de papel y une sus extremos. ¿A quién debe su nombre esa figura?
    options: [Möbius, Riemann, Cantor, Klein]
    answer: Möbius
    note: Si la cortas a lo largo por el medio, sigue de una pieza. ¡Pruébalo!
    tags: [topología]
    difficulty: medium
  - id: bridges
    text: ¿Quién demostró que ningún paseo cruza exactamente una vez cada uno de los siete puentes de Königsberg?
    options: [Gottfried Leibniz, Isaac Newton, Leonhard Euler, Blaise Pascal]
    answer: Leonhard Euler
    note: Su forma de pensar en redes ayuda hoy a planificar rutas de reparto.
    tags: [matemáticos]
    difficulty: hard
  - id: elements-author
    text: ¿Quién escribió el antiguo tratado de geometría «Elementos»?
    options: [Arquímedes, Platón, Tales, Euclides]
    answer: Euclides
    note: Dos mil años después, aún se estudiaba en las escuelas.
    tags: [matemáticos]
    difficulty: medium
  - id: algebra-word
    text: ¿De qué lengua procede la palabra «álgebra»?
    options: [Hebreo, Griego, Sánscrito, Árabe]
    answer: Árabe
    note: Al-yabr significa «recomponer», y también se decía de arreglar huesos rotos.
    tags: [palabras]
    difficulty: medium
  - id: last-theorem
    text: ¿Quién demostró el último teorema de Fermat en la década de 1990?
    options: [Andrew Wiles, Terence Tao, John Conway, Grigori Perelman]
    answer: Andrew Wiles
    note: Conoció el problema a los diez años, en un libro de la biblioteca.
    tags: [matemáticos]
    difficulty: hard
  - id: taxi-number
    text: ¿Qué matemático le explicó a G. H. Hardy por qué era interesante el número de taxi 1729?
    options: [Bertrand Russell, Satyendra Nath Bose, John Edensor Littlewood, Srinivasa Ramanujan]
    answer: Srinivasa Ramanujan
    note: "Es la menor suma de dos cubos positivos de dos maneras: 1³ + 12³ y 9³ + 10³."
    tags: [matemáticos]
    difficulty: hard
  - id: engine-notes
    text: ¿Quién publicó en 1843 un programa para la máquina analítica de Charles Babbage?
    options: [Sophie Germain, Emmy Noether, Ada Lovelace, Mary Somerville]
    answer: Ada Lovelace
    note: Previó que una máquina así podría componer música algún día.
    tags: [matemáticos]
    difficulty: medium
  - id: double-cube
    text: Si duplicas todas las aristas de un cubo, ¿por cuánto se multiplica su volumen?
    options: [2, 6, 4, 8]
    answer: 8
    note: Es el doble de largo, el doble de ancho y el doble de alto.
    tags: [geometría]
    difficulty: medium
  - id: no-tiling
    text: ¿Qué polígono regular no puede cubrir por sí solo un plano sin dejar huecos?
    options: [Cuadrado, Pentágono, Hexágono, Triángulo]
    answer: Pentágono
    note: Tres alrededor de un punto dejan un hueco, y el cuarto no cabe.
    tags: [geometría]
    difficulty: medium
  - id: big-angle
    text: ¿Cómo se llama un ángulo de entre 180° y 360°?
    options: [Cóncavo, Agudo, Llano, Obtuso]
    answer: Cóncavo
    note: También se llama entrante o reflejo.
    tags: [geometría]
    difficulty: easy
  - id: three-coins
    text: Lanzas tres monedas no trucadas. ¿Qué probabilidad hay de que salgan tres caras?
    options: [1 entre 8, 1 entre 9, 1 entre 6, 1 entre 3]
    answer: 1 entre 8
    note: Cada moneda más reduce la probabilidad a la mitad.
    tags: [probabilidad]
    difficulty: easy
  - id: power-zero
    text: ¿Cuánto es 5 elevado a 0?
    options: [25, 1, 0, 5]
    answer: 1
    note: "Baja por las potencias dividiendo cada vez entre cinco: 125, 25, 5 y luego este."
    tags: [números]
    difficulty: medium
  - id: square-graph
    text: ¿Qué forma tiene la gráfica de y = x²?
    options: [Hipérbola, Elipse, Parábola, Semicircunferencia]
    answer: Parábola
    note: El agua de una fuente traza casi la misma curva, invertida.
    tags: [álgebra]
    difficulty: medium
  - id: touching-line
    text: ¿Qué recta toca una circunferencia en un solo punto, por mucho que se prolongue?
    options: [Radio, Tangente, Secante, Cuerda]
    answer: Tangente
    note: Quien se sale por ella deja el tema para no volver.
    tags: [geometría]
    difficulty: easy
  - id: map-colours
    text: ¿Cuántos colores bastan, como mínimo, para cualquier mapa plano de regiones de una pieza, si las que comparten frontera deben diferir?
    options: [Cinco, Cuatro, Tres, Seis]
    answer: Cuatro
    note: Su demostración de 1976 causó revuelo, porque una computadora hizo gran parte de las comprobaciones.
    tags: [topología]
    difficulty: hard
  - id: pen-and-pencil
    text: Una pluma y un lápiz cuestan 22 monedas en total. La pluma cuesta 20 más que el lápiz. ¿Cuánto cuesta el lápiz?
    options: [2 monedas, 3 monedas, 4 monedas, 1 moneda]
    answer: 1 moneda
    note: La pluma cuesta 21. Si dijiste dos, estás en muy buena compañía.
    tags: [acertijos]
    difficulty: medium
  - id: pond-weed
    text: Unas algas duplican su superficie cada día y cubren un estanque el día 30. ¿Qué día cubrían la mitad?
    options: [El día 20, El día 25, El día 29, El día 15]
    answer: El día 29
    note: Cinco días antes del final solo cubrían cerca del 3 % del estanque.
    tags: [acertijos]
    difficulty: easy
  - id: twenty-faces
    text: ¿Qué sólido tiene 20 caras triangulares?
    options: [Dodecaedro, Icosaedro, Tetraedro, Octaedro]
    answer: Icosaedro
    note: Muchos virus tienen esta forma, y también algunos dados de rol.
    tags: [geometría]
    difficulty: hard
  - id: solve-for-x
    text: Si 3x + 5 = 26, ¿cuánto vale x?
    options: [6, 8, 9, 7]
    answer: 7
    note: "Se deshace como al desvestirse: lo último que se pone es lo primero que se quita."
    tags: [álgebra]
    difficulty: easy
  - id: order-of-operations
    text: ¿Cuánto es 2 + 3 × 4²?
    options: [146, 80, 50, 26]
    answer: 50
    note: Primero van las potencias, luego las multiplicaciones y al final las sumas.
    tags: [aritmética]
    difficulty: easy
  - id: average-speed
    text: Subes una cuesta en bicicleta a 10 km/h y la bajas por el mismo camino a 30 km/h. ¿Cuál es tu velocidad media?
    options: [15 km/h, 20 km/h, 25 km/h, 18 km/h]
    answer: 15 km/h
    note: Pasas el triple de tiempo yendo despacio, y eso baja la media.
    tags: [acertijos]
    difficulty: hard
  - id: unequal-triangle
    text: ¿Cómo se llama un triángulo con los tres lados distintos?
    options: [Isósceles, Congruente, Escaleno, Equilátero]
    answer: Escaleno
    note: El nombre viene de una palabra griega que significa «desigual».
    tags: [geometría]
    difficulty: easy
  - id: maya-base
    text: ¿Cuál era la base principal de la numeración maya?
    options: [12, 60, 20, 16]
    answer: 20
    note: Escribían los números con puntos, barras y una concha para el cero.
    tags: [números]
    difficulty: hard
  - id: doughnut
    text: ¿Cómo se llama en matemáticas la forma de una rosquilla?
    options: [Tronco, Elipsoide, Hélice, Toro]
    answer: Toro
    note: En topología es lo mismo que una taza, porque ambas tienen un agujero.
    tags: [topología]
    difficulty: medium
  - id: month-minutes
    text: ¿Cuántos minutos tiene el mes de enero?
    answer: 44640
    unit: minutos
    note: Dedica a algo solo el uno por ciento y le habrás dado más de siete horas.
    tags: [tiempo]
    difficulty: easy
  - id: million-seconds
    text: ¿Cuántos días son un millón de segundos, con un decimal?
    answer: 11.6
    unit: días
    note: Contar hasta un millón, a un número por segundo, no dejaría tiempo para dormir.
    tags: [tiempo]
    difficulty: easy
  - id: heartbeats
    text: A 70 latidos por minuto, ¿cuántas veces late un corazón en 365 días?
    answer: 36792000
    unit: latidos
    note: Y nunca tiene un día libre.
    tags: [estimación]
    difficulty: medium
  - id: shared-birthday
    text: Con 365 fechas igual de probables, ¿cuál es el menor grupo en el que un cumpleaños compartido supera el 50 % de probabilidad?
    answer: 23
    unit: personas
    note: Parecen pocas personas, pero cada pareja posible es una oportunidad más.
    tags: [probabilidad]
    difficulty: medium
  - id: primes-thousand
    text: ¿Cuántos números primos hay menores que 1000?
    answer: 168
    note: Cada vez escasean más, pero nunca se acaban.
    tags: [números]
    difficulty: medium
  - id: hundredth-prime
    text: ¿Qué número primo ocupa el puesto 100?
    answer: 541
    note: Ninguna regla sencilla dice dónde aparecerá el siguiente primo.
    tags: [números]
    difficulty: medium
  - id: chessboard-squares
    text: ¿Cuántos cuadrados de todos los tamaños hay en un tablero de ajedrez de 8 por 8?
    answer: 204
    note: Suma los cuadrados perfectos del 1 al 64.
    tags: [combinatoria]
    difficulty: medium
  - id: handshakes
    text: En una clase de 32, cada uno da la mano una vez a todos los demás. ¿Cuántos apretones de manos hay?
    answer: 496
    note: Cada persona da 31, pero así cada apretón se cuenta dos veces.
    tags: [combinatoria]
    difficulty: easy
  - id: shelf-orders
    text: ¿De cuántas maneras se pueden ordenar en fila ocho libros distintos?
    answer: 40320
    note: Probando un orden al día, harían falta unos 110 años.
    tags: [combinatoria]
    difficulty: medium
  - id: doubling
    text: Empieza con 1 y duplícalo 20 veces. ¿A qué número llegas?
    answer: 1048576
    note: Cada diez duplicaciones multiplican un número por mil, más o menos.
    tags: [potencias]
    difficulty: easy
  - id: paper-folds
    text: Imagina doblar por la mitad, una y otra vez, un papel de 0,1 mm. ¿Con cuántos dobleces supera por primera vez 1 km de grosor?
    answer: 24
    unit: dobleces
    note: Una hoja normal se rinde a los seis o siete.
    tags: [potencias]
    difficulty: medium
  - id: fibonacci-term
    text: La sucesión de Fibonacci empieza 1, 1, 2, 3, 5, 8. ¿Cuál es su término número 20?
    answer: 6765
    note: Fibonacci la usó en un problema sobre la cría de conejos.
    tags: [sucesiones]
    difficulty: medium
  - id: compound-growth
    text: 100 monedas crecen un 7 % anual a interés compuesto. ¿Cuántas hay a los 50 años, redondeando a la unidad?
    answer: 2946
    unit: monedas
    note: A ese ritmo, el dinero se duplica más o menos cada diez años.
    tags: [porcentajes]
    difficulty: hard
  - id: five-cards
    text: ¿Cuántas manos distintas de cinco cartas se pueden repartir con 52 cartas?
    answer: 2598960
    note: Solo cuatro son escaleras reales de color.
    tags: [combinatoria]
    difficulty: hard
  - id: football-edges
    text: Un balón de fútbol clásico tiene 32 piezas de cinco o seis lados. ¿Cuántas costuras unen una pieza con otra?
    answer: 90
    note: "Hay una molécula con esa misma forma: el fullereno, apodado «futboleno»."
    tags: [geometría]
    difficulty: medium
  - id: polygon-diagonals
    text: ¿Cuántas diagonales tiene un polígono regular de 25 lados?
    answer: 275
    note: Si las trazas todas, queda algo parecido a un encaje.
    tags: [geometría]
    difficulty: medium
  - id: digits-written
    text: ¿Cuántas cifras escribes al anotar todos los números enteros del 1 al 750?
    answer: 2142
    unit: cifras
    note: Casi todos tienen tres cifras, así que el triple de 750 es una buena primera estimación.
    tags: [combinatoria]
    difficulty: easy
  - id: root-estimate
    text: ¿Cuál es la raíz cuadrada de 200 000, redondeada a la unidad?
    answer: 447
    note: "Acorrálala primero: 400² se queda corto y 500² se pasa."
    tags: [estimación]
    difficulty: easy
  - id: circle-in-square
    text: Un círculo cabe justo en un cuadrado. ¿Qué porcentaje del cuadrado cubre, redondeado a la unidad?
    answer: 79
    unit: "%"
    note: La respuesta es la misma para una galleta en su lata que para una pizza en su caja.
    tags: [geometría]
    difficulty: easy
  - id: ball-volume
    text: ¿Cuántos litros de agua llenan una esfera de un metro de diámetro, redondeando al litro?
    answer: 524
    unit: litros
    note: "No intentes levantarla: cada litro tiene una masa de cerca de un kilo."
    tags: [geometría]
    difficulty: medium
  - id: wheel-turns
    text: ¿Cuántas vueltas da en un kilómetro una rueda de bicicleta de 70 cm de diámetro, redondeando a la unidad?
    answer: 455
    unit: vueltas
    note: Un cuentakilómetros sencillo mide la distancia contando justo eso.
    tags: [estimación]
    difficulty: easy
  - id: at-least-one-six
    text: Lanzas cuatro dados normales. ¿Qué probabilidad hay de sacar al menos un seis, en porcentaje redondeado?
    answer: 52
    unit: "%"
    note: Las dudas de un jugador francés sobre estas apuestas ayudaron a crear la teoría de la probabilidad.
    tags: [probabilidad]
    difficulty: medium
  - id: collect-stickers
    text: Cada sobre trae una de 50 figuritas igual de probables. ¿Cuántos sobres completan la colección, en promedio y redondeando?
    answer: 225
    unit: sobres
    note: "La última figurita cuesta 50 sobres en promedio: por eso se intercambian."
    tags: [probabilidad]
    difficulty: hard
  - id: hailstone-steps
    text: Si un número es par, divídelo entre 2; si es impar, triplícalo y suma 1. Desde 27, ¿cuántos pasos hacen falta para llegar a 1?
    answer: 111
    unit: pasos
    note: Por el camino sube hasta 9232.
    tags: [sucesiones]
    difficulty: hard
  - id: eight-queens
    text: ¿De cuántas formas caben ocho damas en un tablero de ajedrez sin atacarse, contando giros y simetrías?
    answer: 92
    note: "Solo doce son distintas de verdad: las demás son esas mismas, giradas o reflejadas."
    tags: [acertijos]
    difficulty: hard
  - id: pitch-diagonal
    text: Un campo mide 105 m de largo y 68 m de ancho. ¿Qué distancia hay de una esquina a la opuesta, redondeada al metro?
    answer: 125
    unit: m
    note: "Atajar ahorra unos 48 metros: por eso el césped se desgasta en diagonal."
    tags: [geometría]
    difficulty: easy
  - id: equals-sign
    text: ¿En qué año introdujo Robert Recorde el signo igual en un libro impreso?
    answer: 1557
    unit: year
    note: Eligió dos rayas paralelas porque no hay dos cosas más iguales.
    tags: [matemáticos]
    difficulty: hard
  - id: cube-puzzle
    text: ¿En qué año inventó Ernő Rubik su cubo?
    answer: 1974
    unit: year
    note: Después de mezclarlo, él mismo tardó cerca de un mes en resolverlo.
    tags: [acertijos]
    difficulty: medium
