format: gm-studio/pack
version: 2
id: showcase-es
title: Mira y escucha
description: Preguntas con fórmulas, diagramas, sonido y video, para 14 años en adelante. Un modelo de IA las escribió, tradujo y revisó; ningún hablante nativo las ha comprobado.
authors: [GM Studio (escrito por un modelo de IA)]
licence: CC0-1.0
language: es
questions:
  - id: solve-fraction
    text: Resuelve \(\frac{2x+1}{3} = 5\).
    options: [\(x = 2\), \(x = 7\), \(x = 8\), \(x = 14\)]
    answer: \(x = 7\)
    note: Al multiplicar por 3 queda \(2x + 1 = 15\).
    tags: [fórmulas]
  - id: hypotenuse
    kind: number
    text: ¿Cuánto mide el lado \(x\)?
    picture: media/right-triangle.png
    answer: 13
    unit: cm
    note: \(\sqrt{12^2 + 5^2} = \sqrt{169}\)
    tags: [imágenes]
  - id: ode-to-joy
    kind: text
    text: ¿Quién compuso esta melodía?
    sound: media/tune-1.ogg
    answer: Beethoven
    accept: [Ludwig van Beethoven, van Beethoven]
    note: Es el Himno a la alegría, de su Novena sinfonía.
    tags: [sonido]
  - id: cubic-graph
    text: ¿Cuál es la gráfica de \(y = x^3\)?
    options: [Gráfica A, Gráfica B, Gráfica C, Gráfica D]
    option_pictures: [media/graph-1.png, media/graph-2.png, media/graph-3.png, media/graph-4.png]
    answer: Gráfica C
    locked: true
    note: Las otras son \(y = x^2\), \(y = |x|\) e \(y = 2^x\).
    tags: [imágenes]
  - id: dots
    text: ¿Cuántos puntos hay?
    picture: media/dots.png
    reveal_picture: media/dots-in-rows.png
    answer: 137
    unit: puntos
    seconds: 15
    note: Seis filas de 20, y 17 más.
    tags: [imágenes]
  - id: burning-methane
    kind: number
    text: ¿Qué número \(n\) ajusta esta ecuación? \(\ce{CH4} + n\,\ce{O2 -> CO2 + 2H2O}\)
    answer: 2
    note: A la derecha hay cuatro átomos de oxígeno.
    tags: [fórmulas]
  - id: bounces
    kind: number
    text: ¿Cuántas veces toca el suelo la pelota?
    video: media/ball.webm
    answer: 7
    note: Una pelota de verdad perdería altura en cada bote.
    tags: [video]
  - id: negative-power
    text: ¿Cómo se escribe \(10^{-4}\) en forma decimal?
    options: ['0,001', '0,0001', '0,00001', '0,0004']
    answer: 0,0001
    note: \(10^{-4} = \frac{1}{10000}\)
    tags: [fórmulas]
  - id: irish-flag
    text: ¿Cuál tiene los colores de la bandera de Irlanda en el orden correcto?
    options: [Bandera A, Bandera B, Bandera C]
    option_pictures: [media/flag-1.png, media/flag-2.png, media/flag-3.png]
    answer: Bandera B
    locked: true
    note: La A es la de Costa de Marfil, y la C, la de Italia.
    tags: [imágenes]
  - id: frere-jacques
    text: ¿Qué canción empieza así?
    sound: media/tune-2.ogg
    options: [Martinillo (Frère Jacques), Cumpleaños feliz, Los pollitos dicen, La cucaracha]
    answer: Martinillo (Frère Jacques)
    note: 'Es un canon: cada voz entra dos compases después de la anterior.'
    tags: [sonido]
  - id: third-angle
    text: ¿Cuánto mide el ángulo \(x\)?
    picture: media/angles.png
    options: [60°, 70°, 80°, 110°]
    answer: 70°
    note: Los ángulos de un triángulo suman 180°.
    tags: [imágenes]
  - id: sulfuric-acid
    kind: text
    text: ¿Qué ácido es el \(\ce{H2SO4}\)?
    answer: Ácido sulfúrico
    accept: [El ácido sulfúrico, Sulfúrico, El sulfúrico]
    note: Es el ácido de las baterías de plomo de los coches.
    tags: [fórmulas]
  - id: cycloid
    text: ¿Cómo se llama la curva que traza un punto del borde de una rueda al rodar?
    picture: media/wheel.gif
    options: [Cicloide, Parábola, Sinusoide, Espiral]
    answer: Cicloide
    note: Cada arco mide cuatro veces el diámetro de la rueda.
    tags: [imágenes]
  - id: ten-factorial
    text: ¿Cuánto es \(10 \times 9 \times 8 \times \dots \times 1\)?
    answer: 3628800
    note: Es el número de segundos que hay en seis semanas.
    tags: [fórmulas]
  - id: fifth
    text: ¿Qué intervalo hay entre estas dos notas?
    sound: media/intervals.ogg
    end: 3
    options: [Una tercera mayor, Una cuarta justa, Una quinta justa, Una octava]
    answer: Una quinta justa
    locked: true
    note: De do a sol, como en «Estrellita, ¿dónde estás?».
    tags: [sonido]
  - id: series-circuit
    kind: number
    text: ¿Qué corriente circula por este circuito?
    picture: media/circuit.png
    answer: 0.5
    unit: A
    note: \(I = \frac{V}{R} = \frac{6}{4 + 8}\)
    tags: [imágenes]
  - id: add-fractions
    text: ¿Cuánto es \(\frac{1}{2} + \frac{1}{3}\)?
    options: ['\(\frac{2}{5}\)', '\(\frac{5}{6}\)', '\(\frac{1}{6}\)', '\(\frac{2}{3}\)']
    answer: \(\frac{5}{6}\)
    note: \(\frac{3}{6} + \frac{2}{6} = \frac{5}{6}\)
    tags: [fórmulas]
  - id: heptagon
    text: ¿Cuál es un heptágono?
    options: [Figura A, Figura B, Figura C, Figura D, Figura E, Figura F]
    option_pictures: [media/shape-1.png, media/shape-2.png, media/shape-3.png, media/shape-4.png, media/shape-5.png, media/shape-6.png]
    answer: Figura E
    locked: true
    note: Un heptágono tiene siete lados.
    tags: [imágenes]
  - id: tempo
    text: ¿A qué velocidad va este pulso?
    sound: media/beat.ogg
    answer: 96
    unit: pulsos por minuto
    note: Un reloj va a 60, y una marcha, a unos 120.
    tags: [sonido]
  - id: odd-numbers
    kind: number
    text: ¿Cuánto es \(1 + 3 + 5 + \dots + 19\)?
    reveal_picture: media/odd-numbers.png
    answer: 100
    note: Cada número impar añade una escuadra al cuadrado.
    tags: [fórmulas, imágenes]
  - id: straight-line
    text: ¿Cuál es la ecuación de esta recta?
    picture: media/line.png
    options: [\(y = 2x - 1\), \(y = 2x + 1\), '\(y = \frac{1}{2}x - 1\)', \(y = -x + 2\)]
    answer: \(y = 2x - 1\)
    note: Corta el eje vertical en −1, y su pendiente es 2.
    tags: [fórmulas, imágenes]
  - id: planets
    kind: number
    text: ¿Cuántas vueltas da el planeta interior mientras el exterior da una?
    video: media/planets.webm
    answer: 4
    unit: vueltas
    note: Por la tercera ley de Kepler, \(T^2 \propto r^3\).
    tags: [video]
  - id: sulfate-ion
    text: ¿Cuál es el ion sulfato?
    options: ['\(\ce{SO4^2-}\)', '\(\ce{SO3^2-}\)', '\(\ce{S^2-}\)', '\(\ce{NO3-}\)']
    answer: \(\ce{SO4^2-}\)
    note: Los otros son el sulfito, el sulfuro y el nitrato.
    tags: [fórmulas]
  - id: measuring-cylinder
    kind: number
    text: ¿Cuánta agua hay en la probeta?
    picture: media/cylinder.png
    answer: 34
    unit: ml
    note: Cada marca pequeña son 2 ml.
    tags: [imágenes]
  - id: night-music
    text: ¿De quién es la obra que empieza así?
    sound: media/tune-3.ogg
    options: [Mozart, Bach, Vivaldi, Chopin]
    answer: Mozart
    note: Así empieza la Pequeña serenata nocturna, de 1787.
    tags: [sonido]
  - id: circle-area
    kind: number
    text: Un círculo tiene radio \(r = 5\) cm. ¿Cuál es su área \(\pi r^2\), con un decimal?
    answer: 78.5
    tolerance: 0.05
    unit: cm²
    note: \(25\pi \approx 78{,}54\)
    tags: [fórmulas]
  - id: mean-of-bars
    kind: number
    text: El gráfico muestra los libros prestados de lunes a viernes. ¿Cuál es la media diaria?
    picture: media/bars.png
    answer: 5
    unit: libros
    note: \(\frac{3 + 8 + 4 + 7 + 3}{5} = 5\)
    tags: [imágenes]
  - id: octave
    kind: text
    text: La segunda nota tiene el doble de frecuencia que la primera. ¿Cómo se llama este intervalo?
    sound: media/intervals.ogg
    start: 4
    answer: Octava
    accept: [Una octava, La octava, Octava justa]
    note: Las dos notas son un do, de unos 262 y 523 Hz.
    tags: [sonido]
  - id: quadratic
    text: ¿Cuáles son las soluciones de \(x^2 - 5x + 6 = 0\)?
    options: [2 y 3, −2 y −3, 1 y 6, −1 y 6]
    answer: 2 y 3
    note: \(x = \frac{5 \pm \sqrt{25 - 24}}{2}\)
    tags: [fórmulas]
  - id: sum-of-squares
    text: ¿Cuánto es \(\sum_{k=1}^{100} k^2\), la suma de los cien primeros cuadrados?
    answer: 338350
    note: Los \(n\) primeros cuadrados suman \(\frac{n(n+1)(2n+1)}{6}\).
    tags: [fórmulas]
